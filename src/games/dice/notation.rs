//! Dice and moves, and how they are written.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::{Cents, Error};

/// The four dice of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Roll {
    /// The player's dice.
    pub player: [u8; 2],
    /// The computer's dice.
    pub computer: [u8; 2],
}

impl Roll {
    /// How the player's sum compares with the computer's.
    pub(super) fn result(&self) -> Ordering {
        let sum = |[first, second]: [u8; 2]| u16::from(first) + u16::from(second);
        sum(self.player).cmp(&sum(self.computer))
    }

    pub(super) fn is_valid(&self) -> bool {
        self.player
            .iter()
            .chain(&self.computer)
            .all(|face| (1..=6).contains(face))
    }
}

impl FromStr for Roll {
    type Err = Error;

    fn from_str(text: &str) -> Result<Roll, Error> {
        let faces: Option<Vec<u8>> = text
            .split_whitespace()
            .map(|face| face.parse::<u8>().ok())
            .collect();
        match faces.as_deref() {
            Some(&[a, b, c, d]) => Ok(Roll {
                player: [a, b],
                computer: [c, d],
            }),
            _ => Err(Error::NotARoll),
        }
    }
}

/// Anything that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// The player buys a stake. It is written as the amount.
    Buy(Cents),
    /// The player bets. It is written as the amount.
    Bet(Cents),
    /// The player leaves the table: `stop`.
    Stop,
    /// Chance rolls the player's dice and then the computer's: `5 3 4 1`.
    Roll(Roll),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Buy(amount) | Move::Bet(amount) => write!(f, "{amount}"),
            Move::Stop => f.write_str("stop"),
            Move::Roll(Roll {
                player: [a, b],
                computer: [c, d],
            }) => write!(f, "{a} {b} {c} {d}"),
        }
    }
}
