//! What the timed games share.
//!
//! They read no clock. Chance draws the wait before a signal; whoever shows the signal times the key, and
//! reports it as a move.

mod drill;
mod error;
mod notation;
mod reflex;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
pub(super) mod ui;

pub(super) use drill::Stimulus;
pub use drill::{Drill, Reaction, Trial, View};
pub use error::Error;
pub use notation::{Move, Signal};
pub(super) use reflex::reflex_game;

use crate::engine::Seat;

/// The only seat.
pub(super) const PLAYER: Seat = Seat(0);
