//! Why a line of a log was refused.

use std::fmt;

use super::kind::Kind;
use crate::games::common::deduction::{MAX_CARDS, TooHard};

/// Why a log or an entry was refused, or a position could not be counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(super) line: Option<usize>,
    pub(super) fault: Fault,
}

impl Error {
    /// The line of the log that is at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl From<TooHard> for Error {
    fn from(_: TooHard) -> Self {
        Fault::TooHard.into()
    }
}

/// What a name should have named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Player,
    Card,
    CardOf(Kind),
}

impl Wanted {
    pub fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Card => "card",
            Self::CardOf(kind) => kind.name(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("`{text}` is no line of a log")]
    NotALine { text: String },
    #[error("expected the asker, a suspect, a weapon, a room and who answered")]
    NotATurn,
    #[error("expected `: NAME shows`, `: NAME shows CARD` or `: nobody` after the cards")]
    NotAnAnswer,
    #[error("expected `: wrong` or `: right` after the cards")]
    NotAVerdict,
    #[error("expected one suspect, one weapon and one room")]
    NotOneOfEach,
    #[error("expected at least one card")]
    NoCards,
    #[error("there is no {} `{name}`", wanted.name())]
    Unknown {
        wanted: Wanted,
        name: String,
        /// Each candidate's spellings.
        known: Vec<Vec<String>>,
    },
    #[error("`{name}` could be any of {}", names.join(", "))]
    Ambiguous { name: String, names: Vec<String> },
    #[error("`{name}` cannot be a name")]
    BadName { name: String },
    #[error("`{name}` is listed twice")]
    Twice { name: String },
    #[error("`{text}` is not a name followed by a hand size, such as `Anna (6)`")]
    BadSize { text: String },
    #[error("a `players:` line is needed")]
    NoPlayers,
    #[error("{count} players are listed, and the game takes 3 to 6")]
    PlayerCount { count: usize },
    #[error("a deck may have at most {MAX_CARDS} cards")]
    TooManyCards,
    #[error("the hands cannot add up to the {dealt} cards that are dealt")]
    HandSizes { dealt: usize },
    #[error("the hand lists {listed} cards, and should have {least} to {most}")]
    HandLength {
        listed: usize,
        least: usize,
        most: usize,
    },
    #[error("every {} is face up, which leaves none for the envelope", kind.name())]
    AllFaceUp { kind: Kind },
    #[error("a `hand:` line needs a `me:` line")]
    HandWithoutMe,
    #[error("line {first} has said this already")]
    Repeated { first: usize },
    #[error("the cards of an edition must be listed before any card is named")]
    LateDeck,
    #[error("a player cannot answer their own suggestion")]
    OwnSuggestion,
    #[error("`{name}` is shown, but was not asked for")]
    NotAsked { name: String },
    #[error("{TooHard}")]
    TooHard,
}

impl Fault {
    /// The name that could not be looked up.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Unknown { name, .. } | Self::Ambiguous { name, .. } => Some(name),
            _ => None,
        }
    }

    pub fn on_line(self, line: usize) -> Error {
        Error {
            line: Some(line),
            fault: self,
        }
    }
}
