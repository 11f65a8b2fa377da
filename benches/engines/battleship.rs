//! Battleship: exact counts for every cell, and whole games.

use divan::Bencher;
use ludoteca::games::battleship::{Battleship, Gunner, Shot};
use ludoteca::{Budget, Solver, simulate};

fn count(bencher: Bencher, rules: &Battleship, shots: &str) {
    let shots: Vec<Shot> = shots
        .split_whitespace()
        .map(|shot| shot.parse().unwrap())
        .collect();
    let gunner = Gunner::new(rules);
    bencher.bench(|| gunner.count(&shots, &Budget::unlimited()).unwrap());
}

#[divan::bench]
fn classic_empty(bencher: Bencher) {
    count(bencher, &Battleship::classic(), "");
}

/// A miss at B1 leaves no symmetry to exploit, and rules out hardly a fleet.
#[divan::bench(args = ["B1:miss", "E5:hit", "E5:hit E6:sunk2"])]
fn classic_after(bencher: Bencher, shots: &str) {
    count(bencher, &Battleship::classic(), shots);
}

#[divan::bench(sample_count = 5)]
fn no_touch_empty(bencher: Bencher) {
    count(bencher, &Battleship::no_touch(), "");
}

#[divan::bench(sample_count = 3)]
fn thousand_classic_games() -> f64 {
    let gunner = Gunner::new(&Battleship::classic());
    let summary = simulate(Battleship::classic(), 1, 1000, 1, |_, view, chance| {
        gunner.choose(view, &Budget::for_move(), chance)
    });
    summary.unwrap().seats[0].mean_score
}
