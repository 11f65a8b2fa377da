//! Moves, and how they are written.

use std::fmt;

use super::Count;

/// Anything that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Chance draws the count: `start 4 step 17`.
    Draw(Count),
    /// The player picks a place: `7`.
    Pick(u64),
    /// The count ends on this place: `out 7`.
    Out(u64),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Draw(count) => write!(f, "start {} step {}", count.start(), count.step()),
            Move::Pick(place) => write!(f, "{place}"),
            Move::Out(place) => write!(f, "out {place}"),
        }
    }
}
