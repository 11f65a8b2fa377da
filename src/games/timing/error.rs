//! Why rules or a move were refused.

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule is outside its limits.
    #[error("{rule} must be from {min} to {max}")]
    OutOfRange {
        /// The rule, by the name of its flag.
        rule: &'static str,
        /// The least allowed.
        min: u32,
        /// The most allowed.
        max: u32,
    },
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

impl Error {
    pub(crate) fn unless_within(
        rule: &'static str,
        value: u32,
        min: u32,
        max: u32,
    ) -> Result<(), Error> {
        if (min..=max).contains(&value) {
            Ok(())
        } else {
            Err(Error::OutOfRange { rule, min, max })
        }
    }
}
