//! What a list of shots says about where each ship may lie.

use crate::games::battleship::grid::{Cells, Grid, MAX_CELLS, MAX_SIZE, Spot, Starts, spots};
use crate::games::battleship::{Announce, Battleship, Cell, Report};

/// The ships of one length that have not been reported sunk.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Class {
    pub length: u8,
    pub ships: u8,
    /// Where the shots allow one of them to start.
    pub starts: Starts,
}

/// A fleet fits the shots exactly when each ship is on one of its spots, no two ships clash,
/// and every hit is covered. The order of the shots is all in the choice of spots.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::games::battleship) struct Position {
    pub(super) size: usize,
    pub(super) touching: bool,
    pub(super) hits: Cells,
    /// The cells that are not misses.
    pub(super) water: Cells,
    /// For each ship reported sunk, where it may lie.
    pub(super) wrecks: Vec<Vec<Spot>>,
    /// Longest first.
    pub(super) afloat: Vec<Class>,
}

impl Position {
    /// The position after `shots`, which are on the board and all different. A shot without a
    /// report was fired, but says nothing by itself.
    pub fn new(rules: &Battleship, shots: impl Iterator<Item = (Cell, Option<Report>)>) -> Self {
        let (grid, fleet, touching) = (rules.grid(), rules.fleet(), rules.touching());
        let mut position = Self {
            size: grid.size,
            touching,
            hits: Cells::NONE,
            water: grid.all,
            wrecks: Vec::new(),
            afloat: Vec::new(),
        };
        for ships in fleet.chunk_by(|a, b| a == b) {
            let starts = Starts::default();
            position.afloat.push(Class {
                length: ships[0],
                ships: ships.len() as u8,
                starts,
            });
        }

        let mut time = [0; MAX_CELLS];
        let (mut misses, mut sinkings, mut plain_hits) = (Cells::NONE, Cells::NONE, Cells::NONE);
        // The cells fired at so far that a ship yet to sink may hold.
        let mut damaged = Cells::NONE;
        // The hits that gave a length, and those that gave each one.
        let (mut named, mut named_as) = (Cells::NONE, [Cells::NONE; MAX_SIZE + 1]);
        for (now, (cell, report)) in shots.enumerate() {
            let index = grid.index(cell);
            time[index] = now;
            match report {
                Some(Report::Miss) => misses.insert(index),
                Some(Report::Sunk(length)) => {
                    position.sink(length, index, damaged);
                    sinkings.insert(index);
                }
                Some(Report::HitOn(length)) => {
                    named.insert(index);
                    if let Some(cells) = named_as.get_mut(usize::from(length)) {
                        cells.insert(index);
                    }
                    plain_hits.insert(index);
                    damaged.insert(index);
                }
                Some(Report::Hit) => {
                    plain_hits.insert(index);
                    damaged.insert(index);
                }
                None => damaged.insert(index),
            }
        }
        position.hits = plain_hits | sinkings;
        position.water = grid.all - misses;

        let hits = position.hits;
        let brushes_a_hit = |spot| (grid.claim(spot, touching) - grid.cells(spot)).meets(hits);
        let on_others = |length: u8| named - named_as[usize::from(length)];
        for wreck in &mut position.wrecks {
            wreck.retain(|&spot| {
                !brushes_a_hit(spot) && !grid.cells(spot).meets(on_others(spot.length))
            });
        }
        position.afloat.retain(|class| class.ships > 0);
        for class in &mut position.afloat {
            let room = position.water - sinkings - on_others(class.length);
            class.starts = grid.starts(class.length, room);
            // Had the last shot at a ship finished it, that shot would have been reported as a sinking.
            let finished =
                spots(class.length, grid.starts(class.length, damaged)).filter(|&spot| {
                    let last = grid.cells(spot).iter().max_by_key(|&index| time[index]);
                    rules.announce != Announce::Nothing
                        && last.is_some_and(|last| plain_hits.contains(last))
                });
            let candidates = if touching {
                Starts::default()
            } else {
                class.starts
            };
            let brushing = spots(class.length, candidates).filter(|&spot| brushes_a_hit(spot));
            for spot in finished.chain(brushing) {
                class.starts[spot.direction as usize].remove(spot.start.into());
            }
        }
        position
    }

    /// A sunk ship holds the sinking shot, and otherwise only cells that were fired at before.
    fn sink(&mut self, length: u8, index: usize, mut damaged: Cells) {
        let grid = self.grid();
        damaged.insert(index);
        let class = self
            .afloat
            .iter_mut()
            .find(|class| class.length == length && class.ships > 0);
        let mut wreck = Vec::new();
        if let Some(class) = class {
            class.ships -= 1;
            let within = |&spot: &Spot| (grid.cells(spot) - damaged).is_empty();
            wreck.extend(grid.through(length, index).filter(within));
        }
        self.wrecks.push(wreck);
    }

    /// Takes one of the ships afloat, known to be on `spot`, out of a position without shots.
    pub fn settle(&mut self, spot: Spot) {
        let grid = self.grid();
        self.water = self.water - grid.claim(spot, self.touching);
        for class in &mut self.afloat {
            class.ships -= u8::from(class.length == spot.length);
            class.starts = grid.starts(class.length, self.water);
        }
        self.afloat.retain(|class| class.ships > 0);
    }

    /// The cells that plainly belong to sunk ships.
    pub fn sunk_cells(&self) -> Cells {
        self.certain_wrecks()
            .into_iter()
            .fold(Cells::NONE, |all, wreck| all | wreck)
    }

    /// For each sunk ship, the cells that plainly belong to it.
    pub fn certain_wrecks(&self) -> Vec<Cells> {
        let grid = self.grid();
        let mut certain = vec![Cells::NONE; self.wrecks.len()];
        let mut all = Cells::NONE;
        // What is certain of one wreck narrows the others down.
        loop {
            let before = all;
            for (wreck, own) in self.wrecks.iter().zip(&mut certain) {
                let options = wreck
                    .iter()
                    .map(|&spot| grid.cells(spot))
                    .filter(|cells| !cells.meets(all - *own));
                *own |= options.reduce(|a, b| a & b).unwrap_or_default();
                all |= *own;
            }
            if all == before {
                return certain;
            }
        }
    }

    /// Whether a ship that was not reported sunk has been hit.
    pub fn has_open_hits(&self) -> bool {
        self.hits.len() > self.wrecked_area()
    }

    /// While no hit is open and a ship of two cells is afloat, where that ship can start.
    pub fn hunted_pair(&self) -> Option<Starts> {
        let class = self
            .afloat
            .iter()
            .find(|class| class.length == 2 && !self.has_open_hits())?;
        let clear = self.grid().starts(2, self.water - self.hits);
        Some([class.starts[0] & clear[0], class.starts[1] & clear[1]])
    }

    pub(super) fn wrecked_area(&self) -> usize {
        self.wrecks
            .iter()
            .filter_map(|wreck| wreck.first())
            .map(|spot| usize::from(spot.length))
            .sum()
    }

    pub(super) fn grid(&self) -> &'static Grid {
        Grid::of(self.size)
    }

    pub(super) fn ships_afloat(&self) -> usize {
        self.afloat
            .iter()
            .map(|class| usize::from(class.ships))
            .sum()
    }
}

impl Class {
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        spots(self.length, self.starts)
    }

    pub fn allows(&self, spot: Spot) -> bool {
        self.starts[spot.direction as usize].contains(spot.start.into())
    }
}
