//! The course of a game: three reels, spun until the spins or the money run out.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::rules::{MAX_AMOUNT, MAX_CAPITAL, MAX_SPINS, Slots};
use super::{Error, Spin};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict};
use crate::games::common::limits::within;

impl Slots {
    /// What `spin` adds to a capital that can pay for it.
    pub(super) fn gain(&self, spin: Spin) -> i32 {
        spin.line()
            .map_or(-(self.cost as i32), |line| self.prizes[line] as i32)
    }

    pub(super) fn is_over(&self, view: &View) -> bool {
        view.capital == 0 || view.spins == self.spins
    }
}

/// The whole position: nothing is hidden.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// What the player has.
    pub capital: u32,
    /// How many spins were made.
    pub spins: u32,
    /// The latest of them.
    pub(super) last: Option<Spin>,
    /// What it won; a loss is negative.
    pub(super) last_gain: i32,
}

impl Game for Slots {
    const NAME: &'static str = "slots";
    const HAS_HOST_MOVES: bool = false;

    type State = View;
    type Move = Spin;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        0..=0
    }

    fn check(&self) -> Result<(), Error> {
        within("capital", self.capital, 1..=MAX_CAPITAL)?;
        within("spins", self.spins, 1..=MAX_SPINS)?;
        within("cost", self.cost, 0..=MAX_AMOUNT)?;
        for prize in self.prizes {
            within("prizes", prize, 0..=MAX_AMOUNT)?;
        }
        Ok(())
    }

    fn start(&self, _setup: &Setup) -> View {
        View {
            capital: self.capital,
            spins: 0,
            last: None,
            last_gain: 0,
        }
    }

    fn turn(&self, state: &View) -> Turn {
        if !self.is_over(state) {
            return Turn::Chance(Key::new("spin", [state.spins as usize]));
        }
        let verdict = Verdict::of(state.capital.cmp(&self.capital));
        Turn::Over(Outcome::new([(verdict, state.capital.into())]))
    }

    fn parse(&self, _view: &View, _by: By, text: &str) -> Result<Spin, Error> {
        text.parse()
    }

    fn apply(&self, state: &mut View, by: By, spin: &Spin) -> Result<(), Error> {
        if by != By::Chance {
            return Err(Error::NotASpin);
        }
        let capital = state.capital.saturating_add_signed(self.gain(*spin));
        *state = View {
            capital,
            spins: state.spins + 1,
            last: Some(*spin),
            last_gain: capital as i32 - state.capital as i32,
        };
        Ok(())
    }

    fn view(&self, state: &View, _seat: Option<Seat>) -> View {
        state.clone()
    }

    fn legal(&self, _view: &View) -> Option<Vec<Spin>> {
        Some(Vec::new())
    }

    fn draw(&self, _state: &View, chance: &mut Chance) -> Option<Spin> {
        Some(Spin::random(chance))
    }
}
