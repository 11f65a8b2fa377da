//! How fast the moves that nobody types go by.

use std::time::Duration;

/// The speeds on offer, each with its name.
const SPEEDS: [(f64, &str); 7] = [
    (0.5, "1/2"),
    (1.0, "1"),
    (2.0, "2"),
    (4.0, "4"),
    (8.0, "8"),
    (32.0, "32"),
    (1000.0, "1000"),
];

pub struct Pace {
    /// Pauses pass by themselves.
    pub running: bool,
    /// The pause at this position has been passed.
    pub released: bool,
    /// A key was pressed, so nothing lingers until a person is next needed.
    pub hurried: bool,
    speed: usize,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace {
            running: false,
            released: false,
            hurried: false,
            speed: 1,
        }
    }
}

impl Pace {
    pub fn change_speed(&mut self, faster: bool) {
        self.speed = if faster {
            (self.speed + 1).min(SPEEDS.len() - 1)
        } else {
            self.speed.saturating_sub(1)
        };
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    /// How long a pause of `millis` lasts when the game runs by itself.
    pub fn pause(&self, millis: u32) -> Duration {
        Duration::from_millis(millis.into()).div_f64(SPEEDS[self.speed].0)
    }

    /// How long an animation or a computer's hesitation of `millis` lasts.
    pub fn flourish(&self, millis: u64) -> Duration {
        match Duration::from_millis(millis) {
            _ if self.hurried => Duration::ZERO,
            usual if self.running => usual.div_f64(SPEEDS[self.speed].0.max(1.0)),
            usual => usual,
        }
    }
}
