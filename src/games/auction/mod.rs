//! Auction, a game of our own: one player names the price, and the other chooses who pays it.
//!
//! Eight lots, worth 1 to 8 points, come up in random order. The players have ten coins each, and take turns
//! to name a price that they can afford. The other buys at that price, or passes and so makes them buy. The
//! buyer pays the rival. Whoever gets more than half of the points wins; on equal points, the richer does.
//!
//! ```
//! use ludoteca::games::auction::{Auction, Bidder};
//!
//! let (wins, games) = Bidder::new(Auction::default())?.opening_score();
//! assert!(0 < wins && wins < games);
//! # Ok::<(), ludoteca::games::auction::Error>(())
//! ```

mod error;
mod game;
mod notation;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;

pub use error::Error;
pub use game::{Sale, View};
pub use notation::Move;
pub use rules::Auction;
pub use solver::{Bidder, Bidder as Solver};
