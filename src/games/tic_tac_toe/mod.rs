//! Tic-tac-toe: three in a row on a board of three by three.

mod board;
mod error;
mod game;
mod notation;
mod rules;
mod solver;
#[cfg(feature = "app")]
mod tasks;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;

pub use board::{Board, Move};
pub use error::Error;
pub use game::View;
pub use rules::TicTacToe;
pub use solver::{Minimax, Minimax as Solver};
