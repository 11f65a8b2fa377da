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
    /// Only chance moves, with three of `$!*?`.
    #[error("a spin is three of $ ! * ?, and chance makes it")]
    NotASpin,
}
