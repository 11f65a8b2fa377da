use super::*;
use crate::engine::{
    Budget, By, Game, Role, Seat, Setup, Solver, Table, TableError, Turn, Verdict,
};
use crate::games::common::duel;

const ONE_CROSSING: Ferry = Ferry {
    crossings: 1,
    crates: 7,
    lean: 3,
};

fn enter(table: &mut Table<Ferry>, line: &str) -> Result<(), TableError<Error>> {
    let by = if matches!(table.turn(), Turn::Chance(_)) {
        By::Chance
    } else {
        By::Seat(table.view(None).mover)
    };
    table.play_text(by, line)?;
    while table.turn() == Turn::Answer(None) {
        let forced = table.game().answer(&table.view(None)).unwrap();
        table.play(By::Answer, forced)?;
    }
    Ok(())
}

fn played(rules: Ferry, lines: &[&str]) -> Table<Ferry> {
    let mut table = Table::new(rules, Setup::play([Role::Human; 2]), 0).unwrap();
    lines
        .iter()
        .for_each(|line| enter(&mut table, line).unwrap());
    table
}

/// The first seat's expected score, by plain expectiminimax over the rules.
fn searched(rules: &Ferry, state: &View) -> f64 {
    let after = |by: By, mv: Move| {
        let mut next = state.clone();
        rules.apply(&mut next, by, &mv).unwrap();
        searched(rules, &next)
    };
    match rules.turn(state) {
        Turn::Over(outcome) => outcome.standings[0].score,
        Turn::Chance(_) => {
            let rolls = 6_u32.pow(rules.crates.into());
            let roll = |number: u32| {
                (0..rules.crates).fold(Quay::default(), |quay, die| {
                    quay.with((number / 6_u32.pow(die.into()) % 6) as u8 + 1)
                })
            };
            (0..rolls)
                .map(|number| after(By::Chance, Move::Roll(roll(number))))
                .sum::<f64>()
                / f64::from(rolls)
        }
        _ => {
            let values = rules
                .legal(state)
                .unwrap()
                .into_iter()
                .map(|mv| after(By::Seat(state.mover), mv));
            values
                .reduce(if state.mover == Seat(0) {
                    f64::max
                } else {
                    f64::min
                })
                .unwrap()
        }
    }
}

#[test]
fn the_ferry_sails_when_no_crate_fits() {
    let table = played(
        ONE_CROSSING,
        &["1 2 3 5 5 6 6", "2 sinistra", "5r", "6", "3 a destra"],
    );
    let view = table.view(None);
    assert_eq!(
        (view.scores, view.lean, view.quay.to_string()),
        ([9, 8], -1, "5 6".to_owned())
    );
    assert_eq!(table.outcome().unwrap().standings[0].verdict, Verdict::Win);
}

#[test]
fn the_seats_take_turns_to_open_even_after_an_empty_crossing() {
    let table = played(Ferry::default(), &["4455666", "1111112"]);
    assert_eq!(table.turn(), Turn::of(Seat(1)));
}

#[test]
fn a_bad_load_costs_nothing() {
    let mut table = played(ONE_CROSSING, &["1 1 3 5 5 6 6", "1 left"]);
    let before = table.view(None);
    let refusals = [
        ("5 right", Error::Capsizes { lean: 4, limit: 3 }),
        ("2 left", Error::NoSuchCrate(2)),
        ("0", Error::NoSuchCrate(0)),
        ("255 left", Error::NoSuchCrate(255)),
        ("1", Error::NotALoad),
        ("3 up", Error::NotALoad),
        ("è", Error::NotALoad),
    ];
    for (line, expected) in refusals {
        assert!(
            matches!(enter(&mut table, line), Err(TableError::Game(error)) if error == expected),
            "{line}"
        );
    }
    assert_eq!(table.view(None), before);
}

#[test]
fn the_solver_matches_a_search_of_the_whole_game() {
    for rules in [
        Ferry {
            crossings: 1,
            crates: 4,
            lean: 3,
        },
        Ferry {
            crossings: 3,
            crates: 1,
            lean: 4,
        },
        Ferry {
            crossings: 2,
            crates: 2,
            lean: 2,
        },
    ] {
        let expected = searched(&rules, &rules.start(&Setup::default()));
        assert!((Porter::new(rules).unwrap().opening_odds().score() - expected).abs() < 1e-12);
    }
    // The second seat is to move, behind, with a crossing still to come.
    let rules = Ferry {
        crossings: 2,
        crates: 3,
        lean: 3,
    };
    let view = played(rules, &["1 3 4", "1 left"]).view(None);
    let advice = Porter::new(rules)
        .unwrap()
        .advise(&view, &Budget::for_move());
    assert!((advice.best().unwrap().value - (1.0 - searched(&rules, &view))).abs() < 1e-12);
}

#[test]
fn best_agrees_with_the_odds_and_beats_greedy_and_random() {
    let rules = Ferry::default();
    let solver = Porter::new(rules).unwrap();
    let expected = solver.opening_odds().score();
    duel::assert_strength(rules, &solver, Ferry::greedy, expected);
}

#[test]
fn most_turns_have_a_better_and_a_worse_move() {
    let rules = Ferry::default();
    duel::assert_choices_matter(rules, &Porter::new(rules).unwrap());
}
