//! Why rules, a word list or a move were refused.

use super::Letter;
use crate::games::OutOfRange;

/// Why rules, a word list or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "the messages say what each variant and field is"
)]
pub enum Error {
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    #[error("a word needs a letter")]
    NoLetters,
    #[error("a word has at most {most} letters")]
    TooLong { most: usize },
    #[error("{0} has been tried already")]
    AlreadyTried(String),
    #[error("{0} is among the misses, yet shows in the word")]
    MissShows(Letter),
    #[error("the answer must be no, or the places of the letter from 1 to {len}")]
    NotPlaces { len: usize },
    #[error("the answer must be yes or no")]
    NotYesOrNo,
    #[error("that move cannot be made now")]
    NotNow,
    #[error("the list {list} is empty")]
    EmptyList { list: String },
    #[error("no line of the list {list} is a word of at most {most} letters")]
    NoUsableWord { list: String, most: usize },
}
