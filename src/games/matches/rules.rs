//! Each turn takes from one match up to a limit. The goal says who wins when the pile is gone.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::engine::{By, Game, Mode, Outcome, Seat, Setup, Turn};

pub(super) const MAX_PILE: u64 = 1_000_000_000_000_000_000;
/// The largest pile that is played out, one turn at a time.
pub(super) const MAX_PLAYED_PILE: u64 = 10_000;
pub(super) const MAX_TAKE: u64 = 1000;

/// Who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Whoever takes the last match loses.
    LastLoses,
    /// Whoever takes the last match wins.
    LastWins,
    /// Whoever ends with an even number of matches wins.
    EvenWins,
}

/// The rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matches {
    pub(super) pile: u64,
    pub(super) take: u64,
    pub(super) goal: Goal,
    /// Whether a person chooses the pile, with `pile` on offer.
    pub(super) ask_pile: bool,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Takes so many matches.
    Take(u64),
    /// Sets the size of the pile, where the rules ask for it.
    Pile(u64),
}

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The pile is empty, or above this limit.
    #[error("the pile must hold 1 to {0} matches")]
    Pile(u64),
    /// The limit on a turn is zero, or too high.
    #[error("the most that a turn takes must be 1 to {MAX_TAKE}")]
    TakeLimit,
    /// With an even pile both players, or neither, would end with an even number.
    #[error("the pile must be odd for the even-wins goal")]
    EvenPile,
    /// The move does not take from one match up to this many.
    #[error("take 1 to {0} matches")]
    Take(u64),
}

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
    /// A game with `pile` matches, of which a turn takes 1 to `take`.
    pub fn new(pile: u64, take: u64, goal: Goal) -> Result<Matches, Error> {
        let game = Matches {
            pile,
            take,
            goal,
            ask_pile: false,
        };
        game.check().map(|()| game)
    }

    pub(super) fn check_pile(&self, pile: u64, limit: u64) -> Result<(), Error> {
        if !(1..=limit).contains(&pile) {
            return Err(Error::Pile(limit));
        }
        if self.goal == Goal::EvenWins && pile.is_multiple_of(2) {
            return Err(Error::EvenPile);
        }
        Ok(())
    }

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

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Take(count) => write!(formatter, "{count}"),
            Move::Pile(pile) => write!(formatter, "pile {pile}"),
        }
    }
}
