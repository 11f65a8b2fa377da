//! A reflex test: type each letter as soon as it appears.

#[cfg(feature = "app")]
pub(crate) mod listing;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::timing::Stimulus;
pub use super::timing::{Drill, Error, Move, Reaction, Signal, Trial, View};
use crate::engine::{By, Chance, Game, Mode, Seat, Setup, Turn};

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

impl Game for ReflexLetters {
    const NAME: &'static str = "reflex-letters";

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
        self.drill.apply(Stimulus::Letter, state, by, *mv)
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
        Some(self.drill.draw(Stimulus::Letter, chance))
    }
}
