//! A series of signals, each to be answered within a window: the whole of both reflex games.

use serde::{Deserialize, Serialize};

use super::{Error, Move, PLAYER, Signal};
use crate::engine::{By, Chance, Key, Outcome, Seat, Turn, Verdict};
use crate::games::common::limits::within;

pub(super) const MAX_COUNT: u32 = 1000;
pub(super) const MAX_MS: u32 = 60_000;

/// What a drill's signals are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stimulus {
    Sound,
    Letter,
}

/// The pace of a reflex game. Times are milliseconds, up to a minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drill {
    /// How many signals there are, up to 1000. Without a count they go on until the player stops.
    pub count: Option<u32>,
    /// How soon a key must follow its signal.
    pub window_ms: u32,
    /// The shortest wait for a signal.
    pub min_gap_ms: u32,
    /// The longest wait for a signal.
    pub max_gap_ms: u32,
    /// Whether a signal comes with a flash.
    pub flash: bool,
}

/// What came of a signal. All but the first are errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reaction {
    /// The key came within the window, after so many milliseconds.
    InTime(u32),
    /// The key came after the window, after so many milliseconds.
    Late(u32),
    /// A key came before the signal.
    FalseStart,
    /// The key was not the letter shown.
    WrongKey,
    /// No key came.
    Missed,
}

/// A signal that is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Trial {
    /// The letter that it showed; a sound has none.
    pub letter: Option<char>,
    /// What came of it.
    pub reaction: Reaction,
}

/// The whole position. It names the coming signal, since whoever shows the game has to give it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is.
    pub seat: Option<Seat>,
    /// The signals so far.
    pub trials: Vec<Trial>,
    /// The signal that is on its way.
    pub pending: Option<Signal>,
    /// Whether the game has ended.
    pub over: bool,
}

impl View {
    pub(crate) fn seen_by(&self, seat: Option<Seat>) -> View {
        View {
            seat,
            pending: self.pending.map(|signal| signal.seen_by(seat)),
            ..self.clone()
        }
    }

    /// The times of the keys that came in time, in milliseconds.
    pub(super) fn times(&self) -> impl Iterator<Item = u32> {
        self.trials.iter().filter_map(|trial| match trial.reaction {
            Reaction::InTime(ms) => Some(ms),
            _ => None,
        })
    }

    /// How many signals were errors.
    pub(super) fn errors(&self) -> usize {
        self.trials.len() - self.times().count()
    }

    /// The errors as a share of the signals so far, from 0 to 1.
    pub(super) fn error_rate(&self) -> f64 {
        self.errors() as f64 / self.trials.len().max(1) as f64
    }
}

impl Drill {
    /// Signals at gaps of 1 to 4 seconds.
    pub const fn new(count: Option<u32>, window_ms: u32) -> Drill {
        Drill {
            count,
            window_ms,
            min_gap_ms: 1000,
            max_gap_ms: 4000,
            flash: false,
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        within("count", self.count.unwrap_or(1), 1..=MAX_COUNT)?;
        within("window-ms", self.window_ms, 1..=MAX_MS)?;
        within("max-gap-ms", self.max_gap_ms, 0..=MAX_MS)?;
        if self.min_gap_ms > self.max_gap_ms {
            Err(Error::GapsReversed)
        } else {
            Ok(())
        }
    }

    pub(crate) fn turn(&self, view: &View) -> Turn {
        match view.pending {
            _ if view.over => Turn::Over(self.outcome(view)),
            Some(_) => Turn::of(PLAYER),
            None => Turn::Chance(Key::new("signal", [view.trials.len()])),
        }
    }

    /// The score is the mean time, with an error counted as the whole window: guessing must not pay.
    fn outcome(&self, view: &View) -> Outcome {
        let (signals, errors) = (view.trials.len(), view.errors());
        let window = f64::from(self.window_ms);
        if signals == 0 {
            return Outcome::new([(Verdict::Draw, window)]);
        }
        let verdict = match errors {
            0 => Verdict::Win,
            _ if 2 * errors > signals => Verdict::Loss,
            _ => Verdict::Draw,
        };
        let total = view.times().map(f64::from).sum::<f64>() + errors as f64 * window;
        Outcome::new([(verdict, total / signals as f64)])
    }

    pub(crate) fn draw(&self, stimulus: Stimulus, chance: &mut Chance) -> Move {
        let gap_ms =
            self.min_gap_ms + chance.below(u64::from(self.max_gap_ms - self.min_gap_ms) + 1) as u32;
        let letter =
            (stimulus == Stimulus::Letter).then(|| char::from(b'A' + chance.below(26) as u8));
        Move::Wait(Signal { gap_ms, letter })
    }

    pub(crate) fn apply(
        &self,
        stimulus: Stimulus,
        view: &mut View,
        by: By,
        mv: Move,
    ) -> Result<(), Error> {
        let (signal, reaction) = match (by, mv, view.pending) {
            (By::Chance, Move::Wait(signal), None) if self.can_give(stimulus, signal) => {
                view.pending = Some(signal);
                return Ok(());
            }
            (By::Seat(_), Move::Stop, Some(_)) => {
                (view.pending, view.over) = (None, true);
                return Ok(());
            }
            (By::Seat(_), Move::Key { ms, key }, Some(signal)) => {
                (signal, self.judge(signal, ms, key))
            }
            (By::Seat(_), Move::NoKey, Some(signal)) => (signal, Reaction::Missed),
            _ => return Err(Error::NotNow),
        };
        view.trials.push(Trial {
            letter: signal.letter,
            reaction,
        });
        view.pending = None;
        view.over = self
            .count
            .is_some_and(|count| view.trials.len() == count as usize);
        Ok(())
    }

    fn can_give(&self, stimulus: Stimulus, signal: Signal) -> bool {
        let is_in_kind = match stimulus {
            Stimulus::Sound => signal.letter.is_none(),
            Stimulus::Letter => signal
                .letter
                .is_some_and(|letter| letter.is_ascii_uppercase()),
        };
        is_in_kind && (self.min_gap_ms..=self.max_gap_ms).contains(&signal.gap_ms)
    }

    fn judge(&self, signal: Signal, ms: i64, key: Option<char>) -> Reaction {
        let time = u32::try_from(ms).unwrap_or(u32::MAX);
        if ms < 0 {
            Reaction::FalseStart
        } else if signal.letter.is_some()
            && signal.letter != key.map(|key| key.to_ascii_uppercase())
        {
            Reaction::WrongKey
        } else if time > self.window_ms {
            Reaction::Late(time)
        } else {
            Reaction::InTime(time)
        }
    }

    /// Anything that a player might do, stopping included, so that a drill without a count ends too.
    pub(crate) fn random(&self, view: &View, chance: &mut Chance) -> Option<Move> {
        let signal = view.pending?;
        Some(match chance.below(20) {
            0 => Move::Stop,
            1 => Move::NoKey,
            2 => Move::key_after(-1 - chance.below(signal.gap_ms.into()) as i64),
            _ => Move::Key {
                ms: chance.below(2 * u64::from(self.window_ms)) as i64,
                key: signal.letter,
            },
        })
    }
}
