use super::game::GUESSER;
use super::rules::MAX_NUMBER;
use super::*;
use crate::engine::chance::tests::assert_uniform;
use crate::engine::{
    Budget, By, Chance, Game, Key, Role, Setup, Solver, Table, TableError, Verdict, simulate,
};

fn with_secret(rules: GuessNumber, secret: u64) -> Table<GuessNumber> {
    let mut table = Table::new(
        rules,
        Setup::play([Role::Human]).supplying(secret.to_string()),
        0,
    )
    .unwrap();
    table.advance().unwrap();
    table
}

fn with_thinker(rules: GuessNumber) -> Table<GuessNumber> {
    Table::new(rules, Setup::play([Role::Best, Role::Human]), 0).unwrap()
}

fn ask(table: &mut Table<GuessNumber>, text: &str) {
    table.play_text(By::Seat(GUESSER), text).unwrap();
    table.advance().unwrap();
}

fn ask_best(table: &mut Table<GuessNumber>) {
    let advice = Halver::new(*table.game())
        .unwrap()
        .advise(&table.view(Some(GUESSER)), &Budget::for_move());
    ask(table, &advice.best().unwrap().mv.to_string());
}

fn result(table: &Table<GuessNumber>) -> (Verdict, f64) {
    let standing = table.outcome().unwrap().standings[0];
    (standing.verdict, standing.score)
}

#[test]
fn the_known_values_hold() {
    let cost = |rules: GuessNumber| {
        rules
            .analyse()
            .map(|analysis| (analysis.worst_case, analysis.total_guesses))
    };
    assert_eq!(cost(GuessNumber::high_low(1, 1000)), Ok((10, 8987)));
    assert_eq!(cost(GuessNumber::yes_no(1, 100)), Ok((7, 672)));
    assert_eq!(cost(GuessNumber::high_low(5, 5)), Ok((1, 1)));
    assert_eq!(cost(GuessNumber::yes_no(5, 5)), Ok((0, 0)));
    assert_eq!(cost(GuessNumber::yes_no(0, MAX_NUMBER)).unwrap().0, 60);
}

#[test]
fn the_closed_forms_match_a_search_of_every_split() {
    let (mut high_low, mut yes_no) = (vec![0_u128, 1], vec![0_u128, 0]);
    for count in 2..=150 {
        let best = (0..count)
            .map(|below| high_low[below] + high_low[count - 1 - below])
            .min();
        high_low.push(count as u128 + best.unwrap());
        let best = (1..count)
            .map(|below| yes_no[below] + yes_no[count - below])
            .min();
        yes_no.push(count as u128 + best.unwrap());
        let total = |rules: GuessNumber| rules.analyse().unwrap().total_guesses;
        assert_eq!(
            total(GuessNumber::high_low(1, count as u64)),
            high_low[count]
        );
        assert_eq!(total(GuessNumber::yes_no(1, count as u64)), yes_no[count]);
    }
}

#[test]
fn best_play_of_every_secret_gives_the_histogram() {
    for rules in [
        GuessNumber::high_low(1, 200),
        GuessNumber::yes_no(1, 100),
        GuessNumber::yes_no(7, 70),
    ] {
        let analysis = rules.analyse().unwrap();
        let mut histogram = vec![0; analysis.worst_case as usize];
        for secret in rules.min..=rules.max {
            let mut table = with_secret(rules, secret);
            while table.outcome().is_none() {
                ask_best(&mut table);
            }
            assert_eq!(result(&table).0, Verdict::Win);
            histogram[result(&table).1 as usize - 1] += 1;
        }
        assert_eq!(histogram, analysis.histogram);
    }
}

#[test]
fn simulation_agrees_with_the_analysis() {
    for (rules, mean) in [
        (GuessNumber::high_low(1, 1000).within(15), 8.987),
        (GuessNumber::yes_no(1, 100), 6.72),
    ] {
        let best = |_, view: &View, chance: &mut Chance| {
            Halver::new(rules)
                .unwrap()
                .choose(view, &Budget::for_move(), chance)
        };
        let tally = &simulate(rules, 1, 2000, 1, best).unwrap().seats[0];
        assert_eq!(tally.wins, 2000);
        assert!((tally.mean_score - mean).abs() < 4.0 * tally.score_error);
    }
}

#[test]
fn the_last_attempt_can_win_and_a_miss_on_it_shows_the_secret() {
    for (last, verdict) in [("700", Verdict::Win), ("15", Verdict::Loss)] {
        let mut table = with_secret(GuessNumber::high_low(1, 1000).within(15), 700);
        (1..15).for_each(|guess| ask(&mut table, &guess.to_string()));
        assert_eq!(table.view(Some(GUESSER)).secret, None);
        ask(&mut table, last);
        assert_eq!(
            (result(&table), table.view(None).secret),
            ((verdict, 15.0), Some(700))
        );
    }
}

#[test]
fn a_bad_guess_costs_nothing() {
    let mut table = with_secret(GuessNumber::high_low(1, 1000), 700);
    ask(&mut table, "500");
    for text in [
        "500",
        "0",
        "1001",
        "-3",
        "2.5",
        ">7",
        "many",
        "99999999999999999999999",
    ] {
        assert!(
            matches!(
                table.play_text(By::Seat(GUESSER), text),
                Err(TableError::Game(_))
            ),
            "{text}"
        );
    }
    assert_eq!(table.view(None).used, 1);
}

#[test]
fn only_naming_the_last_number_is_free() {
    let mut table = with_secret(GuessNumber::yes_no(1, 3).within(2), 3);
    ["2", "1", "3"]
        .into_iter()
        .for_each(|text| ask(&mut table, text));
    assert_eq!(result(&table), (Verdict::Win, 2.0));

    let mut table = with_secret(GuessNumber::yes_no(1, 3), 3);
    ask(&mut table, "3");
    assert_eq!(result(&table), (Verdict::Win, 1.0));
}

#[test]
fn denying_the_named_number_is_a_conflict_that_a_correction_ends() {
    // The person thinks of 7, and slips on the first reply.
    let mut table = with_thinker(GuessNumber::yes_no(1, 8));
    for reply in ["no", "sì", "yes", "n"] {
        ask_best(&mut table);
        table.play_text(By::Answer, reply).unwrap();
    }
    assert_eq!(table.conflict(), Some(vec![1, 5, 7]));
    assert_eq!(table.outcome(), None);
    table.correct(1, Some("yes")).unwrap();
    for reply in ["yes", "no", "yes"] {
        ask_best(&mut table);
        table.play_text(By::Answer, reply).unwrap();
    }
    assert_eq!(
        table.view(None).clues.last().unwrap().question,
        Question::Is(7)
    );
    assert_eq!(result(&table).0, Verdict::Win);
}

#[test]
fn high_and_low_conflict_as_soon_as_no_number_fits() {
    let mut table = with_thinker(GuessNumber::high_low(1, 1000));
    for (guess, reply) in [
        ("900", "high"),
        ("500", "troppo basso"),
        ("501", "TROPPO ALTO"),
    ] {
        assert_eq!(table.conflict(), None);
        ask(&mut table, guess);
        table.play_text(By::Answer, reply).unwrap();
    }
    assert_eq!(table.conflict(), Some(vec![3, 5]));
}

#[test]
fn a_question_that_tells_nothing_loses_one() {
    let rules = GuessNumber::high_low(1, MAX_NUMBER);
    let mut table = with_secret(rules, 5);
    ask(&mut table, "1000000");
    let useless = Move::Ask(Question::Is(2_000_000));
    let advice = Halver::new(rules).unwrap().appraise(
        &table.view(Some(GUESSER)),
        &useless,
        &Budget::for_move(),
    );
    assert!((advice.value_of(&useless).unwrap() - advice.best().unwrap().value - 1.0).abs() < 1e-9);
}

#[test]
fn secrets_are_uniform() {
    let rules = GuessNumber::high_low(11, 30);
    let state = rules.start(&Setup::play([Role::Human]));
    let draw = |seed| {
        rules
            .draw(&state, &mut Chance::new(seed, Key::new("secret", [])))
            .unwrap()
            .to_string()
    };
    assert_uniform(20, (0..4000).map(draw));
}

#[test]
fn impossible_rules_are_refused() {
    assert_eq!(
        GuessNumber::yes_no(9, 3).check(),
        Err(Error::EmptyRange { min: 9, max: 3 })
    );
    assert_eq!(
        GuessNumber::yes_no(0, u64::MAX).analyse(),
        Err(Error::TooLarge)
    );
    assert_eq!(
        GuessNumber::high_low(1, 9).within(0).check(),
        Err(Error::NoAttempts)
    );
}
