//! A reflex test: press a key as soon as each sound is heard.

#[cfg(feature = "app")]
pub(crate) mod listing;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::timing::Stimulus;
pub use super::timing::{Drill, Error, Move, Reaction, Signal, Trial, View};
use crate::engine::{By, Chance, Game, Mode, Seat, Setup, Turn};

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

impl Game for ReflexSound {
    const NAME: &'static str = "reflex-sound";

    type State = View;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        1..=1
    }

    fn check(&self) -> Result<(), Error> {
        self.drill.check()
    }

    fn start(&self, _setup: &Setup) -> View {
        View::default()
    }

    fn turn(&self, state: &View) -> Turn {
        self.drill.turn(state)
    }

    fn parse(&self, _view: &View, _by: By, text: &str) -> Result<Move, Error> {
        text.parse()
    }

    fn apply(&self, state: &mut View, by: By, mv: &Move) -> Result<(), Error> {
        self.drill.apply(Stimulus::Sound, state, by, *mv)
    }

    fn view(&self, state: &View, seat: Option<Seat>) -> View {
        state.seen_by(seat)
    }

    fn legal(&self, _view: &View) -> Option<Vec<Move>> {
        None
    }

    fn random(&self, view: &View, chance: &mut Chance) -> Option<Move> {
        self.drill.random(view, chance)
    }

    fn draw(&self, _state: &View, chance: &mut Chance) -> Option<Move> {
        Some(self.drill.draw(Stimulus::Sound, chance))
    }
}
