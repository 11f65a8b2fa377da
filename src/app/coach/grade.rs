//! How good a decision was.

use serde::{Deserialize, Serialize};

use crate::app::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 5] = [
        Grade::Best,
        Grade::Good,
        Grade::Inaccuracy,
        Grade::Mistake,
        Grade::Blunder,
    ];

    /// The grade of `loss`, given the losses from which a move is an inaccuracy, a mistake and a blunder.
    pub fn by_thresholds(loss: f64, thresholds: [f64; 3]) -> Grade {
        if loss <= 0.0 {
            return Grade::Best;
        }
        Grade::ALL[1 + thresholds
            .iter()
            .filter(|&&threshold| loss >= threshold)
            .count()]
    }

    /// So many moves of this grade.
    pub fn counted(self, count: usize) -> Text {
        match self {
            Grade::Best => text!("coach-count-best", count = count),
            Grade::Good => text!("coach-count-good", count = count),
            Grade::Inaccuracy => text!("coach-count-inaccuracy", count = count),
            Grade::Mistake => text!("coach-count-mistake", count = count),
            Grade::Blunder => text!("coach-count-blunder", count = count),
        }
    }

    /// Whether the move counts towards a player's accuracy.
    pub fn is_accurate(self) -> bool {
        self <= Grade::Good
    }

    pub fn name(self) -> Text {
        match self {
            Grade::Best => text!("coach-best"),
            Grade::Good => text!("coach-good"),
            Grade::Inaccuracy => text!("coach-inaccuracy"),
            Grade::Mistake => text!("coach-mistake"),
            Grade::Blunder => text!("coach-blunder"),
        }
    }
}
