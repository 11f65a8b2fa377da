//! Words for a reader whose language is not known yet.

use std::borrow::Cow;
use std::cell::Cell;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Lang, articles};

/// A message from the locale files: `text!("matches-left", count = 3)`.
macro_rules! text {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::Text::key($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use text;

/// Something to be read, in any language. Strings and whole numbers convert into it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Text {
    Message {
        key: Cow<'static, str>,
        args: Vec<(&'static str, Text)>,
    },
    /// The same in every language. Control characters in it are never shown.
    Plain(String),
    Integer(i128),
    /// A quantity, with its thousands set apart.
    Count(u128),
    Decimal {
        value: f64,
        places: usize,
    },
    Joined {
        parts: Vec<Text>,
        separator: &'static str,
    },
    /// Symbols for the eye, and words for a screen reader.
    Spelled {
        shown: Box<Text>,
        spoken: Box<Text>,
    },
    /// A noun that stands for a name, such as "Computer". In an Italian sentence it takes an article.
    Noun(Box<Text>),
    /// One wording for those who type, and one for the page, which takes it as it stands.
    Either {
        typed: Box<Text>,
        tapped: Box<Text>,
    },
}

/// Whole numbers up to this size survive Fluent's floating point, and so can choose a plural.
const PLURAL_LIMIT: u128 = 1 << 50;

impl Text {
    pub fn key(key: impl Into<Cow<'static, str>>) -> Text {
        Text::Message {
            key: key.into(),
            args: Vec::new(),
        }
    }

    /// Gives a message an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Text>) -> Text {
        if let Text::Message { args, .. } = &mut self {
            args.push((name, value.into()));
        }
        self
    }

    pub fn plain(text: impl ToString) -> Text {
        Text::Plain(text.to_string())
    }

    pub fn count(count: impl Into<u128>) -> Text {
        Text::Count(count.into())
    }

    pub fn decimal(value: f64, places: usize) -> Text {
        Text::Decimal { value, places }
    }

    /// A whole number without decimals, and any other with two.
    pub fn figure(value: f64) -> Text {
        Text::decimal(value, if value.fract() == 0.0 { 0 } else { 2 })
    }

    /// A share from 0 to 1 as a percentage. Only certainty is shown as 0% or 100%.
    pub fn percent(share: f64, places: usize) -> Text {
        let step = 10_f64.powi(-(places as i32));
        let (sign, value) = match share * 100.0 {
            value if value > 0.0 && value < step => ("<", step),
            value if value < 100.0 && value > 100.0 - step => (">", 100.0 - step),
            value => ("", value),
        };
        Text::join(
            [sign.into(), Text::decimal(value, places), Text::from("%")],
            "",
        )
    }

    pub fn join(parts: impl IntoIterator<Item = impl Into<Text>>, separator: &'static str) -> Text {
        Text::Joined {
            parts: parts.into_iter().map(Into::into).collect(),
            separator,
        }
    }

    /// This text and then the next, with a space between.
    #[must_use]
    pub fn and(self, next: impl Into<Text>) -> Text {
        Text::join([self, next.into()], " ")
    }

    /// The contents of a file, with a line break after each line.
    pub fn file(lines: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        let lines = lines.into_iter().map(Into::into);
        Text::join(lines.chain([Text::default()]), "\n")
    }

    /// "a, b and c".
    pub fn all_of(parts: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        Text::series("common-and", parts)
    }

    /// "a, b or c".
    pub fn one_of(parts: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        Text::series("common-or", parts)
    }

    fn series(key: &'static str, parts: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        let mut parts: Vec<Text> = parts.into_iter().map(Into::into).collect();
        match parts.pop() {
            Some(last) if !parts.is_empty() => {
                text!(key, first = Text::join(parts, ", "), last = last)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// A path as one word of a command that the reader can copy into a shell.
    pub fn shell_word(path: &std::path::Path) -> Text {
        let path = path.display().to_string();
        let is_plain =
            |c: char| c.is_alphanumeric() || "-_.:/".contains(c) || std::path::is_separator(c);
        if path.chars().all(is_plain) {
            Text::plain(path)
        } else if cfg!(windows) {
            Text::plain(format!("\"{path}\""))
        } else {
            Text::plain(format!("'{}'", path.replace('\'', "'\\''")))
        }
    }

    pub fn spelled(shown: impl Into<Text>, spoken: impl Into<Text>) -> Text {
        Text::Spelled {
            shown: Box::new(shown.into()),
            spoken: Box::new(spoken.into()),
        }
    }

    pub fn noun(noun: Text) -> Text {
        Text::Noun(Box::new(noun))
    }

    /// This text in a terminal, and `tapped` on the page.
    #[must_use]
    pub fn or_tapped(self, tapped: impl Into<Text>) -> Text {
        Text::Either {
            typed: Box::new(self),
            tapped: Box::new(tapped.into()),
        }
    }

    /// A note or a sentence of news that the page is not sent.
    #[must_use]
    pub fn typed_only(self) -> Text {
        self.or_tapped(Text::default())
    }

    /// The text as it is shown.
    pub fn render(&self, lang: Lang) -> String {
        articles::supply(self.write(lang, false))
    }

    /// The text for a screen reader.
    pub fn speak(&self, lang: Lang) -> String {
        articles::supply(self.write(lang, true))
    }

    fn write(&self, lang: Lang, aloud: bool) -> String {
        match self {
            Text::Message { key, args } => {
                let args: FluentArgs = args
                    .iter()
                    .map(|(name, value)| (*name, value.argument(lang, aloud)))
                    .collect();
                lang.format(key, &args)
            }
            Text::Plain(text) => printable(text),
            Text::Integer(number) => number.to_string(),
            Text::Count(count) => grouped(&count.to_string(), lang),
            Text::Decimal { value, places } => {
                format!("{value:.places$}").replace('.', lang.decimal_mark())
            }
            Text::Joined { parts, separator } => parts
                .iter()
                .map(|part| part.write(lang, aloud))
                .collect::<Vec<_>>()
                .join(separator),
            Text::Noun(noun) if lang == Lang::Italian => {
                articles::enclose(&noun.write(lang, aloud))
            }
            Text::Noun(noun) => noun.write(lang, aloud),
            Text::Either { typed, .. } => typed.write(lang, aloud),
            Text::Spelled { shown, spoken } => {
                if aloud { spoken } else { shown }.write(lang, aloud)
            }
        }
    }

    fn argument(&self, lang: Lang, aloud: bool) -> FluentValue<'static> {
        match *self {
            Text::Integer(number) if number.unsigned_abs() < PLURAL_LIMIT => (number as i64).into(),
            Text::Count(count) if count < 1000 => (count as i64).into(),
            _ => self.write(lang, aloud).into(),
        }
    }
}

/// Whether a character could move a terminal's cursor or reorder its text.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn printable(text: &str) -> String {
    let shown = |character| match character {
        '\t' => ' ',
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

fn grouped(digits: &str, lang: Lang) -> String {
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && digits.len() > 4 && (digits.len() - place).is_multiple_of(3) {
            text.push_str(lang.thousands_mark());
        }
        text.push(digit);
    }
    text
}

impl Default for Text {
    fn default() -> Text {
        Text::Plain(String::new())
    }
}

macro_rules! text_from {
    ($($source:ty),+ => |$value:ident| $text:expr) => {$(
        impl From<$source> for Text {
            fn from($value: $source) -> Text {
                $text
            }
        }
    )+};
}
text_from!(&str, String, &String, char => |value| Text::plain(value));
text_from!(u8, u16, u32, u64, i8, i16, i32, i64 => |value| Text::Integer(value.into()));
text_from!(usize => |value| Text::Integer(value as i128));
text_from!(bool => |value| Text::plain(if value { "yes" } else { "no" }));
text_from!(&std::path::Path => |value| Text::plain(value.display()));
text_from!(&Text => |value| value.clone());

/// Renders a text in other words than the usual ones.
pub type Wording = fn(Lang, &Text) -> String;

thread_local! {
    /// Serde passes no context down, so the language of the JSON being written waits here.
    static JSON_LANG: Cell<Lang> = const { Cell::new(Lang::English) };
/// And so does its wording, if it is not the usual one.
static JSON_WORDING: Cell<Option<Wording>> = const { Cell::new(None) };
}

impl Lang {
    /// `value` as JSON, with each [`Text`] in it as a string in this language.
    pub fn to_json(self, value: &impl Serialize) -> String {
        self.to_json_worded(value, None)
    }

    /// The same, with each text put into another `wording` first.
    pub fn to_json_worded(self, value: &impl Serialize, wording: Option<Wording>) -> String {
        JSON_LANG.set(self);
        JSON_WORDING.set(wording);
        serde_json::to_string(value).expect("scenes and reports are plain JSON")
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lang = JSON_LANG.get();
        serializer.serialize_str(&match JSON_WORDING.get() {
            Some(wording) => wording(lang, self),
            None => self.render(lang),
        })
    }
}

/// What was written as JSON is in one language from then on.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Text, D::Error> {
        let rendered = String::deserialize(deserializer)?;
        Ok(Text::join(rendered.split('\n'), "\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_language() {
        let numbers = Text::all_of([
            Text::count(5_443_200_u32),
            Text::count(5625_u32),
            Text::decimal(4.5, 2),
        ]);
        assert_eq!(numbers.render(Lang::English), "5,443,200, 5625 and 4.50");
        assert_eq!(numbers.render(Lang::Italian), "5.443.200, 5625 e 4,50");
    }

    #[test]
    fn only_certainty_is_none_or_all() {
        let shown = [0.0, 0.001, 0.5, 0.999, 1.0]
            .map(|share| Text::percent(share, 0).render(Lang::English));
        assert_eq!(shown, ["0%", "<1%", "50%", ">99%", "100%"]);
    }

    #[test]
    fn control_characters_are_never_shown() {
        let name = Text::all_of(["a\u{1b}[2J", "b\u{202e}\n"]);
        assert_eq!(
            name.render(Lang::English),
            "a\u{fffd}[2J and b\u{fffd}\u{fffd}"
        );
    }
}
