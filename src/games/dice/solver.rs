//! The odds of a hand. They are even, so no way of betting gains anything on average.

use std::cmp::Ordering;

use super::game::USUAL_STAKE;
use super::{Cents, Dice, Error, Move, Phase, Roll, View};
use crate::engine::{Advice, Better, Budget, Game, Solver};

/// What the `best` seat bets on every hand.
pub(super) const USUAL_BET: Cents = Cents(USUAL_STAKE.0 / 10);

/// How the equally likely rolls of four dice turn out for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Odds {
    /// The rolls that win.
    pub wins: u32,
    /// The rolls that tie.
    pub ties: u32,
    /// The rolls that lose.
    pub losses: u32,
}

impl Odds {
    /// Counts every roll.
    pub fn of_a_hand() -> Odds {
        let pairs = || (1..=6).flat_map(|first| (1..=6).map(move |second| [first, second]));
        let rolls =
            || pairs().flat_map(|player| pairs().map(move |computer| Roll { player, computer }));
        let count =
            |result: Ordering| rolls().filter(|roll| roll.result() == result).count() as u32;
        Odds {
            wins: count(Ordering::Greater),
            ties: count(Ordering::Equal),
            losses: count(Ordering::Less),
        }
    }

    /// How many rolls there are.
    pub(super) fn rolls(&self) -> u32 {
        self.wins + self.ties + self.losses
    }
}

/// Values a move by the net gain to be expected in the end. That is the gain so far, whatever the move.
#[derive(Clone, Copy, Debug)]
pub struct Gambler {
    rules: Dice,
}

impl Gambler {
    /// The solver for these rules.
    pub fn new(rules: Dice) -> Result<Gambler, Error> {
        rules.check().map(|()| Gambler { rules })
    }

    fn advice(&self, view: &View, also: Option<Move>) -> Advice<Move> {
        let mut moves = Vec::from_iter(self.rules.computer_move(view, || USUAL_BET));
        for mv in (view.phase == Phase::Betting)
            .then_some(Move::Stop)
            .into_iter()
            .chain(also)
        {
            if !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        Advice::new(
            "euros",
            Better::Higher,
            moves.into_iter().map(|mv| (mv, view.gain.euros())),
        )
    }
}

impl Solver<Dice> for Gambler {
    fn advise(&self, view: &View, _budget: &Budget) -> Advice<Move> {
        self.advice(view, None)
    }

    fn appraise(&self, view: &View, mv: &Move, _budget: &Budget) -> Advice<Move> {
        self.advice(view, Some(*mv))
    }
}
