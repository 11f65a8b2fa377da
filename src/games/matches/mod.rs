//! Matches: two players take turns to remove a few from a pile.
//!
//! ```
//! use ludoteca::games::matches::{Goal, Matches, Strategy};
//!
//! let game = Matches::new(15, 3, Goal::LastLoses)?;
//! assert_eq!(Strategy::new(&game).winning_openings(), [2]);
//! # Ok::<(), ludoteca::games::matches::Error>(())
//! ```

mod rules;
mod strategy;
#[cfg(feature = "ui")]
pub(crate) mod ui;

pub use rules::{Error, Goal, Matches, Move, View};
pub use strategy::Strategy;
