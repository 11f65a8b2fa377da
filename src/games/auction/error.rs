//! Why rules or a move were refused.

use crate::games::OutOfRange;

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule is outside its limits.
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    /// The text is not a price that its author could pay.
    #[error("a price is a whole number from 0 to {coins}")]
    NotAPrice {
        /// The coins of whoever names the price.
        coins: u8,
    },
    /// The text is not a reply to a price.
    #[error("answer buy or pass")]
    NotAReply,
    /// The lot is sold, or there is none such.
    #[error("that lot is not for sale")]
    NotForSale,
    /// The move belongs to another moment of the game.
    #[error("that move cannot be made now")]
    NotNow,
}
