//! Cluedo: a notebook for the board game, which counts the deals that fit all that was heard.
//!
//! ```
//! use ludoteca::games::cluedo::Log;
//!
//! let log: Log = "players: Anna, Bruno, Carla
//!     me: Anna
//!     hand: White, Plum, Rope, Library, Hall, Study
//!     Anna asks Green, Rope, Hall: nobody"
//!     .parse()?;
//! let green = log.cards().position(|name| name == "Green").unwrap();
//! assert_eq!(log.notebook()?.owner(green), Some(0)); // in the envelope
//! # Ok::<(), ludoteca::games::cluedo::Error>(())
//! ```

mod classic;
mod deck;
mod error;
mod game;
mod kind;
mod line;
mod log;
mod names;
mod notation;
mod read;
mod rules;
mod shape;
mod shorthand;
mod solver;
#[cfg(test)]
mod tests;
mod tidy;
#[cfg(feature = "ui")]
mod ui;
mod write;

pub use super::common::deduction::Notebook;
pub use error::Error;
pub use log::Log;
pub use notation::Move;
pub use rules::Cluedo;
pub use solver::{Detective, Detective as Solver};
