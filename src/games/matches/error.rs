//! Why rules or a move were refused.

use super::rules::MAX_TAKE;

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The pile is empty, or above this limit.
    #[error("the pile must hold 1 to {0} matches")]
    Pile(u64),
    /// The limit on a turn is zero, or too high.
    #[error("the most that a turn takes must be 1 to {MAX_TAKE}")]
    TakeLimit,
    /// With an even pile both players, or neither, would end with an even number.
    #[error("the pile must be odd for the even-wins goal")]
    EvenPile,
    /// The move does not take from one match up to this many.
    #[error("take 1 to {0} matches")]
    Take(u64),
}
