//! The course of a game: one signal, one key, and the time between them.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::rules::{MAX_SECONDS, ThirtySeconds};
use super::{Error, Move, Signal};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict};
use crate::games::common::limits::within;
use crate::games::common::timing::PLAYER;

/// The wait for the sound, in milliseconds.
const LEAD_IN: RangeInclusive<u32> = 1000..=2000;

/// The whole position.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is.
    pub seat: Option<Seat>,
    /// The sound that starts the clock, while its key is awaited.
    pub pending: Option<Signal>,
    /// How many keys came before the sound. Each starts the game afresh.
    pub(super) false_starts: usize,
    /// The milliseconds from the sound to the key, once it is pressed.
    pub real_ms: Option<u32>,
}

impl Game for ThirtySeconds {
    const NAME: &'static str = "thirty-seconds";
    const HAS_HOST_MOVES: bool = false;

    type State = View;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        1..=1
    }

    fn check(&self) -> Result<(), Error> {
        Ok(within("seconds", self.seconds, 1..=MAX_SECONDS)?)
    }

    fn start(&self, _setup: &Setup) -> View {
        View::default()
    }

    fn turn(&self, state: &View) -> Turn {
        match (state.real_ms, state.pending) {
            (Some(real_ms), _) => {
                let verdict = if self.is_close(real_ms) {
                    Verdict::Win
                } else {
                    Verdict::Loss
                };
                Turn::Over(Outcome::new([(
                    verdict,
                    real_ms.abs_diff(self.presumed_ms()).into(),
                )]))
            }
            (None, Some(_)) => Turn::of(PLAYER),
            (None, None) => Turn::Chance(Key::new("signal", [state.false_starts])),
        }
    }

    fn parse(&self, _view: &View, _by: By, text: &str) -> Result<Move, Error> {
        text.parse()
    }

    fn apply(&self, state: &mut View, by: By, mv: &Move) -> Result<(), Error> {
        match (by, *mv) {
            (By::Chance, Move::Wait(signal))
                if signal.letter.is_none() && LEAD_IN.contains(&signal.gap_ms) =>
            {
                state.pending = Some(signal);
            }
            (By::Seat(_), Move::Key { ms, .. }) => {
                state.pending = None;
                if ms < 0 {
                    state.false_starts += 1;
                } else {
                    state.real_ms = Some(u32::try_from(ms).unwrap_or(u32::MAX));
                }
            }
            _ => return Err(Error::NotNow),
        }
        Ok(())
    }

    fn view(&self, state: &View, seat: Option<Seat>) -> View {
        View {
            seat,
            pending: state.pending.map(|signal| signal.seen_by(seat)),
            ..*state
        }
    }

    fn legal(&self, _view: &View) -> Option<Vec<Move>> {
        None
    }

    fn random(&self, _view: &View, chance: &mut Chance) -> Option<Move> {
        Some(Move::key_after(
            chance.below(2 * u64::from(self.presumed_ms())) as i64,
        ))
    }

    fn draw(&self, _state: &View, chance: &mut Chance) -> Option<Move> {
        let gap_ms = LEAD_IN.start() + chance.index(LEAD_IN.count()) as u32;
        Some(Move::Wait(Signal {
            gap_ms,
            letter: None,
        }))
    }
}
