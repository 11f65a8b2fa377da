//! Why rules or a move were refused.

use crate::games::OutOfRange;

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule is outside its limits.
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    /// Only chance moves, with three of `$!*?`.
    #[error("a spin is three of $ ! * ?, and chance makes it")]
    NotASpin,
}
