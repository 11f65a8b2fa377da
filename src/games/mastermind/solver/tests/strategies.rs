use super::*;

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
            for strategy in OneStep::ALL {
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
    let replayed = OneStep::ALL.map(|strategy| replay_tree(&classic, &tree(strategy), &[]));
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

#[cfg(feature = "parallel")]
#[test]
fn the_tree_is_the_same_on_any_number_of_threads() {
    let classic = Mastermind::default();
    // Enough codes fit for their guesses to be shared.
    let clues = clues(&classic, &["1111:0,0"]);
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| {
            let set = classic.space().fitting(&clues);
            let solver = Codebreaker::new(&classic);
            solver.with_search(set.len(), 1 << 28, &Budget::unlimited(), |search| {
                let mut worker = search.worker();
                let (guess, _) = worker.best_guess(&set, UNLIMITED).unwrap().unwrap();
                worker.tree(&set, guess, UNLIMITED).unwrap()
            })
        })
    };
    assert!(on(1) == on(3));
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
        (rules(4, 8, false, Counts), None, (20471, 7)),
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
fn the_beam_improves_with_effort_and_its_totals_are_those_of_its_trees() {
    let mut cases = small_rules();
    cases.extend([Mastermind::default(), rules(6, 2, false, Positions)]);
    for rules in cases {
        let (solver, budget) = (Codebreaker::new(&rules), Budget::unlimited());
        let set = rules.space().all();
        let beam = Beam::new(rules.space(), solver.columns(), set.len(), 1 << 24, &budget);
        let totals = [0, 1, 2, 4].map(|effort| {
            let total = u64::from(beam.plan(&set, effort).unwrap().total);
            assert!(replay_tree(&rules, &beam.tree(&set), &[]).0 <= total);
            total
        });
        assert!(totals.is_sorted_by(|a, b| a >= b), "{rules:?}: {totals:?}");
        let least = optimal(&rules, &[], None).unwrap().total_guesses();
        assert!(
            (least..=least + least / 400).contains(&totals[3]),
            "{rules:?}: {totals:?}"
        );
    }
}

#[test]
fn a_stopped_search_is_no_worse_than_the_one_step_strategies() {
    let solver = Codebreaker::new(&rules(4, 9, false, Counts));
    let total = |found: Finding| found.tree.unwrap().total_guesses();
    let budget = Budget::new(u64::MAX / 2);
    let totals = OneStep::ALL.map(|strategy| total(solver.one_step(&[], strategy, &budget)));
    let stopped = solver.optimal(&[], Limits::default(), &Budget::new(2 * budget.spent()));
    assert!(!stopped.complete && stopped.at_least.is_some());
    assert!(total(stopped) <= totals.into_iter().min().unwrap());
}
