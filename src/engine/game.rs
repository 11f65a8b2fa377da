//! The rules of a game, as a pure state machine.

use std::cmp::Ordering;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{By, Chance, Key, Mode, Seat, Setup, WordListId};

/// The rules of a game. `Self` holds their parameters, and is what a record's header stores.
///
/// Everything that happens is a move: a decision, a roll of the dice, an answer. A move's [`Display`]
/// form is its one notation, for typing, records and bots alike.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The name in records and on the command line.
    const NAME: &'static str;

    /// Whether the host has any move. If not, the table refuses one without asking the game.
    const HAS_HOST_MOVES: bool = true;

    /// The whole position, secrets included.
    type State: Clone + Debug + PartialEq + Send + Sync;
    /// Anything that can happen.
    type Move: Clone + Debug + PartialEq + Display + Send + Sync;
    /// What one seat, or a spectator, may know. Bots get it as JSON.
    type View: Clone + Debug + PartialEq + Serialize + Send + Sync;
    /// Why rules or a move were refused.
    type Error: std::error::Error + Send + Sync + 'static;

    /// How many seats a table may open with.
    fn seats(&self, mode: Mode) -> RangeInclusive<usize>;

    /// Refuses impossible rules. Rules read from a record have passed through no constructor.
    fn check(&self) -> Result<(), Self::Error> {
        Ok(())
    }

    /// The position before the first move.
    fn start(&self, setup: &Setup) -> Self::State;

    /// Who moves next.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Reads a move of `by`, who sees `view`: a seat's own, the keeper's for an answer, else a spectator's.
    fn parse(&self, view: &Self::View, by: By, text: &str) -> Result<Self::Move, Self::Error>;

    /// Makes a move, or leaves `state` untouched and says why not.
    ///
    /// The table has checked that it is the turn of `by`, except for the host, who has none.
    fn apply(&self, state: &mut Self::State, by: By, mv: &Self::Move) -> Result<(), Self::Error>;

    /// What `seat` knows; `None` is a spectator.
    fn view(&self, state: &Self::State, seat: Option<Seat>) -> Self::View;

    /// The decisions open to the viewer on their turn, or `None` if there are too many to list.
    fn legal(&self, view: &Self::View) -> Option<Vec<Self::Move>>;

    /// Any legal decision. Games that cannot list their moves must override this.
    fn random(&self, view: &Self::View, chance: &mut Chance) -> Option<Self::Move> {
        chance.pick(&self.legal(view)?).cloned()
    }

    /// The outcome of a [`Turn::Chance`]. Seeds rely on the method, so it must never change.
    fn draw(&self, _state: &Self::State, _chance: &mut Chance) -> Option<Self::Move> {
        None
    }

    /// The move for a [`Turn::Answer`], or `None` when only a person knows it.
    fn answer(&self, _state: &Self::State) -> Option<Self::Move> {
        None
    }

    /// A minimal set of answers that cannot all be true, counting the [`By::Answer`] moves from 0. A game that
    /// has no answers counts all its moves.
    ///
    /// [`apply`](Game::apply) accepts a contradictory answer, and any moves after it, so that several wrong
    /// entries can be corrected in any order. The table takes no new move until the conflict is gone.
    fn conflict(&self, _state: &Self::State) -> Option<Vec<usize>> {
        None
    }

    /// The name of the person whom this move of the host seats after the others, if it seats one.
    fn newcomer(&self, _mv: &Self::Move) -> Option<String> {
        None
    }

    /// The word list that secrets come from, which a record names but does not hold.
    fn word_list(&self) -> Option<WordListId> {
        None
    }
}

/// Who moves next.
#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    /// These seats decide, in any order.
    Seats(Vec<Seat>),
    /// Chance moves. What it draws depends on the seed and this key alone.
    Chance(Key),
    /// A fact is due, from the seat that keeps it if one does.
    Answer(Option<Seat>),
    /// Nobody: the game has ended.
    Over(Outcome),
}

impl Turn {
    /// The turn of one seat.
    pub fn of(seat: Seat) -> Turn {
        Turn::Seats(vec![seat])
    }
}

/// How a game ended for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Won.
    Win,
    /// Neither won nor lost.
    Draw,
    /// Lost.
    Loss,
}

impl Verdict {
    /// The verdict of a side that ends ahead, level or behind.
    pub(crate) fn of(lead: Ordering) -> Verdict {
        match lead {
            Ordering::Greater => Verdict::Win,
            Ordering::Equal => Verdict::Draw,
            Ordering::Less => Verdict::Loss,
        }
    }
}

/// One side's result.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// Won, drawn or lost.
    pub verdict: Verdict,
    /// The score, in the game's own unit.
    pub score: f64,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// One result for each seat. A game that plays itself lists its sides instead.
    pub standings: Vec<Standing>,
}

impl Outcome {
    /// The verdict and score of each side, in order.
    pub fn new(sides: impl IntoIterator<Item = (Verdict, f64)>) -> Outcome {
        let standings = sides
            .into_iter()
            .map(|(verdict, score)| Standing { verdict, score });
        Outcome {
            standings: standings.collect(),
        }
    }

    /// `winner` scores 1 and the others 0. Without a winner all draw, and share the point.
    pub fn won_by(winner: Option<Seat>, seats: usize) -> Outcome {
        Outcome::new((0..seats).map(|seat| match winner {
            Some(Seat(index)) if index == seat => (Verdict::Win, 1.0),
            Some(_) => (Verdict::Loss, 0.0),
            None => (Verdict::Draw, 1.0 / seats as f64),
        }))
    }

    /// The highest score wins; sides that share it draw.
    pub fn highest_wins(scores: &[f64]) -> Outcome {
        let top = scores.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let leaders = scores.iter().filter(|&&score| score == top).count();
        let lead = if leaders == 1 {
            Verdict::Win
        } else {
            Verdict::Draw
        };
        Outcome::new(
            scores
                .iter()
                .map(|&score| (if score == top { lead } else { Verdict::Loss }, score)),
        )
    }
}
