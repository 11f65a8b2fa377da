//! The parameters of a game, and their limits.

use serde::{Deserialize, Serialize};

pub(super) const MAX_LOTS: u8 = 10;
pub(super) const MAX_COINS: u8 = 15;

/// The rules of a game. The default has eight lots, and ten coins each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Auction {
    /// How many lots there are, up to 10. They are worth 1, 2 and so on.
    pub lots: u8,
    /// What each player starts with, up to 15.
    pub coins: u8,
}

impl Default for Auction {
    fn default() -> Auction {
        Auction { lots: 8, coins: 10 }
    }
}
