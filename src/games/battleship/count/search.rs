//! Building one fleet ship by ship: depth first to learn whether any fits, and at random to
//! estimate the counts where they are too hard to compute.

use super::position::{Class, Position};
use super::{Meter, TooHard};
use crate::engine::Chance;
use crate::games::battleship::grid::{Cells, MAX_SIZE, Spot, spots};

/// The work of listing the choices for one ship.
pub(super) const STEP_WORK: u64 = 400;

/// A fleet in the making. Wrecks come first, then ships on the hits, then the rest.
#[derive(Clone, Copy)]
struct Partial {
    free: Cells,
    wrecks_placed: usize,
    /// By length, the ships afloat that are still to be placed.
    left: [u8; MAX_SIZE + 1],
}

impl Partial {
    fn new(position: &Position) -> Self {
        let mut left = [0; MAX_SIZE + 1];
        position
            .afloat
            .iter()
            .for_each(|class| left[usize::from(class.length)] = class.ships);
        Self {
            free: position.water,
            wrecks_placed: 0,
            left,
        }
    }

    /// Lists the spots for the next ship, and returns in how many orders a fleet could have got
    /// that ship; `None` when the fleet is complete.
    fn choices(&self, position: &Position, choices: &mut Vec<Spot>) -> Option<u8> {
        let grid = position.grid();
        let is_free = |&spot: &Spot| (grid.cells(spot) - self.free).is_empty();
        let mut classes = position
            .afloat
            .iter()
            .filter(|class| self.left[usize::from(class.length)] > 0);
        choices.clear();
        if let Some(wreck) = position.wrecks.get(self.wrecks_placed) {
            choices.extend(wreck.iter().copied().filter(is_free));
            Some(1)
        } else if let Some(hit) = (position.hits & self.free).first() {
            for class in classes {
                let allowed = grid
                    .through(class.length, hit)
                    .filter(|&spot| class.allows(spot));
                choices.extend(allowed.filter(is_free));
            }
            Some(1)
        } else {
            let length = classes.next()?.length;
            choices.extend(spots(length, grid.starts(length, self.free)));
            Some(self.left[usize::from(length)])
        }
    }

    fn with(mut self, position: &Position, spot: Spot) -> Self {
        self.free = self.free - position.grid().claim(spot, position.touching);
        if self.wrecks_placed < position.wrecks.len() {
            self.wrecks_placed += 1;
        } else {
            self.left[usize::from(spot.length)] -= 1;
        }
        self
    }
}

/// Shows `visit` each fleet that fits, wrecks first, until it returns true; says whether it did.
pub(super) fn any_fleet(
    position: &Position,
    meter: &mut Meter,
    mut visit: impl FnMut(&[Spot]) -> bool,
) -> Result<bool, TooHard> {
    struct Walk<'a, 'b> {
        position: &'a Position,
        meter: &'a mut Meter<'b>,
        visit: &'a mut dyn FnMut(&[Spot]) -> bool,
        fleet: Vec<Spot>,
    }

    impl Walk<'_, '_> {
        /// Equal ships in open water take their spots in order: this one's come after `twin`.
        fn complete(&mut self, partial: Partial, twin: Option<Spot>) -> Result<bool, TooHard> {
            self.meter.spend(STEP_WORK)?;
            let mut choices = Vec::new();
            let Some(orders) = partial.choices(self.position, &mut choices) else {
                return Ok((self.visit)(&self.fleet));
            };
            for spot in choices.into_iter().filter(|&spot| Some(spot) > twin) {
                self.fleet.push(spot);
                if self.complete(
                    partial.with(self.position, spot),
                    (orders > 1).then_some(spot),
                )? {
                    return Ok(true);
                }
                self.fleet.pop();
            }
            Ok(false)
        }
    }
    Walk {
        position,
        meter,
        visit: &mut visit,
        fleet: Vec::new(),
    }
    .complete(Partial::new(position), None)
}

/// Whether any fleet fits the position.
pub(super) fn exists(position: &Position, meter: &mut Meter) -> Result<bool, TooHard> {
    let explained = |hit| {
        let holds = |&spot: &Spot| position.grid().cells(spot).contains(hit);
        let afloat = |class: &Class| {
            position
                .grid()
                .through(class.length, hit)
                .any(|spot| class.allows(spot))
        };
        position.wrecks.iter().flatten().any(holds) || position.afloat.iter().any(afloat)
    };
    // The usual slips are local, and need no search.
    if position.wrecks.iter().any(Vec::is_empty) || !position.hits.iter().all(explained) {
        return Ok(false);
    }
    any_fleet(position, meter, |_| true)
}

/// Unbiased estimates of the number of fleets, and of those on each cell. Each random fleet
/// weighs the inverse of the chance of building it.
pub(super) fn estimate(position: &Position, tries: u32, chance: &mut Chance) -> (f64, Vec<f64>) {
    let (mut fleets, mut cells) = (0.0, vec![0.0; position.grid().area()]);
    let mut choices = Vec::new();
    'tries: for _ in 0..tries {
        let (mut partial, mut hulls) = (Partial::new(position), Cells::NONE);
        let mut weight = 1.0 / f64::from(tries);
        while let Some(orders) = partial.choices(position, &mut choices) {
            if choices.is_empty() {
                continue 'tries;
            }
            let spot = choices[chance.index(choices.len())];
            weight *= choices.len() as f64 / f64::from(orders);
            hulls |= position.grid().cells(spot);
            partial = partial.with(position, spot);
        }
        fleets += weight;
        hulls.iter().for_each(|index| cells[index] += weight);
    }
    (fleets, cells)
}
