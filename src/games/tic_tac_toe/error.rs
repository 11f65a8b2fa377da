//! Why a move or a board was refused.

use super::Move;
use crate::games::common::errors::errors;

errors! {
    /// Why a move or a board was refused.
    pub enum Error in "tic-tac-toe" {
        NoSuchCell = "a cell is a1 to c3, or 1 to 9";
        Taken(cell: Move => Text::plain) = "{cell} is taken";
        BoardShape = "a board is nine of X, O and .";
        Unreachable = "no game leads to this board";
    }
}
