//! The prizes of a round.

use std::fmt;

use serde::Serialize;

use super::Card;

/// A prize. They are won in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Prize {
    /// Two numbers on one row.
    Ambo,
    /// Three numbers on one row.
    Terno,
    /// Four numbers on one row.
    Quaterna,
    /// A whole row.
    Cinquina,
    /// A whole card.
    Tombola,
    /// The second whole card, where the house plays it.
    Tombolino,
}

impl Prize {
    pub(crate) const ALL: [Self; 6] = [
        Self::Ambo,
        Self::Terno,
        Self::Quaterna,
        Self::Cinquina,
        Self::Tombola,
        Self::Tombolino,
    ];

    /// How many drawn numbers it takes.
    pub(super) fn numbers(self) -> usize {
        match self {
            Self::Ambo => 2,
            Self::Terno => 3,
            Self::Quaterna => 4,
            Self::Cinquina => Card::ROW,
            Self::Tombola | Self::Tombolino => Card::NUMBERS,
        }
    }

    pub(crate) fn is_for_a_row(self) -> bool {
        self < Self::Tombola
    }

    /// Where on a card it can be won: on a row, or with `None` on all of it.
    pub(super) fn parts(self) -> &'static [Option<usize>] {
        if self.is_for_a_row() {
            &[Some(0), Some(1), Some(2)]
        } else {
            &[None]
        }
    }

    /// The first prize that takes just this many numbers.
    pub(crate) fn for_numbers(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|prize| prize.numbers() == count)
    }

    /// The name, which is the same in every language.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ambo => "ambo",
            Self::Terno => "terno",
            Self::Quaterna => "quaterna",
            Self::Cinquina => "cinquina",
            Self::Tombola => "tombola",
            Self::Tombolino => "tombolino",
        }
    }
}

impl fmt::Display for Prize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
