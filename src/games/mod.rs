//! The games, one folder each.

pub mod auction;
pub mod battleship;
pub mod beggar;
pub mod cluedo;
pub mod clueno;
mod common;
pub mod counting_out;
pub mod dice;
pub mod ferry;
pub mod five_cards;
pub mod guess_number;
pub mod hangman;
pub mod mastermind;
pub mod matches;
pub mod reflex_letters;
pub mod reflex_sound;
pub mod slots;
pub mod thirty_seconds;
pub mod tic_tac_toe;
pub mod tombola;
pub mod yahtzee;

pub use common::limits::OutOfRange;

#[cfg(feature = "ui")]
mod catalogue;
#[cfg(feature = "ui")]
pub(crate) use catalogue::{by_family, catalogue, dailies, examples, find, replay};
