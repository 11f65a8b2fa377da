//! Yahtzee's commands, as a user runs them.

use crate::common::Home;
use serde_json::json;

/// A sheet with only `chance` open.
const LAST_TURN: &str = "a=3,b=6,c=9,d=12,e=15,f=18,g=20,h=0,i=25,l=30,m=40,n=0";

#[test]
fn solve_scores_the_classroom_example_and_values_every_move() {
    let report = Home::new().json("solve yahtzee --preset one-reroll --dice 22256");
    let mut paying = report["box_scores"].as_object().unwrap().clone();
    paying.retain(|_, points| *points != 0);
    assert_eq!(
        json!(paying),
        json!({"twos": 6, "fives": 5, "sixes": 6, "three-kind": 6, "chance": 17})
    );
    assert_eq!(report["advice"]["moves"].as_array().unwrap().len(), 13 + 15);
    assert_eq!(report["advice"]["exact"], true);
}

#[test]
fn solve_draws_the_distribution() {
    let home = Home::new();
    let command = format!("solve yahtzee --filled {LAST_TURN} --distribution");
    let report = home.json(&command);
    // A die with two rerolls is worth 14/3.
    assert!((report["expected_score"].as_f64().unwrap() - (213.0 + 5.0 * 14.0 / 3.0)).abs() < 1e-9);
    assert_eq!(report["distribution"].as_array().unwrap().len(), 26);
    home.run(&command, "").succeeds().says(&[
        "The final score",
        "243",
        "the extremes are 218 and 243",
    ]);
}

#[test]
fn solve_plays_to_beat_a_rival_and_says_why() {
    let home = Home::new();
    let turn = format!("solve yahtzee --filled {LAST_TURN} --dice 55666 --rerolls-left 1");
    let command = format!("{turn} --rival {LAST_TURN},o=30");
    let advice = &home.json(&command)["advice"];
    assert_eq!(
        (&advice["unit"], &advice["exact"]),
        (&json!("win-chance"), &json!(true))
    );
    assert_eq!(advice["moves"][0]["move"], "keep 666");
    assert!((advice["moves"][0]["value"].as_f64().unwrap() - 1.0 / 72.0).abs() < 1e-12);
    home.run(&command, "").succeeds().says(&[
        "You are 30 behind: only 30 in Chance",
        "“chance” scores 3.0 more on average",
    ]);
}

#[test]
fn early_advice_against_a_rival_is_an_estimate_that_counts_their_bonuses() {
    let chance = |rival: &str| {
        let command = format!("solve yahtzee --filled a=3,b=6 --dice 22256 --rival {rival}");
        let advice = &Home::new().json(&command)["advice"];
        assert_eq!(advice["exact"], false);
        advice["moves"][0]["value"].as_f64().unwrap()
    };
    assert!(chance("e=25+100,n=50") < chance("e=25,n=50") / 2.0);
}

#[test]
fn solve_names_the_part_that_is_wrong() {
    let home = Home::new();
    for (flags, cause) in [
        (
            "--filled twos=4,ones=7",
            "--filled ones=7: No dice score 7 in Ones",
        ),
        ("--filled ones=1,a=2", "Ones is already filled"),
        ("--filled pairs=4", "“pairs” is not a box"),
        ("--dice 12347", "“7” is not the face of a die"),
        ("--rerolls-left 1", "needs the dice"),
        ("--rival ones=3", "--rival needs the dice"),
        (
            "--dice 12345 --rival a=3,b=6",
            "0 in --filled and 2 in --rival",
        ),
        (
            "--dice 12345 --rival e=25+100",
            "--rival e=25+100: A further yahtzee",
        ),
        (
            &format!("--filled {LAST_TURN} --dice 12345 --rerolls-left 3"),
            "from 0 to 2",
        ),
        (
            &format!("--filled {LAST_TURN},o=9 --dice 12345"),
            "Every box is filled",
        ),
    ] {
        home.run(&format!("solve yahtzee {flags}"), "")
            .refuses(cause);
    }
}

#[test]
fn a_whole_game_is_followed_with_a_correction_and_reviewed() {
    let home = Home::new();
    let mut lines = String::from("23456 keep 6\n1166\nchance\nchance=9\n:fix 5 chance=19\n");
    for letter in "abcdefghilmn".chars() {
        lines += &format!("12345 {letter}\n{letter}=0\n");
    }
    home.run(
        "assist yahtzee --preset one-reroll --names Anna,Bruno",
        &lines,
    )
    .succeeds()
    .says(&[
        "Anna now has 1 1 6 6 6",
        "Final scores: Anna 105, Bruno 19",
        "Anna wins",
    ]);

    let first = &home.json("review")["decisions"][0];
    let advice = &home.json("solve yahtzee --preset one-reroll --dice 23456")["advice"]["moves"];
    let planted = advice
        .as_array()
        .unwrap()
        .iter()
        .find(|valued| valued["move"] == "keep 6")
        .unwrap();
    let loss = advice[0]["value"].as_f64().unwrap() - planted["value"].as_f64().unwrap();
    assert_eq!(
        (&first["grade"], &first["best"]),
        (&json!("blunder"), &json!("large-straight"))
    );
    assert!((first["loss"].as_f64().unwrap() - loss).abs() < 1e-9);
}

#[test]
fn best_loses_nothing_in_review() {
    let home = Home::new();
    home.run(
        "play yahtzee --preset one-reroll --seats best,best --seed 4 --record game.jsonl",
        "",
    )
    .succeeds();
    let review = home.json("review game.jsonl");
    let decisions = review["decisions"].as_array().unwrap();
    assert!(decisions.len() >= 26 && decisions.iter().all(|decision| decision["loss"] == 0.0));
}

#[test]
fn the_printed_sheet_follows_the_rules() {
    let home = Home::new();
    let printed = |flags: &str| {
        home.run(&format!("print yahtzee {flags} -o sheet.pdf"), "")
            .succeeds();
        let pdf =
            String::from_utf8_lossy(&std::fs::read(home.path("sheet.pdf")).unwrap()).into_owned();
        std::fs::remove_file(home.path("sheet.pdf")).unwrap();
        pdf
    };
    let (official, classroom) = (printed(""), printed("--preset one-reroll --lang it"));
    assert!(official.starts_with("%PDF-") && official.contains("Bonus 35"));
    assert!(classroom.contains("Scala grande") && !classroom.contains("Premio"));
}
