//! A `solve` that can take long counts its work, stops when its budget ends, and reports its progress.

use crate::app::{Args, Lang, Verb};
use crate::engine::Budget;
use crate::games;

/// Games whose `solve` can be given far more work than [`WORK`], each with such flags.
const LONG: [(&str, &str); 8] = [
    (
        "battleship",
        "size=12 no-touch=true fleet=4,3,3,2,2,2,1,1,1,1",
    ),
    ("beggar", "search=true games=1000000000"),
    ("counting-out", "people=10000000 step=999999999999"),
    ("counting-out", "people=1000000 step=2 order=true"),
    ("hangman", "attempts=3"),
    ("mastermind", "pegs=4 symbols=7"),
    (
        "slots",
        "capital=100000 spins=1000 cost=100 prizes=100,99,98,97,1,0",
    ),
    (
        "yahtzee",
        "distribution=true filled=ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18",
    ),
];

/// Games whose rules are so limited that no `solve` needs stopping. A new game goes in one list or the other.
const SHORT: [&str; 10] = [
    "auction",
    "cluedo",
    "clueno",
    "dice",
    "ferry",
    "five-cards",
    "guess-number",
    "matches",
    "tic-tac-toe",
    "tombola",
];

const WORK: u64 = 1_000_000;
/// Work is paid for in batches, and a solver may finish a short answer.
const OVERRUN: u64 = 30_000_000;

fn solve(game: &str, flags: &str, budget: &Budget) {
    let entry = games::find(game).unwrap();
    let pairs = flags.split(' ').filter_map(|flag| flag.split_once('='));
    let given = pairs.map(|(name, value)| (name.into(), value.into()));
    let args = Args::new(
        entry.info(),
        Verb::Solve,
        Lang::English,
        None,
        given.collect(),
    )
    .unwrap();
    let rules = entry.rules(&args, &mut Vec::new()).unwrap();
    // One that has nothing to show yet may say so as a refusal.
    let _ = rules.solve(&args, budget);
}

#[test]
fn a_long_solve_ends_with_its_budget() {
    for (game, flags) in LONG {
        let budget = Budget::new(WORK);
        solve(game, flags, &budget);
        let spent = budget.spent();
        assert!(
            (1..WORK + OVERRUN).contains(&spent),
            "{game} {flags}: {spent}"
        );
        assert!(budget.progress().is_some(), "{game} {flags}: no progress");

        let cancelled = Budget::unlimited();
        cancelled.cancel();
        solve(game, flags, &cancelled);
        assert!(
            cancelled.spent() < OVERRUN,
            "{game} {flags}: {}",
            cancelled.spent()
        );
    }
}

#[test]
fn every_solve_is_known_to_be_long_or_short() {
    for info in games::catalogue().map(|entry| entry.info()) {
        let is_long = LONG.iter().any(|(game, _)| *game == info.name);
        let is_listed = is_long != SHORT.contains(&info.name);
        assert_eq!(is_listed, info.can(Verb::Solve), "{}", info.name);
    }
}
