//! What the catalogue knows of a game without starting it.

use serde::Serialize;

use super::scene::Emblem;
use super::{Flag, FlagKind, Problem, Text, text};
use crate::engine::{Better, Mode, Role};

/// A game's entry in the catalogue. Write it as `Info { …, ..Info::new(NAME, family) }`.
#[derive(Debug)]
pub struct Info {
    pub name: &'static str,
    /// Its other names, the Italian ones above all.
    pub aliases: &'static [&'static str],
    pub family: Family,
    /// The first is the default. There is always at least one.
    pub presets: &'static [Preset],
    pub flags: &'static [Flag],
    /// The commands that take this game.
    pub verbs: &'static [Verb],
    /// The flags in the help's example of `solve`.
    pub solve_example: &'static str,
    /// Whether a seat has decisions, and so hints, undo, review and bots.
    pub decisions: bool,
    /// Which way scores improve, where they say more than who won. `stats` then shows the best one.
    pub score: Option<Better>,
    /// Whether seats know different things, so that people at one screen must take turns to look.
    pub hidden_views: bool,
    /// What the sides of a game without seats are called, unless they go by number.
    pub sides: &'static [&'static str],
    /// The seat of an optional maker, thinker or setter, which `simulate` leaves out.
    pub keeper: Option<usize>,
    /// How many seats `assist` opens with when none are named.
    pub assist_seats: usize,
    /// The preset on which the page opens, if not the default one.
    pub page_preset: Option<&'static str>,
    /// Who the page seats for `play` with that preset, or without one with any, where its own seats would not do.
    pub page_seats: Option<&'static [Role]>,
    /// The preset of its game of the day, which is played alone. The message `GAME-daily-score` then tells a result.
    pub daily: Option<&'static str>,
    /// The picture on its box, if no piece of the game can be one.
    pub emblem: Option<Emblem>,
    /// The game's own `:commands`, each with its Italian name. Their help is `GAME-command-NAME`.
    pub commands: &'static [(&'static str, &'static str)],
}

impl Info {
    /// A game with decisions that can be played, solved and simulated.
    pub const fn new(name: &'static str, family: Family) -> Info {
        Info {
            name,
            aliases: &[],
            family,
            presets: &[],
            flags: &[],
            verbs: &[Verb::Play, Verb::Solve, Verb::Simulate],
            solve_example: "",
            decisions: true,
            score: None,
            hidden_views: false,
            sides: &[],
            keeper: None,
            assist_seats: 1,
            page_preset: None,
            page_seats: None,
            daily: None,
            emblem: None,
            commands: &[],
        }
    }

    /// The message `GAME-{suffix}`.
    pub fn message(&self, suffix: &str) -> Text {
        Text::key(format!("{}-{suffix}", self.name))
    }

    pub fn title(&self) -> Text {
        self.message("title")
    }

    /// What the game is, in one line.
    pub fn about(&self) -> Text {
        self.message("about")
    }

    /// The rules, in paragraphs.
    pub fn rules(&self) -> Text {
        self.message("rules")
    }

    /// How moves are typed.
    pub fn moves(&self) -> Text {
        self.message("moves")
    }

    /// What a reader calls the preset, in a game that has several.
    pub fn preset_title(&self, name: &str) -> Text {
        let is_titled =
            self.presets.len() > 1 && self.presets.iter().any(|known| known.name == name);
        if is_titled {
            self.message(&format!("title-{name}"))
        } else {
            name.into()
        }
    }

    pub fn preset_about(&self, preset: &Preset) -> Text {
        self.message(&format!("preset-{}", preset.name))
    }

    /// A flag that takes an earlier one's name for another command has its help in `GAME-flag-NAME-COMMAND`.
    pub fn flag_help(&self, flag: &Flag) -> Text {
        let first = self.flags.iter().find(|known| known.name == flag.name);
        match flag.verbs {
            [verb, ..] if first.is_some_and(|first| first.verbs != flag.verbs) => {
                self.message(&format!("flag-{}-{}", flag.name, verb.name()))
            }
            _ => self.message(&format!("flag-{}", flag.name)),
        }
    }

    /// The values of a flag that is a choice at the table, each with what a reader calls it.
    pub fn option_titles(&self, flag: &Flag) -> Vec<(&'static str, Text)> {
        let FlagKind::Choice { options } = flag.kind else {
            return Vec::new();
        };
        options
            .iter()
            .map(|&option| (option, self.option_title(option)))
            .collect()
    }

    pub fn option_title(&self, option: &str) -> Text {
        self.message(&format!("option-{option}"))
    }

    /// Whether the game carries this command out itself.
    pub fn has_command(&self, name: &str) -> bool {
        self.commands.iter().any(|&(own, _)| own == name)
    }

    pub fn can(&self, verb: Verb) -> bool {
        self.verbs.contains(&verb)
    }

    /// `play` or `assist`: the one that is wanted, if the game has both.
    pub fn table_verb(&self, wants_assist: bool) -> Verb {
        if self.can(Verb::Assist) && (wants_assist || !self.can(Verb::Play)) {
            Verb::Assist
        } else {
            Verb::Play
        }
    }

    /// Whether moves are measured by a clock, which takes a terminal or a browser.
    pub fn is_timed(&self) -> bool {
        self.family == Family::Reflexes
    }

    pub fn flags_for(&self, verb: Verb) -> impl Iterator<Item = &'static Flag> + use<> {
        self.flags
            .iter()
            .filter(move |flag| flag.verbs.contains(&verb))
    }

    /// The preset called `name`, or the default one.
    pub fn preset(&self, name: Option<&str>) -> Result<&'static Preset, Problem> {
        let found = self
            .presets
            .iter()
            .find(|preset| name.is_none_or(|name| preset.name.eq_ignore_ascii_case(name)));
        found.ok_or_else(|| {
            let names: Vec<&str> = self.presets.iter().map(|preset| preset.name).collect();
            Problem::unknown(text!("common-a-preset"), name.unwrap_or_default(), &names)
        })
    }
}

/// A name for some values of a game's flags.
#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    /// Flags with their values, as they would be typed. A switch is `true` or `false`.
    pub values: Values,
    /// Who sits down when `--seats` does not say.
    pub seats: &'static [Role],
}

impl Preset {
    pub const fn new(name: &'static str, values: Values, seats: &'static [Role]) -> Preset {
        Preset {
            name,
            values,
            seats,
        }
    }
}

type Values = &'static [(&'static str, &'static str)];

/// The shelves of the games room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    Deduction,
    Strategy,
    Dice,
    Luck,
    Reflexes,
}

impl Family {
    pub const ALL: [Family; 5] = [
        Family::Deduction,
        Family::Strategy,
        Family::Dice,
        Family::Luck,
        Family::Reflexes,
    ];

    pub fn title(self) -> Text {
        match self {
            Family::Deduction => text!("common-family-deduction"),
            Family::Strategy => text!("common-family-strategy"),
            Family::Dice => text!("common-family-dice"),
            Family::Luck => text!("common-family-luck"),
            Family::Reflexes => text!("common-family-reflexes"),
        }
    }
}

/// A command that takes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    Play,
    Assist,
    Solve,
    Simulate,
    Generate,
    Print,
    Mark,
}

impl Verb {
    pub const ALL: [Verb; 7] = [
        Verb::Play,
        Verb::Assist,
        Verb::Solve,
        Verb::Simulate,
        Verb::Generate,
        Verb::Print,
        Verb::Mark,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Verb::Play => "play",
            Verb::Assist => "assist",
            Verb::Solve => "solve",
            Verb::Simulate => "simulate",
            Verb::Generate => "generate",
            Verb::Print => "print",
            Verb::Mark => "mark",
        }
    }

    /// The kind of table that the command opens.
    pub fn mode(self) -> Mode {
        match self {
            Verb::Assist => Mode::Assist,
            _ => Mode::Play,
        }
    }
}
