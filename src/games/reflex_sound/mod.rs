//! A reflex test: press a key as soon as each sound is heard.

#[cfg(feature = "ui")]
pub(crate) mod ui;

use serde::{Deserialize, Serialize};

pub use super::timing::{Drill, Error, Move, Reaction, Signal, Trial, View};
use super::timing::{Stimulus, reflex_game};

/// The rules of a game. The default has ten sounds, and 0.3 s for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReflexSound {
    /// The pace of the signals.
    #[serde(flatten)]
    pub drill: Drill,
}

impl ReflexSound {
    /// The game at this pace.
    pub const fn new(drill: Drill) -> ReflexSound {
        ReflexSound { drill }
    }
}

impl Default for ReflexSound {
    fn default() -> ReflexSound {
        ReflexSound::new(Drill::new(Some(10), 300))
    }
}

reflex_game!(ReflexSound, "reflex-sound", Stimulus::Sound);
