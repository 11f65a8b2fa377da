//! Why rules or a move are refused.

use super::code::MAX_PEGS;
use super::rules::{MAX_ATTEMPTS, MAX_CODES};

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Too few pegs, or too many.
    #[error("a code has 1 to {MAX_PEGS} pegs")]
    Pegs,
    /// Too few symbols, or too many.
    #[error("there are 2 to 10 symbols")]
    Symbols,
    /// Too few attempts, or too many.
    #[error("a limit on attempts is 1 to {MAX_ATTEMPTS}")]
    Attempts,
    /// The pegs must differ, and there are not enough symbols for that.
    #[error("{pegs} different pegs need at least {pegs} symbols")]
    TooFewSymbols {
        /// The pegs in a code.
        pegs: usize,
    },
    /// The rules allow more than a million codes.
    #[error("these rules give {codes} codes, and the limit is {MAX_CODES}")]
    TooManyCodes {
        /// How many they allow.
        codes: u64,
    },
    /// A code has the wrong number of pegs.
    #[error("a code has {pegs} pegs, not {found}")]
    Length {
        /// The pegs in a code.
        pegs: usize,
        /// The pegs given.
        found: usize,
    },
    /// A code holds something that is not a symbol of the game.
    #[error("{found:?} is not a symbol from {first} to {last}")]
    Symbol {
        /// What was given.
        found: char,
        /// The lowest symbol.
        first: u8,
        /// The highest symbol.
        last: u8,
    },
    /// A code repeats a symbol, where all must differ.
    #[error("{0} appears twice, and all symbols must differ")]
    Repeated(u8),
    /// Counted marks could not be read.
    #[error("marks are two numbers, for the right and the wrong places, such as 1,2")]
    Counts,
    /// There are more marks than pegs.
    #[error("there cannot be more marks than the {pegs} pegs")]
    TooManyMarks {
        /// The pegs in a code.
        pegs: usize,
    },
    /// Per-position marks could not be read.
    #[error("marks are one of + = - for each of the {pegs} pegs")]
    Signs {
        /// The pegs in a code.
        pegs: usize,
    },
    /// A clue lacks the colon between its guess and its marks.
    #[error("a clue is a guess, a colon and the marks, such as 1122:1,0")]
    Clue,
    /// The marks are not those that the guess earns against a secret that the game holds.
    #[error("the guess earns other marks")]
    UntrueMarks,
    /// The move is of a kind that is not due.
    #[error("that move is not due now")]
    NotDue,
}
