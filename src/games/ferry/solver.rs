//! Perfect play.
//!
//! A crossing changes nothing in the next but the score, so the best chance of winning comes from the best
//! margin in each. Margins are found by minimax over every quay, and summed over crossings by convolution.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::game::opener;
use super::{Error, Ferry, Load, Move, Quay, View};
use crate::engine::{Advice, Better, Budget, Game, Seat, Solver};

/// The chance of each margin.
type Spread = BTreeMap<i32, f64>;

/// How a game ends for one seat when both play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Odds {
    /// The chance of winning.
    pub win: f64,
    /// The chance of a draw.
    pub draw: f64,
    /// The chance of losing.
    pub loss: f64,
}

impl Odds {
    /// The expected score: a draw is half a win.
    pub fn score(&self) -> f64 {
        self.win + self.draw / 2.0
    }
}

/// Values a move by the chance of winning against perfect play, with a draw as half a win.
#[derive(Clone, Debug)]
pub struct Porter {
    rules: Ferry,
    /// By how much the mover outloads the other in the rest of a crossing, by quay and size of lean.
    margins: FxHashMap<(Quay, u8), i32>,
    /// What the first seat gains on the second in the crossings after each, from crossing 0.
    later: Vec<Spread>,
    mean_margin: f64,
}

impl Porter {
    /// Solves the game under these rules.
    pub fn new(rules: Ferry) -> Result<Porter, Error> {
        rules.check()?;
        let mut solver = Porter {
            rules,
            margins: FxHashMap::default(),
            later: Vec::new(),
            mean_margin: 0.0,
        };
        // Rolling one more die at a time meets every quay after all those that it can become.
        let mut rolls = BTreeMap::from([(Quay::default(), 1.0)]);
        for _ in 0..rules.crates {
            rolls = with_another_die(&rolls);
            rolls.keys().for_each(|&quay| solver.solve_quay(quay));
        }
        let mut openers_margin = Spread::new();
        for (quay, chance) in rolls {
            *openers_margin.entry(solver.margin(quay, 0)).or_default() += chance;
        }
        solver.mean_margin = openers_margin
            .iter()
            .map(|(&margin, chance)| f64::from(margin) * chance)
            .sum();
        solver.later = vec![Spread::from([(0, 1.0)])];
        for crossing in (1..=rules.crossings).rev() {
            let from_here = convolve(&solver.later[0], &openers_margin, sign(opener(crossing)));
            solver.later.insert(0, from_here);
        }
        Ok(solver)
    }

    fn solve_quay(&mut self, quay: Quay) {
        for lean in 0..=self.rules.lean {
            let margins = quay
                .loads(lean as i8, self.rules.lean)
                .map(|load| self.margin_of(quay, lean as i8, load));
            let best = margins.max();
            self.margins
                .extend(best.map(|margin| ((quay, lean), margin)));
        }
    }

    /// Where no crate fits, nobody gains any more.
    fn margin(&self, quay: Quay, lean: i8) -> i32 {
        self.margins
            .get(&(quay, lean.unsigned_abs()))
            .copied()
            .unwrap_or(0)
    }

    /// By how much the mover outloads the other in the rest of the crossing, starting with `load`.
    pub(super) fn margin_of(&self, quay: Quay, lean: i8, load: Load) -> i32 {
        i32::from(load.weight) - self.margin(quay.without(load.weight), load.lean_after(lean))
    }

    /// By how much the opener of a crossing outloads the other, on average.
    pub(super) fn mean_margin(&self) -> f64 {
        self.mean_margin
    }

    /// The first seat's odds, before any roll.
    pub fn opening_odds(&self) -> Odds {
        self.odds(Seat(0), 0, 0)
    }

    /// The odds of `seat`, if it is `lead` ahead after `crossing`.
    fn odds(&self, seat: Seat, crossing: u8, lead: i32) -> Odds {
        let mut chances = [0.0; 3];
        for (gain, chance) in self.later.get(usize::from(crossing)).into_iter().flatten() {
            chances[(1 + (lead + sign(seat) * gain).signum()) as usize] += chance;
        }
        // Dividing by the rounded total makes a sure result exactly 1.
        let [loss, draw, win] = chances.map(|chance| chance / chances.iter().sum::<f64>());
        Odds { win, draw, loss }
    }
}

fn sign(seat: Seat) -> i32 {
    if seat == Seat(0) { 1 } else { -1 }
}

fn with_another_die(rolls: &BTreeMap<Quay, f64>) -> BTreeMap<Quay, f64> {
    let mut longer = BTreeMap::new();
    for (quay, chance) in rolls {
        for face in 1..=6 {
            *longer.entry(quay.with(face)).or_default() += chance / 6.0;
        }
    }
    longer
}

/// The spread of `first + sign * second`.
fn convolve(first: &Spread, second: &Spread, sign: i32) -> Spread {
    let mut sum = Spread::new();
    for (a, chance_of_a) in first {
        for (b, chance_of_b) in second {
            *sum.entry(a + sign * b).or_default() += chance_of_a * chance_of_b;
        }
    }
    sum
}

impl Solver<Ferry> for Porter {
    fn advise(&self, view: &View, _budget: &Budget) -> Advice<Move> {
        let lead = sign(view.mover) * (view.scores[0] as i32 - view.scores[1] as i32);
        let mut margins: Vec<(Load, i32)> = self
            .rules
            .loads(view)
            .map(|load| (load, self.margin_of(view.quay, view.lean, load)))
            .collect();
        // When the result is settled, the best margin still comes first.
        margins.sort_by_key(|&(_, margin)| Reverse(margin));
        let valued = |(load, margin): (Load, i32)| {
            (
                Move::Load(load),
                self.odds(view.mover, view.crossing, lead + margin).score(),
            )
        };
        Advice::new("wins", Better::Higher, margins.into_iter().map(valued))
    }
}
