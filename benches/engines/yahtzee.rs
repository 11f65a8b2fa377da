//! The yahtzee engine.

use divan::{Bencher, black_box};
use ludoteca::Budget;
use ludoteca::games::yahtzee::{Engine, Rules, Sheet};

#[divan::bench(sample_count = 10)]
fn official_table() -> Engine {
    Engine::new(black_box(Rules::OFFICIAL)).unwrap()
}

#[divan::bench]
fn advice_on_the_first_roll(bencher: Bencher) {
    let (engine, dice) = (official_table(), "12346".parse().unwrap());
    bencher.bench(|| engine.advice(&Sheet::default(), black_box(dice), 2));
}

#[divan::bench(sample_count = 1)]
fn distribution_of_the_final_score(bencher: Bencher) {
    let engine = official_table();
    bencher.bench(|| engine.distribution(black_box(&Sheet::default()), None, &Budget::unlimited()));
}
