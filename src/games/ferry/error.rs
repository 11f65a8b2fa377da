//! Why rules or a move were refused.

use crate::games::OutOfRange;

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule is outside its limits.
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    /// The text is not a weight and a side.
    #[error("a move is a crate and a side, such as 3 left")]
    NotALoad,
    /// No crate on the quay has this weight.
    #[error("there is no {0} on the quay")]
    NoSuchCrate(u8),
    /// The ferry would lean too far.
    #[error("the ferry would lean by {lean}, and the limit is {limit}")]
    Capsizes {
        /// How far it would lean.
        lean: u8,
        /// How far it may.
        limit: u8,
    },
    /// The text is not the dice of a crossing.
    #[error("a roll is a face from 1 to 6 for each crate")]
    NotARoll,
    /// The move belongs to another moment of the game.
    #[error("that move cannot be made now")]
    NotNow,
}
