//! Setting a table: the preset, who sits where, the language and the rules.

use std::ops::RangeInclusive;

use crossterm::event::KeyCode;

use super::memory::Choices;
use crate::app::session::{Launch, default_roles};
use crate::app::{Args, Flag, FlagKind, Info, Lang, Listing, Preset, Problem, Text, Verb, text};
use crate::engine::{Mode, Player, Role};

const ROLES: [Role; 4] = [Role::Human, Role::Casual, Role::Best, Role::Random];

/// More seats than this are for the command line.
const MOST_SEATS: usize = 12;

/// The longest name or value that can be typed here.
const LONGEST_TEXT: usize = 120;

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
    pub listing: &'static dyn Listing,
    pub choices: Choices,
    pub row: usize,
    pub top: usize,
    seats_allowed: RangeInclusive<usize>,
}

/// The place after `place` among `count`, or the one before, going round.
fn turned(place: Option<usize>, count: usize, forward: bool) -> usize {
    place.map_or(0, |place| {
        (place + if forward { 1 } else { count - 1 }) % count
    })
}

impl Setup {
    pub fn new(listing: &'static dyn Listing, remembered: Choices, lang: Lang) -> Setup {
        let mut setup = Setup {
            listing,
            choices: remembered,
            row: 0,
            top: 0,
            seats_allowed: 0..=0,
        };
        if setup.args(lang).is_err() {
            setup.choices = Choices::default();
        }
        setup.count_seats(lang);
        setup
    }

    pub fn info(&self) -> &'static Info {
        self.listing.info()
    }

    fn verb(&self) -> Verb {
        let assists =
            self.info().can(Verb::Assist) && (self.choices.assist || !self.info().can(Verb::Play));
        if assists { Verb::Assist } else { Verb::Play }
    }

    fn preset(&self) -> &'static Preset {
        self.info()
            .preset(self.choices.preset.as_deref())
            .unwrap_or(&self.info().presets[0])
    }

    fn args(&self, lang: Lang) -> Result<Args, Problem> {
        let given = self
            .choices
            .flags
            .clone()
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .collect();
        Args::new(
            self.info(),
            self.verb(),
            lang,
            self.choices.preset.as_deref(),
            given,
        )
    }

    /// Asks the rules how many may sit down. Rules that are refused are explained when the game is started.
    fn count_seats(&mut self, lang: Lang) {
        let mode = if self.verb() == Verb::Assist {
            Mode::Assist
        } else {
            Mode::Play
        };
        if let Ok(rules) = self
            .args(lang)
            .and_then(|args| self.listing.rules(&args, &mut Vec::new()))
        {
            self.seats_allowed = rules.seats(mode);
            self.choices
                .seats
                .take_if(|seats| !self.seats_allowed.contains(&seats.len()));
        }
    }

    fn seats(&self) -> Vec<Player> {
        let usual = || {
            let args = Args::new(
                self.info(),
                self.verb(),
                Lang::English,
                Some(self.preset().name),
                Vec::new(),
            );
            args.map(|args| default_roles(self.info(), &args))
                .unwrap_or_default()
                .into_iter()
                .map(Player::from)
                .collect()
        };
        self.choices.seats.clone().unwrap_or_else(usual)
    }

    fn people_only(&self) -> bool {
        self.verb() == Verb::Assist || self.info().is_timed()
    }

    pub fn launch(&self, lang: Lang) -> Result<Launch, Problem> {
        let seats = self.seats();
        let name = |player: &Player| {
            player
                .name
                .clone()
                .filter(|_| player.role == Role::Human)
                .unwrap_or_default()
        };
        let (roles, names) = seats
            .iter()
            .map(|player| (player.role, name(player)))
            .unzip();
        Ok(Launch {
            roles: Some(roles),
            names,
            ..Launch::new(self.listing, self.args(lang)?)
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
        let is_rule = |flag: &&Flag| {
            !matches!(
                flag.kind,
                FlagKind::Outcome { .. } | FlagKind::Repeated { .. }
            )
        };
        settings.extend(
            info.flags_for(self.verb())
                .filter(is_rule)
                .map(Setting::Flag),
        );
        settings
    }

    fn flag_value(&self, flag: &Flag) -> String {
        let in_preset = self
            .preset()
            .values
            .iter()
            .find(|(name, _)| *name == flag.name)
            .map(|(_, value)| *value);
        self.choices
            .flags
            .get(flag.name)
            .map(String::as_str)
            .or(in_preset)
            .unwrap_or_default()
            .to_owned()
    }

    /// A setting's name, its value, and a sentence about it.
    pub fn describe(&self, setting: Setting) -> [Text; 3] {
        let (info, assisting) = (self.info(), self.verb() == Verb::Assist);
        let mode_about = if assisting {
            text!("screen-assist-about")
        } else {
            text!("screen-play-about")
        };
        match setting {
            Setting::Start if assisting => [Text::default(), text!("screen-start"), mode_about],
            Setting::Start => [
                Text::default(),
                text!("screen-start"),
                info.preset_about(self.preset()),
            ],
            Setting::Mode => [
                text!("screen-where"),
                if assisting {
                    text!("screen-assist")
                } else {
                    text!("screen-play")
                },
                mode_about,
            ],
            Setting::Preset => [
                text!("screen-preset"),
                self.preset().name.into(),
                info.preset_about(self.preset()),
            ],
            Setting::Seats => [
                text!("screen-players"),
                self.seats().len().into(),
                text!("screen-players-about"),
            ],
            Setting::Seat(seat) => {
                let Player { role, name } = self.seats().swap_remove(seat);
                let name = name
                    .filter(|name| role == Role::Human && !name.is_empty())
                    .map(Text::from);
                let value = name.unwrap_or_else(|| Text::key(format!("screen-role-{role}")));
                [
                    text!("screen-seat", number = seat + 1),
                    value,
                    Text::key(format!("screen-role-{role}-about")),
                ]
            }
            Setting::Language => [
                text!("screen-language"),
                text!("screen-this-language"),
                text!("screen-language-about"),
            ],
            Setting::Flag(flag) => {
                let value = match (flag.kind, self.flag_value(flag)) {
                    (FlagKind::Switch, value) if value == "true" => text!("screen-yes"),
                    (FlagKind::Switch, _) => text!("screen-no"),
                    (_, value) if value.is_empty() => "–".into(),
                    (_, value) => value.into(),
                };
                [
                    format!("--{}", flag.name).into(),
                    value,
                    info.flag_help(flag),
                ]
            }
        }
    }

    /// Moves a setting to its next value, or to the one before.
    pub fn turn(&mut self, setting: Setting, forward: bool, lang: Lang) {
        let mut seats = self.seats();
        match setting {
            Setting::Start | Setting::Language => {}
            Setting::Mode => {
                self.choices = Choices {
                    assist: !self.choices.assist,
                    preset: self.choices.preset.take(),
                    ..Choices::default()
                }
            }
            Setting::Preset => {
                let presets = self.info().presets;
                let place = presets
                    .iter()
                    .position(|preset| preset.name == self.preset().name);
                let preset = Some(
                    presets[turned(place, presets.len(), forward)]
                        .name
                        .to_owned(),
                );
                self.choices = Choices {
                    assist: self.choices.assist,
                    preset,
                    ..Choices::default()
                };
            }
            Setting::Seats => {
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
            Setting::Seat(_) if self.people_only() => {}
            Setting::Seat(seat) => {
                let place = ROLES.iter().position(|&role| role == seats[seat].role);
                seats[seat].role = ROLES[turned(place, ROLES.len(), forward)];
                self.choices.seats = Some(seats);
            }
            Setting::Flag(flag) => self.turn_flag(flag, forward),
        }
        self.count_seats(lang);
    }

    fn turn_flag(&mut self, flag: &Flag, forward: bool) {
        let value = self.flag_value(flag);
        let value = match (flag.kind, value.parse::<u64>()) {
            (FlagKind::Switch, _) => (value != "true").to_string(),
            (FlagKind::Choice { options }, _) => options[turned(
                options.iter().position(|option| *option == value),
                options.len(),
                forward,
            )]
            .to_owned(),
            (FlagKind::Number { min, max }, Ok(number)) => number
                .saturating_add_signed(if forward { 1 } else { -1 })
                .clamp(min, max)
                .to_string(),
            (FlagKind::Number { min, .. }, Err(_)) => min.to_string(),
            _ => return,
        };
        self.choices.flags.insert(flag.name.to_owned(), value);
    }

    /// Types into a person's name or a flag's value.
    pub fn edit(&mut self, setting: Setting, key: KeyCode) {
        let edited = |mut text: String| {
            match key {
                KeyCode::Char(character) if text.chars().count() < LONGEST_TEXT => {
                    text.push(character)
                }
                KeyCode::Backspace => _ = text.pop(),
                _ => {}
            }
            text
        };
        let mut seats = self.seats();
        match setting {
            Setting::Seat(seat) if seats[seat].role == Role::Human => {
                seats[seat].name = Some(edited(seats[seat].name.take().unwrap_or_default()));
                self.choices.seats = Some(seats);
            }
            Setting::Flag(flag)
                if !matches!(flag.kind, FlagKind::Switch | FlagKind::Choice { .. }) =>
            {
                // The first character typed replaces the preset's value.
                let typed = self.choices.flags.get(flag.name).cloned();
                let before = typed.unwrap_or_else(|| {
                    if key == KeyCode::Backspace {
                        self.flag_value(flag)
                    } else {
                        String::new()
                    }
                });
                self.choices
                    .flags
                    .insert(flag.name.to_owned(), edited(before));
            }
            _ => {}
        }
    }
}
