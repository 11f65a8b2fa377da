//! Why rules or a move are refused.

use super::code::MAX_PEGS;
use super::rules::{MAX_ATTEMPTS, MAX_CODES};
use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    pub enum Error in "mastermind" {
        Pegs = "a code has 1 to {most} pegs", most = MAX_PEGS;
        Symbols = "there are 2 to 10 symbols";
        Attempts = "a limit on attempts is 1 to {most}", most = MAX_ATTEMPTS;
        TooFewSymbols { pegs: usize } = "{pegs} different pegs need at least {pegs} symbols";
        TooManyCodes { codes: u64 => Text::count }
            = "these rules give {codes} codes, and the limit is {most}", most = MAX_CODES => Text::count;
        Length { pegs: usize, found: usize } = "a code has {pegs} pegs, not {found}";
        Symbol { found: char, first: u8, last: u8 }
            = "{found:?} is not a symbol from {first} to {last}";
        NoSuchColour { given: String, colours: Vec<u8> => super::colour::one_of }
            = "{given:?} is not one of the colours";
        AmbiguousColour { given: String, colours: Vec<u8> => super::colour::one_of }
            = "{given:?} begins the names of several colours";
        Colours { symbols: usize } = "the pegs need {symbols} different colours";
        Colourless = "only 2 to 9 symbols with counted marks have colours";
        Repeated(digit: u8) = "{digit} appears twice, and all symbols must differ";
        Counts = "marks are two numbers, for the right and the wrong places, such as 1,2";
        TooManyMarks { pegs: usize } = "there cannot be more marks than the {pegs} pegs";
        ImpossibleMarks = "no two codes give these marks";
        Signs { pegs: usize } = "marks are one of + = - for each of the {pegs} pegs";
        Clue = "a clue is a guess, a colon and the marks, such as 1122:1,0";
        UntrueMarks = "the guess earns other marks";
        NotDue = "that move is not due now";
    }
}
