//! Mastermind through the program's commands.

use crate::common::Home;
use serde_json::{Value, json};

#[test]
fn three_digits_prints_the_exercises_messages() {
    let play = |input| {
        Home::new()
            .run(
                "play mastermind --preset three-digits --secret 397 --lang it",
                input,
            )
            .succeeds()
    };
    play("927\n99\n3 9 7\n").says(&[
        "= - +",
        "CODICE NON TROVATO!",
        "RIPROVA CON UN ALTRO TENTATIVO",
        "Tentativo 2: 397",
        "COMPLIMENTI HAI VINTO",
    ]);
    let lost = play(&"999\n".repeat(5)).says(&["= + =", "MI DISPIACE NON HAI VINTO", "397", "999"]);
    assert_eq!(
        (
            lost.out.matches("NON TROVATO").count(),
            lost.out.matches("RIPROVA").count()
        ),
        (5, 4)
    );
}

#[test]
fn bulls_and_cows_marks_with_letters_and_refuses_repeats() {
    let run = Home::new()
        .run(
            "play mastermind --preset bulls-cows --secret 1234",
            "1123\n1347\n",
        )
        .succeeds();
    run.says(&[
        "1 appears twice",
        "Attempt 1: 1347   E A A  (1 in the right place, 2 in a wrong place)",
    ]);
}

#[test]
fn a_secret_typed_by_the_second_player_is_not_shown_before_the_end() {
    let run = Home::new()
        .run("play mastermind --seats human,human", "6543\n1122\n")
        .succeeds()
        .says(&["Attempt 1: 1122"]);
    assert!(
        !run.out.contains("6543") && !run.out.contains("6 5 4 3"),
        "{}",
        run.out
    );
}

#[test]
fn a_wrong_entry_at_a_real_table_is_named_and_corrected() {
    let entries = "123 +--\n456:---\n178 ---\n:fix 2 ---\n999 +++\n";
    let run = Home::new()
        .run("assist mastermind --preset three-digits", entries)
        .succeeds();
    run.says(&[
        "contradict",
        "Attempt 1: 123",
        "Attempt 3: 178",
        "codes are possible",
        "you win",
    ]);
}

#[test]
fn a_review_finds_a_planted_blunder() {
    let home = Home::new();
    home.run(
        "play mastermind --pegs 3 --symbols 4 --secret 341 --record game.jsonl",
        "112\n112\n341\n",
    )
    .succeeds();
    let repeated = &home.json("review game.jsonl")["decisions"][1];
    assert_eq!(
        (&repeated["grade"], &repeated["exact"]),
        (&json!("blunder"), &json!(true))
    );
    assert!((repeated["loss"].as_f64().unwrap() - 1.0).abs() < 1e-9);
}

#[test]
fn solve_proves_a_total_and_writes_its_tree() {
    let home = Home::new();
    let solved = home.json("solve mastermind --pegs 3 --symbols 4 --tree tree.json");
    assert_eq!(
        [
            &solved["secrets"],
            &solved["total_guesses"],
            &solved["proven"]
        ],
        [&json!(64), &json!(206), &json!(true)]
    );
    let tree: Value = serde_json::from_str(&home.read("tree.json")).unwrap();
    assert_eq!(tree["guess"], solved["first_guess"]);

    let impossible = home.json("solve mastermind --pegs 3 --symbols 4 --within 2 --tree none.json");
    assert_eq!(
        [&impossible["total_guesses"], &impossible["complete"]],
        [&Value::Null, &json!(true)]
    );
    assert!(!home.path("none.json").exists());
}

#[test]
fn solve_advises_after_clues_and_names_those_that_conflict() {
    let home = Home::new();
    let solved = home.json("solve mastermind --clue 1122:1,0 --clue 1344:0,1");
    assert_eq!(
        [&solved["candidates"], &solved["advice"]["optimal"]],
        [&json!(44), &json!(true)]
    );
    assert_eq!(solved["advice"]["moves"][0]["move"], solved["first_guess"]);

    let run = home.run(
        "solve mastermind --clue 1111:1,0 --clue 2222:0,0 --clue 1111:2,0 --json",
        "",
    );
    assert_eq!((run.status, &run.json()["conflict"]), (1, &json!([1, 3])));
}

#[test]
fn a_position_out_of_reach_gets_a_labelled_estimate() {
    let solved = Home::new().json("solve mastermind --preset super --clue 11111:2,0");
    assert_eq!(
        [&solved["proven"], &solved["advice"]["exact"]],
        [&json!(false), &json!(false)]
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let home = Home::new();
    home.run("solve mastermind --pegs 7 --symbols 10", "")
        .refuses("1,000,000");
    home.run("solve mastermind --clue 1122:1,0 --clue 1127:1,0", "")
        .refuses("Clue 2");
    home.run("solve mastermind --strategy knuth --within 5", "")
        .refuses("--within");
    home.run(
        "solve mastermind --preset super --tree missing/tree.json",
        "",
    )
    .refuses("missing/tree.json");
    home.run("play mastermind --secret 12", "")
        .refuses("--secret");
}

#[test]
fn three_digits_may_come_one_to_a_line() {
    let input = "9\n2\n7\n3\nx\n99\n9\n:rules\n1\n123\n3\n9\n7\n";
    Home::new()
        .run("play mastermind --preset three-digits --secret 397", input)
        .succeeds()
        .says(&[
            "Digit 2 of 3?",
            "Attempt 1: 927",
            "Type one digit",
            "Attempt 2: 123",
            "Attempt 3: 397",
        ]);
}

#[test]
fn one_shot_only_says_whether_you_won() {
    let run = Home::new().run(
        "play mastermind --preset one-shot --secret 397 --lang it",
        "9\n2\n7\n",
    );
    let run = run.says(&["= - +", "MI DISPIACE NON HAI VINTO"]);
    assert!(!run.out.contains("NON TROVATO"), "{}", run.out);
}

#[test]
fn colours_are_typed_by_name_and_matched_to_ones_own_pegs() {
    let home = Home::new();
    let input = "r b b b 0\nviola\nNero, black, light blue, giallo 1 nero e 1 bianco\n";
    home.run(
        "assist mastermind --colours nero,white,azzurro,yellow,red --record own.jsonl",
        input,
    )
    .succeeds()
    .says(&[
        "1 black, 2 white, 3 light blue, 4 yellow, 5 red",
        "“b” could be black or white",
        "“viola” is not a colour here",
        "Attempt 1: 1134",
        "(1 black, 1 white)",
    ]);
    home.run("resume own.jsonl --lang it", "rosso rosso rosso rosso 0\n")
        .says(&["Tentativo 2: 5555"]);
    home.run("play mastermind --pegs 2 --colours red,grey", ":hint\n")
        .says(&["red, grey"]);
    for (flags, cause) in [
        ("--colours red,rosso", "2 different colours"),
        ("--colours red,blue --symbols 3", "3 different colours"),
        ("--colours red,beige", "“beige” is not a colour"),
        ("--colours red,blue --preset three-digits", "digits"),
    ] {
        home.run(&format!("play mastermind {flags}"), "")
            .refuses(cause);
    }
}

#[test]
fn marks_that_no_codes_give_are_refused_but_an_old_record_with_them_opens() {
    let home = Home::new();
    let input = "1234\n3,1\n3,0\n:fix 2 3,1\n";
    let run = home.run("assist mastermind --record game.jsonl", input);
    assert_eq!(
        run.out.matches("No guess can earn those marks").count(),
        2,
        "{}",
        run.out
    );
    assert!(!run.out.contains("contradict"), "{}", run.out);
    home.write("old.jsonl", home.read("game.jsonl").replace("3,0", "3,1"));
    home.run("resume old.jsonl", ":fix 2 2,2\n")
        .says(&["3 black, 1 white", "2 black, 2 white"]);
}
