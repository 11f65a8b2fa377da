//! The course of a game: a few crossings, each with its own roll of crates.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::quay::MAX_CRATES;
use super::rules::{Ferry, MAX_CROSSINGS, MAX_LEAN};
use super::{Error, Load, Move, Quay, Side};
use crate::engine::{By, Chance, Game, Key, Mode, Outcome, Seat, Setup, Turn};
use crate::games::common::limits::within;

impl Ferry {
    pub(super) fn loads(&self, view: &View) -> impl Iterator<Item = Load> + use<> {
        view.quay.loads(view.lean, self.lean)
    }

    /// Whether the ferry is at the quay with room for a crate. If not, it has sailed.
    pub(super) fn is_loading(&self, view: &View) -> bool {
        self.loads(view).next().is_some()
    }

    /// The load that makes itself, since there is no other but its mirror image on a level ferry.
    pub(super) fn forced(&self, view: &View) -> Option<Load> {
        let mut loads = self
            .loads(view)
            .filter(|load| view.lean != 0 || load.side == Side::Left);
        loads.next().filter(|_| loads.next().is_none())
    }

    pub(super) fn has_choice(&self, view: &View) -> bool {
        self.is_loading(view) && self.forced(view).is_none()
    }

    pub(super) fn is_over(&self, view: &View) -> bool {
        view.crossing == self.crossings && !self.is_loading(view)
    }

    /// The obvious move: the heaviest crate that fits, where it leaves the ferry most level.
    pub(super) fn greedy(&self, view: &View) -> Option<Move> {
        self.loads(view)
            .min_by_key(|load| (Reverse(load.weight), load.lean_after(view.lean).abs()))
            .map(Move::Load)
    }

    /// A weight alone will do when its side is forced, or makes no difference.
    pub(super) fn read_load(&self, view: &View, text: &str) -> Result<Load, Error> {
        let (weight, side) = text.split_at(
            text.find(|c: char| !c.is_ascii_digit())
                .unwrap_or(text.len()),
        );
        let weight = weight.parse().map_err(|_| Error::NotALoad)?;
        let side = match (
            side.trim(),
            self.loads(view)
                .filter(|load| load.weight == weight)
                .count(),
        ) {
            ("", 2) if view.lean != 0 => None,
            ("", _) => Some(if view.lean < 0 {
                Side::Right
            } else {
                Side::Left
            }),
            (word, _) => Side::read(word),
        };
        side.map(|side| Load { weight, side })
            .ok_or(Error::NotALoad)
    }

    fn load(&self, state: &mut View, load: Load) -> Result<(), Error> {
        let lean = load.lean_after(state.lean);
        if state.quay.count(load.weight) == 0 {
            return Err(Error::NoSuchCrate(load.weight));
        }
        if lean.unsigned_abs() > self.lean {
            return Err(Error::Capsizes {
                lean: lean.unsigned_abs(),
                limit: self.lean,
            });
        }
        state.forced = self.forced(state).is_some();
        state.quay = state.quay.without(load.weight);
        state.lean = lean;
        state.aboard.push(load);
        state.scores[state.mover.0] += u32::from(load.weight);
        state.mover = state.mover.next(2);
        Ok(())
    }
}

/// The whole position: nothing is hidden.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is.
    pub seat: Option<Seat>,
    /// The latest crossing, from 1; 0 before the first roll.
    pub crossing: u8,
    /// Its crates that are not aboard.
    pub quay: Quay,
    /// Its crates that are, in the order of loading.
    pub aboard: Vec<Load>,
    /// Whether the last of them was the only one that fitted.
    pub(super) forced: bool,
    /// The weight on the right less the weight on the left.
    pub lean: i8,
    /// Who loads next, if any crate fits.
    pub mover: Seat,
    /// What each seat has loaded in all.
    pub scores: [u32; 2],
}

/// The seats take turns to open a crossing.
pub(super) fn opener(crossing: u8) -> Seat {
    Seat(usize::from(crossing.is_multiple_of(2)))
}

impl Game for Ferry {
    const NAME: &'static str = "ferry";
    const HAS_HOST_MOVES: bool = false;

    type State = View;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        2..=2
    }

    fn check(&self) -> Result<(), Error> {
        within("crossings", self.crossings, 1..=MAX_CROSSINGS)?;
        within("crates", self.crates, 1..=MAX_CRATES)?;
        Ok(within("lean", self.lean, 1..=MAX_LEAN)?)
    }

    fn start(&self, _setup: &Setup) -> View {
        View {
            seat: None,
            crossing: 0,
            quay: Quay::default(),
            aboard: Vec::new(),
            forced: false,
            lean: 0,
            mover: opener(1),
            scores: [0; 2],
        }
    }

    fn turn(&self, state: &View) -> Turn {
        if self.has_choice(state) {
            Turn::of(state.mover)
        } else if self.is_loading(state) {
            Turn::Answer(None)
        } else if self.is_over(state) {
            Turn::Over(Outcome::won_by(Seat::ahead(state.scores), 2))
        } else {
            Turn::Chance(Key::new("crates", [state.crossing.into()]))
        }
    }

    fn parse(&self, view: &View, by: By, text: &str) -> Result<Move, Error> {
        match by {
            By::Chance => text.parse().map(Move::Roll),
            _ => self.read_load(view, text).map(Move::Load),
        }
    }

    fn apply(&self, state: &mut View, by: By, mv: &Move) -> Result<(), Error> {
        match (by, *mv) {
            (By::Chance, Move::Roll(quay)) if quay.crates().count() == usize::from(self.crates) => {
                let crossing = state.crossing + 1;
                *state = View {
                    crossing,
                    quay,
                    aboard: Vec::new(),
                    forced: false,
                    lean: 0,
                    mover: opener(crossing),
                    ..*state
                };
                Ok(())
            }
            (By::Chance, _) => Err(Error::NotARoll),
            (By::Seat(_) | By::Answer, Move::Load(load)) => self.load(state, load),
            _ => Err(Error::NotNow),
        }
    }

    fn view(&self, state: &View, seat: Option<Seat>) -> View {
        View {
            seat,
            ..state.clone()
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        Some(self.loads(view).map(Move::Load).collect())
    }

    fn answer(&self, state: &View) -> Option<Move> {
        self.forced(state).map(Move::Load)
    }

    fn draw(&self, _state: &View, chance: &mut Chance) -> Option<Move> {
        Some(Move::Roll(
            (0..self.crates).fold(Quay::default(), |quay, _| quay.with(chance.die())),
        ))
    }
}
