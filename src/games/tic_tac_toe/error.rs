//! Why a move or a board was refused.

use super::Move;

/// Why a move or a board was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text names no cell.
    #[error("a cell is a1 to c3, or 1 to 9")]
    NoSuchCell,
    /// The cell is marked already.
    #[error("{0} is taken")]
    Taken(Move),
    /// The text is no board.
    #[error("a board is nine of X, O and .")]
    BoardShape,
    /// No game leads to this board.
    #[error("no game leads to this board")]
    Unreachable,
}
