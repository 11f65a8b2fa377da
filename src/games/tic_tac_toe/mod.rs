//! Tic-tac-toe: three in a row on a board of three by three.

mod rules;
mod solver;
#[cfg(feature = "ui")]
pub(crate) mod ui;

pub use rules::{Board, Error, Move, TicTacToe, View};
pub use solver::Minimax;
