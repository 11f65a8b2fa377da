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
mod claim;
mod error;
mod id;
mod moves;
mod odds;
mod prize;
mod round;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use card::Card;
pub use error::Error;
pub use id::CardId;
pub use moves::{Cards, Move, Who};
pub use odds::expected_draw;
pub use prize::Prize;
pub use rules::Tombola;
pub use state::State;
use view::Event;
pub use view::{Account, Award, HeldCard, View, Winner};

/// The highest number in the bag.
const NUMBERS: u8 = 90;

#[cfg(feature = "ui")]
pub(crate) mod ui;
