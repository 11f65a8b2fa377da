//! The parameters of a game, and their limits.

use serde::{Deserialize, Serialize};

use super::Error;
use crate::engine::Game;

pub(super) const MAX_PILE: u64 = 1_000_000_000_000_000_000;
/// The largest pile that is played out, one turn at a time.
pub(super) const MAX_PLAYED_PILE: u64 = 10_000;
pub(super) const MAX_TAKE: u64 = 1000;

/// Who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Whoever takes the last match loses.
    LastLoses,
    /// Whoever takes the last match wins.
    LastWins,
    /// Whoever ends with an even number of matches wins.
    EvenWins,
}

/// The rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matches {
    pub(super) pile: u64,
    pub(super) take: u64,
    pub(super) goal: Goal,
    /// Whether a person chooses the pile, with `pile` on offer.
    pub(super) ask_pile: bool,
}

impl Matches {
    /// A game with `pile` matches, of which a turn takes 1 to `take`.
    pub fn new(pile: u64, take: u64, goal: Goal) -> Result<Matches, Error> {
        let game = Matches {
            pile,
            take,
            goal,
            ask_pile: false,
        };
        game.check().map(|()| game)
    }

    pub(super) fn check_pile(&self, pile: u64, limit: u64) -> Result<(), Error> {
        if !(1..=limit).contains(&pile) {
            return Err(Error::Pile(limit));
        }
        if self.goal == Goal::EvenWins && pile.is_multiple_of(2) {
            return Err(Error::EvenPile);
        }
        Ok(())
    }
}
