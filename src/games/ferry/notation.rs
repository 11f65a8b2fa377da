//! Moves, and how they are written.

use std::fmt;

use super::{Load, Quay};

/// Anything that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Chance rolls the crates of a crossing.
    Roll(Quay),
    /// A player loads one.
    Load(Load),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Roll(quay) => write!(f, "{quay}"),
            Move::Load(load) => write!(f, "{} {}", load.weight, load.side.word()),
        }
    }
}
