//! Setting a table: the preset, who sits where, the language and the rules.

use std::ops::RangeInclusive;

use crossterm::event::KeyCode;

use super::memory::Choices;
use crate::app::session::{Launch, default_roles};
use crate::app::{
    Args, CatalogueEntry, Flag, FlagKind, Info, Lang, Preset, Problem, Verb, text, whole_number,
};
use crate::engine::{Player, Role};
use crate::front::screen::editor::Editor;
use crate::native::store;

const ROLES: [Role; 4] = [Role::Human, Role::Casual, Role::Best, Role::Random];

/// More seats than this are for the command line.
const MOST_SEATS: usize = 12;

#[derive(Clone, Copy)]
pub enum Setting {
    Start,
    Mode,
    Preset,
    Seats,
    Seat(usize),
    Language,
    Flag(&'static Flag),
}

pub struct Setup {
    entry: &'static dyn CatalogueEntry,
    pub choices: Choices,
    seats_allowed: RangeInclusive<usize>,
    /// The chosen setting.
    row: usize,
    /// Its name or value, once that is being typed.
    pub editor: Option<Editor>,
    /// The first line on show.
    pub top: usize,
}

/// The place after `place` among `count`, or the one before, going round.
fn turned(place: Option<usize>, count: usize, forward: bool) -> usize {
    place.map_or(0, |place| {
        (place + if forward { 1 } else { count - 1 }) % count
    })
}

impl Setup {
    /// Starts from the `remembered` choices, unless no game could start from them.
    pub fn new(entry: &'static dyn CatalogueEntry, remembered: Option<Choices>) -> Setup {
        let mut setup = Setup {
            entry,
            choices: remembered.unwrap_or_default(),
            seats_allowed: 0..=0,
            row: 0,
            editor: None,
            top: 0,
        };
        if !setup.is_playable() {
            setup.choices = Choices::default();
        }
        setup.count_seats();
        setup
    }

    fn is_playable(&self) -> bool {
        let seats = self.seats();
        let opens = |launch: Launch| launch.table(&mut Vec::new()).is_ok();
        self.info().preset(self.choices.preset.as_deref()).is_ok()
            && seats.len() <= MOST_SEATS
            && seats.iter().all(|player| ROLES.contains(&player.role))
            && self.launch(Lang::English).is_ok_and(opens)
    }

    pub fn info(&self) -> &'static Info {
        self.entry.info()
    }

    pub fn is_assisting(&self) -> bool {
        self.verb() == Verb::Assist
    }

    fn verb(&self) -> Verb {
        self.info().table_verb(self.choices.assist)
    }

    pub fn preset(&self) -> &'static Preset {
        self.info()
            .preset(self.choices.preset.as_deref())
            .unwrap_or(&self.info().presets[0])
    }

    /// The preset's rules, with no flag changed.
    fn usual_args(&self) -> Result<Args, Problem> {
        let preset = Some(self.preset().name);
        Args::new(self.info(), self.verb(), Lang::English, preset, Vec::new())
    }

    fn args(&self, lang: Lang) -> Result<Args, Problem> {
        let given = self.rules().filter_map(|flag| {
            let value = match self.choices.flags.get(flag.name)?.as_str() {
                "" => return None,
                // Standard input is the keyboard here, and would never end.
                "-" if flag.is_path() => "./-",
                value => value,
            };
            Some((flag.name.to_owned(), value.to_owned()))
        });
        let preset = Some(self.preset().name);
        Args::new(self.info(), self.verb(), lang, preset, given.collect())
    }

    /// Asks the rules how many may sit down.
    fn count_seats(&mut self) {
        let mode = self.verb().mode();
        let rules = self
            .usual_args()
            .and_then(|args| self.entry.rules(&args, &mut Vec::new()));
        self.seats_allowed = rules.map_or(0..=0, |rules| rules.seats(mode));
    }

    fn usual_roles(&self) -> Vec<Role> {
        self.usual_args()
            .map(|args| default_roles(self.info(), &args))
            .unwrap_or_default()
    }

    pub fn seats(&self) -> Vec<Player> {
        let usual = || self.usual_roles().into_iter().map(Player::from).collect();
        self.choices.seats.clone().unwrap_or_else(usual)
    }

    fn people_only(&self) -> bool {
        self.is_assisting() || self.info().is_timed()
    }

    pub fn launch(&self, lang: Lang) -> Result<Launch, Problem> {
        let role_and_name = |player: Player| {
            let name = player.name.filter(|_| player.role == Role::Human);
            (player.role, name.unwrap_or_default())
        };
        let (roles, names) = self.seats().into_iter().map(role_and_name).unzip();
        Ok(Launch {
            roles: Some(roles),
            names,
            ..Launch::new(self.entry, self.args(lang)?, store::fresh_seed())
        })
    }

    /// Goes to the first number that is out of its range, if there is one, and says what it must be.
    pub fn check_numbers(&mut self) -> Result<(), Problem> {
        for (row, setting) in self.settings().into_iter().enumerate() {
            if let Setting::Flag(flag) = setting
                && let FlagKind::Number { min, max } = flag.kind
                && let typed = self.flag_value(flag)
                && !typed.is_empty()
                && whole_number(flag.name, &typed, min..=max).is_err()
            {
                self.go_to(row);
                return Err(Problem(text!("screen-out-of-range", given = typed)));
            }
        }
        Ok(())
    }

    /// The flags that are rules of this game, where it is being played.
    fn rules(&self) -> impl Iterator<Item = &'static Flag> + use<> {
        self.info().flags_for(self.verb()).filter(|flag| {
            !matches!(
                flag.kind,
                FlagKind::Outcome { .. } | FlagKind::Repeated { .. }
            )
        })
    }

    pub fn settings(&self) -> Vec<Setting> {
        let info = self.info();
        let mut settings = vec![Setting::Start];
        settings.extend((info.presets.len() > 1).then_some(Setting::Preset));
        settings.extend((info.can(Verb::Play) && info.can(Verb::Assist)).then_some(Setting::Mode));
        settings.extend(
            (self.seats_allowed.start() < self.seats_allowed.end()).then_some(Setting::Seats),
        );
        settings.extend((0..self.seats().len()).map(Setting::Seat));
        settings.push(Setting::Language);
        settings.extend(self.rules().map(Setting::Flag));
        settings
    }

    pub fn row(&self) -> usize {
        self.row
    }

    pub fn chosen(&self) -> Setting {
        self.settings()[self.row]
    }

    pub fn go_to(&mut self, row: usize) {
        (self.row, self.editor) = (row.min(self.settings().len() - 1), None);
        // A value that was rubbed out is the preset's again.
        self.choices.flags.retain(|_, value| !value.is_empty());
    }

    pub fn step(&mut self, forward: bool) {
        self.go_to(turned(Some(self.row), self.settings().len(), forward));
    }

    fn usual_value(&self, flag: &Flag) -> Option<&'static str> {
        let mut values = self.preset().values.iter();
        values.find_map(|&(name, value)| (name == flag.name).then_some(value))
    }

    /// A flag's value, which is empty if it has none.
    pub fn flag_value(&self, flag: &Flag) -> String {
        let chosen = self.choices.flags.get(flag.name).map(String::as_str);
        let value = chosen.or(self.usual_value(flag));
        value.unwrap_or_default().to_owned()
    }

    /// Whether the arrows can change a setting.
    pub fn can_turn(&self, setting: Setting) -> bool {
        match setting {
            Setting::Start => false,
            Setting::Seat(_) => !self.people_only(),
            Setting::Flag(flag) => !flag.is_path() && !matches!(flag.kind, FlagKind::Text { .. }),
            _ => true,
        }
    }

    /// Moves the chosen setting to its next value, or to the one before.
    pub fn turn(&mut self, forward: bool) {
        if !self.can_turn(self.chosen()) {
            return;
        }
        self.go_to(self.row);
        match self.chosen() {
            Setting::Start | Setting::Language => {}
            Setting::Mode => self.change_table(|choices| choices.assist = !choices.assist),
            Setting::Preset => self.turn_preset(forward),
            Setting::Seats => self.turn_seats(forward),
            Setting::Seat(seat) => {
                let mut seats = self.seats();
                let place = ROLES.iter().position(|&role| role == seats[seat].role);
                seats[seat].role = ROLES[turned(place, ROLES.len(), forward)];
                self.choices.seats = Some(seats);
            }
            Setting::Flag(flag) => self.turn_flag(flag, forward),
        }
    }

    fn turn_preset(&mut self, forward: bool) {
        let presets = self.info().presets;
        let place = presets
            .iter()
            .position(|preset| preset.name == self.preset().name);
        let preset = &presets[turned(place, presets.len(), forward)];
        self.change_table(|choices| {
            choices.preset = Some(preset.name.to_owned());
            choices.flags.clear();
        });
    }

    /// Makes a change that may call for other seats. The players stay if they can, and else their names do.
    fn change_table(&mut self, change: impl FnOnce(&mut Choices)) {
        let (usual_before, seated) = (self.usual_roles(), self.seats());
        change(&mut self.choices);
        self.count_seats();
        if self.usual_roles() != usual_before || !self.is_playable() {
            self.choices.seats = None;
            let mut seats = self.seats();
            for (seat, before) in seats.iter_mut().zip(seated) {
                seat.name = before.name;
            }
            self.choices.seats = Some(seats);
        }
    }

    fn turn_seats(&mut self, forward: bool) {
        let mut seats = self.seats();
        let wanted = if forward {
            (seats.len() + 1).min(MOST_SEATS)
        } else {
            seats.len().saturating_sub(1)
        };
        if self.seats_allowed.contains(&wanted) {
            let newcomer = if self.people_only() || seats.is_empty() {
                Role::Human
            } else {
                Role::Casual
            };
            seats.resize(wanted, newcomer.into());
            self.choices.seats = Some(seats);
        }
    }

    fn turn_flag(&mut self, flag: &Flag, forward: bool) {
        let value = self.flag_value(flag);
        let may_be_unset = self.usual_value(flag).is_none();
        let value = match (flag.kind, value.parse::<u64>()) {
            (FlagKind::Choice { options }, _) => {
                let place = options.iter().position(|option| *option == value);
                options[turned(place, options.len(), forward)].to_owned()
            }
            (FlagKind::Number { min, .. }, Ok(number))
                if number <= min && !forward && may_be_unset =>
            {
                String::new()
            }
            (FlagKind::Number { min, max }, Ok(number)) => number
                .saturating_add_signed(if forward { 1 } else { -1 })
                .clamp(min, max)
                .to_string(),
            (FlagKind::Number { min, .. }, Err(_)) => min.to_string(),
            _ => (value != "true").to_string(),
        };
        self.choices.flags.insert(flag.name.to_owned(), value);
    }

    /// The name or the value that a setting holds, if it is one that can be typed.
    fn typeable(&self, setting: Setting) -> Option<String> {
        match setting {
            Setting::Seat(seat) => {
                let Player { role, name } = self.seats().swap_remove(seat);
                (role == Role::Human).then(|| name.unwrap_or_default())
            }
            Setting::Flag(flag) => match flag.kind {
                FlagKind::Switch | FlagKind::Choice { .. } => None,
                _ => Some(self.flag_value(flag)),
            },
            _ => None,
        }
    }

    pub fn takes_typing(&self) -> bool {
        self.typeable(self.chosen()).is_some()
    }

    /// Types into the chosen name or value. The first character replaces what was there.
    pub fn edit(&mut self, key: KeyCode) {
        let wants_digits = matches!(self.chosen(), Setting::Flag(flag) if matches!(flag.kind, FlagKind::Number { .. }));
        if wants_digits && matches!(key, KeyCode::Char(character) if !character.is_ascii_digit()) {
            return;
        }
        if let Some(before) = self.typeable(self.chosen()) {
            let mut editor = self.editor.take().unwrap_or(Editor::offering(&before));
            editor.edit(key);
            self.write(editor);
        }
    }

    /// Gives the chosen name or value what `editor` holds.
    pub fn write(&mut self, editor: Editor) {
        match self.chosen() {
            _ if !self.takes_typing() => return,
            Setting::Seat(seat) => {
                let mut seats = self.seats();
                seats[seat].name = Some(editor.text()).filter(|name| !name.is_empty());
                self.choices.seats = Some(seats);
            }
            Setting::Flag(flag) => {
                _ = self
                    .choices
                    .flags
                    .insert(flag.name.to_owned(), editor.text())
            }
            _ => {}
        }
        self.editor = Some(editor);
    }
}
