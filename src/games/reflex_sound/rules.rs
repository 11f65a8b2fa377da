//! The parameters of a game.

use serde::{Deserialize, Serialize};

use super::Drill;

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
