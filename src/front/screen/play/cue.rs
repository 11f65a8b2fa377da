//! Giving a timed signal, and measuring the reaction to it.

use std::time::{Duration, Instant};

use crate::app::scene::{Cue, Signal};

/// How long a flash lasts.
const FLASH: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Timing {
    /// The player has said that they are ready.
    begun: bool,
    /// When the wait for this signal started.
    armed: Option<Instant>,
    signal: Option<Given>,
}

struct Given {
    at: Instant,
    audible: bool,
    /// Whether the terminal has it. Until then, `at` is only when it fell due.
    delivered: bool,
}

impl Timing {
    pub fn has_begun(&self) -> bool {
        self.begun
    }

    pub fn begin(&mut self) {
        self.begun = true;
    }

    /// Forgets the signal that has been answered.
    pub fn clear(&mut self) {
        (self.armed, self.signal) = (None, None);
    }

    /// When something is next due; or, as an error, the line for a signal that was missed.
    pub fn tick(&mut self, cue: &Cue, now: Instant) -> Result<Option<Instant>, &'static str> {
        if !self.begun {
            return Ok(None);
        }
        let due = *self.armed.get_or_insert(now) + millis(cue.delay_ms);
        if now < due {
            return Ok(Some(due));
        }
        let audible = cue.signal == Signal::Sound;
        let given = self
            .signal
            .get_or_insert(Given {
                at: now,
                audible,
                delivered: false,
            })
            .at;
        let closes = cue.window_ms.map(|window| given + millis(window));
        if closes.is_some_and(|closes| now >= closes) {
            return Err(Cue::MISSED);
        }
        let flash_ends = Some(given + FLASH).filter(|&ends| cue.flash && now < ends);
        Ok(flash_ends.into_iter().chain(closes).min())
    }

    pub fn rings(&self) -> bool {
        self.signal
            .as_ref()
            .is_some_and(|signal| signal.audible && !signal.delivered)
    }

    /// Reactions count from when the signal reached the terminal.
    pub fn shown(&mut self, now: Instant) {
        if let Some(signal) = self.signal.as_mut().filter(|signal| !signal.delivered) {
            (signal.at, signal.delivered) = (now, true);
        }
    }

    pub fn is_given(&self) -> bool {
        self.signal.is_some()
    }

    pub fn is_flashing(&self, cue: &Cue, now: Instant) -> bool {
        cue.flash
            && self
                .signal
                .as_ref()
                .is_some_and(|signal| now < signal.at + FLASH)
    }

    /// The line for a key pressed `at` that moment, unless that was before the wait began.
    pub fn reaction(&self, cue: &Cue, key: Option<char>, at: Instant) -> Option<String> {
        let armed = self.armed.filter(|&armed| armed <= at)?;
        let signal = self
            .signal
            .as_ref()
            .map_or(armed + millis(cue.delay_ms), |signal| signal.at);
        let after = at
            .checked_duration_since(signal)
            .filter(|_| self.is_given());
        Some(Cue::reaction(
            after.ok_or(signal.saturating_duration_since(at)),
            key,
        ))
    }
}

fn millis(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CUE: Cue = Cue {
        delay_ms: 1000,
        window_ms: Some(500),
        signal: Signal::Sound,
        flash: false,
        stoppable: false,
    };

    fn armed(start: Instant) -> Timing {
        let mut timing = Timing::default();
        timing.begin();
        assert_eq!(timing.tick(&CUE, start), Ok(Some(start + millis(1000))));
        timing
    }

    #[test]
    fn a_reaction_counts_from_when_the_signal_was_delivered() {
        let start = Instant::now();
        let mut timing = armed(start);
        timing.tick(&CUE, start + millis(1003)).unwrap();
        assert!(timing.rings());
        timing.shown(start + millis(1010));
        assert!(!timing.rings());
        assert_eq!(
            timing
                .reaction(&CUE, Some('k'), start + millis(1210))
                .unwrap(),
            "200 k"
        );
        assert_eq!(timing.tick(&CUE, start + millis(1510)), Err("none"));
    }

    #[test]
    fn a_key_before_the_signal_is_negative_even_if_the_signal_is_overdue() {
        let start = Instant::now();
        let timing = armed(start);
        assert_eq!(
            timing
                .reaction(&CUE, Some(' '), start + millis(660))
                .unwrap(),
            "-340"
        );
        assert_eq!(
            timing.reaction(&CUE, None, start + millis(1002)).unwrap(),
            "-1"
        );
    }
}
