//! The stored form of a game: a header and then one event a line, as JSON Lines.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::chance::fnv1a;
use super::{By, Seat, Setup};

/// The newest format that this release reads, and the one it writes.
pub(crate) const FORMAT: u64 = 1;

/// Identifies a word list without holding it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WordListId {
    /// A built-in list's name, or a file's path.
    pub name: String,
    /// A hash of the words, which tells when the list has changed.
    pub hash: String,
}

impl WordListId {
    /// The id of the list called `name` that holds `words`.
    pub fn new(name: impl Into<String>, words: &str) -> WordListId {
        WordListId {
            name: name.into(),
            hash: format!("{:016x}", fnv1a(words.as_bytes())),
        }
    }
}

/// The first line of a record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Header {
    pub format: u64,
    pub game: String,
    /// The preset that the rules began from; `rules` alone decide.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// Whether flags changed the preset.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub custom: bool,
    pub rules: Value,
    #[serde(flatten)]
    pub setup: Setup,
    #[serde(with = "seed_text")]
    pub seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub words: Option<WordListId>,
    /// Seconds since 1970, UTC.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<u64>,
    /// How many moves were taken from another game, if it goes on from one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub continued: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

/// Where a try at the game of the day stood among the player's others, when it began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    /// `YYYY-MM-DD`.
    pub date: String,
    /// Which try at that date's game it is, from 1.
    pub attempt: u32,
    /// Whether an earlier try counts already.
    pub settled: bool,
    /// The days in a row that it makes if it counts; 0 if it is not played on its day.
    pub streak: u32,
}

/// Seeds are strings, since JavaScript would round a 64-bit number.
mod seed_text {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse()
            .map_err(|_| de::Error::custom("the seed is not a whole number"))
    }
}

/// A move in its notation, with its author.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Written {
    pub by: By,
    #[serde(rename = "move")]
    pub text: String,
}

impl Written {
    pub fn new(by: By, mv: &impl ToString) -> Written {
        let text = mv.to_string();
        Written { by, text }
    }
}

/// What a rewind has to do with a correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Correction {
    Made,
    Undone,
}

/// A line after the header.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Event {
    Move(Written),
    Hint {
        hint: Seat,
    },
    /// Keeps the first `rewind` moves and goes on with `then`.
    Rewind {
        rewind: usize,
        then: Vec<Written>,
        #[serde(skip_serializing_if = "Option::is_none")]
        correction: Option<Correction>,
    },
    Rename {
        rename: Seat,
        name: String,
    },
}

/// The keys that any line may have. Which are present tells its kind.
#[derive(Deserialize)]
struct EventKeys {
    by: Option<By>,
    #[serde(rename = "move")]
    text: Option<String>,
    hint: Option<Seat>,
    rewind: Option<usize>,
    #[serde(default)]
    then: Vec<Written>,
    correction: Option<Correction>,
    rename: Option<Seat>,
    name: Option<String>,
}

/// Why a record cannot be opened. Lines count from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "the messages say what each variant and field is"
)]
pub enum RecordError {
    #[error("the record is empty")]
    Empty,
    #[error("line {line} is malformed: {cause}")]
    Malformed { line: usize, cause: String },
    #[error("the record has format {format}, newer than this release reads")]
    NewerFormat { format: u64 },
    #[error("line {line} is of an unknown kind: {kind}")]
    UnknownKind { line: usize, kind: String },
    #[error("the record is of another game: {game}")]
    OtherGame { game: String },
}

/// A whole game as it is stored. It reads from and prints as JSON Lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(crate) header: Header,
    /// Each event with the number of its line.
    pub(crate) events: Vec<(usize, Event)>,
    torn: bool,
}

impl Record {
    pub(crate) fn new(header: Header, events: &[Event]) -> Record {
        Record {
            header,
            events: (2..).zip(events.iter().cloned()).collect(),
            torn: false,
        }
    }

    /// The name of the game.
    pub fn game(&self) -> &str {
        &self.header.game
    }

    /// Whether a half-written last line was dropped on reading.
    pub fn was_torn(&self) -> bool {
        self.torn
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut lines = (1..)
            .zip(text.split_inclusive('\n'))
            .filter(|(_, line)| !line.trim().is_empty());
        let (number, first) = lines.next().ok_or(RecordError::Empty)?;
        let mut record = Record::new(read_header(number, first)?, &[]);
        for (number, line) in lines {
            match serde_json::from_str(line) {
                Ok(keys) => record
                    .events
                    .push((number, event_from(number, line, keys)?)),
                // A line is written in one piece with its newline, so one without it was cut short.
                Err(error) if !error.is_data() && !line.ends_with('\n') => record.torn = true,
                Err(error) => return Err(malformed(number, &error)),
            }
        }
        Ok(record)
    }
}

fn read_header(line: usize, text: &str) -> Result<Header, RecordError> {
    #[derive(Deserialize)]
    struct Version {
        format: std::num::NonZeroU64,
    }
    let version: Version = serde_json::from_str(text).map_err(|error| malformed(line, &error))?;
    if version.format.get() > FORMAT {
        return Err(RecordError::NewerFormat {
            format: version.format.get(),
        });
    }
    serde_json::from_str(text).map_err(|error| malformed(line, &error))
}

fn event_from(line: usize, source: &str, keys: EventKeys) -> Result<Event, RecordError> {
    match keys {
        EventKeys {
            rewind: Some(rewind),
            then,
            correction,
            ..
        } => Ok(Event::Rewind {
            rewind,
            then,
            correction,
        }),
        EventKeys {
            rename: Some(rename),
            name: Some(name),
            ..
        } => Ok(Event::Rename { rename, name }),
        EventKeys {
            by: Some(by),
            text: Some(text),
            ..
        } => Ok(Event::Move(Written { by, text })),
        EventKeys {
            hint: Some(hint), ..
        } => Ok(Event::Hint { hint }),
        _ => {
            let object: serde_json::Map<String, Value> =
                serde_json::from_str(source).unwrap_or_default();
            let names: Vec<&str> = object.keys().map(String::as_str).collect();
            Err(RecordError::UnknownKind {
                line,
                kind: format!("{{{}}}", names.join(", ")),
            })
        }
    }
}

pub(super) fn malformed(line: usize, error: &serde_json::Error) -> RecordError {
    // The parser saw one line alone, so its own line number would mislead.
    let message = error.to_string();
    let cause = message
        .rsplit_once(" at line ")
        .map_or(&*message, |(cause, _)| cause);
    RecordError::Malformed {
        line,
        cause: cause.to_owned(),
    }
}

/// `value` as a line of a record, newline included.
pub(crate) fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("headers and events are plain JSON") + "\n"
}

impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&json_line(&self.header))?;
        self.events
            .iter()
            .try_for_each(|(_, event)| formatter.write_str(&json_line(event)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = concat!(
        r#"{"format":1,"game":"coin","rules":{},"mode":"play","seats":[{"role":"human"}],"seed":"18446744073709551615"}"#,
        "\n",
        r#"{"by":"chance","move":"heads"}"#,
        "\n",
        r#"{"hint":1}"#,
        "\n",
        r#"{"rewind":1,"then":[{"by":1,"move":"call"}]}"#,
        "\n",
    );

    fn read(text: &str) -> Result<String, RecordError> {
        text.parse::<Record>().map(|record| record.to_string())
    }

    #[test]
    fn a_record_prints_as_it_was_read() {
        assert_eq!(read(SAMPLE).unwrap(), SAMPLE);
    }

    #[test]
    fn marks_line_ends_blank_lines_and_unknown_keys_change_nothing() {
        let untidy = format!(
            "\u{feff}{}",
            SAMPLE.replace("}\n", ",\"later\":[1]}\r\n\r\n")
        );
        assert_eq!(read(&untidy).unwrap(), SAMPLE);
        assert_eq!(read(SAMPLE.trim_end()).unwrap(), SAMPLE);
    }

    #[test]
    fn a_last_line_cut_anywhere_is_dropped() {
        let line = r#"{"by":1,"move":"call"}"#;
        for cut in 1..line.len() {
            let record: Record = format!("{SAMPLE}{}", &line[..cut]).parse().unwrap();
            assert!(record.was_torn());
            assert_eq!(record.to_string(), SAMPLE);
        }
    }

    #[test]
    fn what_cannot_be_read_is_refused_by_name() {
        assert_eq!(read("\n"), Err(RecordError::Empty));
        assert_eq!(
            read(r#"{"format":2}"#),
            Err(RecordError::NewerFormat { format: 2 })
        );
        let unknown = RecordError::UnknownKind {
            line: 5,
            kind: "{chat}".into(),
        };
        assert_eq!(
            read(&format!("{SAMPLE}{{\"chat\":\"hi\"}}\n")),
            Err(unknown)
        );
        let stranger = read(&SAMPLE.replace("chance", "fate")).unwrap_err();
        assert!(
            stranger.to_string().contains("a seat's number"),
            "{stranger}"
        );
        let broken = read(&SAMPLE.replace(r#"{"hint":1}"#, r#"{"hint""#));
        assert!(matches!(
            broken,
            Err(RecordError::Malformed { line: 3, .. })
        ));
    }
}
