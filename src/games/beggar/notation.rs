//! Moves, as they are written.

use std::fmt;

use super::Deal;

/// Anything that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Chance deals both hands.
    Deal(Deal),
    /// The next trick is played: `trick`.
    Trick,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(deal) => write!(f, "{deal}"),
            Self::Trick => f.write_str("trick"),
        }
    }
}
