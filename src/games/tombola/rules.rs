//! The house rules, and the order of play.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Error, Move, NUMBERS, Prize, State, View};
use crate::engine::{By, Chance, Game, Key, Mode, Seat, Setup, Turn};
use crate::games::limits::within;

/// The house rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tombola {
    /// The cards that each player gets on screen, unless the host says otherwise.
    pub cards: usize,
    /// What a card costs each round, in cents.
    pub price: u32,
    /// The parts of the pot that go to each prize, from ambo to tombolino.
    pub shares: [u32; 6],
    /// Whether the second full card wins a prize too.
    pub tombolino: bool,
    /// Whether a row that has won is barred from the next prize.
    pub bar_row: bool,
    /// The rounds to play. The host may always open one more.
    pub rounds: usize,
}

impl Tombola {
    pub(crate) const MAX_PLAYERS: usize = 1000;
    /// For one player.
    pub(crate) const MAX_CARDS: usize = 60;
    pub(crate) const MAX_PRICE: u32 = 100_000;
    pub(crate) const MAX_SHARE: u32 = 1000;
    pub(crate) const MAX_ROUNDS: usize = 100;
    /// Where the cards on screen begin: well past the series that a family prints.
    pub(super) const SCREEN_SERIES: RangeInclusive<u32> = 1000..=8999;

    /// The caller's board alone: nobody gets a card unless the host gives one.
    pub fn board() -> Self {
        Self {
            cards: 0,
            ..Self::cards()
        }
    }

    /// One round, with a card each at a price of 1.00.
    pub fn cards() -> Self {
        Self {
            cards: 1,
            price: 100,
            shares: [5, 10, 15, 20, 50, 15],
            tombolino: false,
            bar_row: false,
            rounds: 1,
        }
    }

    /// The prizes of a round, in order.
    pub(super) fn prizes(&self) -> &'static [Prize] {
        let last = if self.tombolino {
            Prize::Tombolino
        } else {
            Prize::Tombola
        };
        &Prize::ALL[..=last as usize]
    }

    pub(super) fn share(&self, prize: Prize) -> i64 {
        self.shares[prize as usize].into()
    }
}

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
        } else if state.round.number < self.rounds {
            Turn::Chance(Key::new("round", []))
        } else {
            Turn::Over(state.outcome())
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
            (By::Host, Move::Join(name, cards)) => state.join(self, name, cards),
            (By::Host, Move::Give(who, cards)) => state.give(self, who, cards),
            (By::Host, Move::Return(who)) => state.take_back(self, who),
            (By::Host, Move::Shout(who)) => state.shout(who.as_ref()),
            (By::Host, Move::Award(prize, who)) => state.award(self, *prize, who),
            (By::Host | By::Answer, Move::Resume) => state.resume(),
            _ => Err(Error::NotNow),
        }?;
        state.last = Some(event);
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
            Move::Join(name, _) => Some(name.clone()),
            _ => None,
        }
    }
}
