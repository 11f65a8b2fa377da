//! The word as the guesser sees it.

use std::{fmt, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use super::{Error, Letter, Word, letter::Letters, word::spell};
use crate::games::common::as_text::serialize_as_text;

/// A word with blanks for the letters not found yet, written `c__c_______`.
///
/// When typed, `_`, `.` and `?` are blanks. So is `-`, unless one of those three appears too: then
/// it is a hyphen. A space between every two characters is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Option<char>>);

impl Pattern {
    /// The word with only these letters, and its separators, showing.
    pub(crate) fn of(word: &Word, guessed: Letters) -> Self {
        let shows = |character| Letter::fold(character).is_none_or(|l| guessed.contains(l));
        Self(
            word.as_str()
                .chars()
                .map(|c| shows(c).then_some(c))
                .collect(),
        )
    }

    pub(crate) fn blank(len: usize) -> Self {
        Self(vec![None; len])
    }

    /// The character at each position; `None` for a blank.
    pub fn slots(&self) -> &[Option<char>] {
        &self.0
    }

    /// How many letters the word has, found or not.
    pub(super) fn letter_count(&self) -> usize {
        let is_letter = |slot: &&Option<char>| slot.is_none_or(|c| Letter::fold(c).is_some());
        self.0.iter().filter(is_letter).count()
    }

    pub(crate) fn blank_count(&self) -> usize {
        self.0.iter().filter(|slot| slot.is_none()).count()
    }

    /// The letters that show.
    pub(crate) fn found(&self) -> Letters {
        self.0
            .iter()
            .flatten()
            .filter_map(|&c| Letter::fold(c))
            .collect()
    }

    /// The positions, from 0, at which this letter shows.
    pub(crate) fn places_of(&self, letter: Letter) -> Vec<usize> {
        (0..self.0.len())
            .filter(|&at| self.0[at].and_then(Letter::fold) == Some(letter))
            .collect()
    }

    pub(crate) fn show(&mut self, at: usize, character: char) {
        self.0[at] = Some(character);
    }

    /// Whether guessing these letters against the word would show this pattern, accents aside.
    pub(crate) fn fits(&self, word: &Word, guessed: Letters) -> bool {
        let slot_fits = |(slot, &byte): (&Option<char>, &u8)| match slot {
            Some(character) => spell(*character) == Some(byte),
            None => Letter::fold(char::from(byte)).is_some_and(|l| !guessed.contains(l)),
        };
        self.0.len() == word.spelling().len() && self.0.iter().zip(word.spelling()).all(slot_fits)
    }
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut typed: Vec<char> = text.trim().nfc().collect();
        if typed.iter().skip(1).step_by(2).all(|&c| c == ' ') {
            typed = typed.into_iter().step_by(2).collect();
        }
        if typed.len() > Word::MAX_LEN {
            return Err(Error::TooLong {
                most: Word::MAX_LEN,
            });
        }
        let is_blank = |c: char| matches!(c, '_' | '.' | '?');
        let dash_is_blank = !typed.iter().copied().any(is_blank);
        let slot = |c: char| match c {
            '-' if dash_is_blank => Ok(None),
            _ if is_blank(c) => Ok(None),
            _ => spell(c).map(|_| Some(c)).ok_or(Error::NotALetter(c)),
        };
        let pattern = Self(typed.into_iter().map(slot).collect::<Result<_, _>>()?);
        if pattern.letter_count() == 0 {
            return Err(Error::NoLetters);
        }
        Ok(pattern)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|slot| slot.unwrap_or('_').fmt(f))
    }
}

serialize_as_text!(Pattern);

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(text: &str) -> Letters {
        text.chars().filter_map(Letter::fold).collect()
    }

    #[test]
    fn separators_show_from_the_start() {
        let word = "l'arc-en ciel".parse().unwrap();
        assert_eq!(
            Pattern::of(&word, letters("c")).to_string(),
            "_'__c-__ c___"
        );
    }

    #[test]
    fn blanks_are_typed_in_several_ways() {
        let read = |text: &str| text.parse::<Pattern>().unwrap().to_string();
        for text in ["c--c-", "c__c_", "c..c?", "c - - c -"] {
            assert_eq!(read(text), "c__c_");
        }
        assert_eq!(read("__-__"), "__-__");
    }

    #[test]
    fn a_blank_hides_neither_a_guessed_letter_nor_a_separator() {
        let pattern: Pattern = "-a--".parse().unwrap();
        let fits = |word: &str| pattern.fits(&word.parse().unwrap(), letters("au"));
        assert!(fits("cane") && fits("Càne"));
        assert!(!fits("casa") && !fits("caue") && !fits("da'n") && !fits("canto"));
    }
}
