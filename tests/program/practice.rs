//! Trying a decision again, practice, and the game of the day.

use std::fs;

use crate::common::{Home, project_file};
use serde_json::{Value, json};

/// Games whose last move is a blunder.
const BLUNDERS: [(&str, &str); 5] = [
    ("mastermind --secret 3456", "1123\n1123\n"),
    ("yahtzee --seats human --seed 1", "yahtzee\n"),
    (
        "battleship --seats human --size 5 --fleet 2 --seed 2",
        "a2\nb1\na1\n",
    ),
    ("matches", "1\n"),
    ("tic-tac-toe --seats human,best --seed 1", "a1\nc2\na3\n"),
];

fn playing(game: &str, moves: &str) -> Home {
    let home = Home::new();
    home.run(&format!("play {game}"), moves).succeeds();
    home
}

fn due(home: &Home) -> Vec<Value> {
    let listed = home.json("practice");
    listed["positions"].as_array().unwrap().clone()
}

fn records(home: &Home) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(home.path("data/records")).unwrap();
    let mut files = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    files.sort();
    files
}

fn header(file: &std::path::Path) -> Value {
    serde_json::from_str(fs::read_to_string(file).unwrap().lines().next().unwrap()).unwrap()
}

#[test]
fn a_planted_blunder_is_met_again_until_it_is_solved() {
    for (game, moves) in BLUNDERS {
        let home = playing(game, moves);
        let review = home.json("review --seat 1");
        let mut decisions = review["decisions"].as_array().unwrap().iter();
        let blunder = decisions.find(|decision| decision["grade"] == "blunder");
        let (blunder, first) = (blunder.expect(game), &due(&home)[0]);
        for key in ["move", "best", "loss", "unit"] {
            assert_eq!(first[key], blunder[key], "{game}");
        }
        let [wrong, best] = ["move", "best"].map(|key| first[key].as_str().unwrap());
        home.run("practice", &format!("{wrong}\n{wrong}\n")).says(&[
            "blunder, costs",
            "Try once more.",
            "Better:",
        ]);
        assert_eq!(&due(&home)[0], first, "{game}: a miss comes back at once");
        home.run("practice", &format!("{best}\n")).says(&["Right!"]);
        assert!(!due(&home).contains(first), "{game}");
    }
}

#[test]
fn a_sitting_has_the_ten_costliest_positions_each_once() {
    let home = Home::new();
    for pile in (15..70).step_by(4).chain([15]) {
        home.run(&format!("play matches --pile {pile}"), "1\n");
    }
    home.run("play mastermind --secret 3456", "1112\n");
    let listed = home.json("practice");
    assert_eq!((&listed["due"], due(&home).len()), (&json!(15), 10));
    assert!(due(&home).iter().all(|due| due["game"] == "matches"));
    assert_eq!(home.json("practice mastermind")["due"], 1);
    assert_eq!(fs::read_dir(home.path("data")).unwrap().count(), 1);
    let answers = format!(":hint\n{}", "2\n".repeat(9));
    let said = ["Position 1 of 10", "The answer is “2”", "try: 9 of 10."];
    home.run("practice", &answers).says(&said);
    assert_eq!(home.json("practice")["due"], 6);
}

#[test]
fn a_position_shows_all_that_was_known_and_nothing_that_came_later() {
    playing("mastermind --secret 3456", "1122\n3344\n1122\n")
        .run("practice", "")
        .says(&["4 pegs", "1 1 2 2", "3 3 4 4", "Your guess"]);
    let home = playing("mastermind --secret 3456", "1123\n1123\n3456\n");
    let run = home.run("practice", "99\n:undo\n:hint\n").succeeds();
    assert!(
        !run.out.contains("3456") && !run.out.contains("3 4 5 6"),
        "{}",
        run.out
    );
    run.says(&["single position", "The answer is"]);
}

#[test]
fn with_no_mistakes_the_computers_are_offered() {
    let home = Home::new();
    assert!(due(&home).is_empty());
    for game in ["", "yahtzee", "tris"] {
        home.run(&format!("practice {game}"), ":hint\n")
            .succeeds()
            .says(&[
                "no mistakes to practise yet",
                "Position 1 of",
                "The answer is",
            ]);
    }
    home.run("practice tombola", "")
        .refuses("no moves to practise");
    assert!(!home.path("data").exists());
}

#[test]
fn damage_and_a_lost_record_are_told_once_and_cost_no_game() {
    let home = playing("matches", "1\n");
    home.run("play matches --pile 19", "1\n");
    home.write("data/practice.json", "{\"format\":1,\"rec");
    assert!(home.run("practice", "2\n2\n").err.contains("was damaged"));
    assert_eq!(
        home.read("data/practice.json.damaged"),
        "{\"format\":1,\"rec"
    );
    assert_eq!((due(&home).len(), records(&home).len()), (0, 2));
    fs::remove_file(&records(&home)[0]).unwrap();
    assert!(home.run("practice", "").err.contains("is gone"));
    assert_eq!(
        home.run("practice", "")
            .says(&["until 3 days from now"])
            .err,
        ""
    );

    home.write("data/practice.json", "{\"format\":2}");
    assert!(home.run("practice", "2\n").err.contains("a later release"));
    assert_eq!(home.read("data/practice.json"), "{\"format\":2}");
}

#[test]
fn a_decision_is_tried_again_or_played_on_from_and_its_record_is_untouched() {
    let home = Home::new();
    home.run(
        "play mastermind --secret 3456 --record game.jsonl",
        "1123\n1123\n3456\n",
    );
    home.run("play matches --seed 9 --record other.jsonl", "2\n1\n");
    let before = home.read("game.jsonl");
    home.run("review game.jsonl", "")
        .says(&["game.jsonl --try 2", "game.jsonl --from 2"]);
    home.run("review game.jsonl --try 2", "1123\n1111\n")
        .says(&["“1123”: blunder", "“1111”: "]);
    home.run("resume game.jsonl --from 4", "")
        .refuses("from 1 to 3");
    assert!(!home.path("data").exists());
    home.run("resume game.jsonl --from 2", "3456\n").succeeds();
    assert_eq!(home.read("game.jsonl"), before);
    assert_eq!(
        home.json("review")["decisions"].as_array().unwrap().len(),
        2
    );

    home.run("resume game.jsonl --from 3", "3456\n").succeeds();
    assert!(due(&home).is_empty(), "the blunder was the other game's");

    // The computer's decisions have numbers too.
    home.run("resume other.jsonl --from 3", "3\n3\n3\n1\n1\n1\n")
        .succeeds();
    let stats = &home.json("stats matches")["games"][0];
    assert_eq!(
        (&stats["games"], &stats["aided"]),
        (&json!(1), &json!(true))
    );
}

#[test]
fn the_game_of_a_day_is_the_same_for_everyone() {
    let first_draws = [
        ("yahtzee", "11345"),
        ("mastermind", "6555"),
        ("battleship", "fleet E6-E10 G7-G10 C2-E2 F5-H5 B1-B2"),
        ("hangman", "canyon"),
    ];
    for (game, drawn) in first_draws {
        let home = playing(&format!("{game} --daily=2026-12-25 --record day.jsonl"), "");
        let replay = home.json("replay day.jsonl");
        assert_eq!(replay["moves"][0]["move"], drawn, "{game}");
        assert_eq!(replay["seats"].as_array().unwrap().len(), 1);
    }
    let home = Home::new();
    home.run("play matches --daily", "")
        .refuses("no game of the day");
    home.run("play yahtzee --daily=25-12-2026", "")
        .refuses("year-month-day");
    home.run("play yahtzee --daily=2026-02-30", "")
        .refuses("not a date");
    for other in ["--seed 3", "--pegs 5", "--secret 1234", "--preset super"] {
        home.run(&format!("play mastermind --daily {other}"), "")
            .refuses(other.split(' ').next().unwrap());
    }
}

#[test]
fn the_days_result_puts_skill_first_and_names_no_move() {
    let home = Home::new();
    let play = |moves: &str| home.run("play mastermind --daily=2026-12-25", moves);
    let guesses = "1123\n1123\n6555\n";
    play(&format!(":hint\n{guesses}")).says(&["does not count"]);
    let run = play(guesses).succeeds();
    let (_, share) = run
        .out
        .split_once("Ludoteca · Mastermind · 2026-12-25 (try 2)\n")
        .unwrap();
    assert!(
        share.starts_with("Short of") && !share.contains("1123") && !share.contains("6555"),
        "{share}"
    );
    assert!(
        share.contains('🟥') && share.contains("Cracked at guess 3."),
        "{share}"
    );
    play(guesses).says(&["(try 3)", "An earlier try counts."]);
    assert_eq!(header(&records(&home)[2])["daily"]["settled"], true);
}

#[test]
fn a_game_of_the_day_gives_no_practice_until_it_is_over() {
    let home = playing("mastermind --daily=2026-12-25", "1123\n1123\n");
    assert!(due(&home).is_empty());
    home.run("resume", "6555\n").succeeds();
    assert!(!due(&home).is_empty());
    let today = playing("hangman --daily", "");
    assert_eq!(header(&records(&today)[0])["daily"]["streak"], 1);
}

#[test]
fn stored_tries_and_continued_games_open_as_what_they_are() {
    let home = Home::new();
    fs::create_dir_all(home.path("data/records")).unwrap();
    for name in ["mastermind-daily.jsonl", "matches-continued.jsonl"] {
        let sample = project_file("tests/records/format-1").join(name);
        fs::copy(sample, home.path("data/records").join(name)).unwrap();
    }
    assert_eq!(home.json("stats matches")["games"][0]["aided"], true);
    home.run("resume data/records/mastermind-daily.jsonl", "")
        .says(&["game of the day 2026-12-29", "Streak: one day."]);
}
