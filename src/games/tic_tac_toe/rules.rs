//! X opens, and the players take turns to mark a free cell. A full row, column or diagonal wins.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::{By, Game, Mode, Outcome, Seat, Setup, Turn};
use crate::games::as_text::serialize_as_text;

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// The rules, which have no parameters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TicTacToe {}

/// A cell to mark. It reads from `b2` (column, row) or 1 to 9, by rows from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub(super) usize);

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

/// A position that a game can reach. It reads from and prints as nine of `X`, `O` and `.`, by rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board([Option<Seat>; 9]);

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

impl Board {
    pub(super) fn owner(&self, cell: usize) -> Option<Seat> {
        self.0[cell]
    }

    fn marks_of(&self, seat: Seat) -> usize {
        self.0.iter().filter(|&&owner| owner == Some(seat)).count()
    }

    pub(super) fn mover(&self) -> Seat {
        Seat(self.0.iter().flatten().count() % 2)
    }

    pub(super) fn line_of(&self, seat: Seat) -> Option<[usize; 3]> {
        LINES
            .into_iter()
            .find(|line| line.iter().all(|&cell| self.0[cell] == Some(seat)))
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        [Seat(0), Seat(1)]
            .into_iter()
            .find(|&seat| self.line_of(seat).is_some())
    }

    /// The free cells; none once the game is won.
    pub(super) fn moves(&self) -> Vec<Move> {
        let open = self.winner().is_none();
        (0..9)
            .filter(|&cell| open && self.0[cell].is_none())
            .map(Move)
            .collect()
    }

    pub(super) fn with(mut self, mv: Move, seat: Seat) -> Board {
        self.0[mv.0] = Some(seat);
        self
    }

    pub(super) fn after(self, mv: Move) -> Board {
        self.with(mv, self.mover())
    }

    /// The cells that would complete a line for `seat`.
    pub(super) fn threats(&self, seat: Seat) -> Vec<Move> {
        self.moves()
            .into_iter()
            .filter(|&mv| self.with(mv, seat).line_of(seat).is_some())
            .collect()
    }
}

impl Game for TicTacToe {
    const NAME: &'static str = "tic-tac-toe";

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
        if state.board.moves().is_empty() {
            Turn::Over(Outcome::won_by(state.board.winner(), 2))
        } else {
            Turn::of(state.board.mover())
        }
    }

    fn parse(&self, _view: &View, _by: By, text: &str) -> Result<Move, Error> {
        text.parse()
    }

    fn apply(&self, state: &mut View, by: By, mv: &Move) -> Result<(), Error> {
        if by == By::Host || state.board.owner(mv.0).is_some() {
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

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move, Error> {
        let cell = match *text.to_ascii_lowercase().replace([' ', ','], "").as_bytes() {
            [number @ b'1'..=b'9'] => number - b'1',
            [column @ b'a'..=b'c', row @ b'1'..=b'3']
            | [row @ b'1'..=b'3', column @ b'a'..=b'c'] => 3 * (row - b'1') + (column - b'a'),
            _ => return Err(Error::NoSuchCell),
        };
        Ok(Move(cell.into()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{}{}",
            ['a', 'b', 'c'][self.0 % 3],
            self.0 / 3 + 1
        )
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        let owner = |symbol: char| match symbol {
            'X' | 'x' => Ok(Some(Seat(0))),
            'O' | 'o' | '0' => Ok(Some(Seat(1))),
            '.' | '-' | '_' => Ok(None),
            _ => Err(Error::BoardShape),
        };
        let cells: Vec<_> = text
            .chars()
            .filter(|symbol| !" /,".contains(*symbol))
            .map(owner)
            .collect::<Result<_, _>>()?;
        let board = Board(cells.try_into().map_err(|_| Error::BoardShape)?);
        let took_turns = board.marks_of(Seat(0)) == board.marks_of(Seat(1)) + board.mover().0;
        // A line ends the game, so whoever is to move cannot have one.
        if took_turns && board.line_of(board.mover()).is_none() {
            Ok(board)
        } else {
            Err(Error::Unreachable)
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|owner| formatter.write_str(owner.map_or(".", |seat| ["X", "O"][seat.0])))
    }
}

serialize_as_text!(Board);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_typed_either_way() {
        for text in ["c1", "C1", "1c", "c 1", "3"] {
            assert_eq!(text.parse(), Ok(Move(2)));
        }
        for text in ["", "0", "10", "d1", "a4", "é"] {
            assert_eq!(text.parse::<Move>(), Err(Error::NoSuchCell));
        }
    }

    #[test]
    fn exactly_the_reachable_boards_are_accepted() {
        let text = |code: usize| {
            (0..9)
                .map(|cell| ['.', 'X', 'O'][code / 3_usize.pow(cell) % 3])
                .collect::<String>()
        };
        assert_eq!(
            (0..3_usize.pow(9))
                .filter(|&code| text(code).parse::<Board>().is_ok())
                .count(),
            5478
        );
    }
}
