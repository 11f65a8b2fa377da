//! Moves, and how they are written.

use std::fmt;

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Takes so many matches.
    Take(u64),
    /// Sets the size of the pile, where the rules ask for it.
    Pile(u64),
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Take(count) => write!(formatter, "{count}"),
            Move::Pile(pile) => write!(formatter, "pile {pile}"),
        }
    }
}
