//! Why rules or a move were refused.

use crate::games::OutOfRange;

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule is outside its limits.
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    /// The gaps are the wrong way round.
    #[error("the shortest gap is longer than the longest")]
    GapsReversed,
    /// The text is no move.
    #[error("expected the milliseconds from the signal to the key")]
    NotAMove,
    /// The move belongs to another moment of the game, or to another game.
    #[error("that move cannot be made now")]
    NotNow,
}
