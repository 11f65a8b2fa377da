//! Up to five dice, in no order.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::Error;

pub(super) const DICE: usize = 5;
pub(super) const FACES: usize = 6;

/// Up to five dice, written as their faces: `22256`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dice {
    counts: [u8; FACES],
}

impl Dice {
    /// The six rolls that are yahtzees.
    pub(super) fn five_alike() -> impl Iterator<Item = Self> {
        (1..=6).map(|face| (0..DICE).fold(Self::default(), |dice, _| dice.with(face)))
    }

    /// The dice that show these faces.
    ///
    /// # Errors
    /// If a face is not 1 to 6, or there are more than five.
    pub fn new(faces: &[u8]) -> Result<Self, Error> {
        if faces.len() > DICE {
            return Err(Error::DiceCount {
                found: faces.len(),
                expected: DICE,
            });
        }
        faces
            .iter()
            .try_fold(Self::default(), |dice, &face| match face {
                1..=6 => Ok(dice.with(face)),
                _ => Err(Error::NotAFace(face.to_string())),
            })
    }

    /// How many dice there are.
    pub fn len(self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The face of each die, lowest first.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        (1..=6).flat_map(move |face| std::iter::repeat_n(face, self.count(face).into()))
    }

    pub(super) fn count(self, face: u8) -> u8 {
        self.counts[usize::from(face) - 1]
    }

    pub(super) fn sum(self) -> u32 {
        (1..=6).map(|face| u32::from(face * self.count(face))).sum()
    }

    /// The faces that show, each once.
    pub(super) fn distinct(self) -> impl Iterator<Item = u8> {
        (1..=6).filter(move |&face| self.count(face) > 0)
    }

    /// The face that shows at least `times` times, for three or more.
    pub(super) fn of_a_kind(self, times: u8) -> Option<u8> {
        (1..=6).find(|&face| self.count(face) >= times)
    }

    pub(super) fn longest_run(self) -> usize {
        self.counts
            .split(|&count| count == 0)
            .map(<[u8]>::len)
            .max()
            .unwrap_or(0)
    }

    pub(super) fn with(mut self, face: u8) -> Self {
        self.counts[usize::from(face) - 1] += 1;
        self
    }

    pub(super) fn plus(self, other: Self) -> Self {
        other.faces().fold(self, Self::with)
    }

    /// What is left without `other`, if all of it is here.
    pub(super) fn minus(mut self, other: Self) -> Option<Self> {
        for (count, taken) in self.counts.iter_mut().zip(other.counts) {
            *count = count.checked_sub(taken)?;
        }
        Some(self)
    }

    /// Every different choice of some of these dice, from none to all.
    pub(super) fn subsets(self) -> Vec<Self> {
        let mut subsets = vec![Self::default()];
        for face in self.distinct() {
            let without = subsets.len();
            for nth in 0..without * usize::from(self.count(face)) {
                subsets.push(subsets[nth].with(face));
            }
        }
        subsets
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faces().try_for_each(|face| write!(f, "{face}"))
    }
}

impl FromStr for Dice {
    type Err = Error;

    /// Spaces and commas between the faces are ignored.
    fn from_str(text: &str) -> Result<Self, Error> {
        let face = |symbol: char| match symbol {
            '1'..='6' => Ok(symbol as u8 - b'0'),
            _ => Err(Error::NotAFace(symbol.to_string())),
        };
        let symbols = text
            .chars()
            .filter(|&symbol| !symbol.is_whitespace() && symbol != ',');
        Self::new(&symbols.map(face).collect::<Result<Vec<_>, _>>()?)
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.faces())
    }
}
