//! A reflex test: type each letter as soon as it appears.

mod game;
mod rules;
#[cfg(feature = "ui")]
mod ui;

pub use super::common::timing::{Drill, Error, Move, Reaction, Signal, Trial, View};
pub use rules::ReflexLetters;
