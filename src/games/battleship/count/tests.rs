//! Every counter against brute force, and against the published counts.

use super::*;
use crate::games::battleship::{Announce, Battleship, Cell, Direction, Report, Ship, Shot};

pub(in crate::games::battleship) const ANNOUNCES: [Announce; 3] =
    [Announce::Sinkings, Announce::Hits, Announce::Nothing];

/// Every legal layout, equal ships in one order only. It knows nothing of bits or spots.
pub(in crate::games::battleship) fn all_layouts(rules: &Battleship) -> Vec<Vec<Ship>> {
    let size = rules.size();
    let gap = u8::from(!rules.touching());
    let clash = |a: Ship, b: Ship| {
        let near =
            |p: Cell, q: Cell| p.row.abs_diff(q.row) <= gap && p.column.abs_diff(q.column) <= gap;
        a.cells().any(|p| b.cells().any(|q| near(p, q)))
    };
    let mut layouts = vec![Vec::<Ship>::new()];
    for &length in rules.fleet() {
        let bows = (0..size).flat_map(|row| (0..size).map(move |column| Cell { row, column }));
        let directions = &Direction::BOTH[..if length > 1 { 2 } else { 1 }];
        let ships: Vec<Ship> = bows
            .flat_map(|bow| {
                directions.iter().map(move |&direction| Ship {
                    bow,
                    length,
                    direction,
                })
            })
            .filter(|ship| {
                ship.cells()
                    .all(|cell| cell.row < size && cell.column < size)
            })
            .collect();
        let extend = |layout: &Vec<Ship>| {
            let twin = ships.iter().position(|ship| Some(ship) == layout.last());
            let later = ships[twin.unwrap_or(0)..].iter();
            let clear = later.filter(|&&ship| !layout.iter().any(|&other| clash(ship, other)));
            clear
                .map(|&ship| [&layout[..], &[ship]].concat())
                .collect::<Vec<_>>()
        };
        layouts = layouts.iter().flat_map(extend).collect();
    }
    layouts
}

fn brute_force(rules: &Battleship, layouts: &[Vec<Ship>]) -> (u128, Vec<u128>) {
    let mut cells = vec![0; rules.grid().area()];
    for cell in layouts.iter().flatten().flat_map(|ship| ship.cells()) {
        cells[rules.grid().index(cell)] += 1;
    }
    (layouts.len() as u128, cells)
}

fn every_count(position: &Position) -> Vec<Tally> {
    let budget = Budget::unlimited();
    let mut tallies = vec![
        position.count(&budget),
        sweep::count(position, &mut Meter::new(&budget)),
    ];
    if position.touching {
        let branching = |isa| branch::count(position, isa, &mut Meter::new(&budget));
        tallies.extend(Isa::available().into_iter().map(branching));
    }
    tallies.into_iter().map(Result::unwrap).collect()
}

fn shuffled_cells(rules: &Battleship, chance: &mut Chance) -> Vec<Cell> {
    let mut cells: Vec<Cell> = rules
        .grid()
        .all
        .iter()
        .map(|index| rules.grid().cell(index))
        .collect();
    chance.shuffle(&mut cells);
    cells
}

fn small_rules() -> Vec<Battleship> {
    let rules: [(u8, &[u8], bool); 11] = [
        (2, &[2], true),
        (4, &[3, 2], true),
        (4, &[2, 2, 2], true),
        (5, &[4, 3, 2], true),
        (4, &[3, 3, 2, 2], true),
        (4, &[4, 3, 2, 1, 1], true),
        (4, &[3, 2, 2, 2, 2, 2, 2], true),
        (4, &[2; 8], true),
        (4, &[2, 1, 1], false),
        (5, &[3, 2, 2, 1], false),
        (6, &[5, 3, 3], false),
    ];
    rules
        .into_iter()
        .map(|(size, fleet, touching)| Battleship::new(size, fleet, touching).unwrap())
        .flat_map(|rules| ANNOUNCES.map(|announce| rules.clone().with_announce(announce)))
        .collect()
}

#[test]
fn every_counter_agrees_with_brute_force_throughout_a_game() {
    let mut chance = Chance::new(1, Key::new("test", []));
    for rules in small_rules() {
        let layouts = all_layouts(&rules);
        for _ in 0..3 {
            let truth = chance.pick(&layouts).unwrap().clone();
            let (mut fitting, mut shots) = (layouts.clone(), Vec::new());
            for cell in shuffled_cells(&rules, &mut chance) {
                let expected = brute_force(&rules, &fitting);
                for tally in every_count(&rules.position(&shots)) {
                    assert_eq!(
                        (tally.fleets, tally.cells()),
                        expected,
                        "{rules:?} {shots:?}"
                    );
                }
                if fitting.len() < 500 {
                    let listed = rules.position(&shots).list(&Budget::unlimited());
                    assert_eq!(listed.unwrap().len(), fitting.len(), "{rules:?} {shots:?}");
                }
                let told = rules.report(&truth, &shots, cell);
                fitting.retain(|layout| rules.report(layout, &shots, cell) == told);
                shots.push(Shot { cell, report: told });
            }
        }
    }
}

#[test]
fn conflicts_are_minimal_and_end_at_the_first_impossible_shot() {
    let mut chance = Chance::new(2, Key::new("test", []));
    let mut conflicts = 0;
    for rules in small_rules() {
        let layouts = all_layouts(&rules);
        for _ in 0..5 {
            let truth = chance.pick(&layouts).unwrap();
            let mut shots = Vec::new();
            for cell in shuffled_cells(&rules, &mut chance).into_iter().take(14) {
                shots.push(Shot {
                    cell,
                    report: rules.report(truth, &shots, cell),
                });
            }
            let slips = [
                Report::Miss,
                rules
                    .announce
                    .hit(*chance.pick(rules.fleet()).unwrap(), false),
                rules
                    .announce
                    .hit(*chance.pick(rules.fleet()).unwrap(), true),
            ];
            let wrong = chance.index(shots.len());
            shots[wrong].report = *chance.pick(&slips).unwrap();

            let fits = |believed: &[usize]| {
                let agrees = |layout: &[Ship], at: usize| {
                    rules.report(layout, &shots[..at], shots[at].cell) == shots[at].report
                };
                layouts
                    .iter()
                    .any(|layout| believed.iter().all(|&at| agrees(layout, at)))
            };
            let order: Vec<usize> = (0..shots.len()).collect();
            let first_impossible = (0..shots.len()).find(|&at| !fits(&order[..=at]));
            let conflict = rules.conflict_in(&shots).unwrap().unwrap_or_default();
            assert_eq!(
                conflict.last().copied(),
                first_impossible,
                "{rules:?} {shots:?}"
            );
            assert_eq!(fits(&conflict), conflict.is_empty());
            for dropped in 0..conflict.len() {
                assert!(fits(
                    &[&conflict[..dropped], &conflict[dropped + 1..]].concat()
                ));
            }
            for tally in every_count(&rules.position(&shots)) {
                assert_eq!(tally.fleets > 0, conflict.is_empty());
            }
            conflicts += usize::from(!conflict.is_empty());
        }
    }
    assert!(conflicts > 40, "only {conflicts} slips were conflicts");
}

#[test]
fn branching_agrees_with_the_sweep_on_large_boards() {
    let mut chance = Chance::new(3, Key::new("test", []));
    let rules: [(u8, &[u8], usize); 7] = [
        (12, &[2, 2, 2, 2], 0),
        (9, &[7, 6, 5, 5], 2),
        (6, &[5, 4, 4, 3, 3, 2], 0),
        (12, &[2, 2, 2], 0),
        (12, &[12, 7, 3], 3),
        (11, &[3, 3, 2, 2], 20),
        (10, &[5, 4, 3, 3, 2], 30),
    ];
    let cases = ANNOUNCES
        .into_iter()
        .flat_map(|announce| rules.map(|case| (announce, case)));
    for (announce, (size, fleet, fired)) in cases {
        // Before any shot, what is announced makes no difference.
        if fired == 0 && announce != Announce::Sinkings {
            continue;
        }
        let rules = Battleship::new(size, fleet, true)
            .unwrap()
            .with_announce(announce);
        let truth = rules.random_fleet(&mut chance).unwrap();
        let mut shots = Vec::new();
        for cell in shuffled_cells(&rules, &mut chance).into_iter().take(fired) {
            shots.push(Shot {
                cell,
                report: rules.report(&truth, &shots, cell),
            });
        }
        let tallies = every_count(&rules.position(&shots));
        assert!(tallies[0].fleets > 0);
        assert!(
            tallies.iter().all(|tally| *tally == tallies[0]),
            "{rules:?}"
        );
    }
}

fn empty_board(rules: &Battleship) -> Tally {
    let tally = rules.position([]).count(&Budget::for_move()).unwrap();
    let hulls: u128 = rules.fleet().iter().map(|&length| u128::from(length)).sum();
    assert_eq!(tally.cells().iter().sum::<u128>(), hulls * tally.fleets);
    tally
}

#[test]
fn the_presets_have_their_published_counts() {
    assert_eq!(empty_board(&Battleship::classic()).fleets, 15_046_987_768);
    assert_eq!(
        empty_board(&Battleship::no_touch()).fleets,
        1_855_545_978_831_780
    );
}

#[test]
fn the_classic_fleet_without_touching_has_its_published_count() {
    let rules = Battleship::new(10, [5, 4, 3, 3, 2], false).unwrap();
    assert_eq!(empty_board(&rules).fleets, 1_925_751_392);
}

#[test]
#[ignore = "sweeps the whole classic board"]
fn the_sweep_confirms_every_cell_of_the_classic_board() {
    let swept = sweep::count(
        &Battleship::classic().position([]),
        &mut Meter::new(&Budget::unlimited()),
    );
    assert_eq!(swept, Ok(empty_board(&Battleship::classic())));
}

#[test]
fn counts_past_64_bits_are_exact_and_those_past_128_are_refused() {
    let budget = Budget::unlimited();
    let boats = |ships| {
        let mut position = Battleship::new(12, [1], true).unwrap().position([]);
        position.afloat[0].ships = ships;
        position
    };
    let swept = sweep::count(&boats(20), &mut Meter::new(&budget)).unwrap();
    assert!(swept.fleets > u128::from(u64::MAX));
    assert_eq!(boats(20).count(&budget), Ok(swept));
    assert_eq!(boats(72).count(&budget), Err(TooHard));
    assert_eq!(
        sweep::count(&boats(72), &mut Meter::new(&budget)),
        Err(TooHard)
    );
}

#[test]
fn estimates_are_close_to_the_counts() {
    let usual = "C3:hit D3:miss A1:hit A2:sunk2";
    for (touching, announce, shots) in [
        (true, Announce::Sinkings, usual),
        (false, Announce::Sinkings, usual),
        (true, Announce::Hits, "C3:hit3 D3:miss A1:hit2 A2:sunk2"),
        (true, Announce::Nothing, "C3:hit D3:miss A1:hit A2:hit"),
    ] {
        let shots: Vec<Shot> = shots.split(' ').map(|shot| shot.parse().unwrap()).collect();
        let position = Battleship::new(7, [4, 3, 3, 2, 2], touching)
            .unwrap()
            .with_announce(announce)
            .position(&shots);
        let tally = position.count(&Budget::unlimited()).unwrap();
        let (fleets, chances) = position.estimate();
        assert!((fleets / tally.fleets as f64 - 1.0).abs() < 0.05);
        for (chance, on_cell) in chances.into_iter().zip(tally.cells()) {
            assert!((chance - on_cell as f64 / tally.fleets as f64).abs() < 0.03);
        }
    }
}
