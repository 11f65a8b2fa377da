//! Each refusal in words.

use crate::app::{Explain, Text, text};
use crate::games::hangman::Error;

impl Explain for Error {
    fn explain(&self) -> Text {
        match self {
            Error::OutOfRange(range) => range.explain(),
            Error::NotALetter(given) => text!("hangman-not-a-letter", given = *given),
            Error::NoLetters => text!("hangman-no-letters"),
            Error::TooLong { most } => text!("hangman-too-long", most = *most),
            Error::AlreadyTried(given) => text!("hangman-already-tried", given = given),
            Error::MissShows(letter) => text!("hangman-miss-shows", letter = letter.to_char()),
            Error::NotPlaces { len } => text!("hangman-not-places", length = *len),
            Error::NotYesOrNo => text!("hangman-not-yes-or-no"),
            Error::NotNow => text!("hangman-not-now"),
            Error::EmptyList { list } => text!("hangman-empty-list", file = list),
            Error::NoUsableWord { list, most } => {
                text!("hangman-no-usable-word", file = list, most = *most)
            }
        }
    }
}
