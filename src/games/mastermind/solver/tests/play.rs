use super::*;

#[test]
fn the_books_find_every_secret_in_their_totals() {
    for (rules, expected) in [
        (rules(4, 10, true, Counts), (26274, 7)),
        (rules(5, 8, false, Counts), (178_338, 8)),
    ] {
        let book = Book::of(rules.space()).unwrap();
        assert_eq!(replay_tree(&rules, &book.tree, &[]), expected);
    }
    assert!(include_str!("../books/super.txt").len() <= 100_000);
}

#[test]
fn best_plays_the_best_known_strategy_and_does_not_call_it_exact() {
    let large = rules(5, 8, false, Counts);
    let solver = Codebreaker::new(&large);
    let advise = |texts: &[&str]| {
        let view = view_after(&large, &clues(&large, texts), Some(10));
        let advice = solver.appraise(
            &view,
            &Move::Guess(large.code("88888").unwrap()),
            &Budget::new(0),
        );
        assert!(!advice.exact && advice.moves[1].value > best_value(&advice));
        advice.moves[0].clone()
    };
    let book = &solver.book().unwrap().tree;
    assert_eq!(advise(&[]).mv, Move::Guess(book.guess()));
    let page = book.after(&clues(&large, &["11223:1,2"])[0].marks).unwrap();
    let secrets = solver.candidates(&clues(&large, &["11223:1,2"])).len();
    assert_eq!(advise(&["11223:1,2"]).mv, Move::Guess(page.guess()));
    for opening in ["11223:1,2", "78587:1,2"] {
        let mean = page.total_guesses() as f64 / secrets as f64;
        assert_eq!(advise(&[opening]).value, mean);
    }
}

#[test]
fn off_the_book_a_hint_is_the_mean_of_a_strategy_that_best_follows() {
    let large = rules(5, 8, false, Counts);
    let solver = Codebreaker::new(&large);
    let clues = clues(&large, &["11123:1,1", "45567:2,1"]);
    let (view, secrets) = (
        view_after(&large, &clues, Some(10)),
        solver.candidates(&clues).len(),
    );
    let advice = solver.advise(&view, &Budget::new(100_000_000));
    let entropy = solver.one_step(&clues, OneStep::Entropy, &Budget::unlimited());
    let total = best_value(&advice) * secrets as f64;
    assert!(!advice.exact && (total - total.round()).abs() < 1e-9);
    assert!(total < entropy.tree.unwrap().total_guesses() as f64);
    let mut chance = Chance::new(0, Key::new("unused", []));
    let choice = solver.choose(&view, &Budget::new(100_000_000), &mut chance);
    assert_eq!(choice.as_ref(), advice.best().map(|best| &best.mv));
}

#[test]
fn the_book_follows_any_opening() {
    let bulls = rules(4, 10, true, Counts);
    let space = bulls.space();
    let book = Book::of(space).unwrap();
    let booked = |texts: &[&str], attempts| {
        let clues = clues(&bulls, texts);
        book.look_up(space, &clues, &space.fitting(&clues), attempts)
            .map(|(_, total)| total)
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

#[test]
fn an_estimate_keeps_to_the_attempts_left() {
    let solver = Codebreaker::new(&Mastermind::default());
    let advice = |attempts, work| solver.advise_after(&[], Some(attempts), &Budget::new(work));
    for attempts in [2, 3] {
        let (guessed, proven) = (advice(attempts, 0), advice(attempts, u64::MAX));
        assert_eq!(
            (guessed.unit, guessed.exact, proven.exact),
            ("win-chance", false, true)
        );
        let ratio = guessed.moves[0].value / proven.moves[0].value;
        assert!((0.7..1.3).contains(&ratio), "{attempts}: {ratio}");
    }
    assert_eq!(advice(10, 0).unit, "guesses");
}
