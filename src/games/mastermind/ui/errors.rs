//! Refusals in the player's language.

use crate::app::{Explain, Text, text};
use crate::games::mastermind::Error;
use crate::games::mastermind::code::MAX_PEGS;
use crate::games::mastermind::rules::{MAX_ATTEMPTS, MAX_CODES};

impl Explain for Error {
    fn explain(&self) -> Text {
        match *self {
            Error::Pegs => text!("mastermind-error-pegs", most = MAX_PEGS),
            Error::Symbols => text!("mastermind-error-symbols"),
            Error::Attempts => text!("mastermind-error-attempts", most = MAX_ATTEMPTS),
            Error::TooFewSymbols { pegs } => text!("mastermind-error-too-few-symbols", pegs = pegs),
            Error::TooManyCodes { codes } => {
                text!(
                    "mastermind-error-too-many-codes",
                    codes = Text::count(codes),
                    most = Text::count(MAX_CODES)
                )
            }
            Error::Length { pegs, found } => {
                text!("mastermind-error-length", pegs = pegs, found = found)
            }
            Error::Symbol { found, first, last } => text!(
                "mastermind-error-symbol",
                found = found,
                first = first,
                last = last
            ),
            Error::Repeated(digit) => text!("mastermind-error-repeated", digit = digit),
            Error::Counts => text!("mastermind-error-counts"),
            Error::TooManyMarks { pegs } => text!("mastermind-error-too-many-marks", pegs = pegs),
            Error::Signs { pegs } => text!("mastermind-error-signs", pegs = pegs),
            Error::Clue => text!("mastermind-error-clue"),
            Error::UntrueMarks => text!("mastermind-error-untrue-marks"),
            Error::NotDue => text!("mastermind-error-not-due"),
        }
    }
}
