//! Ferry, a game of our own: two porters load one boat with dice, and try to leave each other no room.
//!
//! Seven dice are the crates on the quay. In turn the players load one, to the left or to the right, and score
//! its weight; but the ferry may never lean by more than 3. When no crate fits, it sails. After four
//! crossings the player who has loaded more wins.
//!
//! ```
//! use ludoteca::games::ferry::{Ferry, Porter};
//!
//! let odds = Porter::new(Ferry::default())?.opening_odds();
//! assert!((odds.win - odds.loss).abs() < 1e-12);
//! # Ok::<(), ludoteca::games::ferry::Error>(())
//! ```

mod error;
mod game;
mod notation;
mod quay;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;

pub use error::Error;
pub use game::View;
pub use notation::Move;
pub use quay::{Load, Quay, Side};
pub use rules::Ferry;
pub use solver::{Odds, Porter, Porter as Solver};
