//! The 26 letters that can be guessed, and sets of them.

use std::fmt;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// A letter from `a` to `z`. Case and accents fold into it: `É` is `e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    pub(crate) const COUNT: usize = 26;

    /// The letter that reveals this character, if there is one.
    pub fn fold(character: char) -> Option<Self> {
        let mut base = character;
        if !character.is_ascii() {
            decompose_canonical(character, |part| {
                if !is_combining_mark(part) {
                    base = part;
                }
            });
        }
        base.is_ascii_alphabetic()
            .then(|| Self(base.to_ascii_lowercase() as u8 - b'a'))
    }

    /// The letter in lower case.
    pub fn to_char(self) -> char {
        char::from(b'a' + self.0)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

/// A set of letters, iterated in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Letters(u32);

impl Letters {
    pub const ALL: Self = Self((1 << Letter::COUNT) - 1);

    pub fn contains(self, letter: Letter) -> bool {
        self.0 & (1 << letter.0) != 0
    }

    pub fn insert(&mut self, letter: Letter) {
        self.0 |= 1 << letter.0;
    }

    pub fn complement(self) -> Self {
        Self(!self.0 & Self::ALL.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Letter> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Letter(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Letter> for Letters {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(
            letters
                .into_iter()
                .fold(0, |bits, letter| bits | 1 << letter.0),
        )
    }
}
