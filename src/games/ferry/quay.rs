//! The crates that wait, and where one is put.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::Error;

pub(super) const MAX_CRATES: u8 = 9;

/// A side of the ferry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Weight here counts as negative lean.
    Left,
    /// Weight here counts as positive lean.
    Right,
}

impl Side {
    pub(super) const BOTH: [Side; 2] = [Side::Left, Side::Right];

    pub(super) fn word(self) -> &'static str {
        match self {
            Side::Left => "left",
            Side::Right => "right",
        }
    }

    pub(super) fn read(text: &str) -> Option<Side> {
        match text.to_lowercase().trim_start_matches("a ") {
            "left" | "l" | "sinistra" | "s" | "sx" => Some(Side::Left),
            "right" | "r" | "destra" | "d" | "dx" => Some(Side::Right),
            _ => None,
        }
    }
}

/// A crate, and the side that it goes on. Written `3 left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Load {
    /// The face of its die.
    pub weight: u8,
    /// Where it goes.
    pub side: Side,
}

impl Load {
    pub(super) fn lean_after(self, lean: i8) -> i8 {
        match self.side {
            Side::Left => lean.saturating_sub_unsigned(self.weight),
            Side::Right => lean.saturating_add_unsigned(self.weight),
        }
    }
}

/// Up to nine crates, each the face of a die. Written `1 2 2 4 5 6 6`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Quay {
    /// How many crates weigh 1, 2 and so on.
    counts: [u8; 6],
}

impl Quay {
    /// The weights, lightest first.
    pub fn crates(self) -> impl DoubleEndedIterator<Item = u8> {
        (1..=6).flat_map(move |weight| std::iter::repeat_n(weight, self.count(weight).into()))
    }

    pub(super) fn count(self, weight: u8) -> u8 {
        self.counts
            .get(usize::from(weight).wrapping_sub(1))
            .copied()
            .unwrap_or(0)
    }

    pub(super) fn with(mut self, weight: u8) -> Quay {
        self.counts[usize::from(weight) - 1] += 1;
        self
    }

    pub(super) fn without(mut self, weight: u8) -> Quay {
        self.counts[usize::from(weight) - 1] -= 1;
        self
    }

    /// What a ferry at `lean` can take without passing `limit`, heaviest first.
    pub(super) fn loads(self, lean: i8, limit: u8) -> impl Iterator<Item = Load> {
        let weights = (1..=6).rev().filter(move |&weight| self.count(weight) > 0);
        let loads = weights.flat_map(|weight| Side::BOTH.map(|side| Load { weight, side }));
        loads.filter(move |load| load.lean_after(lean).unsigned_abs() <= limit)
    }
}

impl fmt::Display for Quay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let weights: Vec<String> = self.crates().map(|weight| weight.to_string()).collect();
        f.write_str(&weights.join(" "))
    }
}

impl FromStr for Quay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Quay, Error> {
        let mut faces = text.bytes().filter(|byte| !b" ,".contains(byte)).zip(0..);
        faces.try_fold(
            Quay::default(),
            |quay, (face, before): (u8, u8)| match face {
                b'1'..=b'6' if before < MAX_CRATES => Ok(quay.with(face - b'0')),
                _ => Err(Error::NotARoll),
            },
        )
    }
}

impl Serialize for Quay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.crates())
    }
}
