//! Counting the fleets that fit a list of shots, in all and on each cell.

mod branch;
mod cluster;
mod frames;
mod graph;
mod lanes;
mod position;
mod search;
mod stock;
mod sweep;
#[cfg(test)]
pub(super) mod tests;

use position::Class;
pub(super) use position::Position;
pub(super) use sweep::count_spots;

use super::grid::Spot;
use crate::engine::simd::Isa;
use crate::engine::{Budget, Chance, Key};
use crate::games::common::combinations::checked_choose;

/// The work of a short search for any fleet.
const SEARCH_WORK: u64 = 5_000_000;
/// The work of an estimate, and the most random fleets that it needs.
const ESTIMATE_WORK: u64 = 100_000_000;
const ESTIMATE_TRIES: u64 = 20_000;

/// The count needs more work or memory than it may have, or more than 128 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TooHard;

/// Work counted on one thread, and charged to the budget in the end.
pub(super) struct Meter<'a> {
    budget: &'a Budget,
    spent: u64,
    limit: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self::up_to(u64::MAX, budget)
    }

    fn up_to(limit: u64, budget: &'a Budget) -> Self {
        Self {
            budget,
            spent: 0,
            limit: limit.min(budget.remaining()),
        }
    }

    fn afford(&self, work: u64) -> Result<(), TooHard> {
        let affordable = work <= self.limit - self.spent && !self.budget.is_cancelled();
        if affordable { Ok(()) } else { Err(TooHard) }
    }

    fn spend(&mut self, work: u64) -> Result<(), TooHard> {
        self.afford(work)?;
        self.spent += work;
        Ok(())
    }

    fn report(&self, done: usize, total: usize) {
        self.budget.report_steps(done as u64, total as u64);
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        // The limit was checked before each step, so the verdict tells nothing new.
        let _ = self.budget.spend(self.spent);
    }
}

/// Fleets, with equal ships interchangeable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    pub fleets: u128,
    /// By cell, the fleets that have a sunk ship there.
    wrecks: Vec<u128>,
    /// The same for each class of ships afloat.
    afloat: Vec<Vec<u128>>,
}

impl Tally {
    fn new(position: &Position, fleets: u128) -> Self {
        let none = vec![0; position.grid().area()];
        Self {
            fleets,
            afloat: vec![none.clone(); position.afloat.len()],
            wrecks: none,
        }
    }

    /// By cell, the fleets that have one of the shortest ships afloat there, or a wreck if none is.
    pub fn shortest(&self) -> &[u128] {
        self.afloat.last().unwrap_or(&self.wrecks)
    }

    /// By cell, the fleets that have any ship there.
    pub fn cells(&self) -> Vec<u128> {
        let mut cells = self.wrecks.clone();
        for class in &self.afloat {
            cells
                .iter_mut()
                .zip(class)
                .for_each(|(cell, fleets)| *cell += fleets);
        }
        cells
    }
}

impl Position {
    /// Counts exactly, by whichever method suits the position.
    pub fn count(&self, budget: &Budget) -> Result<Tally, TooHard> {
        // Where sinkings go unannounced, a hit may be on a ship of one cell.
        let are_unhit_boats =
            |class: &Class| class.length == 1 && !class.starts[0].meets(self.hits);
        if self.touching && self.afloat.last().is_some_and(are_unhit_boats) {
            return self.count_with_boats(budget);
        }
        if !branch::suits(self) {
            return sweep::count(self, &mut Meter::new(budget));
        }
        // The more ships, the longer branching takes, and the more the sweep is worth a try.
        let trial = match self.ships_afloat() {
            ..=5 => None,
            6 => Some(20_000_000),
            7 => Some(300_000_000),
            _ => Some(u64::MAX),
        };
        if let Some(Ok(tally)) =
            trial.map(|work| sweep::count(self, &mut Meter::up_to(work, budget)))
        {
            return Ok(tally);
        }
        branch::count(self, Isa::detect(), &mut Meter::new(budget))
    }

    /// Ships of one cell that may touch take any of the cells that the others leave, and every
    /// fleet of the others leaves equally many.
    fn count_with_boats(&self, budget: &Budget) -> Result<Tally, TooHard> {
        let mut others = self.clone();
        let boats = others
            .afloat
            .pop()
            .map_or(0, |class| u128::from(class.ships));
        let mut tally = others.count(budget)?;
        let afloat = others
            .afloat
            .iter()
            .map(|class| usize::from(class.length) * usize::from(class.ships));
        let room = self
            .water
            .len()
            .saturating_sub(self.wrecked_area() + afloat.sum::<usize>()) as u128;
        let ways = checked_choose(room, boats).ok_or(TooHard)?;
        let ways_on_a_cell = room
            .checked_sub(1)
            .map_or(Some(0), |room| checked_choose(room, boats - 1))
            .ok_or(TooHard)?;

        let (taken, fleets) = (tally.cells(), tally.fleets);
        tally.fleets = fleets.checked_mul(ways).ok_or(TooHard)?;
        tally
            .afloat
            .iter_mut()
            .flatten()
            .chain(&mut tally.wrecks)
            .for_each(|fleets| *fleets *= ways);
        let on_cell = |(index, taken)| {
            if self.water.contains(index) {
                (fleets - taken) * ways_on_a_cell
            } else {
                0
            }
        };
        tally
            .afloat
            .push(taken.into_iter().enumerate().map(on_cell).collect());
        Ok(tally)
    }

    /// Whether any fleet fits. A short search settles most positions, and a count the rest.
    pub fn is_possible(&self, budget: &Budget) -> Result<bool, TooHard> {
        let found = search::exists(self, &mut Meter::up_to(SEARCH_WORK, budget));
        found
            .or_else(|TooHard| self.count(budget).map(|tally| tally.fleets > 0))
            .or_else(|TooHard| search::exists(self, &mut Meter::new(budget)))
    }

    /// For each fleet that fits, where its ships afloat lie.
    pub fn list(&self, budget: &Budget) -> Result<Vec<Vec<Spot>>, TooHard> {
        let mut fleets = Vec::new();
        search::any_fleet(self, &mut Meter::new(budget), |fleet| {
            fleets.push(fleet[self.wrecks.len()..].to_vec());
            false
        })?;
        Ok(fleets)
    }

    /// The number of fleets and each cell's chance of holding a ship, estimated in a fixed amount
    /// of work. Should no random fleet fit, the number is 0 and each ship is counted alone.
    pub fn estimate(&self) -> (f64, Vec<f64>) {
        let ships = (self.ships_afloat() + self.wrecks.len()) as u64;
        let tries = ESTIMATE_TRIES.min(ESTIMATE_WORK / (ships.max(1) * search::STEP_WORK));
        let mut chance = Chance::new(0, Key::new("estimate", []));
        let (fleets, cells) = search::estimate(self, tries as u32, &mut chance);
        if fleets > 0.0 {
            return (
                fleets,
                cells
                    .into_iter()
                    .map(|on_cell| (on_cell / fleets).min(1.0))
                    .collect(),
            );
        }
        (0.0, self.rough_chances())
    }

    /// Each cell's chance as a casual player sees it: every ship on its own, and far likelier
    /// where it would explain hits.
    pub fn rough_chances(&self) -> Vec<f64> {
        const ODDS_PER_HIT: f64 = 30.0;
        let (grid, sunk) = (self.grid(), self.sunk_cells());
        let mut clear = vec![1.0; grid.area()];
        for class in &self.afloat {
            let (mut total, mut on_cell) = (f64::MIN_POSITIVE, vec![0.0; grid.area()]);
            for cells in class
                .spots()
                .map(|spot| grid.cells(spot))
                .filter(|cells| !cells.meets(sunk))
            {
                let weight =
                    (0..(cells & self.hits).len()).fold(1.0, |odds, _| odds * ODDS_PER_HIT);
                total += weight;
                cells.iter().for_each(|index| on_cell[index] += weight);
            }
            for (clear, on_cell) in clear.iter_mut().zip(on_cell) {
                *clear = (0..class.ships).fold(*clear, |clear, _| clear * (1.0 - on_cell / total));
            }
        }
        clear.into_iter().map(|clear| 1.0 - clear).collect()
    }
}
