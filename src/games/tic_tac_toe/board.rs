//! The marks, and the lines that they make.

use crate::engine::Seat;

pub(super) const SIGNS: [char; 2] = ['X', 'O'];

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

/// A cell to mark. It reads from `b2` (column, row) or 1 to 9, by rows from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub(super) usize);

/// A position that a game can reach. It reads from and prints as nine of `X`, `O` and `.`, by rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board(pub(super) [Option<Seat>; 9]);

impl Board {
    pub(super) fn is_over(&self) -> bool {
        self.moves().is_empty()
    }

    pub(super) fn marks_of(&self, seat: Seat) -> usize {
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
