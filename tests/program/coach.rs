//! Review, stats and assist, across games.

use crate::common::Home;
use serde_json::{Value, json};

fn review(args: &str, input: &str) -> Value {
    let home = Home::new();
    home.run(&format!("play {args} --record game.jsonl"), input)
        .succeeds();
    home.json("review game.jsonl")
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn best_loses_nothing() {
    let games = [
        "mastermind --seats best",
        "yahtzee --seats best",
        "matches --seats best,best",
        "tris --seats best,best",
    ];
    let more = [
        "battleship --seats best",
        "hangman --seats best",
        "guess-number --seats best",
        "ferry --seats best,best",
    ];
    for game in games
        .into_iter()
        .chain(more)
        .chain(["auction --seats best,best"])
    {
        let review = review(&format!("{game} --seed 4"), "");
        let decisions = review["decisions"].as_array().unwrap();
        assert!(!decisions.is_empty(), "{game}");
        assert!(
            decisions
                .iter()
                .all(|decision| decision["loss"] == 0.0 && decision["grade"] == "best"),
            "{game}: {review}"
        );
    }
}

#[test]
fn giving_a_sure_win_away_is_a_blunder() {
    let first = &review("matches", "1\n")["decisions"][0];
    assert_eq!(
        [&first["best"], &first["loss"], &first["grade"]],
        [&json!("2"), &json!(1.0), &json!("blunder")]
    );
    let fifth = &review("tris --preset two-players", "a1\na2\nb1\nb2\nb3\n")["decisions"][4];
    assert_eq!(
        [&fifth["best"], &fifth["loss"], &fifth["grade"]],
        [&json!("c1"), &json!(2.0), &json!("blunder")]
    );
}

#[test]
fn repeating_a_mastermind_guess_loses_one_guess() {
    let second = &review("mastermind --secret 3456", "1123\n1123\n")["decisions"][1];
    assert!(
        (number(&second["loss"]) - 1.0).abs() < 1e-9
            && second["grade"] == "blunder"
            && second["exact"] == true,
        "{second}"
    );
}

#[test]
fn a_wasted_battleship_shot_loses_what_solve_says() {
    let home = Home::new();
    let solved = home.json("solve battleship");
    let cells = &solved["cells"];
    let expected = (number(&cells[4][4]) - number(&cells[0][0])) / number(&solved["fleets"]);
    let first = &review("battleship --seats human", "A1\n")["decisions"][0];
    assert!((number(&first["loss"]) - expected).abs() < 1e-9, "{first}");
}

#[test]
fn a_yahtzee_score_is_expectation_plus_luck_plus_skill() {
    let review = review(
        "yahtzee --seats human --seed 2",
        "n\nm\nl\ni\nh\ng\nf\ne\nd\nc\nb\na\no\n",
    );
    let (decisions, ledger) = (
        review["decisions"].as_array().unwrap(),
        &review["ledgers"][0],
    );
    assert_eq!(decisions[0]["grade"], "blunder");
    // Luck again, from its definition: how the expected score moves between one decision and the next.
    let before = std::iter::once(&ledger["expectation"])
        .chain(decisions.iter().map(|decision| &decision["value"]));
    let luck: f64 = before
        .zip(decisions)
        .map(|(before, next)| number(&next["best_value"]) - number(before))
        .sum();
    assert!((number(&ledger["luck"]) - luck).abs() < 1e-6, "{ledger}");
    assert!((number(&ledger["expectation"]) - 254.587_728_734_5).abs() < 1e-6);
    assert_eq!(decisions[12]["value"], ledger["score"]);
}

#[test]
fn a_yahtzee_played_to_win_is_still_accounted_for_in_points() {
    let play = |seats: &str, count: usize| {
        let moves = "nmlihgfedcbao"
            .chars()
            .map(|letter| format!("{letter}\n").repeat(count));
        review(
            &format!("yahtzee --seats {seats} --seed 2"),
            &String::from_iter(moves),
        )
    };
    let (alone, contest) = (play("human", 1), play("human,human", 2));
    let decisions = contest["decisions"].as_array().unwrap();
    let loses_chances = |decision: &&serde_json::Value| {
        decision["unit"] == "win-chance" && number(&decision["loss"]) > 0.0
    };
    assert!(
        decisions
            .iter()
            .filter(loses_chances)
            .any(|decision| decision["seat"] == 1)
    );
    assert_eq!(contest["ledgers"][0], alone["ledgers"][0]);
}

#[test]
fn stats_count_aided_games_apart_and_pass_over_damage() {
    let home = Home::new();
    let (win, loss) = ("2\n3\n3\n3\n", "1\n1\n1\n1\n1\n");
    for input in [win, loss, win, win, &format!(":hint\n{win}"), "2\n"] {
        // With this seed the computer takes one each time that it is lost.
        home.run("play matches --seed 9", input).succeeds();
    }
    home.write("data/records/broken.jsonl", "{");
    let run = home.run("stats --grade --json", "").succeeds();
    assert!(run.err.contains("broken.jsonl"));
    let groups = &run.json()["games"];
    let figures = |group: &Value| {
        ["games", "wins", "losses", "streak", "best_streak"].map(|key| group[key].as_u64().unwrap())
    };
    assert_eq!(
        (figures(&groups[0]), &groups[0]["aided"]),
        ([4, 3, 1, 2, 2], &json!(false))
    );
    assert_eq!(
        (figures(&groups[1]), &groups[1]["aided"]),
        ([1, 1, 0, 1, 1], &json!(true))
    );
    // After its blunder the lost game is hopeless, and its other moves do not count.
    assert!((number(&groups[0]["accuracy"]) - 12.0 / 13.0).abs() < 1e-12);
    home.run("stats cerini --lang it", "")
        .says(&["Fiammiferi", "3/0/1", "Precisione nel tempo"]);
}

#[test]
fn a_guess_and_its_answer_are_corrected_and_removed_together() {
    let moves = |game: &str, input: &str| {
        let home = Home::new();
        home.run(&format!("assist {game} --record game.jsonl"), input)
            .succeeds();
        let replay = home.json("replay game.jsonl");
        let moves = replay["moves"].as_array().unwrap().iter();
        moves
            .map(|played| played["move"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    for number in [3, 4] {
        let shots = "A1 miss\nB2 miss\nC3 miss\n";
        let small = "battleship --size 5 --fleet 2";
        assert_eq!(
            moves(small, &format!("{shots}:drop {number}\n")),
            "A1 miss C3 miss"
        );
        assert_eq!(
            moves(small, &format!("{shots}:fix {number} E5 hit\n")),
            "A1 miss E5 hit C3 miss"
        );
    }
    assert_eq!(
        moves("mastermind", "1123 1,2\n:fix 1 1124 1,1\n"),
        "1124 1,1"
    );
    assert_eq!(
        moves("guess-number", "500 high\n250 low\n:drop 1\n"),
        "250 low"
    );
    Home::new()
        .run("assist matches", "1\n2\n:drop 1\n")
        .says(&["stays as it was", "later entries"]);
}

#[test]
fn assist_advises_after_each_entry_and_any_entry_can_be_corrected() {
    let home = Home::new();
    let input = "1\n3\n2\n:entries\n:fix 1 9\n:fix 1 2\n:drop 3\n";
    let run = home
        .run("assist matches --record game.jsonl", input)
        .succeeds();
    run.says(&[
        "Best moves",
        "14 are left",
        "Best moves",
        "2) Player 2 takes 3",
        "stays as it was",
        "Entry 1 is corrected",
        "8 are left",
        "Entry 3 is removed",
    ]);
    home.run("resume game.jsonl", "")
        .says(&["real table", "10 are left", "Best moves"]);
}
