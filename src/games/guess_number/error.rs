//! Why rules or a move were refused.

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The limits are the wrong way round.
    #[error("the least number, {min}, is above the greatest, {max}")]
    EmptyRange {
        /// The least number.
        min: u64,
        /// The greatest number.
        max: u64,
    },
    /// The greatest number is past the limit.
    #[error("numbers go up to 10^18")]
    TooLarge,
    /// The rules allow no attempt.
    #[error("there must be at least one attempt")]
    NoAttempts,
    /// The text is not a whole number between the limits.
    #[error("expected a whole number from {min} to {max}")]
    NotInRange {
        /// The least number.
        min: u64,
        /// The greatest number.
        max: u64,
    },
    /// The text is not a question about a number between the limits.
    #[error("expected >N or N, for a number from {min} to {max}")]
    NotAQuestion {
        /// The least number.
        min: u64,
        /// The greatest number.
        max: u64,
    },
    /// The question was asked before.
    #[error("that was asked before")]
    Repeated,
    /// A guess takes `high`, `low` or `correct`.
    #[error("answer high, low or correct")]
    NotHighOrLow,
    /// A question takes `yes` or `no`.
    #[error("answer yes or no")]
    NotYesOrNo,
    /// The move belongs to another moment of the game.
    #[error("that move cannot be made now")]
    NotNow,
}
