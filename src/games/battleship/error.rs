//! Why rules, a move or a list of shots were refused.

use super::grid::MAX_SIZE;
use super::notation::{Cell, Ship};
use super::rules::MIN_SIZE;

/// Why rules, a move or a list of shots were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board is too small or too large.
    #[error("the side of the board must be from {MIN_SIZE} to {MAX_SIZE}")]
    Size,
    /// The fleet is empty, or a ship is shorter than a cell or longer than the board.
    #[error("a fleet needs at least one ship, each from 1 to {size} cells long")]
    Lengths {
        /// The side of the board.
        size: u8,
    },
    /// There is no way to lay the fleet on the board.
    #[error("the fleet cannot fit on the board")]
    CannotFit,
    /// So few layouts are legal, among so many, that none can be drawn fairly.
    #[error("the fleet is too crowded to be laid out at random")]
    TooCrowded,
    /// The text is no move.
    #[error("{0:?} is not a move")]
    NotAMove(String),
    /// The text is no shot with its result.
    #[error("{0:?} is not a shot like E5:miss, F6:hit or F7:sunk2")]
    NotAShot(String),
    /// A sinking was reported without the ship's length.
    #[error("a sinking needs the ship's length, like sunk3")]
    SunkWithoutLength,
    /// The ends of a ship share neither a row nor a column.
    #[error("{0} and {1} are not in one row or column")]
    Crooked(Cell, Cell),
    /// The cell is off the board.
    #[error("{cell} is off the board, which ends at {corner}")]
    OffBoard {
        /// The cell.
        cell: Cell,
        /// The board's last cell.
        corner: Cell,
    },
    /// No ship of this length is left to place.
    #[error("no ship of length {0} is left to place")]
    NoneToPlace(u8),
    /// The fleet has no ship of this length.
    #[error("the fleet has no ship of length {0}")]
    NoSuchLength(u8),
    /// The ship would overlap this one.
    #[error("it would overlap the ship at {0}")]
    Overlaps(Ship),
    /// The ship would touch this one.
    #[error("it would touch the ship at {0}")]
    Touches(Ship),
    /// There is no ship to remove on this cell.
    #[error("there is no ship at {0}")]
    NoShipThere(Cell),
    /// The cell was fired at before.
    #[error("{0} was fired at already")]
    Repeated(Cell),
    /// Ships are still to be placed.
    #[error("a ship is due, like A1-A5, or random")]
    ShipDue,
    /// A shot is due.
    #[error("a shot is due, like E5")]
    ShotDue,
    /// The result of the shot at this cell is due.
    #[error("the result of the shot at {0} is due: miss, hit or sunk3")]
    ReportDue(Cell),
    /// Chance or an answer said what cannot be, as in a record that was altered.
    #[error("that is not what can have happened")]
    Impossible,
    /// An exact count needs more work or memory than it may have, or more than 128 bits.
    #[error("the fleets are too hard to count exactly")]
    TooHard,
}
