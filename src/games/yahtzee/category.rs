//! The thirteen boxes of a score sheet.

use std::{fmt, str::FromStr};

use super::Error;
use crate::games::common::as_text::serialize_as_text;

/// A box of the score sheet, written by its name (`full-house`) or its letter (`i`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Category {
    /// The ones.
    Ones,
    /// The twos.
    Twos,
    /// The threes.
    Threes,
    /// The fours.
    Fours,
    /// The fives.
    Fives,
    /// The sixes.
    Sixes,
    /// At least three alike.
    ThreeKind,
    /// At least four alike.
    FourKind,
    /// Three of one face and two of another.
    FullHouse,
    /// Four faces in a row.
    SmallStraight,
    /// Five faces in a row.
    LargeStraight,
    /// Five alike.
    Yahtzee,
    /// Any dice.
    Chance,
}

/// Each box's letter, its name, and the other words that may be typed for it.
const WORDS: [(char, &str, &[&str]); 13] = [
    ('a', "ones", &["aces", "uno", "assi"]),
    ('b', "twos", &["due"]),
    ('c', "threes", &["tre"]),
    ('d', "fours", &["quattro"]),
    ('e', "fives", &["cinque"]),
    ('f', "sixes", &["sei"]),
    (
        'g',
        "three-kind",
        &["three-of-a-kind", "tris", "tre-uguali"],
    ),
    (
        'h',
        "four-kind",
        &["four-of-a-kind", "poker", "quattro-uguali"],
    ),
    ('i', "full-house", &["full"]),
    (
        'l',
        "small-straight",
        &["small", "scala-piccola", "piccola"],
    ),
    ('m', "large-straight", &["large", "scala-grande", "grande"]),
    ('n', "yahtzee", &["cinque-uguali"]),
    ('o', "chance", &["somma", "totale"]),
];

impl Category {
    /// The boxes in the order of the sheet.
    pub const ALL: [Self; 13] = [
        Self::Ones,
        Self::Twos,
        Self::Threes,
        Self::Fours,
        Self::Fives,
        Self::Sixes,
        Self::ThreeKind,
        Self::FourKind,
        Self::FullHouse,
        Self::SmallStraight,
        Self::LargeStraight,
        Self::Yahtzee,
        Self::Chance,
    ];

    pub(super) fn name(self) -> &'static str {
        WORDS[self as usize].1
    }

    /// The letter on the sheet; the Italian alphabet has no j or k.
    pub(super) fn letter(self) -> char {
        WORDS[self as usize].0
    }

    /// The face that an upper box counts.
    pub(super) fn face(self) -> Option<u8> {
        (self <= Self::Sixes).then_some(self as u8 + 1)
    }

    pub(super) fn of_face(face: u8) -> Self {
        Self::ALL[usize::from(face) - 1]
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Category {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let word = Vec::from_iter(text.split_whitespace())
            .join("-")
            .to_lowercase();
        WORDS
            .iter()
            .position(|&(letter, name, others)| {
                word.chars().eq([letter]) || word == name || others.contains(&word.as_str())
            })
            .map(|place| Self::ALL[place])
            .ok_or_else(|| Error::UnknownBox(text.trim().to_owned()))
    }
}

serialize_as_text!(Category);

/// A set of boxes, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Boxes(pub u16);

impl Boxes {
    pub const COUNT: usize = 1 << Category::ALL.len();
    pub const ALL: Self = Self(Self::COUNT as u16 - 1);

    /// Every set of `len` boxes that includes these.
    pub fn supersets(self, len: usize) -> Vec<Self> {
        let sets = (0..=Self::ALL.0).map(Self);
        sets.filter(|set| set.len() == len && set.0 & self.0 == self.0)
            .collect()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn has(self, category: Category) -> bool {
        self.0 >> category as u16 & 1 == 1
    }

    pub fn with(self, category: Category) -> Self {
        Self(self.0 | 1 << category as u16)
    }

    pub fn without(self, category: Category) -> Self {
        Self(self.0 & !(1 << category as u16))
    }

    pub fn others(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }

    pub fn upper(self) -> Self {
        Self(self.0 & 0b11_1111)
    }

    pub fn lower(self) -> Self {
        Self(self.0 ^ self.upper().0)
    }

    pub fn iter(self) -> impl Iterator<Item = Category> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let category = Category::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*category)
        })
    }
}
