//! Why rules, a word list or a move were refused.

use super::Letter;
use crate::games::common::errors::errors;

errors! {
    /// Why rules, a word list or a move were refused.
    pub enum Error in "hangman" with OutOfRange {
        NotALetter(given: char) = "{given:?} is not a letter";
        NoLetters = "a word needs a letter";
        TooLong { most: usize } = "a word has at most {most} letters";
        AlreadyTried(given: String) = "{given} has been tried already";
        MissShows(letter: Letter => Letter::to_char)
            = "{letter} is among the misses, yet shows in the word";
        NotPlaces { len: usize } = "the answer must be no, or the places of the letter from 1 to {len}";
        NotYesOrNo = "the answer must be yes or no";
        NotNow = "that move cannot be made now";
        EmptyList { list: String } = "the list {list} is empty";
        NoUsableWord { list: String, most: usize }
            = "no line of the list {list} is a word of at most {most} letters";
    }
}
