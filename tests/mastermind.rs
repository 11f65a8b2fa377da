//! Mastermind through the program's commands.

#![cfg(feature = "app")]

mod common;

use common::Home;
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
    run.says(&["1 appears twice", "Attempt 1: 1347   E A A"]);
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
