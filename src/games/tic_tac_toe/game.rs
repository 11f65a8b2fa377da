//! X opens, and the players take turns to mark a free cell. A full row, column or diagonal wins.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Board, Error, Move, TicTacToe};
use crate::engine::{By, Game, Mode, Outcome, Seat, Setup, Turn};

/// The position. Nothing is hidden.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The marks so far.
    pub board: Board,
    #[serde(skip)]
    pub(super) last: Option<Move>,
    #[serde(skip)]
    pub(super) viewer: Option<Seat>,
}

impl From<Board> for View {
    fn from(board: Board) -> View {
        View {
            board,
            last: None,
            viewer: Some(board.mover()),
        }
    }
}

impl Game for TicTacToe {
    const NAME: &'static str = "tic-tac-toe";
    const HAS_HOST_MOVES: bool = false;

    type State = View;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        2..=2
    }

    fn start(&self, _setup: &Setup) -> View {
        View::default()
    }

    fn turn(&self, state: &View) -> Turn {
        if state.board.is_over() {
            Turn::Over(Outcome::won_by(state.board.winner(), 2))
        } else {
            Turn::of(state.board.mover())
        }
    }

    fn parse(&self, _view: &View, _by: By, text: &str) -> Result<Move, Error> {
        text.parse()
    }

    fn apply(&self, state: &mut View, _by: By, mv: &Move) -> Result<(), Error> {
        if state.board.0[mv.0].is_some() {
            return Err(Error::Taken(*mv));
        }
        state.board = state.board.after(*mv);
        state.last = Some(*mv);
        Ok(())
    }

    fn view(&self, state: &View, seat: Option<Seat>) -> View {
        View {
            viewer: seat,
            ..state.clone()
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        Some(view.board.moves())
    }
}
