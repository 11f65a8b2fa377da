//! The yahtzee engine.

use divan::{Bencher, black_box};
use ludoteca::Budget;
use ludoteca::games::yahtzee::{Sheet, Strategy, Yahtzee};

#[divan::bench(sample_count = 10)]
fn official_table() -> Strategy {
    Strategy::new(black_box(Yahtzee::OFFICIAL)).unwrap()
}

#[divan::bench]
fn advice_on_the_first_roll(bencher: Bencher) {
    let (strategy, dice) = (official_table(), "12346".parse().unwrap());
    bencher.bench(|| strategy.advice(&Sheet::default(), black_box(dice), 2));
}

#[divan::bench(sample_count = 1)]
fn distribution_of_the_final_score(bencher: Bencher) {
    let strategy = official_table();
    bencher
        .bench(|| strategy.distribution(black_box(&Sheet::default()), None, &Budget::unlimited()));
}
