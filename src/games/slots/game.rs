//! The rules: three reels, spun until the spins or the money run out.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Error, Spin};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict};
use crate::games::limits::within;

pub(super) const MAX_CAPITAL: u32 = 100_000;
pub(super) const MAX_SPINS: u32 = 1000;
pub(super) const MAX_AMOUNT: u32 = 100;

/// The rules of a game. Amounts are dollars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slots {
    /// What the player starts with, up to 100,000.
    pub capital: u32,
    /// The most spins, up to 1000.
    pub spins: u32,
    /// What a losing spin costs, up to 100.
    pub cost: u32,
    /// What `$$$`, `!!!`, `***`, `???`, two `$` and two `!` pay, each up to 100.
    pub prizes: [u32; 6],
}

impl Default for Slots {
    fn default() -> Slots {
        Slots {
            capital: 100,
            spins: 100,
            cost: 2,
            prizes: [10, 8, 6, 6, 5, 5],
        }
    }
}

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
