//! Why a table refuses.

use super::RecordError;

/// Why a table refused something. The table is then as it was before.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError<E: std::error::Error> {
    /// The game refused the rules or the move.
    #[error(transparent)]
    Game(E),
    /// The game cannot be played by so many, or so few.
    #[error("the game takes {least} to {most} seats")]
    Seats {
        /// The fewest seats.
        least: usize,
        /// The most seats.
        most: usize,
    },
    /// It is somebody else's turn.
    #[error("it is somebody else's turn")]
    OutOfTurn,
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// Earlier answers contradict each other, and must be corrected first.
    #[error("earlier answers contradict each other")]
    Conflict,
    /// There is no such move to go back to.
    #[error("there is no such move to go back to")]
    NoSuchMove,
    /// The record is not one of this game.
    #[error(transparent)]
    Record(RecordError),
    /// A line of a record was refused.
    #[error("line {line}: {}", **cause)]
    Line {
        /// The line, from 1.
        line: usize,
        /// Why it was refused.
        cause: Box<TableError<E>>,
    },
    /// The host tried to move in a game where only seats and chance do.
    #[error("the host has no moves in this game")]
    NoHostMoves,
}

impl<E: std::error::Error> TableError<E> {
    pub(super) fn on_line(self, line: usize) -> TableError<E> {
        TableError::Line {
            line,
            cause: Box::new(self),
        }
    }
}
