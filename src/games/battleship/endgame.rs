//! Expected misses once the fleets that fit are few enough to list.
//!
//! A later position is just the fleets that agree with the shots since, so a line of play is
//! judged by splitting a list. Every fleet takes the same hits: only the misses differ.

use rustc_hash::FxHashMap;

use super::covering_shots::covering_shots;
use super::grid::{Cells, MAX_CELLS, Spot};
use super::{Announce, Battleship, Report, Shot};
use crate::engine::Budget;

/// The most fleets that are played out, and the work that listing them may take.
const MAX_FLEETS: u128 = 200;
const LISTING_WORK: u64 = 20_000_000;
/// So few fleets, on so few cells not yet fired at, are solved outright.
const SOLVED_FLEETS: usize = 12;
const SOLVED_CELLS: usize = 12;

/// Where the ships afloat may lie, and for how many layouts of the wrecks.
struct Fleet {
    hulls: Vec<Cells>,
    cells: Cells,
    weight: u32,
}

/// An index into the list of fleets.
type Id = u32;

/// Plays on with the fleets that still fit and the cells fired at, and sums their misses.
type Sequel<'a> = &'a mut dyn FnMut(&mut Endgame, &mut [Id], Cells) -> u64;

pub(super) struct Endgame {
    fleets: Vec<Fleet>,
    announce: Announce,
    fired: Cells,
    covers: [Cells; 2],
    /// The least misses, by the fleets that fit and the cells of theirs that were fired at.
    solved: FxHashMap<(Vec<Id>, Cells), u64>,
}

impl Endgame {
    /// The endgame after `shots`, if the `fleets` that fit them are few enough.
    pub fn new(rules: &Battleship, shots: &[Shot], fleets: u128) -> Option<Self> {
        if !(1..=MAX_FLEETS).contains(&fleets) {
            return None;
        }
        let (grid, position, targets) = (rules.grid(), rules.position(shots), rules.targets(shots));
        let mut listed = position.list(&Budget::new(LISTING_WORK)).ok()?;
        listed.iter_mut().for_each(|fleet| fleet.sort());
        listed.sort();
        let fleet = |equal: &[Vec<Spot>]| {
            let hulls: Vec<Cells> = equal[0].iter().map(|&spot| grid.cells(spot)).collect();
            let cells = hulls.iter().fold(Cells::NONE, |cells, &hull| cells | hull);
            Fleet {
                hulls,
                cells,
                weight: equal.len() as u32,
            }
        };
        let fleets = listed.chunk_by(|a, b| a == b).map(fleet).collect();
        let covers = covering_shots(
            grid,
            position
                .hunted_pair()
                .unwrap_or_else(|| grid.starts(2, targets)),
        );
        Some(Self {
            fleets,
            announce: rules.announce,
            fired: grid.all - targets,
            covers,
            solved: FxHashMap::default(),
        })
    }

    /// Whether [`Self::solve`] is quick.
    pub fn is_small(&self) -> bool {
        let cells = self
            .fleets
            .iter()
            .fold(Cells::NONE, |cells, fleet| cells | fleet.cells);
        self.fleets.len() <= SOLVED_FLEETS && (cells - self.fired).len() <= SOLVED_CELLS
    }

    /// The least expected misses when the next shot is at `cell`.
    pub fn solve(&mut self, cell: usize) -> f64 {
        self.expected(|endgame, ids| {
            endgame.fire(ids, endgame.fired, cell, &mut Self::least_misses)
        })
    }

    /// The expected misses when the next shot is at `cell`, and each later one at the likeliest
    /// cell. While a ship of two is hunted, cells of a least cover count as likelier by `bonus`.
    pub fn play_out(&mut self, cell: usize, bonus: f64) -> f64 {
        let cover = self.covers[usize::from(!self.covers[0].contains(cell))];
        self.expected(|endgame, ids| {
            endgame.fire_greedily(ids, endgame.fired, cell, (cover, bonus))
        })
    }

    fn fire_greedily(
        &mut self,
        ids: &mut [Id],
        fired: Cells,
        cell: usize,
        (cover, bonus): (Cells, f64),
    ) -> u64 {
        self.fire(ids, fired, cell, &mut |endgame, ids, fired| {
            let next = endgame.likeliest(ids, fired, cover, bonus);
            next.map_or(0, |next| {
                endgame.fire_greedily(ids, fired, next, (cover, bonus))
            })
        })
    }

    fn expected(&mut self, misses: impl FnOnce(&mut Self, &mut [Id]) -> u64) -> f64 {
        let mut ids: Vec<Id> = (0..self.fleets.len() as Id).collect();
        misses(self, &mut ids) as f64 / self.weight(&ids) as f64
    }

    fn weight(&self, ids: &[Id]) -> u64 {
        ids.iter()
            .map(|&id| u64::from(self.fleets[id as usize].weight))
            .sum()
    }

    /// `fired` includes `cell`.
    fn told(&self, id: Id, fired: Cells, cell: usize) -> Report {
        let hull = self.fleets[id as usize]
            .hulls
            .iter()
            .find(|hull| hull.contains(cell));
        hull.map_or(Report::Miss, |&hull| {
            self.announce
                .hit(hull.len() as u8, (hull - fired).is_empty())
        })
    }

    /// The misses, summed over the fleets, of a shot at `cell` and of `then` after each result.
    fn fire(&mut self, ids: &mut [Id], mut fired: Cells, cell: usize, then: Sequel) -> u64 {
        fired.insert(cell);
        let (mut hit, missed) = split(ids, |id| self.fleets[id as usize].cells.contains(cell));
        let mut misses = self.weight(missed);
        // A fleet that is known takes no more misses.
        let mut go_on = |endgame: &mut Self, ids: &mut [Id]| {
            if ids.len() > 1 {
                then(endgame, ids, fired)
            } else {
                0
            }
        };
        misses += go_on(self, missed);
        while let Some(&first) = hit.first() {
            let told = self.told(first, fired, cell);
            let (alike, others) = split(hit, |id| self.told(id, fired, cell) == told);
            misses += go_on(self, alike);
            hit = others;
        }
        misses
    }

    /// The weight of the fleets on each cell not yet fired at, and the cells that have any.
    fn cover(&self, ids: &[Id], fired: Cells) -> ([u32; MAX_CELLS], Cells) {
        let (mut on_cell, mut cells) = ([0; MAX_CELLS], Cells::NONE);
        for fleet in ids.iter().map(|&id| &self.fleets[id as usize]) {
            (fleet.cells - fired)
                .iter()
                .for_each(|cell| on_cell[cell] += fleet.weight);
            cells |= fleet.cells;
        }
        (on_cell, cells - fired)
    }

    fn likeliest(&self, ids: &[Id], fired: Cells, cover: Cells, bonus: f64) -> Option<usize> {
        let mut afloat = self.fleets[ids[0] as usize]
            .hulls
            .iter()
            .filter(|&&hull| !(hull - fired).is_empty());
        let hunts_pair =
            afloat.clone().any(|hull| hull.len() == 2) && afloat.all(|hull| !hull.meets(fired));
        let bonus = if hunts_pair {
            (bonus * self.weight(ids) as f64).ceil() as u32
        } else {
            0
        };
        let (on_cell, cells) = self.cover(ids, fired);
        cells
            .iter()
            .max_by_key(|&cell| on_cell[cell] + bonus * u32::from(cover.contains(cell)))
    }

    fn least_misses(&mut self, ids: &mut [Id], fired: Cells) -> u64 {
        ids.sort_unstable();
        let involved = ids.iter().fold(Cells::NONE, |cells, &id| {
            cells | self.fleets[id as usize].cells
        });
        let key = (ids.to_vec(), fired & involved);
        if let Some(&misses) = self.solved.get(&key) {
            return misses;
        }
        let (on_cell, cells) = self.cover(ids, fired);
        let mut cells: Vec<usize> = cells.iter().collect();
        cells.sort_by_key(|&cell| std::cmp::Reverse(on_cell[cell]));
        let (weight, mut least) = (self.weight(ids), None);
        for cell in cells {
            // This shot's own misses are already too many, and later cells have more.
            if least.is_some_and(|least| weight - u64::from(on_cell[cell]) >= least) {
                break;
            }
            let misses = self.fire(ids, fired, cell, &mut Self::least_misses);
            least = Some(least.map_or(misses, |least: u64| least.min(misses)));
        }
        *self.solved.entry(key).or_insert(least.unwrap_or(0))
    }
}

/// Moves the ids that `belong` to the front, and returns them and the others.
fn split(ids: &mut [Id], belongs: impl Fn(Id) -> bool) -> (&mut [Id], &mut [Id]) {
    let mut front = 0;
    for at in 0..ids.len() {
        let moves = belongs(ids[at]);
        ids.swap(front, at);
        front += usize::from(moves);
    }
    ids.split_at_mut(front)
}
