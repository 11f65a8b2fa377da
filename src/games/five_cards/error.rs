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
        max: u32,
    },
    /// Only chance moves, with ten different cards.
    #[error("a deal is two hands of five different cards, and chance makes it")]
    NotADeal,
}
