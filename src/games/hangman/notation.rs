//! Secrets, guesses and answers, and their notation.

use std::{fmt, str::FromStr};

use super::{Error, Letter, Pattern, Word};
use crate::games::common::as_text::serialize_as_text;

/// Anything that happens in a game of hangman.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `cat`, or `cat [animals]` with a category as a clue: the word to find.
    Secret(Word, Option<String>),
    /// `___` or `3`: the blanks of a word that somebody at a real table has thought of.
    Blanks(Pattern),
    /// `e`, or a whole word.
    Guess(Guess),
    /// What that person says to a guess.
    Reply(Reply),
}

/// What the guesser tries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guess {
    /// One letter.
    Letter(Letter),
    /// The whole word.
    Word(Word),
}

/// The answer to a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// `no`: the letter is not there, or the word is wrong.
    No,
    /// `2,5`: the letter is at these places. They count from 0 here, and from 1 when written.
    At(Vec<usize>),
    /// `yes`: the word is right.
    Yes,
}

impl Move {
    pub(super) fn parse_blanks(text: &str) -> Result<Self, Error> {
        match text.parse() {
            Ok(0) => Err(Error::NoLetters),
            Ok(len @ ..=Word::MAX_LEN) => Ok(Self::Blanks(Pattern::blank(len))),
            Ok(_) => Err(Error::TooLong {
                most: Word::MAX_LEN,
            }),
            Err(_) => text.parse().map(Self::Blanks),
        }
    }
}

impl Guess {
    /// Whether the two differ in nothing but case and accents.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Word(word), Self::Word(other)) => word.is_spelled_like(other),
            _ => self == other,
        }
    }
}

impl FromStr for Guess {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut characters = text.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return Letter::fold(only)
                .map(Self::Letter)
                .ok_or(Error::NotALetter(only));
        }
        let word: Word = text.parse()?;
        // One letter with an apostrophe or a combining accent, such as `e'`, is still that letter.
        let letters: Vec<Letter> = word.letters().flatten().collect();
        Ok(match letters[..] {
            [only] => Self::Letter(only),
            _ => Self::Word(word),
        })
    }
}

impl Reply {
    /// Reads the answer to `guess`: `yes`, `no`, places, or the word as it now stands, with `len` characters.
    pub(super) fn parse(text: &str, guess: &Guess, len: usize) -> Result<Self, Error> {
        let letter = match (Self::verdict(text), guess) {
            (Some(verdict), _) => return Ok(verdict),
            (None, Guess::Word(_)) => return Err(Error::NotYesOrNo),
            (None, Guess::Letter(letter)) => *letter,
        };
        let places = match text.parse::<Pattern>() {
            Ok(pattern) if pattern.slots().len() == len => Some(pattern.places_of(letter)),
            _ => numbered_places(text),
        };
        places.map(Self::at).ok_or(Error::NotPlaces { len })
    }

    /// Reads yes or no, in either language.
    pub(super) fn verdict(text: &str) -> Option<Self> {
        match text.to_lowercase().as_str() {
            "no" | "n" | "0" => Some(Self::No),
            "yes" | "y" | "sì" | "si" | "s" => Some(Self::Yes),
            _ => None,
        }
    }

    pub(super) fn at(places: Vec<usize>) -> Self {
        if places.is_empty() {
            Self::No
        } else {
            Self::At(places)
        }
    }

    pub(super) fn places(&self) -> &[usize] {
        match self {
            Self::At(places) => places,
            Self::No | Self::Yes => &[],
        }
    }
}

fn numbered_places(text: &str) -> Option<Vec<usize>> {
    let numbers = text.split([',', ' ']).filter(|number| !number.is_empty());
    let place = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let mut places: Vec<usize> = numbers.map(place).collect::<Option<_>>()?;
    places.sort_unstable();
    places.dedup();
    (!places.is_empty()).then_some(places)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Secret(word, Some(category)) => write!(f, "{word} [{category}]"),
            Self::Secret(word, None) => word.fmt(f),
            Self::Blanks(pattern) => pattern.fmt(f),
            Self::Guess(guess) => guess.fmt(f),
            Self::Reply(Reply::No) => f.write_str("no"),
            Self::Reply(Reply::Yes) => f.write_str("yes"),
            Self::Reply(Reply::At(places)) => {
                let numbers: Vec<_> = places.iter().map(|place| (place + 1).to_string()).collect();
                f.write_str(&numbers.join(","))
            }
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

serialize_as_text!(Guess);
