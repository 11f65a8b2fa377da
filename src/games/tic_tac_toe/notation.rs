//! Cells and boards, as they are typed.

use std::fmt;
use std::str::FromStr;

use super::board::SIGNS;
use super::{Board, Error, Move};
use crate::engine::Seat;
use crate::games::common::as_text::serialize_as_text;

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
        let (column, row) = (['a', 'b', 'c'][self.0 % 3], self.0 / 3 + 1);
        write!(formatter, "{column}{row}")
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
        let signs = self.0.map(|owner| owner.map_or('.', |seat| SIGNS[seat.0]));
        formatter.write_str(&String::from_iter(signs))
    }
}

serialize_as_text!(Board);
