//! Thirty seconds: a sound starts a hidden clock, and the player presses a key when the time seems up.

mod game;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;

pub use super::common::timing::{Error, Move, Signal};
pub use game::View;
pub use rules::ThirtySeconds;
