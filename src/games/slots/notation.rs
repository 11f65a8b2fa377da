//! What the reels show, and which line that wins.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::Error;
use crate::engine::Chance;
use crate::games::common::as_text::serialize_as_text;

pub(super) const SYMBOLS: [char; 4] = ['$', '!', '*', '?'];

/// What wins, in the order of [`Slots::prizes`](super::Slots::prizes): a symbol, and exactly how many reels show it.
pub(super) const LINES: [(char, usize); 6] =
    [('$', 3), ('!', 3), ('*', 3), ('?', 3), ('$', 2), ('!', 2)];

/// What the three reels show, written `$$!`. It is the game's only move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spin([char; 3]);

impl Spin {
    /// The symbols, from left to right.
    pub fn symbols(self) -> [char; 3] {
        self.0
    }

    pub(super) fn random(chance: &mut Chance) -> Spin {
        Spin([(); 3].map(|()| SYMBOLS[chance.index(SYMBOLS.len())]))
    }

    pub(super) fn all() -> impl Iterator<Item = Spin> {
        (0..64).map(|number| {
            Spin([number / 16, number / 4 % 4, number % 4].map(|index| SYMBOLS[index]))
        })
    }

    /// Which of [`LINES`] it shows, if it wins.
    pub(super) fn line(self) -> Option<usize> {
        LINES.iter().position(|(symbol, count)| {
            self.0.iter().filter(|&shown| shown == symbol).count() == *count
        })
    }
}

impl fmt::Display for Spin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&symbol| f.write_char(symbol))
    }
}

impl FromStr for Spin {
    type Err = Error;

    fn from_str(text: &str) -> Result<Spin, Error> {
        Spin::all()
            .find(|spin| text.chars().eq(spin.0))
            .ok_or(Error::NotASpin)
    }
}

serialize_as_text!(Spin);
