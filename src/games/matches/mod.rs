//! Matches: two players take turns to remove a few from a pile.
//!
//! ```
//! use ludoteca::games::matches::{Goal, Matches, Strategy};
//!
//! let game = Matches::new(15, 3, Goal::LastLoses)?;
//! assert_eq!(Strategy::new(&game).winning_openings(), [2]);
//! # Ok::<(), ludoteca::games::matches::Error>(())
//! ```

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

pub use error::Error;
pub use game::View;
pub use notation::Move;
pub use rules::{Goal, Matches};
pub use solver::{Strategy, Strategy as Solver};
