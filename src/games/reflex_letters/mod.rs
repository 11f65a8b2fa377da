//! A reflex test: type each letter as soon as it appears.

#[cfg(feature = "ui")]
pub(crate) mod ui;

use serde::{Deserialize, Serialize};

pub use super::timing::{Drill, Error, Move, Reaction, Signal, Trial, View};
use super::timing::{Stimulus, reflex_game};

/// The rules of a game. The default gives 0.5 s for each letter, until the player stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReflexLetters {
    /// The pace of the signals.
    #[serde(flatten)]
    pub drill: Drill,
}

impl ReflexLetters {
    /// The game at this pace.
    pub const fn new(drill: Drill) -> ReflexLetters {
        ReflexLetters { drill }
    }
}

impl Default for ReflexLetters {
    fn default() -> ReflexLetters {
        ReflexLetters::new(Drill::new(None, 500))
    }
}

reflex_game!(ReflexLetters, "reflex-letters", Stimulus::Letter);
