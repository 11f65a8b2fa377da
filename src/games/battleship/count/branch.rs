//! The counter for a few ships that may touch: place the wrecks, branch on the first hit that no
//! ship explains, enumerate until four ships remain, and count those in closed form.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::cluster::{self, Clusters, Member, OnSpot};
use super::position::{Class, Position};
use super::{Meter, Tally, TooHard};
use crate::engine::simd::Isa;
use crate::engine::{Budget, parallel};
use crate::games::battleship::grid::{Cells, Grid, Spot, spot_count, spots};

/// With more ships afloat, a count would take hours.
const MAX_SHIPS: usize = 8;

/// The work of one closed form of none, one, … four ships.
const BOARD_WORK: [u64; 5] = [20, 100, 400, 1_500, 6_000];
/// The work of trying to explain one hit with one class of ships.
const BRANCH_WORK: u64 = 50;
/// More work than this is shared among the cores, in parts of about this size.
const SHARED_WORK: u64 = 400_000;

/// How many ships of each class are still to be placed.
type Left = [u8; MAX_SHIPS];

/// Whether this counter takes the position. Its sums, over ships told apart and over eight
/// symmetries, must fit 64 bits.
pub(super) fn suits(position: &Position) -> bool {
    let options = |class: &Class| (spot_count(class.starts).max(1) as u128).pow(class.ships.into());
    position.touching && position.ships_afloat() <= MAX_SHIPS && {
        let wrecks = position.wrecks.iter().map(|wreck| wreck.len() as u128);
        wrecks
            .chain(position.afloat.iter().map(options))
            .fold(8, u128::saturating_mul)
            <= u64::MAX.into()
    }
}

pub(super) fn count(position: &Position, isa: Isa, meter: &mut Meter) -> Result<Tally, TooHard> {
    match position.size {
        ..=8 => Counter::<64>::new(position, isa, meter.budget).count(meter),
        9..=10 => Counter::<104>::new(position, isa, meter.budget).count(meter),
        _ => Counter::<144>::new(position, isa, meter.budget).count(meter),
    }
}

/// Counts fleets whose ships afloat are told apart. Each step has a `weight`: the number of
/// like steps that it stands for. Every count returned or recorded is already weighted.
struct Counter<'a, const N: usize> {
    position: &'a Position,
    grid: &'static Grid,
    isa: Isa,
    budget: &'a Budget,
    clusters: Clusters<N>,
    /// By class, direction and start: the fleets with a ship there.
    on_spot: Vec<OnSpot<N>>,
    on_wreck: [u64; N],
    /// The symmetries of the board that were used to skip spots.
    symmetries: Vec<u8>,
}

impl<'a, const N: usize> Counter<'a, N> {
    fn new(position: &'a Position, isa: Isa, budget: &'a Budget) -> Self {
        let classes = position.afloat.len();
        Self {
            position,
            grid: position.grid(),
            isa,
            budget,
            clusters: Clusters::new(position.grid()),
            on_spot: vec![[[0; N]; 2]; classes],
            on_wreck: [0; N],
            symmetries: vec![0],
        }
    }

    fn count(mut self, meter: &mut Meter) -> Result<Tally, TooHard> {
        let position = self.position;
        let mut left = Left::default();
        for (left, class) in left.iter_mut().zip(&position.afloat) {
            *left = class.ships;
        }
        if position.hits.is_empty() && position.ships_afloat() > cluster::MAX_SHIPS {
            let (grid, misses) = (self.grid, self.grid.all - position.water);
            let keeps = |&symmetry: &u8| {
                misses
                    .iter()
                    .all(|miss| misses.contains(grid.mirror(symmetry, miss)))
            };
            self.symmetries.extend((1..8).filter(keeps));
        }
        let fleets = self.place_wrecks(&position.wrecks, position.water, left, meter)?;
        Ok(self.into_tally(fleets))
    }

    fn place_wrecks(
        &mut self,
        wrecks: &[Vec<Spot>],
        free: Cells,
        left: Left,
        meter: &mut Meter,
    ) -> Result<u64, TooHard> {
        let Some((wreck, others)) = wrecks.split_first() else {
            return self.explain_hits(free, left, 1, meter);
        };
        meter.spend(BRANCH_WORK)?;
        let mut total = 0;
        for &spot in wreck {
            let cells = self.grid.cells(spot);
            if (cells - free).is_empty() {
                let fleets = self.place_wrecks(others, free - cells, left, meter)?;
                cells
                    .iter()
                    .for_each(|index| self.on_wreck[index] += fleets);
                total += fleets;
            }
        }
        Ok(total)
    }

    fn explain_hits(
        &mut self,
        free: Cells,
        left: Left,
        weight: u64,
        meter: &mut Meter,
    ) -> Result<u64, TooHard> {
        let (grid, classes) = (self.grid, &self.position.afloat);
        let unexplained = self.position.hits & free;
        let Some(hit) = unexplained.first() else {
            return self.open_water(free, left, weight, meter);
        };
        let hulls: usize = classes
            .iter()
            .zip(left)
            .map(|(class, ships)| usize::from(class.length * ships))
            .sum();
        if hulls < unexplained.len() {
            return Ok(0);
        }
        let mut total = 0;
        for (index, class) in classes
            .iter()
            .enumerate()
            .filter(|&(index, _)| left[index] > 0)
        {
            meter.spend(BRANCH_WORK)?;
            let weight = weight * u64::from(left[index]);
            let mut others = left;
            others[index] -= 1;
            for spot in grid.through(class.length, hit) {
                let cells = grid.cells(spot);
                if class.allows(spot) && (cells - free).is_empty() {
                    let fleets = self.explain_hits(free - cells, others, weight, meter)?;
                    total += self.record(index, spot, fleets);
                }
            }
        }
        Ok(total)
    }

    /// Counts the ways to lay the remaining ships within `free`, which holds no hit.
    fn open_water(
        &mut self,
        free: Cells,
        left: Left,
        weight: u64,
        meter: &mut Meter,
    ) -> Result<u64, TooHard> {
        let mut ships = [Member::default(); MAX_SHIPS];
        let mut count = 0;
        for (index, class) in self.position.afloat.iter().enumerate() {
            ships[count..][..left[index].into()].fill(Member {
                length: class.length,
                class: index,
            });
            count += usize::from(left[index]);
        }
        let ships = &ships[..count];
        let work = self.work(free, ships);
        meter.spend(work)?;
        if count <= cluster::MAX_SHIPS {
            return Ok(self.closed_form(free, ships, weight));
        }
        let leaders: Vec<(Spot, u64)> =
            spots(ships[0].length, self.grid.starts(ships[0].length, free))
                .filter_map(|spot| Some((spot, weight * self.orbit(spot)?)))
                .collect();
        if work < SHARED_WORK {
            let fleets = self.lead(&leaders, free, ships);
            return meter.spend(0).map(|()| fleets);
        }
        let (position, isa, budget) = (self.position, self.isa, self.budget);
        let parts: Vec<_> = leaders
            .chunks(
                leaders
                    .len()
                    .div_ceil((work / SHARED_WORK) as usize + 1)
                    .max(1),
            )
            .collect();
        let done = AtomicU64::new(0);
        let counted = parallel::map(parts.len(), |part| {
            let mut counter = Counter::<N>::new(position, isa, budget);
            let fleets = counter.lead(parts[part], free, ships);
            let done = done.fetch_add(1, Relaxed) + 1;
            budget.report_steps(done, parts.len() as u64);
            (fleets, counter.on_spot)
        });
        // A cancelled part is incomplete.
        meter.spend(0)?;
        let mut total = 0;
        for (fleets, on_spot) in counted {
            total += fleets;
            let sums = self.on_spot.as_flattened_mut().as_flattened_mut();
            sums.iter_mut()
                .zip(on_spot.as_flattened().as_flattened())
                .for_each(|(sum, part)| *sum += part);
        }
        Ok(total)
    }

    /// An upper bound on the work of [`Self::open_water`].
    fn work(&self, free: Cells, ships: &[Member]) -> u64 {
        let enumerated = &ships[..ships.len().saturating_sub(cluster::MAX_SHIPS)];
        let options = |ship: &Member| spot_count(self.grid.starts(ship.length, free)) as u64;
        let boards: u64 = enumerated.iter().map(options).product();
        let followers = enumerated.get(1..).unwrap_or_default();
        let orders: u64 = followers
            .chunk_by(|a, b| a.length == b.length)
            .map(|run| factorial(run.len()))
            .product();
        let skipped = orders * self.symmetries.len() as u64;
        boards.div_ceil(skipped) * BOARD_WORK[ships.len().min(cluster::MAX_SHIPS)]
    }

    /// How many spots are mirror images of `spot`, if it is the first of them.
    fn orbit(&self, spot: Spot) -> Option<u64> {
        let bow = usize::from(spot.start);
        let stern = bow + usize::from(spot.length - 1) * self.grid.step(spot.direction);
        let mut fixed = 0;
        for &symmetry in &self.symmetries {
            let ends = [bow, stern].map(|end| self.grid.mirror(symmetry, end));
            match (ends[0].min(ends[1]), ends[0].max(ends[1])).cmp(&(bow, stern)) {
                std::cmp::Ordering::Less => return None,
                std::cmp::Ordering::Equal => fixed += 1,
                std::cmp::Ordering::Greater => {}
            }
        }
        Some(self.symmetries.len() as u64 / fixed)
    }

    /// Tries the first of `ships` on each of the weighted spots.
    fn lead(&mut self, leaders: &[(Spot, u64)], free: Cells, ships: &[Member]) -> u64 {
        let mut total = 0;
        for &(spot, weight) in leaders {
            let fleets = self.follow(free - self.grid.cells(spot), &ships[1..], weight, (0, None));
            total += self.record(ships[0].class, spot, fleets);
        }
        total
    }

    /// Enumerates all but the last four of `ships`. Equal ships take their spots in increasing
    /// order: `equals` is how many came just before this one, and the spot of the last.
    fn follow(
        &mut self,
        free: Cells,
        ships: &[Member],
        weight: u64,
        equals: (u64, Option<Spot>),
    ) -> u64 {
        if ships.len() <= cluster::MAX_SHIPS {
            return self.closed_form(free, ships, weight);
        }
        if self.budget.is_cancelled() {
            return 0;
        }
        let ship = ships[0];
        let previous = equals.1.filter(|spot| spot.length == ship.length);
        let run = if previous.is_some() { equals.0 + 1 } else { 1 };
        let mut total = 0;
        for spot in spots(ship.length, self.grid.starts(ship.length, free)) {
            if Some(spot) > previous {
                let rest = free - self.grid.cells(spot);
                let fleets = self.follow(rest, &ships[1..], weight * run, (run, Some(spot)));
                total += self.record(ship.class, spot, fleets);
            }
        }
        total
    }

    fn closed_form(&mut self, free: Cells, ships: &[Member], weight: u64) -> u64 {
        if ships.is_empty() {
            return weight;
        }
        weight
            * self
                .clusters
                .count(self.isa, free, ships, weight as u32, &mut self.on_spot)
    }

    fn record(&mut self, class: usize, spot: Spot, fleets: u64) -> u64 {
        self.on_spot[class][spot.direction as usize][usize::from(spot.start)] += fleets;
        fleets
    }

    /// Sums spots into cells, restores the mirror images, and stops telling equal ships apart.
    fn into_tally(self, fleets: u64) -> Tally {
        let (grid, classes) = (self.grid, &self.position.afloat);
        let orders: u64 = classes
            .iter()
            .map(|class| factorial(class.ships.into()))
            .product();
        let mut tally = Tally::new(self.position, (fleets / orders).into());
        for (wreck, &fleets) in tally.wrecks.iter_mut().zip(&self.on_wreck) {
            *wreck = (fleets / orders).into();
        }
        for ((class, on_spot), out) in classes.iter().zip(&self.on_spot).zip(&mut tally.afloat) {
            let mut cells = [0; N];
            for (on_spot, step) in on_spot.iter().zip([1, grid.size]) {
                for offset in (0..usize::from(class.length)).map(|along| along * step) {
                    cells[offset..]
                        .iter_mut()
                        .zip(on_spot)
                        .for_each(|(cell, fleets)| *cell += fleets);
                }
            }
            for (index, out) in out.iter_mut().enumerate() {
                let mirrored = self.symmetries[1..]
                    .iter()
                    .map(|&symmetry| cells[grid.mirror(symmetry, index)]);
                let sum = cells[index] + mirrored.sum::<u64>();
                *out = (sum / (orders * self.symmetries.len() as u64)).into();
            }
        }
        tally
    }
}

fn factorial(n: usize) -> u64 {
    (1..=n as u64).product()
}
