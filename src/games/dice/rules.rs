//! The parameters of a game, and their limits.

use serde::{Deserialize, Serialize};

use super::Cents;

pub(super) const MAX_HANDS: u32 = 10_000;

/// The rules of a game. The default is a match, which goes on until the player stops or has nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Dice {
    /// The stake to start with, if the player is not to be asked.
    pub stake: Option<Cents>,
    /// Whether bets are made without a stake.
    pub no_stake: bool,
    /// The most hands that are played, up to 10,000.
    pub hands: Option<u32>,
}

impl Dice {
    /// One bet and one hand, without a stake.
    pub const SINGLE_HAND: Dice = Dice {
        stake: None,
        no_stake: true,
        hands: Some(1),
    };
}
