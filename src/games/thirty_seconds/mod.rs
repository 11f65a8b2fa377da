//! Thirty seconds: a sound starts a hidden clock, and the player presses a key when the time seems up.

mod game;
#[cfg(feature = "app")]
pub(crate) mod listing;
#[cfg(test)]
mod tests;

pub use super::timing::{Error, Move, Signal};
pub use game::{ThirtySeconds, View};
