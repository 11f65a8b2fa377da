//! Why rules or a move were refused.

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule is outside its limits.
    #[error("{rule} must be from 1 to {max}")]
    OutOfRange {
        /// The rule, by the name of its flag.
        rule: &'static str,
        /// The most allowed.
        max: u8,
    },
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
