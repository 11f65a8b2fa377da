//! Why a line of a log was refused.

use std::fmt;

use super::kind::Kind;
use super::names::MAX_NAME_LENGTH;
#[cfg(feature = "ui")]
use super::ui::errors::choices;
use crate::games::common::deduction::{MAX_CARDS, MAX_STATES, TooHard};
use crate::games::common::errors::errors;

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

errors! {
    pub(super) enum Fault in "cluedo" {
        NotALine { text: String } = "`{text}` is no line of a log";
        NotATurn = "expected the asker, a suspect, a weapon, a room and who answered";
        NotAnAnswer = "expected `: NAME shows`, `: NAME shows CARD` or `: nobody` after the cards";
        NotAVerdict = "expected `: wrong` or `: right` after the cards";
        NotOneOfEach = "expected one suspect, one weapon and one room";
        NoCards = "expected at least one card";
        Unknown { wanted: Wanted => Wanted::name, name: String, known: Vec<Vec<String>> => choices }
            = "there is no {what} `{name}`", what = wanted.name();
        Ambiguous { name: String, names: Vec<String> => Text::one_of }
            = "`{name}` could be any of {all}", all = names.join(", ");
        BadName { name: String } = "`{name}` cannot be a name", limit = MAX_NAME_LENGTH;
        Twice { name: String } = "`{name}` is listed twice";
        BadSize { text: String }
            = "`{text}` is not a name followed by a hand size, such as `Anna (6)`";
        NoPlayers = "a `players:` line is needed";
        PlayerCount { count: usize } = "{count} players are listed, and the game takes 2 to 6";
        TooManyCards = "a deck may have at most {limit} cards", limit = MAX_CARDS;
        HandSizes { dealt: usize } = "the hands cannot add up to the {dealt} cards that are dealt";
        HandLength { listed: usize, least: usize, most: usize }
            = "the hand lists {listed} cards, and should have {least} to {most}",
            expected = least.to_owned()..=most.to_owned() => Text::one_of;
        AllFaceUp { kind: Kind => Kind::name }
            = "every {what} is face up, which leaves none for the envelope", what = kind.name();
        HandWithoutMe = "a `hand:` line needs a `me:` line";
        Repeated { first: usize } = "line {first} has said this already";
        LateDeck = "the cards of an edition must be listed before any card is named";
        OwnSuggestion = "a player cannot answer their own suggestion";
        NotAsked { name: String } = "`{name}` is shown, but was not asked for";
        TwoNames { usual: String, other: String }
            = "`{usual}` and `{other}` are one card in most boxes; if yours has both, list its cards";
        TwoPlayers = "two players need a `face down:` line";
        FaceDownCount { text: String } = "`{text}` is no number of cards that can lie face down";
        FullTable = "six players leave no card face down";
        TooHard = "{TooHard}", limit = MAX_STATES as u64 => Text::count;
    }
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
