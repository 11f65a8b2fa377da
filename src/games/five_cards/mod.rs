//! Five cards: a poker without decisions, in which only fours, threes and pairs count.
//!
//! ```
//! use ludoteca::games::five_cards::{Hand, Strength};
//!
//! let full_house: Hand = "Kh Kd 2c 2s 2h".parse()?;
//! assert_eq!(full_house.strength(), Strength::Three(2));
//! # Ok::<(), ludoteca::games::five_cards::Error>(())
//! ```

mod error;
mod game;
mod hand;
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
pub use hand::{Hand, Strength};
pub use notation::Deal;
pub use rules::FiveCards;
pub use solver::Odds;
