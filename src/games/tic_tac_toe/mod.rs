//! Tic-tac-toe: three in a row on a board of three by three.

#[cfg(feature = "app")]
pub(crate) mod listing;
mod rules;
mod solver;

pub use rules::{Board, Error, Move, TicTacToe, View};
pub use solver::Minimax;
