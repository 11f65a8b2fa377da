//! A game's flags as data, from which come the command line, the menu's options and the page's forms.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Info, Lang, Preset, Problem, Text, Verb, text};

/// One flag of a game. Its help is the message `GAME-flag-NAME`.
///
/// It takes the place of a command's own flag of the same name.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Flag {
    pub name: &'static str,
    #[serde(flatten)]
    pub kind: FlagKind,
    /// The commands that take it.
    pub verbs: &'static [Verb],
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub split: Option<Split>,
}

/// What the numbers in a flag's list are: the weights by which a pot is split. A page gives each its own field.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Split {
    /// The flag that holds the price of one stake, in euros.
    pub price: &'static str,
    /// Their names, in every language. One that is also a switch counts only while that is on.
    pub parts: &'static [&'static str],
    pub most: u32,
}

/// What a flag holds. `shape` is its placeholder in the help, such as `CODE`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FlagKind {
    Switch,
    Number {
        min: u64,
        max: u64,
    },
    Choice {
        options: &'static [&'static str],
    },
    Text {
        shape: &'static str,
    },
    /// Text that supplies a chance outcome. It is no rule, so menus and forms leave it out.
    Outcome {
        shape: &'static str,
    },
    /// Text that may be given several times.
    Repeated {
        shape: &'static str,
    },
    /// A path, which no browser may give.
    File,
    /// A required path, given without the flag's name.
    Operand,
}

impl Flag {
    /// A rule, which every command takes unless [`only`](Flag::only) says otherwise.
    pub const fn new(name: &'static str, kind: FlagKind) -> Flag {
        let verbs = &Verb::ALL;
        Flag {
            name,
            kind,
            verbs,
            split: None,
        }
    }

    pub const fn number(name: &'static str, allowed: RangeInclusive<u64>) -> Flag {
        let (min, max) = (*allowed.start(), *allowed.end());
        Flag::new(name, FlagKind::Number { min, max })
    }

    pub const fn switch(name: &'static str) -> Flag {
        Flag::new(name, FlagKind::Switch)
    }

    pub const fn choice(name: &'static str, options: &'static [&'static str]) -> Flag {
        Flag::new(name, FlagKind::Choice { options })
    }

    pub const fn text(name: &'static str, shape: &'static str) -> Flag {
        Flag::new(name, FlagKind::Text { shape })
    }

    /// A chance outcome for the commands that play a game out.
    pub const fn outcome(name: &'static str, shape: &'static str) -> Flag {
        Flag::new(name, FlagKind::Outcome { shape }).only(&[Verb::Play, Verb::Simulate])
    }

    pub const fn repeated(name: &'static str, shape: &'static str) -> Flag {
        Flag::new(name, FlagKind::Repeated { shape })
    }

    pub const fn only(self, verbs: &'static [Verb]) -> Flag {
        Flag { verbs, ..self }
    }

    pub const fn splitting(self, split: Split) -> Flag {
        let split = Some(split);
        Flag { split, ..self }
    }

    pub fn is_path(&self) -> bool {
        matches!(self.kind, FlagKind::File | FlagKind::Operand)
    }

    fn check(&self, value: &str) -> Result<(), Problem> {
        let one_of = |options: &[&str]| match options.contains(&value) {
            true => Ok(()),
            false => Err(Problem::unknown(
                text!("common-a-value", flag = self.name),
                value,
                options,
            )),
        };
        match self.kind {
            FlagKind::Switch => one_of(&["true", "false"]),
            FlagKind::Choice { options } => one_of(options),
            FlagKind::Number { min, max } => whole_number(self.name, value, min..=max).map(drop),
            _ => Ok(()),
        }
    }
}

/// The number `given` for a flag, if it is `allowed`.
pub fn whole_number(flag: &str, given: &str, allowed: RangeInclusive<u64>) -> Result<u64, Problem> {
    let number = given.parse().ok().filter(|number| allowed.contains(number));
    number.ok_or_else(|| {
        Problem(text!(
            "common-flag-range",
            flag = flag,
            given = given,
            min = *allowed.start(),
            max = Text::count(*allowed.end())
        ))
    })
}

/// The values of a game's flags: those given, and else the preset's. Each fits its [`FlagKind`].
#[derive(Clone, Debug)]
pub struct Args {
    pub verb: Verb,
    pub preset: &'static Preset,
    /// The reader's language, for games whose material depends on it.
    pub lang: Lang,
    /// Whether this is one of many positions, of which only the JSON is printed.
    pub in_batch: bool,
    flags: &'static [Flag],
    given: Vec<(String, String)>,
}

impl Args {
    /// Checks the preset's name and each pair of flag and value.
    pub fn new(
        info: &Info,
        verb: Verb,
        lang: Lang,
        preset: Option<&str>,
        given: Vec<(String, String)>,
    ) -> Result<Args, Problem> {
        for (name, value) in &given {
            let flag = info
                .flags_for(verb)
                .find(|flag| flag.name == name)
                .ok_or_else(|| {
                    let names: Vec<&str> = info.flags_for(verb).map(|flag| flag.name).collect();
                    Problem::unknown(text!("common-a-flag"), name, &names)
                })?;
            flag.check(value)
                .map_err(|problem| problem.in_setup(info.name))?;
        }
        Ok(Args {
            verb,
            preset: info.preset(preset)?,
            lang,
            in_batch: false,
            flags: info.flags,
            given,
        })
    }

    /// Rules whose fields are named after the flags: `--min-gap-ms` fills `min_gap_ms`.
    pub fn rules<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let mut fields = Map::new();
        for flag in self.flags {
            let value = match flag.kind {
                FlagKind::Switch => Some(self.switch(flag.name).into()),
                FlagKind::Number { .. } => self.optional::<u64>(flag.name)?.map(Value::from),
                _ => self.text(flag.name).map(Value::from),
            };
            fields.extend(value.map(|value| (flag.name.replace('-', "_"), value)));
        }
        T::deserialize(fields).map_err(|error| Problem(Text::plain(error)))
    }

    /// Whether the person gave the flag, rather than the preset.
    pub fn is_given(&self, name: &str) -> bool {
        self.all(name).next().is_some()
    }

    /// Whether the flag was given a value other than the preset's.
    pub fn differs_from_preset(&self, name: &str) -> bool {
        let usual = self
            .preset
            .values
            .iter()
            .find(|(flag, _)| *flag == name)
            .map_or("false", |(_, value)| *value);
        self.all(name).last().is_some_and(|given| given != usual)
    }

    /// Every value given for a flag, in order.
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.given
            .iter()
            .filter(move |(flag, _)| flag == name)
            .map(|(_, value)| value.as_str())
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        let in_preset = || {
            self.preset
                .values
                .iter()
                .find(|(flag, _)| *flag == name)
                .map(|(_, value)| *value)
        };
        self.all(name).last().or_else(in_preset)
    }

    pub fn path(&self, name: &str) -> Option<&Path> {
        self.text(name).map(Path::new)
    }

    pub fn switch(&self, name: &str) -> bool {
        self.text(name) == Some("true")
    }

    /// The variant that a choice names.
    pub fn choice<T: DeserializeOwned>(&self, name: &str) -> Result<T, Problem> {
        T::deserialize(Value::from(self.text(name))).map_err(|error| Problem(Text::plain(error)))
    }

    /// A number or other parsed value, if the flag has one.
    pub fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>, Problem> {
        let parse = |value: &str| {
            value
                .parse()
                .map_err(|_| text!("common-flag-value", flag = name, given = value))
        };
        Ok(self.text(name).map(parse).transpose()?)
    }

    /// A number or other parsed value that the preset or the person must give.
    pub fn value<T: FromStr>(&self, name: &str) -> Result<T, Problem> {
        self.optional(name)?
            .ok_or_else(|| Problem(text!("common-flag-missing", flag = name)))
    }
}

impl Flag {
    /// Whether a browser may give this flag: it names no file, and fixes no outcome.
    pub fn is_offered(&self) -> bool {
        !self.is_path() && !matches!(self.kind, FlagKind::Outcome { .. })
    }
}

impl Args {
    /// The only way from a browser's flags to a game.
    pub fn from_page(
        info: &Info,
        verb: Verb,
        lang: Lang,
        preset: Option<&str>,
        flags: &BTreeMap<String, String>,
    ) -> Result<Args, Problem> {
        if !info.can(verb) {
            return Err(Problem(text!("common-unsupported", game = info.name)));
        }
        let mut given = info
            .flags
            .iter()
            .filter(|flag| flags.contains_key(flag.name));
        if let Some(flag) = given.find(|flag| !flag.is_offered()) {
            return Err(Problem(text!("web-flag-not-offered", flag = flag.name)));
        }
        Args::new(
            info,
            verb,
            lang,
            preset,
            flags.clone().into_iter().collect(),
        )
    }
}
