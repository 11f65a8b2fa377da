//! `solve --batch`.

use std::io::{BufRead, BufReader, Write};

use crate::common::{Home, project_file};
use serde_json::Value;

#[test]
fn each_line_gets_what_solve_prints_for_it() {
    let home = Home::new();
    std::fs::copy(
        project_file("examples/data/clueno-20-calls.pl"),
        home.path("calls.pl"),
    )
    .unwrap();
    for (game, positions) in [
        (
            "yahtzee --preset one-reroll",
            &[
                "--dice 22256 --filled ones=3",
                "--dice 66666 --rerolls-left 0 --filled chance=9,twos=4",
            ][..],
        ),
        (
            "matches --take 4",
            &["--pile 7", "", "--preset even", "--take 2"],
        ),
        (
            "mastermind --pegs 3",
            &["--clue 112:1,0", "--clue 111:1,0 --clue 112:0,0"],
        ),
        (
            "hangman",
            &["--pattern _a__ --misses eo", "--pattern __e__"],
        ),
        ("tic-tac-toe", &["--board X...O....", "--board XO.XO...."]),
        ("ferry", &["--dice 1234566", ""]),
        ("clueno", &["calls.pl", "calls.pl --hands 3,3,2,2"]),
    ] {
        let batch = home.run(
            &format!("solve {game} --batch"),
            &(positions.join("\r\n") + "\r\n"),
        );
        let alone = |flags| home.run(&format!("solve {game} {flags} --json"), "").out;
        assert_eq!(
            batch.succeeds().out,
            String::from_iter(positions.iter().map(alone)),
            "{game}"
        );
    }
}

#[test]
fn a_bad_line_gets_an_error_at_once_and_the_batch_goes_on() {
    let home = Home::new();
    let mut child = home
        .command(&["solve", "cluedo", "--batch"])
        .spawn()
        .unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |line: &str| -> Value {
        writeln!(questions, "{line}").unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    };
    for (line, cause) in [
        ("--explian", "--explain"),
        ("--help", "--help"),
        ("'open", "quote"),
        ("-", "standard input"),
        ("missing.txt", "missing.txt"),
        (&"x".repeat(20_000), "limit"),
    ] {
        assert!(
            ask(line)["error"].as_str().unwrap().contains(cause),
            "{cause}"
        );
    }
    std::fs::copy(
        project_file("examples/data/cluedo.txt"),
        home.path("my log.txt"),
    )
    .unwrap();
    assert!(ask("'my log.txt'")["deals"].is_number());
    drop(questions);
    assert!(child.wait().unwrap().success());
}
