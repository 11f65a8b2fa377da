//! Tombola: the numbers 1 to 90 are drawn from a bag, and cards of fifteen win prizes.
//!
//! Players make no decisions. Chance draws the numbers, and the host runs the evening: seats those who
//! arrive, hands out cards, awards prizes on cards that the program cannot see, and opens further rounds.
//!
//! ```
//! use ludoteca::games::tombola::{Prize, Tombola};
//! use ludoteca::{Role, Setup, Table};
//!
//! let mut table = Table::new(Tombola::cards(), Setup::play([Role::Human]), 7)?;
//! table.advance()?;
//! assert_eq!(table.view(None).awards.last().unwrap().prize, Prize::Tombola);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
#[cfg(feature = "ui")]
mod claim;
mod error;
mod game;
mod hand;
mod id;
mod notation;
mod prize;
mod round;
mod rules;
mod solver;
mod state;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;
mod view;

pub use card::Card;
pub use error::Error;
pub use id::CardId;
pub use notation::{Cards, Move, Who};
pub use prize::Prize;
pub use rules::Tombola;
pub use solver::expected_draw;
use state::Event;
pub use state::State;
pub use view::{Account, Award, HeldCard, View, Winner};

/// The highest number in the bag.
const NUMBERS: u8 = 90;
