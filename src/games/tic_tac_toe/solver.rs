//! Perfect play, from a search of every position.

use rustc_hash::FxHashMap;

use super::{Board, Move, TicTacToe, View};
use crate::engine::{Advice, Better, Budget, Chance, Solver};

#[derive(Clone, Copy, Debug)]
pub(super) struct Solved {
    value: i8,
    games: u64,
}

/// Plays tic-tac-toe perfectly. A move is worth 1 if it wins, 0 if it draws and −1 if it loses.
#[derive(Clone, Debug)]
pub struct Minimax {
    pub(super) solved: FxHashMap<Board, Solved>,
}

impl Default for Minimax {
    fn default() -> Minimax {
        Minimax::rooted_at(Board::default())
    }
}

impl Minimax {
    fn rooted_at(board: Board) -> Minimax {
        let mut search = Minimax {
            solved: FxHashMap::default(),
        };
        search.solve(board);
        search
    }

    fn solve(&mut self, board: Board) -> Solved {
        if let Some(&known) = self.solved.get(&board) {
            return known;
        }
        let replies: Vec<Solved> = board
            .moves()
            .into_iter()
            .map(|mv| self.solve(board.after(mv)))
            .collect();
        let best = replies.iter().map(|reply| -reply.value).max();
        let solved = Solved {
            value: best.unwrap_or_else(|| -i8::from(board.winner().is_some())),
            games: replies.iter().map(|reply| reply.games).sum::<u64>().max(1),
        };
        self.solved.insert(board, solved);
        solved
    }

    /// What `board` is worth to the player to move.
    pub fn value(&self, board: Board) -> i8 {
        self.solved[&board].value
    }

    /// How many different games go on from `board`.
    pub fn games(&self, board: Board) -> u64 {
        self.solved[&board].games
    }

    /// How many positions can follow `board`, itself included.
    pub fn positions(&self, board: Board) -> usize {
        Minimax::rooted_at(board).solved.len()
    }
}

impl Solver<TicTacToe> for Minimax {
    fn advise(&self, view: &View, _budget: &Budget) -> Advice<Move> {
        let board = view.board;
        let mut moves = board.moves();
        let urgent = urgent_moves(board);
        moves.sort_by_key(|mv| !urgent.contains(mv));
        let valued = |mv| (mv, f64::from(-self.value(board.after(mv))));
        Advice::new("result", Better::Higher, moves.into_iter().map(valued))
    }

    fn choose(&self, view: &View, budget: &Budget, chance: &mut Chance) -> Option<Move> {
        let urgent = urgent_moves(view.board).first().copied();
        urgent.or_else(|| self.advise(view, budget).any_best(chance).copied())
    }
}

/// The moves that win at once, or else those that stop the other player from doing so. They are always among the best.
pub(super) fn urgent_moves(board: Board) -> Vec<Move> {
    let wins = board.threats(board.mover());
    if wins.is_empty() {
        board.threats(board.mover().next(2))
    } else {
        wins
    }
}
