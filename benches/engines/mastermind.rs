//! The mastermind engine, from the rules to a finished strategy.

use divan::Bencher;
use ludoteca::Budget;
use ludoteca::games::mastermind::{Codebreaker, Limits, Marking, Mastermind, OneStep, Tree};

fn solver(pegs: usize, symbols: usize, distinct: bool) -> Codebreaker {
    Codebreaker::new(
        &Mastermind::new(pegs, symbols, distinct, Marking::Counts)
            .expect("rules within the limits"),
    )
}

/// Pegs, symbols, whether they are distinct, and the published least total.
const OPTIMA: [(usize, usize, bool, u64); 5] = [
    (4, 6, false, 5625),
    (5, 5, false, 13496),
    (4, 7, false, 11228),
    (4, 8, false, 20471),
    (4, 10, true, 26274),
];

#[divan::bench(args = OPTIMA, sample_count = 3, sample_size = 1)]
fn optimal(bencher: Bencher, (pegs, symbols, distinct, total): (usize, usize, bool, u64)) {
    bencher.bench(|| {
        let found =
            solver(pegs, symbols, distinct).optimal(&[], Limits::default(), &Budget::unlimited());
        assert_eq!(found.tree.as_ref().map(Tree::total_guesses), Some(total));
    });
}

#[divan::bench(sample_count = 3, sample_size = 1)]
fn knuth_super() {
    let found = solver(5, 8, false).one_step(&[], OneStep::Knuth, &Budget::unlimited());
    assert_eq!(found.tree.as_ref().map(Tree::total_guesses), Some(183_966));
}
