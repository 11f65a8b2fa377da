//! The exercises for `mark`: who has won, and a best move.

use std::sync::Arc;

use super::solver::urgent_moves;
use super::{Board, Minimax, Move};
use crate::app::task::{Question, Task, Tasks, Verdict, answer, spaced};
use crate::app::{Text, text};
use crate::engine::Seat;

pub(super) fn all() -> Tasks {
    vec![
        Arc::new(Winner(Minimax::default())),
        Arc::new(BestMove(Minimax::default())),
    ]
}

/// How many marks there are, and the cells as a program reads them.
type Cells = (usize, [usize; 9]);

fn cells(board: Board) -> Cells {
    let numbers = board.0.map(|owner| owner.map_or(0, Seat::number));
    (board.0.iter().flatten().count(), numbers)
}

fn board((_, numbers): &Cells) -> Board {
    Board(numbers.map(|number| number.checked_sub(1).map(Seat)))
}

fn question(case: &Cells, expected: usize) -> Question {
    let rows = Text::join(case.1.chunks(3).map(spaced), " / ");
    Question::new(
        spaced(case.1),
        expected.to_string(),
        text!("mark-tic-tac-toe-board", rows = rows),
    )
}

struct Winner(Minimax);

impl Task for Winner {
    const NAME: &'static str = "winner";

    type Case = Cells;

    fn statement(&self) -> Text {
        text!("mark-tic-tac-toe-winner")
    }

    fn every(&self) -> Option<impl Iterator<Item = Cells>> {
        Some(self.0.solved.keys().copied().map(cells))
    }

    fn kind(&self, case: &Cells) -> impl Ord + use<> {
        let board = board(case);
        let line = board.winner().map(|seat| (seat.0, board.line_of(seat)));
        // Three empty cells in a line are three alike too.
        let gaps = Board(board.0.map(|owner| owner.xor(Some(Seat(0)))));
        let marks = if line.is_some() { case.0 / 9 } else { case.0 };
        (line, marks, gaps.line_of(Seat(0)).is_some())
    }

    fn question(&self, case: &Cells) -> Question {
        question(case, board(case).winner().map_or(0, Seat::number))
    }

    fn judge(&self, case: &Cells, output: &str) -> Verdict<Cells> {
        self.question(case).compare(answer::numbers(output, 1))
    }
}

struct BestMove(Minimax);

impl BestMove {
    fn value_of(&self, board: Board, mv: Move) -> i8 {
        -self.0.value(board.after(mv))
    }

    /// The cells, from 1, that keep the position's value.
    fn best(&self, board: Board) -> Vec<usize> {
        let keeps = |&mv: &Move| self.value_of(board, mv) == self.0.value(board);
        board
            .moves()
            .into_iter()
            .filter(keeps)
            .map(|mv| mv.0 + 1)
            .collect()
    }
}

impl Task for BestMove {
    const NAME: &'static str = "move";

    type Case = Cells;

    fn statement(&self) -> Text {
        text!("mark-tic-tac-toe-move")
    }

    fn every(&self) -> Option<impl Iterator<Item = Cells>> {
        let open = self
            .0
            .solved
            .keys()
            .copied()
            .filter(|board| !board.is_over());
        Some(open.map(cells))
    }

    fn kind(&self, case: &Cells) -> impl Ord + use<> {
        let (board, best) = (board(case), self.best(board(case)));
        // Rules of thumb prefer the centre, then a corner, then an edge.
        let places = [&[5][..], &[1, 3, 7, 9], &[2, 4, 6, 8]];
        let places = places.map(|cells| cells.iter().any(|cell| best.contains(cell)));
        let threats = [Seat(0), Seat(1)].map(|seat| !board.threats(seat).is_empty());
        let has_choice = best.len() < board.moves().len();
        let is_quiet = urgent_moves(board).is_empty();
        has_choice.then(|| {
            (
                case.0,
                self.0.value(board),
                threats,
                is_quiet.then_some(places),
            )
        })
    }

    fn question(&self, case: &Cells) -> Question {
        question(case, self.best(board(case))[0])
    }

    fn judge(&self, case: &Cells, output: &str) -> Verdict<Cells> {
        let Some(got) = answer::numbers(output, 1) else {
            return Verdict::NoAnswer;
        };
        let (board, best) = (board(case), self.best(board(case)));
        let played = board
            .moves()
            .into_iter()
            .find(|mv| (mv.0 + 1).to_string() == got);
        let why = match played {
            Some(mv) if best.contains(&(mv.0 + 1)) => return Verdict::Right,
            Some(mv) => text!(
                "mark-tic-tac-toe-worse",
                got = &got,
                loses = self.value_of(board, mv) < 0,
                best = Text::one_of(best),
                wins = self.0.value(board) > 0
            ),
            None => text!("mark-tic-tac-toe-illegal", got = &got),
        };
        Verdict::Wrong { got, why }
    }
}
