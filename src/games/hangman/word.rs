//! A word that can be played.

use std::{fmt, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use super::{Error, Letter};

/// A word or short phrase: letters, with single spaces, hyphens and apostrophes among them.
///
/// It keeps its case and accents for show; guesses ignore both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    text: Box<str>,
    /// One ASCII byte for each character of `text`: its folded letter, or the separator itself.
    spelling: Box<[u8]>,
}

impl Word {
    /// The most characters that a word may have, separators included.
    pub(super) const MAX_LEN: usize = 40;

    /// The word as it was written.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// How many letters it has, leaving out separators.
    pub(super) fn letter_count(&self) -> usize {
        self.spelling
            .iter()
            .filter(|byte| byte.is_ascii_alphabetic())
            .count()
    }

    /// Whether the two differ in nothing but case and accents.
    pub(crate) fn is_spelled_like(&self, other: &Self) -> bool {
        self.spelling == other.spelling
    }

    pub(crate) fn has(&self, letter: Letter) -> bool {
        self.spelling.contains(&(letter.to_char() as u8))
    }

    pub(crate) fn spelling(&self) -> &[u8] {
        &self.spelling
    }

    /// The letter at each position; `None` for a separator.
    pub(crate) fn letters(&self) -> impl Iterator<Item = Option<Letter>> {
        self.spelling
            .iter()
            .map(|&byte| Letter::fold(char::from(byte)))
    }
}

/// The ASCII byte that stands for a letter or a separator when words are compared.
pub(super) fn spell(character: char) -> Option<u8> {
    match character {
        ' ' | '-' | '\'' => Some(character as u8),
        '’' | '‘' => Some(b'\''),
        '‐' | '‑' => Some(b'-'),
        _ => Letter::fold(character).map(|letter| letter.to_char() as u8),
    }
}

impl FromStr for Word {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text: String = if text.bytes().all(|byte| byte.is_ascii_graphic()) {
            text.into()
        } else {
            text.split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .nfc()
                .collect()
        };
        let spelling: Box<[u8]> = text
            .chars()
            .map(|character| spell(character).ok_or(Error::NotALetter(character)))
            .collect::<Result<_, _>>()?;
        if !spelling.iter().any(u8::is_ascii_alphabetic) {
            return Err(Error::NoLetters);
        }
        if spelling.len() > Self::MAX_LEN {
            return Err(Error::TooLong {
                most: Self::MAX_LEN,
            });
        }
        Ok(Self {
            text: text.into(),
            spelling,
        })
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(text: &str) -> Word {
        text.parse().unwrap()
    }

    #[test]
    fn case_and_accents_fold() {
        assert_eq!(word("PerchÉ").spelling(), b"perche");
        assert_eq!(word("perche\u{301}"), word("perché"));
        assert_eq!(word(" l’uovo \t sodo ").spelling(), b"l'uovo sodo");
        assert_eq!(word("l'uovo sodo").letter_count(), 9);
    }

    #[test]
    fn what_cannot_be_guessed_is_refused() {
        let error = |text: &str| text.parse::<Word>().unwrap_err();
        assert_eq!(error("r2d2"), Error::NotALetter('2'));
        assert_eq!(error("straße"), Error::NotALetter('ß'));
        assert_eq!(error("a\u{1b}b"), Error::NotALetter('\u{1b}'));
        assert_eq!(error(" -' "), Error::NoLetters);
        assert_eq!(error(&"a".repeat(41)), Error::TooLong { most: 40 });
    }
}
