//! Dice: bet on your two dice against the computer's two.
//!
//! ```
//! use ludoteca::games::dice::Odds;
//!
//! let odds = Odds::of_a_hand();
//! assert_eq!((odds.wins, odds.ties, odds.losses), (575, 146, 575));
//! ```

mod error;
mod game;
mod money;
mod notation;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;

pub use error::Error;
use game::Hand;
pub use game::{Phase, View};
pub use money::Cents;
pub use notation::{Move, Roll};
pub use rules::Dice;
pub use solver::{Gambler, Gambler as Solver, Odds};
