//! Yahtzee: five dice, thirteen boxes, and what every choice is worth, in points or in the chance of winning.
//!
//! ```
//! use ludoteca::games::yahtzee::{Sheet, Strategy, Yahtzee};
//!
//! let strategy = Strategy::new(Yahtzee::ONE_REROLL)?;
//! let blank = Sheet::default();
//! assert!((strategy.expected_score(&blank) - 178.668).abs() < 0.001);
//!
//! let advice = strategy.advice(&blank, "23456".parse()?, 1)?;
//! assert_eq!(advice.moves[0].mv.to_string(), "large-straight");
//! # Ok::<(), ludoteca::games::yahtzee::Error>(())
//! ```

mod casual;
mod category;
mod dice;
mod distribution;
mod endgame;
mod error;
mod game;
mod lattice;
mod layout;
mod notation;
mod note;
mod plan;
mod rival;
mod rules;
mod sheet;
mod solver;
mod table;
#[cfg(feature = "app")]
mod tasks;
#[cfg(test)]
mod tests;
mod turn;
#[cfg(feature = "ui")]
mod ui;

pub use category::Category;
pub use dice::Dice;
pub use distribution::Distribution;
pub use error::Error;
use game::FilledBox;
pub use game::{State, View};
pub use notation::Move;
pub use note::Note;
pub use rules::{Joker, Kinds, Yahtzee};
pub use sheet::Sheet;
pub use solver::{Strategy, Strategy as Solver};
