//! The parameters of a game, and their limits.

use serde::{Deserialize, Serialize};

pub(super) const MAX_CROSSINGS: u8 = 20;
pub(super) const MAX_LEAN: u8 = 6;

/// The rules of a game. The default has four crossings of seven crates, and a lean of up to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ferry {
    /// How many crossings there are, up to 20.
    pub crossings: u8,
    /// How many dice are rolled for each, up to 9.
    pub crates: u8,
    /// How far the ferry may lean, up to 6.
    pub lean: u8,
}

impl Default for Ferry {
    fn default() -> Ferry {
        Ferry {
            crossings: 4,
            crates: 7,
            lean: 3,
        }
    }
}
