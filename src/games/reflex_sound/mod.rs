//! A reflex test: press a key as soon as each sound is heard.

mod game;
mod rules;
#[cfg(feature = "ui")]
mod ui;

pub use super::common::timing::{Drill, Error, Move, Reaction, Signal, Trial, View};
pub use rules::ReflexSound;
