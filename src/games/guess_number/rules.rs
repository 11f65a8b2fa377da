//! The parameters of a game, and their limits.

use serde::{Deserialize, Serialize};

pub(super) const MAX_NUMBER: u64 = 1_000_000_000_000_000_000;

/// What the thinker may say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Answers {
    /// A guess is too high, too low or correct.
    HighLow,
    /// Yes or no. Naming the only number left is not counted.
    YesNo,
}

/// The rules of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GuessNumber {
    /// What the thinker may say.
    pub answers: Answers,
    /// The least that the secret can be.
    pub min: u64,
    /// The greatest that it can be, up to 10¹⁸.
    pub max: u64,
    /// How many questions are allowed, if they are limited.
    pub attempts: Option<u32>,
}

impl GuessNumber {
    /// Guesses without limit, each too high, too low or correct.
    pub const fn high_low(min: u64, max: u64) -> GuessNumber {
        GuessNumber {
            answers: Answers::HighLow,
            min,
            max,
            attempts: None,
        }
    }

    /// Yes/no questions without limit.
    pub const fn yes_no(min: u64, max: u64) -> GuessNumber {
        GuessNumber {
            answers: Answers::YesNo,
            min,
            max,
            attempts: None,
        }
    }

    /// The same game, lost after this many questions.
    #[must_use]
    pub const fn within(self, attempts: u32) -> GuessNumber {
        GuessNumber {
            attempts: Some(attempts),
            ..self
        }
    }

    pub(super) fn numbers(&self) -> u64 {
        self.max - self.min + 1
    }
}
