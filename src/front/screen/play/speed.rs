//! How fast the moves that nobody types go by.

use std::time::Duration;

use crate::app::room::Pace;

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

pub struct Speed {
    /// Pauses pass by themselves.
    pub running: bool,
    /// The pause at this position has been passed.
    pub released: bool,
    /// A key was pressed, so nothing lingers until a person is next needed.
    pub hurried: bool,
    speed: usize,
    /// What the room was last told.
    pace: Pace,
}

impl Default for Speed {
    fn default() -> Speed {
        Speed {
            running: false,
            released: false,
            hurried: false,
            speed: 1,
            pace: Pace::Manual,
        }
    }
}

impl Speed {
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

    /// The pace that the room must be told, if it has another. While `held`, pauses wait.
    pub fn change_of_pace(&mut self, held: bool) -> Option<Pace> {
        let pace = match self.running && !held {
            true => Pace::Times(SPEEDS[self.speed].0),
            false => Pace::Manual,
        };
        (std::mem::replace(&mut self.pace, pace) != pace).then_some(pace)
    }

    /// How long an animation of `millis` lasts.
    pub fn animation(&self, millis: u64) -> Duration {
        match Duration::from_millis(millis) {
            _ if self.hurried => Duration::ZERO,
            usual if self.running => usual.div_f64(SPEEDS[self.speed].0.max(1.0)),
            usual => usual,
        }
    }
}
