//! The games, one folder each.

pub mod battleship;
pub mod beggar;
pub mod cluedo;
pub mod clueno;
mod deduction;
pub mod hangman;
pub mod mastermind;
pub mod tombola;
pub mod yahtzee;
