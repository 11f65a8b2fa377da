//! The ways in which a scene asks for input. Each ends in a line, as a person could have typed it.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;

use crate::app::Text;

/// A question for the viewer. The widgets' parts, the choices and the forms must between them reach every move.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prompt {
    /// What to do, with an example of how to type it.
    pub question: Text,
    pub entry: Typing,
    /// The line that a bare Enter stands for.
    pub default: Option<String>,
    /// Whole moves, as buttons.
    pub choices: Vec<Choice>,
    /// Moves put together from parts.
    pub forms: Vec<Form>,
}

impl Prompt {
    pub fn new(question: Text) -> Prompt {
        Prompt {
            question,
            ..Prompt::default()
        }
    }

    #[must_use]
    pub fn entry(self, entry: Typing) -> Prompt {
        Prompt { entry, ..self }
    }

    #[must_use]
    pub fn or_enter(self, line: impl ToString) -> Prompt {
        Prompt {
            default: Some(line.to_string()),
            ..self
        }
    }

    #[must_use]
    pub fn choice(mut self, label: impl Into<Text>, play: impl ToString) -> Prompt {
        self.choices.push(Choice::new(label, play));
        self
    }

    #[must_use]
    pub fn form(mut self, form: Form) -> Prompt {
        self.forms.push(form);
        self
    }
}

/// What typing is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Typing {
    /// Every move can also be pointed at, so a touch screen needs no keyboard.
    #[default]
    Optional,
    /// Some moves must be typed.
    Text,
    /// Some moves must be typed, in digits.
    Number,
    /// The line must not be shown as it is typed.
    Secret,
    /// One letter is a move at once. A longer line begins with a space.
    Letter,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub label: Text,
    /// A whole line in a prompt, a fragment of one in a field.
    pub play: String,
    /// Its place among buttons that are set three to a row, where it must be the same from turn to turn.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub place: Option<usize>,
    /// What it risks, which someone who taps must confirm.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub warning: Option<Text>,
}

impl Choice {
    pub fn new(label: impl Into<Text>, play: impl ToString) -> Choice {
        Choice {
            label: label.into(),
            play: play.to_string(),
            place: None,
            warning: None,
        }
    }

    #[must_use]
    pub fn at(self, place: usize) -> Choice {
        let place = Some(place);
        Choice { place, ..self }
    }

    #[must_use]
    pub fn risking(self, warning: Text) -> Choice {
        let warning = Some(warning);
        Choice { warning, ..self }
    }
}

/// A line built from fields: `template`, with each `{}` replaced by the next field's value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Form {
    pub label: Text,
    pub template: String,
    pub fields: Vec<Field>,
    /// Only whoever runs the table sees it.
    pub host_only: bool,
    /// What using it will cost, which a page has confirmed first.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub caution: Option<Text>,
    /// Its one field takes numbers, which can be tapped on the scene's board.
    #[serde(skip_serializing_if = "std::ops::Not::not", default)]
    pub on_board: bool,
    /// Forms that between them need no notation. A page offers them instead, a tab each.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub variants: Vec<Form>,
}

impl Form {
    pub fn new(label: Text, template: impl ToString) -> Form {
        Form {
            label,
            template: template.to_string(),
            fields: Vec::new(),
            host_only: false,
            caution: None,
            on_board: false,
            variants: Vec::new(),
        }
    }

    /// Adds a field to be picked from `options`.
    #[must_use]
    pub fn pick(self, label: Text, options: impl IntoIterator<Item = Choice>) -> Form {
        self.field(label, FieldKind::pick(options))
    }

    /// Adds a field for picking so many of `options`.
    #[must_use]
    pub fn several(
        self,
        label: Text,
        options: impl IntoIterator<Item = Choice>,
        count: RangeInclusive<usize>,
    ) -> Form {
        let several = FieldKind::Several {
            options: options.into_iter().collect(),
            least: *count.start(),
            most: *count.end(),
            chosen: Vec::new(),
        };
        self.field(label, several)
    }

    /// Adds a field of free text.
    #[must_use]
    pub fn text(self, label: Text, initial: impl ToString) -> Form {
        let initial = initial.to_string();
        self.field(label, FieldKind::Text { initial })
    }

    #[must_use]
    pub fn field(mut self, label: Text, kind: FieldKind) -> Form {
        self.fields.push(Field { label, kind });
        self
    }

    #[must_use]
    pub fn host_only(self) -> Form {
        Form {
            host_only: true,
            ..self
        }
    }

    pub fn is_a_command(&self) -> bool {
        self.template.starts_with(':')
    }

    /// The line for these values of the fields.
    pub fn fill(&self, values: &[impl AsRef<str>]) -> String {
        let mut line = String::new();
        for (place, piece) in self.template.split("{}").enumerate() {
            line.push_str(piece);
            line.push_str(values.get(place).map_or("", AsRef::as_ref));
        }
        line
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    pub label: Text,
    #[serde(flatten)]
    pub kind: FieldKind,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FieldKind {
    Pick {
        options: Vec<Choice>,
        /// The `play` of the option that it starts with.
        chosen: Option<String>,
    },
    /// Some of the options, with commas between them.
    Several {
        options: Vec<Choice>,
        least: usize,
        most: usize,
        chosen: Vec<String>,
    },
    /// The names of so many people, with commas between them. A page offers those that it was last given.
    Names {
        least: usize,
        most: usize,
        initial: Vec<String>,
    },
    /// Free text, which starts as `initial`.
    Text {
        initial: String,
    },
    Number {
        min: i64,
        max: i64,
        initial: i64,
    },
}

impl FieldKind {
    pub fn pick(options: impl IntoIterator<Item = Choice>) -> FieldKind {
        FieldKind::Pick {
            options: options.into_iter().collect(),
            chosen: None,
        }
    }
}

/// Where a game that plays itself waits for a key. Piped, it runs straight on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pause {
    /// What going on does: "Spin", "Draw a number".
    pub label: Text,
    /// A comfortable wait, when it is left to run by itself.
    pub pace_ms: u32,
}

/// A signal to react to, timed by the front end from when it shows the scene.
///
/// The front end enters one line for it: the milliseconds from the signal to the key (negative for a false
/// start), followed by the key if it is a letter or digit, as in `215` or `-340 k`; or `none` once the window has
/// passed; or `stop` if the player stops.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cue {
    /// The wait before the signal.
    pub delay_ms: u32,
    /// How long after the signal to listen for a key, or for ever.
    pub window_ms: Option<u32>,
    pub signal: Signal,
    /// Whether a sound comes with a visible flash.
    pub flash: bool,
    /// Whether Escape, or a button, enters `stop`.
    pub stoppable: bool,
}

impl Cue {
    pub const MISSED: &str = "none";
    pub const STOPPED: &str = "stop";

    /// The line for a key pressed `after` the signal, or as an error so long before it.
    pub fn reaction(after: Result<Duration, Duration>, key: Option<char>) -> String {
        let millis = match after {
            Ok(late) => late.as_millis().to_string(),
            Err(early) => format!("-{}", early.as_millis().max(1)),
        };
        match key.filter(|key| key.is_alphanumeric()) {
            Some(key) => format!("{millis} {key}"),
            None => millis,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Signal {
    Sound,
    Letter { letter: char },
}
