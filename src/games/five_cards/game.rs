//! The course of a game: two hands are dealt, and the stronger takes the pot.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::rules::{FiveCards, MAX_ANTE, MAX_HANDS};
use super::{Deal, Error};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn};
use crate::games::common::limits::within;

/// The whole position: nothing is hidden.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// How many hands were dealt.
    pub hands: u32,
    /// The latest of them.
    pub(super) last: Option<Deal>,
    /// The pot that it was played for.
    pub(super) last_pot: i64,
    /// What stays on the table for the next hand.
    pub pot: i64,
    /// What A and B have won; a loss is negative.
    pub balances: [i64; 2],
}

impl Game for FiveCards {
    const NAME: &'static str = "five-cards";
    const HAS_HOST_MOVES: bool = false;

    type State = View;
    type Move = Deal;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        0..=0
    }

    fn check(&self) -> Result<(), Error> {
        within("hands", self.hands, 1..=MAX_HANDS)?;
        Ok(within("ante", self.ante, 1..=MAX_ANTE)?)
    }

    fn start(&self, _setup: &Setup) -> View {
        View::default()
    }

    fn turn(&self, state: &View) -> Turn {
        if state.hands < self.hands {
            Turn::Chance(Key::new("deal", [state.hands as usize]))
        } else {
            Turn::Over(Outcome::highest_wins(
                &state.balances.map(|balance| balance as f64),
            ))
        }
    }

    fn parse(&self, _view: &View, _by: By, text: &str) -> Result<Deal, Error> {
        text.parse()
    }

    fn apply(&self, state: &mut View, by: By, deal: &Deal) -> Result<(), Error> {
        if by != By::Chance {
            return Err(Error::NotADeal);
        }
        let ante = i64::from(self.ante);
        let pot = std::mem::take(&mut state.pot) + 2 * ante;
        state.balances = state.balances.map(|balance| balance - ante);
        state.hands += 1;
        (state.last, state.last_pot) = (Some(*deal), pot);
        match deal.winner() {
            Some(winner) => state.balances[winner] += pot,
            None if state.hands == self.hands => {
                state.balances = state.balances.map(|balance| balance + pot / 2)
            }
            None => state.pot = pot,
        }
        Ok(())
    }

    fn view(&self, state: &View, _seat: Option<Seat>) -> View {
        state.clone()
    }

    fn legal(&self, _view: &View) -> Option<Vec<Deal>> {
        Some(Vec::new())
    }

    fn draw(&self, _state: &View, chance: &mut Chance) -> Option<Deal> {
        Some(Deal::random(chance))
    }
}
