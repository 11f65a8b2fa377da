//! Each turn takes from one match up to a limit. The goal says who wins when the pile is gone.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::rules::{Goal, MAX_PILE, MAX_PLAYED_PILE, MAX_TAKE, Matches};
use super::{Error, Move};
use crate::engine::{By, Game, Mode, Outcome, Seat, Setup, Turn};

/// The position. Nothing is hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The matches on the table.
    pub left: u64,
    /// The matches that each seat has taken.
    pub held: [u64; 2],
    /// The seat to move.
    pub mover: Seat,
    /// How many the last turn took; 0 before the first.
    pub last_taken: u64,
    /// The seat that has still to choose the pile.
    #[serde(skip)]
    pub(super) chooser: Option<Seat>,
    #[serde(skip)]
    pub(super) viewer: Option<Seat>,
}

impl Matches {
    pub(super) fn most_to_take(&self, view: &View) -> u64 {
        self.take.min(view.left)
    }

    pub(super) fn winner(&self, view: &View) -> Option<Seat> {
        (view.left == 0).then(|| match self.goal {
            Goal::LastLoses => view.mover,
            Goal::LastWins => view.mover.next(2),
            Goal::EvenWins => Seat((view.held[0] % 2) as usize),
        })
    }
}

impl Game for Matches {
    const NAME: &'static str = "matches";
    const HAS_HOST_MOVES: bool = false;

    type State = View;
    type Move = Move;
    type View = View;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        2..=2
    }

    fn check(&self) -> Result<(), Error> {
        if !(1..=MAX_TAKE).contains(&self.take) {
            return Err(Error::TakeLimit);
        }
        self.check_pile(self.pile, MAX_PILE)
    }

    fn start(&self, setup: &Setup) -> View {
        let chooser = [Seat(0), Seat(1)]
            .into_iter()
            .find(|&seat| self.ask_pile && setup.is_human(seat));
        View {
            left: self.pile,
            held: [0; 2],
            mover: Seat(0),
            last_taken: 0,
            chooser,
            viewer: None,
        }
    }

    fn turn(&self, state: &View) -> Turn {
        match (state.chooser, self.winner(state)) {
            (Some(seat), _) => Turn::Answer(Some(seat)),
            (None, Some(seat)) => Turn::Over(Outcome::won_by(Some(seat), 2)),
            (None, None) => Turn::of(state.mover),
        }
    }

    fn parse(&self, view: &View, by: By, text: &str) -> Result<Move, Error> {
        let text = text.to_lowercase();
        let number = |words: &[&str]| {
            words
                .iter()
                .find_map(|word| text.strip_prefix(word))
                .unwrap_or(&text)
                .trim()
                .parse()
        };
        match by {
            By::Answer => number(&["pile"])
                .map(Move::Pile)
                .map_err(|_| Error::Pile(MAX_PLAYED_PILE)),
            _ => number(&["take", "prendo", "prendi"])
                .map(Move::Take)
                .map_err(|_| Error::Take(self.most_to_take(view))),
        }
    }

    fn apply(&self, state: &mut View, by: By, mv: &Move) -> Result<(), Error> {
        let most = self.most_to_take(state);
        match (by, *mv) {
            (By::Answer, Move::Pile(pile)) => {
                self.check_pile(pile, MAX_PLAYED_PILE)?;
                state.left = pile;
                state.chooser = None;
            }
            (By::Seat(seat), Move::Take(count)) if (1..=most).contains(&count) => {
                state.left -= count;
                state.held[seat.0] += count;
                state.last_taken = count;
                state.mover = seat.next(2);
            }
            _ => return Err(Error::Take(most)),
        }
        Ok(())
    }

    fn view(&self, state: &View, seat: Option<Seat>) -> View {
        View {
            viewer: seat,
            ..state.clone()
        }
    }

    fn legal(&self, view: &View) -> Option<Vec<Move>> {
        let most = if view.chooser.is_some() {
            0
        } else {
            self.most_to_take(view)
        };
        Some((1..=most).map(Move::Take).collect())
    }
}
