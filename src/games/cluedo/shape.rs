//! Cuts a line at its keywords, which are English or Italian.

use super::error::Fault;
use super::line::Heading;
use super::names::{excerpt, fold};

// Each keyword is spelled first in English and then in Italian. Records hold the first.
pub(super) const HEADINGS: &[(Heading, &[&str])] = &[
    (Heading::Players, &["players", "giocatori"]),
    (
        Heading::Suspects,
        &["suspects", "sospettati", "sospetti", "personaggi"],
    ),
    (Heading::Weapons, &["weapons", "armi"]),
    (Heading::Rooms, &["rooms", "stanze"]),
    (
        Heading::FaceUp,
        &["face up", "scoperte", "face-up", "carte scoperte"],
    ),
    (
        Heading::FaceDown,
        &["face down", "coperte", "face-down", "carte coperte"],
    ),
    (Heading::Me, &["me", "io"]),
    (Heading::Hand, &["hand", "mano"]),
];
pub(super) const VERBS: &[(Verb, &[&str])] = &[
    (Verb::Asks, &["asks", "chiede"]),
    (Verb::Accuses, &["accuses", "accusa"]),
    (Verb::Has, &["has", "ha"]),
    (Verb::Lacks, &["lacks", "non ha"]),
];
pub(super) const SHOWS: &[((), &[&str])] = &[((), &["shows", "mostra"])];
pub(super) const VERDICTS: &[(bool, &[&str])] = &[
    (true, &["right", "giusto", "giusta"]),
    (
        false,
        &[
            "wrong",
            "sbagliato",
            "sbagliata",
            "sbaglia",
            "errato",
            "errata",
        ],
    ),
];
pub(super) const NOBODY: &[((), &[&str])] = &[((), &["nobody", "nessuno", "no one", "-"])];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Asks,
    Accuses,
    Has,
    Lacks,
}

/// A line cut at its keyword, before any name is looked up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shape<'a> {
    Heading(Heading, &'a str),
    Sentence {
        subject: &'a str,
        verb: Verb,
        rest: &'a str,
    },
}

impl<'a> Shape<'a> {
    /// What follows the keyword.
    pub fn rest(self) -> &'a str {
        let (Self::Heading(_, rest) | Self::Sentence { rest, .. }) = self;
        rest
    }

    pub fn with_rest(self, rest: &'a str) -> Self {
        match self {
            Self::Heading(heading, _) => Self::Heading(heading, rest),
            Self::Sentence { subject, verb, .. } => Self::Sentence {
                subject,
                verb,
                rest,
            },
        }
    }

    pub fn heading(&self) -> Option<Heading> {
        match *self {
            Self::Heading(heading, _) => Some(heading),
            Self::Sentence { .. } => None,
        }
    }
}

/// The words that give a line its shape.
pub(super) fn keywords() -> impl Iterator<Item = &'static str> {
    let spellings = HEADINGS
        .iter()
        .map(|entry| entry.1)
        .chain(VERBS.iter().map(|entry| entry.1));
    spellings.flatten().copied()
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split_once('#')
        .map_or(line, |(before, _)| before)
        .trim()
}

/// `None` for a line that is blank, or only a comment.
pub(super) fn shape_of(line: &str) -> Result<Option<Shape<'_>>, Fault> {
    let line = without_comment(line);
    if line.is_empty() {
        return Ok(None);
    }
    if let Some((word, rest)) = line.split_once(':')
        && let Some(heading) = meaning(word, HEADINGS)
    {
        return Ok(Some(Shape::Heading(heading, rest)));
    }
    match split_at_keyword(line, VERBS) {
        Some((subject, verb, rest)) => Ok(Some(Shape::Sentence {
            subject,
            verb,
            rest,
        })),
        None => Err(Fault::NotALine {
            text: excerpt(line),
        }),
    }
}

pub(super) fn is_nobody(text: &str) -> bool {
    meaning(text, NOBODY).is_some()
}

pub(super) fn meaning<T: Copy>(text: &str, table: &[(T, &[&str])]) -> Option<T> {
    let folded = fold(text);
    table
        .iter()
        .find(|(_, spellings)| spellings.contains(&folded.as_str()))
        .map(|entry| entry.0)
}

/// The text before the first keyword that follows a word, the keyword's meaning, and the text after it.
pub(super) fn split_at_keyword<'a, T: Copy>(
    text: &'a str,
    table: &[(T, &[&str])],
) -> Option<(&'a str, T, &'a str)> {
    let after = |rest: &'a str, keyword: &str| {
        keyword.split(' ').try_fold(rest, |rest, expected| {
            let (word, rest) = next_word(rest);
            word.eq_ignore_ascii_case(expected).then_some(rest)
        })
    };
    let mut rest = next_word(text).1;
    while !rest.is_empty() {
        for &(meaning, spellings) in table {
            if let Some(after) = spellings.iter().find_map(|keyword| after(rest, keyword)) {
                return Some((&text[..text.len() - rest.len()], meaning, after));
            }
        }
        rest = next_word(rest).1;
    }
    None
}

/// The first word, and what follows it from the next word on.
pub(super) fn next_word(text: &str) -> (&str, &str) {
    let (word, rest) = text
        .trim_start()
        .split_once(char::is_whitespace)
        .unwrap_or((text.trim_start(), ""));
    (word, rest.trim_start())
}
