//! The parameters of a game, and their limits.

use serde::{Deserialize, Serialize};

pub(super) const MAX_HANDS: u32 = 10_000;
pub(super) const MAX_ANTE: u32 = 1_000_000;

/// The rules of a game. The default is ten hands of 1000 lire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FiveCards {
    /// How many hands are dealt, up to 10,000.
    pub hands: u32,
    /// What each player puts in for a hand, up to a million.
    pub ante: u32,
}

impl Default for FiveCards {
    fn default() -> FiveCards {
        FiveCards {
            hands: 10,
            ante: 1000,
        }
    }
}
