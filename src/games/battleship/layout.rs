//! Laying a fleet out at random, each legal layout being equally likely.
//!
//! Seeds rely on these methods and their constants, so none may ever change. Both take the ships
//! longest first, and number a ship's spots across by rows, then down by rows.

use super::count::{Meter, Position, count_spots};
use super::grid::{Cells, Spot, spots};
use super::{Battleship, Error, Ship};
use crate::engine::{Budget, Chance, Key};

/// A fleet is crowded if so many tries, with a fixed seed, give fewer than so many layouts.
const PROBE_TRIES: u64 = 8_000_000;
const PROBE_LAYOUTS: usize = 2;

/// How a fleet is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// Drop each ship anywhere, and start again at the first clash.
    Retry,
    /// For crowded fleets: weigh each spot by the layouts that use it.
    Count,
}

/// The method for this fleet, unless it cannot be laid out at all.
pub(super) fn method(rules: &Battleship) -> Result<Method, Error> {
    // Ships that may not touch have a margin below and to the right, and so has the board.
    let margin = usize::from(!rules.touching());
    let area: usize = rules
        .fleet()
        .iter()
        .map(|&length| (usize::from(length) + margin) * (1 + margin))
        .sum();
    let empty = rules.position([]);
    if area > (usize::from(rules.size()) + margin).pow(2)
        || empty.is_possible(&Budget::new(20_000_000)) == Ok(false)
    {
        return Err(Error::CannotFit);
    }
    let mut chance = Chance::new(0, Key::new("probe", []));
    let mut dropper = Dropper::new(rules);
    let layouts = (0..PROBE_TRIES).filter(|_| dropper.try_once(&mut chance));
    if layouts.take(PROBE_LAYOUTS).count() == PROBE_LAYOUTS {
        return Ok(Method::Retry);
    }
    match count_spots(&empty, &mut Meter::new(&Budget::for_move())) {
        Ok(counts) if counts.fleets > 0 => Ok(Method::Count),
        Ok(_) => Err(Error::CannotFit),
        Err(_) => Err(Error::TooCrowded),
    }
}

pub(super) fn draw(rules: &Battleship, method: Method, chance: &mut Chance) -> Option<Vec<Ship>> {
    let layout = match method {
        Method::Retry => {
            let mut dropper = Dropper::new(rules);
            while !dropper.try_once(chance) {}
            dropper.layout
        }
        Method::Count => {
            let mut position = rules.position([]);
            let ships = rules.fleet().iter();
            ships
                .map(|&length| draw_by_count(&mut position, length, chance))
                .collect::<Option<_>>()?
        }
    };
    Some(
        layout
            .into_iter()
            .map(|spot| rules.grid().ship(spot))
            .collect(),
    )
}

struct Dropper<'a> {
    rules: &'a Battleship,
    /// For each ship, its spots on an empty board.
    options: Vec<Vec<Spot>>,
    layout: Vec<Spot>,
}

impl<'a> Dropper<'a> {
    fn new(rules: &'a Battleship) -> Self {
        let grid = rules.grid();
        let options = rules
            .fleet()
            .iter()
            .map(|&length| spots(length, grid.starts(length, grid.all)).collect());
        Self {
            rules,
            options: options.collect(),
            layout: Vec::new(),
        }
    }

    fn try_once(&mut self, chance: &mut Chance) -> bool {
        let (grid, mut taken) = (self.rules.grid(), Cells::NONE);
        self.layout.clear();
        for options in &self.options {
            let spot = options[chance.index(options.len())];
            if grid.cells(spot).meets(taken) {
                return false;
            }
            taken |= grid.claim(spot, self.rules.touching());
            self.layout.push(spot);
        }
        true
    }
}

fn draw_by_count(position: &mut Position, length: u8, chance: &mut Chance) -> Option<Spot> {
    let mut options = count_spots(position, &mut Meter::new(&Budget::unlimited()))
        .ok()?
        .spots;
    options.retain(|(spot, _)| spot.length == length);
    options.sort();
    let total = options
        .iter()
        .try_fold(0u128, |total, &(_, layouts)| total.checked_add(layouts))?;
    let mut rank = below(total, chance)?;
    for (spot, layouts) in options {
        if rank < layouts {
            position.settle(spot);
            return Some(spot);
        }
        rank -= layouts;
    }
    None
}

/// Draws as many bits as `bound` has until they make a number below it.
fn below(bound: u128, chance: &mut Chance) -> Option<u128> {
    let spare = u128::BITS - 1 - bound.checked_ilog2()?;
    let draw = || (u128::from(chance.bits()) << 64 | u128::from(chance.bits())) >> spare;
    std::iter::repeat_with(draw).find(|&number| number < bound)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::chance::tests::assert_uniform;

    fn written(rules: &Battleship, method: Method, seed: u64) -> Vec<String> {
        let ships = draw(
            rules,
            method,
            &mut Chance::new(seed, Key::new("fleet", [1])),
        )
        .unwrap();
        ships.iter().map(Ship::to_string).collect()
    }

    #[test]
    fn both_methods_are_uniform_over_layouts() {
        for (size, fleet, touching) in [(3, vec![3, 2, 2], true), (4, vec![3, 2, 2], false)] {
            let rules = Battleship::new(size, fleet, touching).unwrap();
            let layouts = rules
                .position([])
                .count(&Budget::unlimited())
                .unwrap()
                .fleets as usize;
            for method in [Method::Retry, Method::Count] {
                let samples = (0..30 * layouts as u64).map(|seed| {
                    let mut ships = written(&rules, method, seed);
                    ships.sort();
                    ships
                });
                assert_uniform(layouts, samples);
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_fleet_for_ever() {
        assert_eq!(
            written(&Battleship::classic(), Method::Retry, 1).join(" "),
            "B3-B7 A2-D2 F6-F8 H1-J1 B8-C8"
        );
        assert_eq!(
            written(&Battleship::no_touch(), Method::Retry, 1).join(" "),
            "F5-I5 H10-J10 C3-E3 I1-J1 B1-C1 A10-B10 D8-D8 J3-J3 F8-F8 H3-H3"
        );
        let full = Battleship::new(8, [4; 16], true).unwrap();
        assert_eq!(method(&full), Ok(Method::Count));
        assert_eq!(
            written(&full, Method::Count, 1).join(" "),
            "H5-H8 F5-F8 C2-C5 E5-E8 A8-D8 G1-G4 H1-H4 E1-E4 G5-G8 A6-D6 A1-D1 D2-D5 B2-B5 A2-A5 F1-F4 A7-D7"
        );
    }

    #[test]
    fn fleets_that_cannot_fit_are_refused() {
        let refusal = |size, fleet: &[u8], touching| Battleship::new(size, fleet, touching).err();
        assert_eq!(refusal(4, &[4, 4, 4, 4, 1], true), Some(Error::CannotFit));
        assert_eq!(refusal(10, &[1; 26], false), Some(Error::CannotFit));
        // The area would do, but not the shapes.
        assert_eq!(refusal(6, &[4; 9], true), Some(Error::CannotFit));
        assert_eq!(refusal(6, &[4; 8], true), None);
    }
}
