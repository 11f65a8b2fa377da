//! What the timed games share.
//!
//! They read no clock. Chance draws the wait before a signal; whoever shows the signal times the key, and
//! reports it as a move.

mod drill;
mod error;
mod game;
mod notation;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
pub(crate) mod ui;

pub(crate) use drill::Stimulus;
pub use drill::{Drill, Reaction, Trial, View};
pub use error::Error;
pub(crate) use game::reflex_game;
pub use notation::{Move, Signal};

use crate::engine::Seat;

/// The only seat.
pub(crate) const PLAYER: Seat = Seat(0);
