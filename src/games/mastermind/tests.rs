use super::game::{BREAKER, MAKER};
use super::*;
use crate::engine::chance::tests::assert_uniform;
use crate::engine::{By, Chance, Game, Key, Role, Setup, Table, TableError, Turn, Verdict};

fn three_digits() -> Mastermind {
    Mastermind::new(3, 10, false, Marking::Positions)
        .unwrap()
        .with_attempts(Some(5))
        .unwrap()
}

fn bulls_cows() -> Mastermind {
    Mastermind::new(4, 10, true, Marking::Counts).unwrap()
}

fn earned(rules: &Mastermind, guess: &str, secret: &str) -> String {
    Marks::earned(
        rules.marking(),
        rules.code(guess).unwrap(),
        rules.code(secret).unwrap(),
    )
    .to_string()
}

fn guess(table: &mut Table<Mastermind>, text: &str) {
    table.advance().unwrap();
    table.play_text(By::Seat(BREAKER), text).unwrap();
    table.advance().unwrap();
}

#[test]
fn marks_follow_the_rules() {
    assert_eq!(earned(&three_digits(), "927", "397"), "=-+");
    assert_eq!(earned(&three_digits(), "999", "397"), "=+=");
    assert_eq!(earned(&bulls_cows(), "1347", "1234"), "1,2");
    assert_eq!(earned(&Mastermind::default(), "1122", "1233"), "1,1");
    assert_eq!(earned(&Mastermind::default(), "1111", "1233"), "1,0");
}

#[test]
fn codes_and_marks_read_in_every_spelling() {
    for text in ["027", "0 2 7", "0,2,7", " 0, 2, 7 "] {
        assert_eq!(three_digits().code(text).unwrap().to_string(), "027");
    }
    for text in ["1,2", "1 2", "12", "EAA", "a e a", "●○○"] {
        assert_eq!(
            bulls_cows().read_marks(text),
            Ok(Marks::Counts { black: 1, white: 2 })
        );
    }
    for text in ["0", "-", "0,0"] {
        assert_eq!(
            bulls_cows().read_marks(text),
            Ok(Marks::Counts { black: 0, white: 0 })
        );
    }
    assert_eq!(
        three_digits().read_marks("= − +").unwrap().to_string(),
        "=-+"
    );
}

#[test]
fn bad_input_names_its_fault() {
    let classic = Mastermind::default();
    assert_eq!(
        classic.code("123"),
        Err(Error::Length { pegs: 4, found: 3 })
    );
    assert_eq!(
        classic.code("1234567891"),
        Err(Error::Length { pegs: 4, found: 10 })
    );
    assert_eq!(
        classic.code("1207"),
        Err(Error::Symbol {
            found: '0',
            first: 1,
            last: 6
        })
    );
    assert_eq!(
        classic.code("12é4"),
        Err(Error::Symbol {
            found: 'é',
            first: 1,
            last: 6
        })
    );
    assert_eq!(bulls_cows().code("1231"), Err(Error::Repeated(1)));
    assert_eq!(classic.clue("1122"), Err(Error::Clue));
    assert_eq!(classic.clue("1122:"), Err(Error::Counts));
    assert_eq!(
        classic.clue("1122:3,2"),
        Err(Error::TooManyMarks { pegs: 4 })
    );
    assert_eq!(
        classic.read_marks(&"E".repeat(257)),
        Err(Error::TooManyMarks { pegs: 4 })
    );
    assert_eq!(three_digits().clue("927:=-"), Err(Error::Signs { pegs: 3 }));
}

#[test]
fn rules_past_the_limits_are_refused() {
    let refusal =
        |pegs, symbols, distinct| Mastermind::new(pegs, symbols, distinct, Marking::Counts).err();
    assert_eq!(refusal(6, 10, false), None);
    assert_eq!(
        refusal(7, 10, false),
        Some(Error::TooManyCodes { codes: 10_000_000 })
    );
    assert_eq!(refusal(9, 2, false), Some(Error::Pegs));
    assert_eq!(refusal(4, 11, false), Some(Error::Symbols));
    assert_eq!(refusal(5, 4, true), Some(Error::TooFewSymbols { pegs: 5 }));
    let written = r#"{"pegs":40,"symbols":6,"attempts":10,"distinct":false,"marks":"counts"}"#;
    assert!(serde_json::from_str::<Mastermind>(written).is_err());
    assert_eq!(
        serde_json::to_string(&Mastermind::default()).unwrap(),
        written.replace("40", "4")
    );
}

#[test]
fn secrets_are_uniform_and_pinned_to_their_seeds() {
    let drawn = |rules: &Mastermind, seed| {
        let state = rules.start(&Setup::play([Role::Human]));
        rules
            .draw(&state, &mut Chance::new(seed, Key::new("secret", [])))
            .unwrap()
            .to_string()
    };
    let distinct = Mastermind::new(3, 5, true, Marking::Counts).unwrap();
    assert_uniform(60, (0..6000).map(|seed| drawn(&distinct, seed)));
    assert_eq!(
        [drawn(&Mastermind::default(), 1), drawn(&bulls_cows(), 1)],
        ["4116", "3018"]
    );
}

#[test]
fn the_secret_is_hidden_until_the_attempts_run_out() {
    let mut table = Table::new(three_digits(), Setup::play([Role::Human, Role::Human]), 0).unwrap();
    table.play_text(By::Seat(MAKER), "397").unwrap();
    assert!(table.view(Some(MAKER)).secret.is_some());
    for _ in 0..5 {
        assert_eq!(
            (table.view(Some(BREAKER)).secret, table.view(None).secret),
            (None, None)
        );
        guess(&mut table, "927");
    }
    let standings = table.outcome().unwrap().standings;
    assert_eq!(
        (
            standings[0].verdict,
            standings[0].score,
            standings[1].verdict
        ),
        (Verdict::Loss, 5.0, Verdict::Win)
    );
    assert_eq!(table.view(None).secret.unwrap().to_string(), "397");
}

#[test]
fn marks_that_a_held_secret_denies_are_refused() {
    let mut table = Table::new(
        three_digits(),
        Setup::play([Role::Human]).supplying("397"),
        0,
    )
    .unwrap();
    table.advance().unwrap();
    table.play_text(By::Seat(BREAKER), "927").unwrap();
    assert!(matches!(
        table.play_text(By::Answer, "+++"),
        Err(TableError::Game(Error::UntrueMarks))
    ));
}

#[test]
fn two_wrong_marks_are_corrected_in_either_order() {
    for order in [[1, 3], [3, 1]] {
        let mut table = Table::new(
            Mastermind::default(),
            Setup::play([Role::Best, Role::Human]),
            0,
        )
        .unwrap();
        // The secret is 3456, for which the first two answers should be 0,0.
        for (code, marks) in [("1111", "1,0"), ("2222", "1,0"), ("3456", "4,0")] {
            guess(&mut table, code);
            assert_eq!(table.turn(), Turn::Answer(Some(MAKER)));
            table.play_text(By::Answer, marks).unwrap();
        }
        assert_eq!(
            (table.conflict(), table.outcome()),
            (Some(vec![1, 5]), None)
        );
        table.correct(order[0], Some("0,0")).unwrap();
        assert_eq!(table.conflict(), Some(vec![order[1], 5]));
        table.correct(order[1], Some("0,0")).unwrap();
        assert_eq!(table.outcome().unwrap().standings[0].verdict, Verdict::Win);
    }
}

#[test]
fn a_conflict_leaves_out_the_clues_that_play_no_part() {
    let classic = Mastermind::default();
    let conflict = |texts: &[&str]| {
        classic.conflict_among(
            &texts
                .iter()
                .map(|text| classic.clue(text).unwrap())
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(conflict(&["1111:2,0", "5555:0,0", "2222:2,0"]), None);
    assert_eq!(
        conflict(&["1111:2,0", "5555:0,0", "2222:2,0", "3333:1,0"]),
        Some(vec![0, 2, 3])
    );
    assert_eq!(conflict(&["1111:2,0", "1234:3,1"]), Some(vec![1]));
}
