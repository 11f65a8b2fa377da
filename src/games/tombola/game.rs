//! The order of play.

use std::ops::RangeInclusive;

use super::{Error, Move, NUMBERS, State, Tombola, View};
use crate::engine::{By, Chance, Game, Key, Mode, Seat, Setup, Turn};
use crate::games::common::limits::within;

impl Game for Tombola {
    const NAME: &'static str = "tombola";

    type State = State;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _: Mode) -> RangeInclusive<usize> {
        0..=Self::MAX_PLAYERS
    }

    fn check(&self) -> Result<(), Error> {
        within("cards", self.cards, 0..=Self::MAX_CARDS)?;
        within("price", self.price, 0..=Self::MAX_PRICE)?;
        within("rounds", self.rounds, 1..=Self::MAX_ROUNDS)?;
        for share in self.shares {
            within("shares", share, 0..=Self::MAX_SHARE)?;
        }
        if self.prizes().iter().all(|&prize| self.share(prize) == 0) {
            return Err(Error::NoShares);
        }
        Ok(())
    }

    fn start(&self, setup: &Setup) -> State {
        State::new(self, setup)
    }

    fn turn(&self, state: &State) -> Turn {
        if state.awaits_series() {
            Turn::Chance(Key::new("series", []))
        } else if state.shouts.is_some() {
            Turn::Answer(None)
        } else if !state.round.is_over(self) {
            Turn::Chance(Key::new(
                "number",
                [state.round.number, state.round.drawn.len()],
            ))
        } else if let Some(outcome) = &state.outcome {
            Turn::Over(outcome.clone())
        } else {
            Turn::Chance(Key::new("round", []))
        }
    }

    fn parse(&self, _: &View, _: By, text: &str) -> Result<Move, Error> {
        Move::parse(text, self.cards)
    }

    fn apply(&self, state: &mut State, by: By, mv: &Move) -> Result<(), Error> {
        let event = match (by, mv) {
            (By::Chance, Move::Series(series)) => state.open_series(self, *series),
            (By::Chance, Move::Number(number)) => state.draw(self, *number),
            (By::Chance, Move::Round) if state.round.is_over(self) => state.next_round(self),
            (By::Host, Move::Round) => state.next_round(self),
            (By::Host, Move::Join(name, cards)) => state.join(self, name, cards, false),
            (By::Host, Move::Arrive(name, cards)) => state.join(self, name, cards, true),
            (By::Host, Move::Admit(who)) => state.admit(self, who),
            (By::Host, Move::Refund(who, cards)) => state.refund(self, who, cards),
            (By::Host, Move::Remove(who)) => state.remove(self, who),
            (By::Host, Move::Revoke(prize, who)) => state.revoke(*prize, who),
            (By::Host, Move::Give(who, cards)) => state.give(self, who, cards),
            (By::Host, Move::Return(who)) => state.take_back(self, who),
            (By::Host, Move::Shout(who)) => state.shout(who.as_ref()),
            (By::Host, Move::Award(prize, who)) => state.award(self, *prize, who),
            (By::Host | By::Answer, Move::Resume) => state.resume(),
            _ => Err(Error::NotNow),
        }?;
        state.note(self, event);
        Ok(())
    }

    fn view(&self, state: &State, seat: Option<Seat>) -> View {
        View::of(self, state, seat)
    }

    fn legal(&self, _: &View) -> Option<Vec<Move>> {
        Some(Vec::new())
    }

    fn draw(&self, state: &State, chance: &mut Chance) -> Option<Move> {
        if state.awaits_series() {
            let (first, last) = Self::SCREEN_SERIES.into_inner();
            return Some(Move::Series(
                first + chance.below((last - first + 1).into()) as u32,
            ));
        }
        if state.round.is_over(self) {
            return Some(Move::Round);
        }
        let bag: Vec<u8> = (1..=NUMBERS)
            .filter(|&number| !state.round.is_out(number))
            .collect();
        chance.pick(&bag).copied().map(Move::Number)
    }

    fn newcomer(&self, mv: &Move) -> Option<String> {
        match mv {
            Move::Join(name, _) | Move::Arrive(name, _) => Some(name.clone()),
            _ => None,
        }
    }
}
