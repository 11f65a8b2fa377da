//! The parameters of a game, and their limits.

use serde::{Deserialize, Serialize};

pub(super) const MAX_SECONDS: u32 = 3600;
/// An estimate wins if it is off by at most this many hundredths of the time.
pub(super) const TOLERANCE_PERCENT: u32 = 5;

/// The rules of a game. The default is thirty seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ThirtySeconds {
    /// The time to estimate, up to an hour.
    pub seconds: u32,
    /// Whether the sound comes with a flash.
    pub flash: bool,
}

impl ThirtySeconds {
    /// The game of estimating this time.
    pub const fn new(seconds: u32) -> ThirtySeconds {
        ThirtySeconds {
            seconds,
            flash: false,
        }
    }

    pub(super) fn presumed_ms(&self) -> u32 {
        self.seconds * 1000
    }

    pub(super) fn is_close(&self, real_ms: u32) -> bool {
        real_ms.abs_diff(self.presumed_ms()) <= self.presumed_ms() / 100 * TOLERANCE_PERCENT
    }
}

impl Default for ThirtySeconds {
    fn default() -> ThirtySeconds {
        ThirtySeconds::new(30)
    }
}
