//! Five cards: a poker without decisions, in which only fours, threes and pairs count.
//!
//! ```
//! use ludoteca::games::five_cards::{Hand, Strength};
//!
//! let full_house: Hand = "Kh Kd 2c 2s 2h".parse()?;
//! assert_eq!(full_house.strength(), Strength::Three(2));
//! # Ok::<(), ludoteca::games::five_cards::Error>(())
//! ```

mod deal;
mod error;
mod game;
mod hand;
mod odds;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
pub(crate) mod ui;

pub use deal::Deal;
pub use error::Error;
pub use game::{FiveCards, View};
pub use hand::{Hand, Strength};
pub use odds::Odds;
