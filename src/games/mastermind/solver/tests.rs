use serde_json::Value;

use super::oracle::Oracle;
use super::*;
use crate::engine::simd::Isa;
use crate::engine::{Advice, By, Chance, Game, Key, Role, Seat, Setup, Solver, Table, simulate};
use crate::games::mastermind::Marking::{self, Counts, Positions};
use crate::games::mastermind::{Marks, View};

const ONE_STEPS: [OneStep; 4] = [
    OneStep::Knuth,
    OneStep::MostParts,
    OneStep::ExpectedSize,
    OneStep::Entropy,
];

fn rules(pegs: usize, symbols: usize, distinct: bool, marking: Marking) -> Mastermind {
    Mastermind::new(pegs, symbols, distinct, marking).unwrap()
}

/// Rules of every kind that the oracle can solve at once.
fn small_rules() -> Vec<Mastermind> {
    vec![
        rules(1, 9, false, Counts),
        rules(2, 5, false, Counts),
        rules(3, 3, false, Counts),
        rules(4, 2, false, Counts),
        rules(3, 4, true, Counts),
        rules(4, 4, true, Counts),
        rules(2, 5, false, Positions),
        rules(3, 4, true, Positions),
    ]
}

fn optimal(rules: &Mastermind, clues: &[Clue], within: Option<u32>) -> Option<Tree> {
    let limits = Limits {
        within,
        ..Limits::default()
    };
    let found = Codebreaker::new(rules).optimal(clues, limits, &Budget::unlimited());
    assert!(found.complete);
    assert_eq!(found.at_least, found.tree.as_ref().map(Tree::total_guesses));
    found.tree
}

/// Plays a tree, as written in JSON, against each secret: its total and its worst case.
fn replay(rules: &Mastermind, tree: &Value, secrets: &[Code]) -> (u64, u32) {
    let guesses_for = |&secret: &Code| {
        let (mut node, mut guesses) = (tree, 1);
        loop {
            let guess = rules.code(node["guess"].as_str().unwrap()).unwrap();
            if guess == secret {
                return guesses;
            }
            node = &node["next"][Marks::earned(rules.marking(), guess, secret).to_string()];
            guesses += 1;
        }
    };
    let guesses: Vec<u32> = secrets.iter().map(guesses_for).collect();
    (
        guesses.iter().map(|&count| u64::from(count)).sum(),
        *guesses.iter().max().unwrap(),
    )
}

fn replay_tree(rules: &Mastermind, tree: &Tree, clues: &[Clue]) -> (u64, u32) {
    let secrets = Codebreaker::new(rules).candidates(clues);
    let replayed = replay(rules, &serde_json::to_value(tree).unwrap(), &secrets);
    assert_eq!(replayed, (tree.total_guesses(), tree.worst_case()));
    replayed
}

/// Clues from random guesses, until at most `most` codes fit.
fn random_clues(rules: &Mastermind, seed: u64, most: usize) -> Vec<Clue> {
    let mut chance = Chance::new(seed, Key::new("clues", []));
    let mut any = || {
        rules
            .shape()
            .code_at(chance.below(rules.shape().code_count()))
    };
    let (secret, mut clues) = (any(), Vec::new());
    while rules.space().fitting(&clues).len() > most {
        let guess = any();
        clues.push(Clue {
            guess,
            marks: Marks::earned(rules.marking(), guess, secret),
        });
    }
    clues
}

/// The breaker's view after `clues`, with `attempts_left`.
fn view_after(rules: &Mastermind, clues: &[Clue], attempts_left: Option<u32>) -> View {
    let start = rules.view(&rules.start(&Setup::assist([Role::Human])), Some(Seat(0)));
    View {
        clues: clues.to_vec(),
        attempts_left,
        ..start
    }
}

fn clues(rules: &Mastermind, texts: &[&str]) -> Vec<Clue> {
    texts.iter().map(|text| rules.clue(text).unwrap()).collect()
}

fn best_value(advice: &Advice<Move>) -> f64 {
    advice.best().unwrap().value
}

#[test]
fn every_kernel_marks_by_the_rule_on_every_instruction_set() {
    let shapes = [
        rules(4, 6, false, Counts),
        rules(8, 3, false, Counts),
        rules(5, 6, true, Counts),
    ];
    let signed = [
        rules(3, 10, false, Positions),
        rules(5, 3, false, Positions),
        rules(6, 3, false, Positions),
    ];
    for (plain, isa) in shapes
        .iter()
        .chain(&signed)
        .flat_map(|rules| Isa::available().into_iter().map(move |isa| (rules, isa)))
    {
        let rules = plain.on(isa);
        let space = rules.space();
        let set: Vec<_> = space.all().into_iter().step_by(space.len() / 130).collect();
        let columns = Columns::new(
            space,
            space.all().into_iter().step_by(space.len() / 140).collect(),
        );
        let _: std::ops::ControlFlow<()> = columns.split(space, &set, |guesses, sizes| {
            for (lane, &guess) in guesses.iter().enumerate() {
                let mut expected = vec![0; space.win + 1];
                for &secret in &set {
                    let marks =
                        Marks::earned(rules.marking(), space.code(guess), space.code(secret));
                    assert_eq!(
                        space.marks_of(space.mark(space.entry(guess), space.entry(secret))),
                        marks
                    );
                    expected[space.mark_id(&marks)] += 1;
                }
                assert!(
                    space
                        .marks
                        .iter()
                        .zip(sizes)
                        .all(|(&mark, size)| size[lane] == expected[mark]),
                    "{rules:?} {isa:?}"
                );
            }
            std::ops::ControlFlow::Continue(columns::ANY_SIZE)
        });
    }
}

#[test]
fn the_part_table_counts_parts_on_every_instruction_set() {
    for plain in [rules(4, 4, false, Counts), rules(3, 6, false, Positions)] {
        for isa in Isa::available() {
            let rules = plain.on(isa);
            let space = rules.space();
            let set: Vec<_> = space.all().into_iter().step_by(17).collect();
            let mut yields = Vec::new();
            PartTable::new(space).yields(
                space,
                &Columns::new(space, space.all()),
                &set,
                &mut yields,
            );
            for guess in space.all() {
                let partition = Partition::new(space, &set, guess);
                let expected = partition.parts.len() + 2 * usize::from(partition.may_win);
                assert_eq!(usize::from(yields.as_flattened()[guess as usize]), expected);
            }
        }
    }
}

#[test]
fn guesses_of_one_kind_split_a_set_alike() {
    for rules in [
        rules(4, 6, false, Counts),
        rules(4, 7, true, Counts),
        rules(3, 10, false, Positions),
    ] {
        for (seed, most) in (0..8).zip([400, 100, 30, 6].into_iter().cycle()) {
            let space = rules.space();
            let set = space.fitting(&random_clues(&rules, seed, most));
            let symmetry = symmetry::Symmetry::of(space, &set);
            let sizes = |code| {
                Partition::new(space, &set, space.id(code).unwrap())
                    .sets()
                    .map(<[_]>::len)
                    .collect::<Vec<_>>()
            };
            for code in space.codes().step_by(7) {
                let kind = symmetry.representative(code);
                assert!(symmetry.keeps(kind));
                assert_eq!(sizes(code), sizes(kind), "{code} and {kind}");
            }
        }
    }
    let classic = Mastermind::default();
    let space = classic.space();
    let openings = symmetry::Symmetry::of(space, &space.all()).guesses(space);
    let openings: Vec<_> = openings
        .into_iter()
        .map(|id| space.code(id).to_string())
        .collect();
    assert_eq!(openings, ["1111", "1112", "1122", "1123", "1234"]);
}

fn assert_optimal(rules: &Mastermind, clues: &[Clue], oracle: &mut Oracle) {
    let set = Codebreaker::new(rules).candidates(clues);
    for within in [None, Some(2), Some(3), Some(4), Some(5)] {
        let least = oracle.total(&set, within.unwrap_or(UNLIMITED));
        let expected = least.map(|total| {
            (
                total,
                (1..)
                    .find(|&worst| oracle.total(&set, worst) == least)
                    .unwrap(),
            )
        });
        let found = optimal(rules, clues, within).map(|tree| replay_tree(rules, &tree, clues));
        assert_eq!(found, expected, "{rules:?} {clues:?} within {within:?}");
    }
}

#[test]
fn the_search_agrees_with_the_oracle_from_the_start() {
    for rules in small_rules() {
        assert_optimal(&rules, &[], &mut Oracle::new(&rules));
    }
}

#[test]
fn the_search_agrees_with_the_oracle_after_clues() {
    for rules in [
        rules(3, 5, false, Counts),
        rules(3, 6, true, Counts),
        rules(2, 10, false, Positions),
        rules(6, 2, false, Positions),
    ] {
        let mut oracle = Oracle::new(&rules);
        for seed in 0..3 {
            assert_optimal(&rules, &random_clues(&rules, seed, 10), &mut oracle);
        }
    }
}

#[test]
fn little_memory_changes_nothing_but_the_speed() {
    let rules = rules(3, 6, false, Counts);
    let cramped = Codebreaker::new(&rules).optimal(
        &[],
        Limits {
            within: None,
            memory: 0,
        },
        &Budget::new(u64::MAX / 2),
    );
    let replayed = |tree: Option<Tree>| replay_tree(&rules, &tree.unwrap(), &[]);
    assert_eq!(replayed(cramped.tree), replayed(optimal(&rules, &[], None)));
}

#[test]
fn one_step_strategies_agree_with_the_oracle() {
    for rules in [
        rules(3, 6, false, Counts),
        rules(4, 5, true, Counts),
        rules(3, 5, false, Positions),
    ] {
        let (solver, oracle) = (Codebreaker::new(&rules), Oracle::new(&rules));
        for (seed, most) in (0..).zip([usize::MAX, 60, 30, 12, 6]) {
            let clues = random_clues(&rules, seed, most);
            for strategy in ONE_STEPS {
                let tree = solver
                    .one_step(&clues, strategy, &Budget::unlimited())
                    .tree
                    .unwrap();
                assert_eq!(
                    tree.guess(),
                    oracle.one_step(&solver.candidates(&clues), strategy),
                    "{strategy:?} {clues:?}"
                );
            }
        }
    }
}

#[test]
fn one_step_strategies_reach_the_published_totals() {
    let classic = Mastermind::default();
    let solver = Codebreaker::new(&classic);
    let tree = |strategy| {
        solver
            .one_step(&[], strategy, &Budget::unlimited())
            .tree
            .unwrap()
    };
    let replayed = ONE_STEPS.map(|strategy| replay_tree(&classic, &tree(strategy), &[]));
    assert_eq!(replayed, [(5801, 5), (5668, 6), (5696, 6), (5722, 6)]);
}

#[test]
fn the_classic_optimum_is_5625() {
    let classic = Mastermind::default();
    assert_eq!(
        replay_tree(&classic, &optimal(&classic, &[], None).unwrap(), &[]),
        (5625, 6)
    );
}

#[test]
fn three_digits_are_always_found_in_five() {
    let digits = rules(3, 10, false, Positions);
    let tree = optimal(&digits, &[], None).unwrap();
    assert_eq!(
        (
            replay_tree(&digits, &tree, &[]),
            tree.guess().to_string().as_str()
        ),
        ((4342, 5), "012")
    );
}

#[test]
#[ignore = "takes some seconds with --release"]
fn the_larger_published_values_are_reached() {
    let cases = [
        (Mastermind::default(), Some(5), (5626, 5)),
        (rules(4, 7, false, Counts), None, (11228, 6)),
        (rules(5, 5, false, Counts), None, (13496, 6)),
        (rules(4, 10, true, Counts), None, (26274, 7)),
    ];
    for (rules, within, expected) in cases {
        assert_eq!(
            replay_tree(&rules, &optimal(&rules, &[], within).unwrap(), &[]),
            expected
        );
    }
    let large = rules(5, 8, false, Counts);
    let knuth = Codebreaker::new(&large)
        .one_step(&[], OneStep::Knuth, &Budget::unlimited())
        .tree
        .unwrap();
    assert_eq!(
        (
            replay_tree(&large, &knuth, &[]).0,
            knuth.guess().to_string().as_str()
        ),
        (183_966, "11234")
    );
}

#[test]
fn a_stopped_search_keeps_a_whole_strategy_and_true_bounds() {
    let classic = Mastermind::default();
    for work in [0, 3_000_000] {
        let found = Codebreaker::new(&classic).optimal(&[], Limits::default(), &Budget::new(work));
        assert!(!found.complete);
        assert!(found.at_least.unwrap_or(0) <= 5625);
        assert!(replay_tree(&classic, &found.tree.unwrap(), &[]).0 >= 5625);
    }
}

#[test]
fn the_book_is_the_optimal_strategy() {
    let bulls = rules(4, 10, true, Counts);
    let book: Value = serde_json::from_str(include_str!("bulls-cows.json")).unwrap();
    assert_eq!(
        replay(&bulls, &book, &Codebreaker::new(&bulls).candidates(&[])),
        (26274, 7)
    );
}

#[test]
fn the_book_follows_any_opening() {
    let bulls = rules(4, 10, true, Counts);
    let space = bulls.space();
    let booked = |texts: &[&str], attempts| {
        let clues = clues(&bulls, texts);
        book::look_up(space, &clues, &space.fitting(&clues), attempts).map(|(_, total)| total)
    };
    assert_eq!(booked(&[], UNLIMITED), Some(26274));
    assert_eq!(booked(&[], 6), None);
    let searched = optimal(&bulls, &clues(&bulls, &["9471:2,1"]), None)
        .unwrap()
        .total_guesses();
    assert_eq!(booked(&["9471:2,1"], UNLIMITED), Some(searched as u32));
    assert_eq!(
        booked(&["9471:2,1", "9471:2,1"], UNLIMITED),
        Some(searched as u32)
    );
    assert_eq!(booked(&["9471:2,1", "9470:2,1"], UNLIMITED), None);
}

#[test]
fn every_guess_is_valued_as_the_oracle_values_it() {
    for rules in [rules(3, 3, false, Counts), rules(2, 6, false, Positions)] {
        let (solver, mut oracle) = (Codebreaker::new(&rules), Oracle::new(&rules));
        for (clues, attempts) in [usize::MAX, 12, 4]
            .into_iter()
            .flat_map(|most| (1..=5).map(move |attempts| (most, attempts)))
        {
            let clues = random_clues(&rules, attempts.into(), clues);
            let (set, view) = (
                solver.candidates(&clues),
                view_after(&rules, &clues, Some(attempts)),
            );
            let mean = |count: u64| count as f64 / set.len() as f64;
            for guess in rules.space().codes() {
                let advice = solver.appraise(&view, &Move::Guess(guess), &Budget::for_move());
                let expected = match oracle
                    .total_after(&set, guess, attempts)
                    .filter(|_| attempts > 1)
                {
                    Some(total) => (
                        GUESSES,
                        mean(oracle.total(&set, attempts).unwrap()),
                        mean(total),
                    ),
                    None => (
                        WIN_CHANCE,
                        mean(oracle.wins(&set, attempts)),
                        mean(oracle.wins_after(&set, guess, attempts)),
                    ),
                };
                let found = (
                    advice.unit,
                    best_value(&advice),
                    advice.value_of(&Move::Guess(guess)).unwrap(),
                );
                assert_eq!(
                    found, expected,
                    "{guess} after {clues:?} with {attempts} attempts"
                );
                assert!(advice.exact && advice.optimal);
            }
        }
    }
}

#[test]
fn a_hint_lists_different_guesses_with_their_true_values() {
    let classic = Mastermind::default();
    let solver = Codebreaker::new(&classic);
    let view = view_after(
        &classic,
        &clues(&classic, &["1122:1,0", "1344:0,1"]),
        Some(8),
    );
    let advice = solver.advise(&view, &Budget::for_move());
    assert_eq!(advice.moves.len(), 5);
    for valued in &advice.moves {
        assert_eq!(
            advice
                .moves
                .iter()
                .filter(|other| other.mv == valued.mv)
                .count(),
            1
        );
        assert_eq!(
            solver
                .appraise(&view, &valued.mv, &Budget::for_move())
                .value_of(&valued.mv),
            Some(valued.value)
        );
    }
}

#[test]
fn without_the_work_for_a_proof_advice_is_an_estimate_that_best_follows() {
    let classic = Mastermind::default();
    let solver = Codebreaker::new(&classic);
    let view = view_after(&classic, &clues(&classic, &["1122:1,0"]), Some(9));
    let advice = solver.advise(&view, &Budget::new(1000));
    assert!(!advice.exact && !advice.optimal);
    let exact = solver.advise(&view, &Budget::for_move());
    assert!(exact.exact && (best_value(&advice) - best_value(&exact)).abs() < 0.3);
    let mut chance = Chance::new(0, Key::new("unused", []));
    for (work, advice) in [(1000, advice), (Budget::for_move().remaining(), exact)] {
        assert_eq!(
            solver
                .choose(&view, &Budget::new(work), &mut chance)
                .as_ref(),
            advice.best().map(|best| &best.mv)
        );
    }
}

#[test]
fn best_never_loses_at_three_digits() {
    let digits = rules(3, 10, false, Positions)
        .with_attempts(Some(5))
        .unwrap();
    let solver = Codebreaker::new(&digits);
    let summary = simulate(digits, 1, 300, 1, |_, view, chance| {
        solver.choose(view, &Budget::for_move(), chance)
    });
    assert_eq!(summary.unwrap().seats[0].wins, 300);
}

#[test]
fn best_plays_the_optimal_total_against_every_secret() {
    let rules = rules(3, 5, false, Counts);
    let solver = Codebreaker::new(&rules);
    let mut total = 0;
    for secret in rules.space().codes() {
        let mut table = Table::new(
            rules.clone(),
            Setup::play([Role::Best]).supplying(secret.to_string()),
            0,
        )
        .unwrap();
        table.advance().unwrap();
        while table.outcome().is_none() {
            let guess = solver.choose(
                &table.view(Some(Seat(0))),
                &Budget::for_move(),
                &mut table.chance_for(Seat(0)),
            );
            table.play(By::Seat(Seat(0)), guess.unwrap()).unwrap();
            table.advance().unwrap();
            total += 1;
        }
    }
    assert_eq!(total, optimal(&rules, &[], None).unwrap().total_guesses());
}
