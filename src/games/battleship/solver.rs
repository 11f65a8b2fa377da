//! Firing where the most fleets have a ship.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::count::{Position, TooHard};
use super::{Battleship, Cell, Error, Move, Shot, View};
use crate::engine::{Advice, Better, Budget, Chance, Solver};

/// Positions that took this much work are remembered, up to so many: games share their openings.
const MEMORABLE_WORK: u64 = 60_000;
const MEMORY: usize = 50_000;

/// The fleets that fit some shots, with ships of equal length interchangeable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// How many there are.
    pub fleets: u128,
    /// By row and column, how many of them have a ship on the cell.
    pub cells: Vec<Vec<u128>>,
}

/// Each cell's chance of holding a ship.
#[derive(Debug)]
pub(super) struct Odds {
    pub exact: bool,
    pub chances: Vec<f64>,
    work: u64,
}

/// Values each shot by its chance of a hit, taking all fleets that fit as equally likely.
#[derive(Debug)]
pub struct Gunner {
    rules: Battleship,
    /// The work allowed is part of the key, so that remembering never changes an answer.
    memory: Mutex<FxHashMap<(Position, u64), Arc<Odds>>>,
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
        let cells = tally
            .cells()
            .chunks(self.rules.size().into())
            .map(<[u128]>::to_vec)
            .collect();
        Ok(Counts {
            fleets: tally.fleets,
            cells,
        })
    }

    fn memory(&self) -> MutexGuard<'_, FxHashMap<(Position, u64), Arc<Odds>>> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn odds(&self, shots: &[Shot], budget: &Budget) -> Arc<Odds> {
        let (position, allowed) = (self.rules.position(shots), budget.remaining());
        let key = (position, allowed);
        let remembered = self.memory().get(&key).cloned();
        if let Some(odds) = remembered.filter(|odds| budget.spend(odds.work).is_ok()) {
            return odds;
        }
        let counted = key.0.count(budget);
        let chances = match &counted {
            Ok(tally) => shares(&tally.cells(), tally.fleets),
            Err(TooHard) => key.0.estimate().1,
        };
        let odds = Arc::new(Odds {
            exact: counted.is_ok(),
            chances,
            work: allowed - budget.remaining(),
        });
        if (odds.work >= MEMORABLE_WORK || !odds.exact) && !budget.is_cancelled() {
            let mut memory = self.memory();
            if memory.len() >= MEMORY {
                memory.clear();
            }
            memory.insert(key, Arc::clone(&odds));
        }
        odds
    }

    /// The cells not yet fired at, each with its number from `values`.
    fn targets<'a>(
        &self,
        shots: &[Shot],
        values: &'a [f64],
    ) -> impl Iterator<Item = (Cell, f64)> + use<'a> {
        let grid = self.rules.grid();
        self.rules
            .targets(shots)
            .iter()
            .map(move |index| (grid.cell(index), values[index]))
    }

    pub(super) fn advice(&self, shots: &[Shot], chances: &[f64], exact: bool) -> Advice<Move> {
        let moves = self
            .targets(shots, chances)
            .map(|(cell, chance)| (Move::Fire(cell), chance));
        let advice = Advice::new(UNIT, Better::Higher, moves).one_step();
        if exact { advice } else { advice.estimated() }
    }

    /// A person's kind of shot: finish off what was hit, else try any cell that could hold a ship,
    /// leaning towards open water.
    pub(super) fn casual(&self, view: &View, chance: &mut Chance) -> Option<Move> {
        if !view.to_place.is_empty() {
            return Some(Move::Random);
        }
        let position = self.rules.position(&view.shots);
        let chances = position.rough_chances();
        let mut targets: Vec<_> = self.targets(&view.shots, &chances).collect();
        let best = targets.iter().map(|&(_, value)| value).fold(0.0, f64::max);
        let good_enough = if position.has_open_hits() { 0.5 } else { 0.2 };
        targets.retain(|&(_, value)| value >= good_enough * best);
        chance.pick(&targets).map(|&(cell, _)| Move::Fire(cell))
    }
}

const UNIT: &str = "hit chance";

pub(super) fn shares(cells: &[u128], fleets: u128) -> Vec<f64> {
    // Converting from 64 bits is one instruction; from 128 it is a call.
    let float =
        |count: u128| u64::try_from(count).map_or_else(|_| count as f64, |count| count as f64);
    let fleets = float(fleets.max(1));
    cells
        .iter()
        .map(|&on_cell| float(on_cell) / fleets)
        .collect()
}

impl Solver<Battleship> for Gunner {
    fn advise(&self, view: &View, budget: &Budget) -> Advice<Move> {
        if !view.to_place.is_empty() {
            // Placing is not judged: every choice is worth the same.
            let moves = crate::engine::Game::legal(&self.rules, view).unwrap_or_default();
            return Advice::new(UNIT, Better::Higher, moves.into_iter().map(|mv| (mv, 0.0)))
                .estimated();
        }
        let odds = self.odds(&view.shots, budget);
        self.advice(&view.shots, &odds.chances, odds.exact)
    }

    fn choose(&self, view: &View, budget: &Budget, chance: &mut Chance) -> Option<Move> {
        if !view.to_place.is_empty() {
            return Some(Move::Random);
        }
        let odds = self.odds(&view.shots, budget);
        let mut targets: Vec<_> = self.targets(&view.shots, &odds.chances).collect();
        let best = targets.iter().map(|&(_, value)| value).fold(0.0, f64::max);
        targets.retain(|&(_, value)| value == best);
        chance.pick(&targets).map(|&(cell, _)| Move::Fire(cell))
    }
}
