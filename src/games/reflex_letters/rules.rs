//! The parameters of a game.

use serde::{Deserialize, Serialize};

use super::Drill;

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
