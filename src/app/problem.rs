//! Errors as a person reads them: the cause, and the remedy.

use std::io;
use std::path::Path;

use super::{Text, text};
use crate::engine::{RecordError, TableError};

/// An error that can be told to a player.
pub trait Explain {
    /// The cause and the remedy.
    fn explain(&self) -> Text;
}

/// Why something was refused. `?` turns any [`Explain`] into one.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem(pub Text);

impl Problem {
    /// The same problem, said of a file.
    #[must_use]
    pub fn in_file(self, path: &Path) -> Problem {
        Problem(text!("common-in-file", file = path, cause = self.0))
    }

    /// The same problem, in setting up `game`. The page then calls each flag in it by the label of its field.
    #[must_use]
    pub fn in_setup(self, game: &str) -> Problem {
        Problem(text!("common-in-setup", cause = self.0, game = game))
    }

    /// The same problem, said of a line of a file.
    #[must_use]
    pub fn at(self, path: &Path, line: usize) -> Problem {
        Problem(text!(
            "common-at-line",
            file = path,
            line = line,
            cause = self.0
        ))
    }

    pub fn reading(path: &Path, error: &io::Error) -> Problem {
        Problem(text!(
            "common-cannot-read",
            file = path,
            cause = error.explain()
        ))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Problem {
        Problem(text!(
            "common-cannot-write",
            file = path,
            cause = error.explain()
        ))
    }

    /// `given` is no `what` ("game", "preset"): suggests the nearest of `valid`, and lists them if they are few.
    pub fn unknown(what: Text, given: &str, valid: &[&str]) -> Problem {
        let mut sentences = vec![text!("common-unknown", what = what, given = given)];
        let near = nearest(given, valid.iter().copied());
        if !near.is_empty() {
            sentences.push(text!(
                "common-did-you-mean",
                names = Text::one_of(near.iter().copied())
            ));
        }
        if near.len() < valid.len() && (near.is_empty() || valid.len() <= 8) {
            sentences.push(text!(
                "common-choose-from",
                names = Text::one_of(valid.iter().copied())
            ));
        }
        Problem(Text::join(sentences, " "))
    }
}

/// Up to three of `valid` that `given` may be a slip for, likeliest first.
pub fn nearest<'a>(given: &str, valid: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let given: String = given.to_lowercase().chars().take(64).collect();
    let likeness = |name: &'a str| (strsim::jaro_winkler(&given, &name.to_lowercase()), name);
    let mut near: Vec<(f64, &str)> = valid
        .into_iter()
        .map(likeness)
        .filter(|(score, _)| *score > 0.78)
        .collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    near.into_iter().take(3).map(|(_, name)| name).collect()
}

impl<E: Explain> From<E> for Problem {
    fn from(error: E) -> Problem {
        Problem(error.explain())
    }
}

impl Explain for Text {
    fn explain(&self) -> Text {
        self.clone()
    }
}

impl Explain for io::Error {
    fn explain(&self) -> Text {
        match self.kind() {
            io::ErrorKind::NotFound => text!("common-io-missing"),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                text!("common-io-denied")
            }
            io::ErrorKind::IsADirectory => text!("common-io-folder"),
            io::ErrorKind::NotADirectory => text!("common-io-not-folder"),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => text!("common-io-full"),
            io::ErrorKind::AlreadyExists => text!("common-io-exists"),
            _ => Text::plain(self),
        }
    }
}

impl Explain for RecordError {
    fn explain(&self) -> Text {
        match self {
            RecordError::Empty => text!("record-empty"),
            RecordError::Malformed { line, cause } => {
                text!("record-malformed", line = *line, cause = cause)
            }
            RecordError::NewerFormat { format } => text!("record-newer", format = *format),
            RecordError::UnknownKind { line, kind } => {
                text!("record-unknown-kind", line = *line, kind = kind)
            }
            RecordError::OtherGame { game } => text!("record-other-game", game = game),
        }
    }
}

impl<E: Explain + std::error::Error> Explain for TableError<E> {
    fn explain(&self) -> Text {
        match self {
            TableError::Game(error) => error.explain(),
            TableError::Seats { most: 0, .. } => text!("table-no-seats"),
            TableError::Seats { least, most } if least == most => {
                text!("table-seats-exactly", count = *most)
            }
            TableError::Seats { least, most } => {
                text!("table-seats-between", least = *least, most = *most)
            }
            TableError::OutOfTurn => text!("table-out-of-turn"),
            TableError::NoHostMoves => text!("table-no-host-moves"),
            TableError::Over => text!("table-over"),
            TableError::Conflict => text!("table-conflict-first"),
            TableError::NoSuchMove => text!("table-no-such-move"),
            TableError::Record(error) => error.explain(),
            TableError::Line { line, cause } => {
                text!("record-illegal", line = *line, cause = cause.explain())
            }
        }
    }
}
