//! Battleship: each side hides a fleet of straight ships, and fires in turn at the other's.
//!
//! A shot is a miss, a hit, or sinks a ship, whose length is announced, unless the rules
//! [`Announce`] more or less. Chance picks who starts, and whoever sinks the other fleet first
//! wins. One seat alone sinks a hidden fleet in as few shots as it can.
//!
//! ```
//! use ludoteca::Budget;
//! use ludoteca::games::battleship::{Battleship, Gunner};
//!
//! let gunner = Gunner::new(&Battleship::classic());
//! let empty = gunner.count(&[], &Budget::unlimited())?;
//! assert_eq!(empty.fleets, 15_046_987_768);
//!
//! let shots = ["A1:hit".parse()?, "A2:miss".parse()?];
//! let counts = gunner.count(&shots, &Budget::unlimited())?;
//! assert_eq!(counts.cells[0][1], counts.fleets, "B1 is a sure hit");
//! # Ok::<(), ludoteca::games::battleship::Error>(())
//! ```

mod call;
mod count;
mod covering_shots;
mod endgame;
mod error;
mod game;
mod grid;
mod layout;
mod notation;
mod planner;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;
mod view;

pub use error::Error;
pub use game::State;
pub use notation::{Cell, Direction, Move, Report, Ship, Shot};
pub use rules::{Announce, Battleship};
pub use solver::{Counts, Gunner, Gunner as Solver};
pub use view::{Phase, View};
