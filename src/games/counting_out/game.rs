//! A game: chance draws the count, a player may pick a place, and people leave one by one.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::count::MAX_NUMBER;
use super::rules::{MAX_NAME_CHARS, MAX_PLAYED};
use super::{Count, CountingOut, Error, Move};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn, Verdict};
use crate::games::common::limits::within;

pub(super) const PICKER: Seat = Seat(0);

/// The whole position: nothing is hidden.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is.
    pub seat: Option<Seat>,
    /// The count, once it is drawn.
    pub count: Option<Count>,
    /// Whether a player picks a place.
    pub(super) has_picker: bool,
    /// The place that they picked.
    pub pick: Option<u64>,
    /// The places still standing, starting with the one that is counted next.
    pub standing: Vec<u64>,
    /// The places that have left, in order.
    pub out: Vec<u64>,
}

impl View {
    pub(super) fn awaits_pick(&self) -> bool {
        self.count.is_some() && self.has_picker && self.pick.is_none()
    }

    /// The last one left, once the game is over.
    pub(super) fn winner(&self) -> Option<u64> {
        match self.standing[..] {
            [last] if self.count.is_some() && !self.awaits_pick() => Some(last),
            _ => None,
        }
    }

    /// Where in `standing` the count ends next.
    fn next_out(&self) -> Option<usize> {
        Some((self.count?.step() - 1).checked_rem(self.standing.len() as u64)? as usize)
    }
}

impl Game for CountingOut {
    const NAME: &'static str = "counting-out";
    const HAS_HOST_MOVES: bool = false;

    type State = View;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        0..=1
    }

    fn check(&self) -> Result<(), Error> {
        if self.people > MAX_PLAYED {
            return Err(Error::TooManyToPlay);
        }
        Count::new(self.people, self.min_step, self.start.unwrap_or(1))?;
        within("max-step", self.max_step, 1..=MAX_NUMBER)?;
        if self.min_step > self.max_step {
            return Err(Error::StepsReversed);
        }
        if !self.names.is_empty() && self.names.len() as u64 != self.people {
            return Err(Error::NameCount {
                names: self.names.len(),
                people: self.people,
            });
        }
        for (name, place) in self.names.iter().zip(1..) {
            let is_number = name.parse::<u64>().is_ok();
            if is_number
                || !(1..=MAX_NAME_CHARS).contains(&name.chars().count())
                || name.contains(char::is_control)
            {
                return Err(Error::BadName(name.clone()));
            }
            if self.place_of(name) != Ok(place) {
                return Err(Error::SameName(name.clone()));
            }
        }
        Ok(())
    }

    fn start(&self, setup: &Setup) -> View {
        View {
            seat: None,
            count: None,
            has_picker: setup.seats() > 0,
            pick: None,
            standing: (1..=self.people).collect(),
            out: Vec::new(),
        }
    }

    fn turn(&self, state: &View) -> Turn {
        match (state.winner(), state.pick) {
            (Some(winner), Some(pick)) => Turn::Over(Outcome::new([if pick == winner {
                (Verdict::Win, 1.0)
            } else {
                (Verdict::Loss, 0.0)
            }])),
            (Some(winner), None) => Turn::Over(Outcome::won_by(
                Some(Seat(winner as usize - 1)),
                self.people as usize,
            )),
            _ if state.count.is_none() => Turn::Chance(Key::new("count", [])),
            _ if state.awaits_pick() => Turn::of(PICKER),
            _ => Turn::Answer(None),
        }
    }

    fn parse(&self, _view: &View, by: By, text: &str) -> Result<Move, Error> {
        let number = |word: &str| word.parse().map_err(|_| Error::NotNow);
        match (by, &text.split_whitespace().collect::<Vec<_>>()[..]) {
            (By::Seat(_), _) => self.place_of(text).map(Move::Pick),
            (By::Chance, ["start", start, "step", step]) => {
                self.count(number(step)?, number(start)?).map(Move::Draw)
            }
            (By::Answer, ["out", place]) => number(place).map(Move::Out),
            _ => Err(Error::NotNow),
        }
    }

    fn apply(&self, state: &mut View, by: By, mv: &Move) -> Result<(), Error> {
        match (by, *mv, state.next_out()) {
            (By::Chance, Move::Draw(count), _) => {
                state.count = Some(self.count(count.step(), count.start())?);
                state.standing.rotate_left(count.start() as usize - 1);
            }
            (By::Seat(_), Move::Pick(place), _) => state.pick = Some(self.checked_place(place)?),
            (By::Answer, Move::Out(place), Some(index)) if state.standing[index] == place => {
                state.standing.rotate_left(index + 1);
                state.out.extend(state.standing.pop());
            }
            _ => return Err(Error::NotNow),
        }
        Ok(())
    }

    fn view(&self, state: &View, seat: Option<Seat>) -> View {
        View {
            seat,
            ..state.clone()
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        Some(
            (1..=self.people)
                .filter(|_| view.awaits_pick())
                .map(Move::Pick)
                .collect(),
        )
    }

    fn draw(&self, _state: &View, chance: &mut Chance) -> Option<Move> {
        let start = 1 + chance.below(self.people);
        let step = self.min_step + chance.below(self.max_step - self.min_step + 1);
        self.count(step, self.start.unwrap_or(start))
            .ok()
            .map(Move::Draw)
    }

    fn answer(&self, state: &View) -> Option<Move> {
        Some(Move::Out(state.standing[state.next_out()?]))
    }
}
