//! Beggar-my-neighbour: a game without decisions, in which some deals never end.
//!
//! ```
//! use ludoteca::games::beggar::{Deal, Fate};
//!
//! let deal: Deal = "00302020303100000310/00100200002000000010".parse()?;
//! assert!(matches!(deal.fate(), Fate::Endless { period, .. } if period.cards == 546));
//! # Ok::<(), ludoteca::games::beggar::Error>(())
//! ```

mod deal;
mod error;
mod game;
mod lanes;
mod notation;
mod play;
mod rules;
mod solver;
#[cfg(feature = "app")]
mod tasks;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;

pub use deal::{Deal, Deck};
pub use error::Error;
pub use game::{State, View};
pub use notation::Move;
pub use play::{Fate, Length, Side};
use play::{Laid, Trick};
pub use rules::Beggar;
pub use solver::{Findings, Search};
