//! The parameters of a game, and their limits.

use serde::{Deserialize, Serialize};

pub(super) const MAX_CAPITAL: u32 = 100_000;
pub(super) const MAX_SPINS: u32 = 1000;
pub(super) const MAX_AMOUNT: u32 = 100;

/// The rules of a game. Amounts are dollars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slots {
    /// What the player starts with, up to 100,000.
    pub capital: u32,
    /// The most spins, up to 1000.
    pub spins: u32,
    /// What a losing spin costs, up to 100.
    pub cost: u32,
    /// What `$$$`, `!!!`, `***`, `???`, two `$` and two `!` pay, each up to 100.
    pub prizes: [u32; 6],
}

impl Default for Slots {
    fn default() -> Slots {
        Slots {
            capital: 100,
            spins: 100,
            cost: 2,
            prizes: [10, 8, 6, 6, 5, 5],
        }
    }
}
