//! The house rules.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Prize;

/// The house rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tombola {
    /// The cards that each player gets on screen, unless the host says otherwise.
    pub cards: usize,
    /// What a card costs each round, in cents.
    pub price: u32,
    /// The parts of the pot that go to each prize, from ambo to tombolino.
    pub shares: [u32; 6],
    /// Whether the second full card wins a prize too.
    pub tombolino: bool,
    /// Whether a row that has won is barred from the next prize.
    pub bar_row: bool,
    /// The rounds to play. The host may always open one more.
    pub rounds: usize,
}

impl Tombola {
    pub(crate) const MAX_PLAYERS: usize = 1000;
    /// For one player.
    pub(crate) const MAX_CARDS: usize = 60;
    pub(crate) const MAX_PRICE: u32 = 100_000;
    pub(crate) const MAX_SHARE: u32 = 1000;
    pub(crate) const MAX_ROUNDS: usize = 100;
    /// Where the cards on screen begin: well past the series that a family prints.
    pub(super) const SCREEN_SERIES: RangeInclusive<u32> = 1000..=8999;

    /// The caller's board alone: nobody gets a card unless the host gives one.
    pub fn board() -> Self {
        Self {
            cards: 0,
            ..Self::cards()
        }
    }

    /// One round, with a card each at a price of 1.00.
    pub fn cards() -> Self {
        Self {
            cards: 1,
            price: 100,
            shares: [5, 10, 15, 20, 50, 15],
            tombolino: false,
            bar_row: false,
            rounds: 1,
        }
    }

    /// The prizes of a round, in order.
    pub(super) fn prizes(&self) -> &'static [Prize] {
        let last = if self.tombolino {
            Prize::Tombolino
        } else {
            Prize::Tombola
        };
        &Prize::ALL[..=last as usize]
    }

    pub(super) fn share(&self, prize: Prize) -> i64 {
        self.shares[prize as usize].into()
    }
}
