//! Firing where the most fleets have a ship.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::count::{Position, Tally, TooHard};
use super::covering_shots::covering_shots;
use super::endgame::Endgame;
use super::{Battleship, Error, Move, Phase, Shot, View};
use crate::engine::{Advice, Better, Budget, Chance, Solver};

const UNIT: &str = "hit-chance";

/// Positions that took this much work are remembered, up to so many: games share their openings.
const MEMORABLE_WORK: u64 = 100_000;
const MEMORY: usize = 30_000;

/// How many equally likely cells are played out to tell them apart.
const TIES_PLAYED_OUT: usize = 4;

/// The fleets that fit some shots, with ships of equal length interchangeable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// How many there are.
    pub fleets: u128,
    /// By row and column, how many of them have a ship on the cell.
    pub cells: Vec<Vec<u128>>,
}

/// What the shots so far make of each cell.
#[derive(Debug)]
pub(super) struct Odds {
    /// How many fleets fit; `None` if the chances are estimates.
    pub fleets: Option<u128>,
    /// The chance that the cell holds a ship.
    pub chances: Vec<f64>,
    /// The chance that it holds one of the shortest afloat; zero in an estimate.
    pub shortest: Vec<f64>,
}

impl Odds {
    pub fn exact(tally: &Tally) -> Self {
        let fleets = tally.fleets.max(1) as f64;
        let shares = |cells: &[u128]| {
            cells
                .iter()
                .map(|&on_cell| on_cell as f64 / fleets)
                .collect()
        };
        Self {
            fleets: Some(tally.fleets),
            chances: shares(&tally.cells()),
            shortest: shares(tally.shortest()),
        }
    }

    pub fn estimated(chances: Vec<f64>) -> Self {
        Self {
            fleets: None,
            shortest: vec![0.0; chances.len()],
            chances,
        }
    }

    pub fn is_exact(&self) -> bool {
        self.fleets.is_some()
    }
}

/// The odds of a position within some allowance, and the work that they took. The allowance is
/// part of the key, so that remembering never changes an answer.
type Memory = FxHashMap<(Position, u64), (Arc<Odds>, u64)>;

/// Values each shot by its chance of a hit, taking all fleets that fit as equally likely.
///
/// Among equally likely cells it prefers those that shorten the rest of the hunt. The shot that it chooses looks
/// further ahead, and need not be the likeliest.
#[derive(Debug)]
pub struct Gunner {
    pub(super) rules: Battleship,
    memory: Mutex<Memory>,
}

impl Gunner {
    /// A solver for these rules.
    pub fn new(rules: &Battleship) -> Self {
        Self {
            rules: rules.clone(),
            memory: Mutex::default(),
        }
    }

    /// Counts the fleets that fit `shots`, which are in order of firing.
    pub fn count(&self, shots: &[Shot], budget: &Budget) -> Result<Counts, Error> {
        self.rules.check_shots(shots)?;
        let tally = self
            .rules
            .position(shots)
            .count(budget)
            .map_err(|TooHard| Error::TooHard)?;
        Ok(self.counts(&tally))
    }

    pub(super) fn counts(&self, tally: &Tally) -> Counts {
        let cells = tally
            .cells()
            .chunks(self.rules.size().into())
            .map(<[u128]>::to_vec)
            .collect();
        Counts {
            fleets: tally.fleets,
            cells,
        }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn odds(&self, shots: &[Shot], budget: &Budget) -> Arc<Odds> {
        let allowed = budget.remaining();
        let key = (self.rules.position(shots), allowed);
        let remembered = self.memory().get(&key).cloned();
        if let Some((odds, work)) = remembered
            && budget.spend(work).is_ok()
        {
            return odds;
        }
        let odds = Arc::new(match key.0.count(budget) {
            Ok(tally) => Odds::exact(&tally),
            Err(TooHard) => Odds::estimated(key.0.estimate().1),
        });
        let work = allowed - budget.remaining();
        if (work >= MEMORABLE_WORK || !odds.is_exact()) && !budget.is_cancelled() {
            let mut memory = self.memory();
            if memory.len() >= MEMORY {
                memory.clear();
            }
            memory.insert(key, (Arc::clone(&odds), work));
        }
        odds
    }

    /// The likeliest cells, narrowed down to those that seem best for what follows.
    fn favourites(&self, shots: &[Shot], odds: &Odds) -> Vec<usize> {
        let mut cells: Vec<usize> = self.rules.targets(shots).iter().collect();
        keep_highest(&mut cells, |cell| odds.chances[cell]);
        if cells.len() > 1
            && let Some(spots) = self.rules.position(shots).hunted_pair()
        {
            let [dark, light] = covering_shots(self.rules.grid(), spots);
            keep_highest(&mut cells, |cell| f64::from((dark | light).contains(cell)));
        }
        if cells.len() > 1
            && let Some(mut endgame) = odds
                .fleets
                .and_then(|fleets| Endgame::new(&self.rules, shots, fleets))
        {
            cells.truncate(TIES_PLAYED_OUT);
            // The least of bonuses only breaks ties, as is done here.
            keep_highest(&mut cells, |cell| {
                -endgame.play_out(cell, f64::MIN_POSITIVE)
            });
        }
        cells
    }

    /// Every cell not yet fired at, with its chance.
    pub(super) fn advice(&self, shots: &[Shot], odds: &Odds) -> Advice<Move> {
        let favourites = self.favourites(shots, odds);
        let others = self.rules.targets(shots) - favourites.iter().copied().collect();
        let cells = favourites.into_iter().chain(others.iter());
        let moves = cells.map(|cell| (self.fire_at(cell), odds.chances[cell]));
        let advice = Advice::new(UNIT, Better::Higher, moves).one_step();
        if odds.is_exact() {
            advice
        } else {
            advice.estimated()
        }
    }

    /// The shots that tie for best, looking ahead.
    pub(super) fn planned(&self, shots: &[Shot], odds: &Odds) -> Vec<Move> {
        let plan = self.plan(shots, odds).moves;
        let ties = plan
            .chunk_by(|a, b| a.value == b.value)
            .next()
            .unwrap_or_default();
        ties.iter().map(|valued| valued.mv.clone()).collect()
    }

    pub(super) fn fire_at(&self, cell: usize) -> Move {
        Move::Fire(self.rules.grid().cell(cell))
    }

    /// A person's kind of shot: finish off what was hit, else try any cell that could well hold
    /// a ship.
    pub(super) fn casual(&self, view: &View, chance: &mut Chance) -> Option<Move> {
        if view.phase == Phase::Placing {
            return Some(Move::Random);
        }
        let position = self.rules.position(&view.shots);
        let chances = position.rough_chances();
        let mut cells: Vec<usize> = self.rules.targets(&view.shots).iter().collect();
        let best = cells.iter().map(|&cell| chances[cell]).fold(0.0, f64::max);
        let good_enough = if position.has_open_hits() { 0.5 } else { 0.2 };
        cells.retain(|&cell| chances[cell] >= good_enough * best);
        chance.pick(&cells).map(|&cell| self.fire_at(cell))
    }
}

fn keep_highest(cells: &mut Vec<usize>, value: impl FnMut(usize) -> f64) {
    let values: Vec<f64> = cells.iter().copied().map(value).collect();
    let highest = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let mut values = values.into_iter();
    cells.retain(|_| values.next() == Some(highest));
}

/// The advice when there is no shot to choose. Placing is not judged.
pub(super) fn no_advice() -> Advice<Move> {
    Advice::new(UNIT, Better::Higher, []).one_step()
}

impl Solver<Battleship> for Gunner {
    fn advise(&self, view: &View, budget: &Budget) -> Advice<Move> {
        if !view.may_fire() {
            return no_advice();
        }
        self.advice(&view.shots, &self.odds(&view.shots, budget))
    }

    /// A shot of the plan is not held against likelier ones.
    fn appraise(&self, view: &View, mv: &Move, budget: &Budget) -> Advice<Move> {
        if !view.may_fire() {
            return no_advice();
        }
        let odds = self.odds(&view.shots, budget);
        let mut advice = self.advice(&view.shots, &odds);
        if let Some(value) = advice.value_of(mv)
            && self.planned(&view.shots, &odds).contains(mv)
        {
            advice.moves.retain(|other| other.value <= value);
        }
        advice
    }

    fn choose(&self, view: &View, budget: &Budget, chance: &mut Chance) -> Option<Move> {
        if view.phase == Phase::Placing {
            return Some(Move::Random);
        }
        chance
            .pick(&self.planned(&view.shots, &self.odds(&view.shots, budget)))
            .cloned()
    }
}
