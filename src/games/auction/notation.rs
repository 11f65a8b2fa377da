//! Moves, and how they are written.

use std::fmt;

/// Anything that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Chance turns up the lot of this worth.
    Lot(u8),
    /// The auctioneer names a price.
    Price(u8),
    /// The other player pays it: `buy`.
    Buy,
    /// The other player makes the auctioneer pay it: `pass`.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Lot(number) | Move::Price(number) => write!(f, "{number}"),
            Move::Buy => f.write_str("buy"),
            Move::Pass => f.write_str("pass"),
        }
    }
}
