//! The games, one folder each.

pub mod auction;
pub mod battleship;
pub mod beggar;
pub mod cluedo;
pub mod clueno;
pub mod counting_out;
mod deduction;
pub mod dice;
pub mod ferry;
pub mod five_cards;
pub mod guess_number;
pub mod hangman;
mod limits;
pub mod mastermind;
pub mod matches;
pub mod reflex_letters;
pub mod reflex_sound;
pub mod slots;
pub mod thirty_seconds;
pub mod tic_tac_toe;
mod timing;
pub mod tombola;
pub mod yahtzee;

#[cfg(feature = "app")]
mod catalogue;
#[cfg(feature = "app")]
pub(crate) use catalogue::{by_family, catalogue, find};
