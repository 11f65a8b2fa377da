//! The commands of the small games: the messages of the exercises, and the keys of `solve --json`.

use crate::common::Home;
use serde_json::json;

#[test]
fn high_low_answers_in_capitals_and_offers_another_game_when_piped() {
    let home = Home::new();
    home.run("play indovina --secret 700 --lang it", "500\n900\n700\ns\n")
        .succeeds()
        .says(&[
            "TROPPO BASSO",
            "TROPPO ALTO",
            "Hai indovinato 700 in 3 tentativi!",
            "(s/n)",
            "da 1 a 1000",
        ]);
    home.run("play guess-number --secret 700 --attempts 1", "1\n")
        .succeeds()
        .says(&["The number was 700.", "(y/n)"]);
}

#[test]
fn yes_no_shows_a_contradiction_and_goes_on_once_it_is_corrected() {
    Home::new()
        .run(
            "play guess-number --preset yes-no --max 8",
            "no\nyes\nyes\nno\n:fix 1 yes\nyes\nno\nyes\n",
        )
        .succeeds()
        .says(&[
            "No number fits",
            "1) Is it greater than 4? No.",
            "3) Is it greater than 3? Yes.",
            "4) Is it 4? No.",
            "Computer found 7",
        ]);
}

#[test]
fn a_guess_and_its_answer_share_a_line_on_a_real_table() {
    Home::new()
        .run(
            "assist guess-number --lang it",
            "500 troppo alto\n250: basso\n375 giusto\n",
        )
        .succeeds()
        .says(&["da 251 a 499", "Hai indovinato 375 in 3 tentativi!"]);
}

#[test]
fn dice_asks_again_for_a_bet_above_the_stake() {
    Home::new()
        .run("play dadi --seed 1 --lang it", "10\n20\n1,50\nbasta\n")
        .succeeds()
        .says(&[
            "Punta al massimo 10 €",
            "4 + 3 = 7",
            "La posta è di 11,50 €",
            "una vincita di 1,50 €",
        ]);
}

#[test]
fn games_without_decisions_run_straight_through() {
    let home = Home::new();
    home.run("play slot-machine --seed 1", "")
        .succeeds()
        .says(&["Spin 1: ! $ *", "Capital: 98", "Spin 100:", "last spin"]);
    home.run("play poker --seed 1", "").succeeds().says(&[
        "Hand 1 of 10",
        "A +1000, B -1000",
        "Hand 10 of 10",
    ]);
    home.run("play conta --people 7 --step 3 --start 1", "")
        .succeeds()
        .says(&["M = 3", "3, 6, 2, 7, 5, 1.", "number 4."]);
    home.run("play conta --names Ada,Bea,Carlo --step 2 --start 1", "")
        .succeeds()
        .says(&["Bea, Ada.", "winner is Carlo."]);
}

#[test]
fn a_seed_gives_the_same_chance_for_ever() {
    let home = Home::new();
    let openings = [
        ("guess-number --attempts 1", "The number was 518."),
        ("five-cards", "2♥ 2♠ 3♣ 3♠ K♠"),
        (
            "counting-out --people 5",
            "from number 3, and goes to M = 80.",
        ),
        ("ferry", "2 2 2 3 4 4 6"),
        ("auction", "Lot 1 of 8: the clock"),
    ];
    for (game, drawn) in openings {
        home.run(&format!("play {game} --seed 1"), "1\n")
            .succeeds()
            .says(&[drawn]);
    }
}

#[test]
fn solve_gives_the_known_values() {
    let home = Home::new();
    assert_eq!(
        home.json("solve dice"),
        json!({"win": "575/1296", "tie": "73/648", "lose": "575/1296"})
    );
    assert_eq!(home.json("solve slots")["expected_spin"], "9/16");
    let cards = home.json("solve five-cards");
    assert_eq!(
        cards["hands"],
        json!({"four": 624, "three": 58_656, "pair": 1_221_792, "nothing": 1_317_888})
    );
    assert_eq!(cards["tie"], "10173762/38720339");
    let guesses = home.json("solve guess-number");
    assert_eq!(
        [&guesses["worst_case"], &guesses["total_guesses"]],
        [10, 8987]
    );
    let circle = home.json("solve counting-out --people 7 --step 3 --order");
    assert_eq!(
        [&circle["survivor"], &circle["order"]],
        [&json!(4), &json!([3, 6, 2, 7, 5, 1])]
    );
    let crowd = home.json("solve counting-out --people 1000000000000000000 --step 2");
    assert_eq!(crowd["survivor"], 847_078_495_393_153_025_u64);
}

#[test]
fn a_total_past_64_bits_is_still_a_whole_number() {
    Home::new()
        .run(
            "solve guess-number --preset yes-no --max 576460752303423488 --json",
            "",
        )
        .succeeds()
        .says(&[&format!("\"total_guesses\":{},", 59_u128 << 59)]);
}

#[test]
fn impossible_rules_are_refused_by_name() {
    let home = Home::new();
    let refusals = [
        (
            "play guess-number --min 9 --max 3",
            "--min (9) is above --max (3)",
        ),
        ("play guess-number --secret 1001", "--secret"),
        ("play dice --stake 0", "--stake"),
        ("solve slots --prizes 1,2", "six whole numbers"),
        ("play counting-out --people 1001", "up to 1000 people"),
        (
            "solve counting-out --people 5 --step 2 --start 6",
            "--start",
        ),
        (
            "solve counting-out --people 10000001 --step 2 --order",
            "10^7",
        ),
        ("solve ferry --dice 123", "--dice"),
        ("play reflex-sound", "terminal"),
        ("play reflex-letters", "terminal"),
        ("play thirty-seconds", "terminal"),
    ];
    for (args, cause) in refusals {
        home.run(args, "").refuses(cause);
    }
}

#[test]
fn a_review_grades_a_person_in_each_game_with_decisions() {
    let home = Home::new();
    let games = [
        ("guess-number --secret 2", "1\n2\n", "blunder"),
        (
            "counting-out --people 7 --step 3 --start 1 --seats human",
            "3\n",
            "blunder",
        ),
        ("dice --preset single-hand", "2\n", "best"),
        ("ferry --seed 1", "2 left\n", "best"),
        ("auction --lots 1", "3\n", "best"),
    ];
    for (number, (game, moves, grade)) in games.into_iter().enumerate() {
        home.run(&format!("play {game} --record {number}.jsonl"), moves)
            .succeeds();
        assert_eq!(
            home.json(&format!("review {number}.jsonl"))["decisions"][0]["grade"],
            grade,
            "{game}"
        );
    }
}
