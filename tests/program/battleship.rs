//! Battleship from the command line.

use crate::common::{Home, Run};
use serde_json::json;

fn solve(shots: &str, more: &[&str]) -> Run {
    Home::new().run_args(
        &[&["solve", "battleship", "--shots", shots], more].concat(),
        "",
    )
}

#[test]
fn solve_counts_the_classic_board() {
    let solution = Home::new().json("solve battleship");
    assert_eq!(solution["fleets"], 15_046_987_768_u64);
    let cells = solution["cells"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row.as_array().unwrap());
    assert_eq!(
        cells.map(|cell| cell.as_u64().unwrap()).sum::<u64>(),
        17 * 15_046_987_768
    );
    let advice = &solution["advice"];
    assert_eq!(
        (&advice["exact"], &advice["optimal"]),
        (&json!(true), &json!(false))
    );
    assert_eq!(advice["moves"].as_array().unwrap().len(), 100);
    assert_eq!(advice["moves"][0]["move"], "E5");
}

#[test]
fn cells_are_rows_and_the_letter_is_the_column() {
    let solution = solve(
        "B1:hit A1:miss B2:miss",
        &["--size", "3", "--fleet", "2", "--json"],
    )
    .succeeds()
    .json();
    assert_eq!(solution["cells"], json!([[0, 1, 1], [0, 0, 0], [0, 0, 0]]));
    assert_eq!(
        solution["advice"]["moves"][0],
        json!({"move": "C1", "value": 1.0})
    );
}

#[test]
fn shots_read_the_same_in_italian_and_with_loose_spacing() {
    let counts = |shots| solve(shots, &["--json"]).succeeds().json();
    assert_eq!(
        counts("e5 acqua, f6: colpito; F7:affondato 2"),
        counts("E5:miss F6:hit F7:sunk2")
    );
}

#[test]
fn impossible_shots_are_named() {
    let shots = "A1:hit E5:miss A2:miss B1:miss J10:miss";
    let run = solve(shots, &["--json"]);
    assert_eq!(run.status, 1);
    let solution = run.json();
    assert_eq!(solution["fleets"], 0);
    assert_eq!(solution["conflict"], json!([1, 3, 4]));
    assert_eq!(solution["first_impossible"], 4);
    solve(shots, &[]).says(&[
        "first impossible one is shot 4 (B1: miss)",
        "shot 1 (A1: hit) and shot 3",
    ]);
    assert_eq!(
        solve("A1:hit A2:sunk9", &["--json"]).json()["conflict"],
        json!([2])
    );
}

#[test]
fn bad_shots_and_rules_are_refused() {
    solve("E5:miss E5:hit", &[]).refuses("E5 has been fired at already");
    solve("K1:miss", &[]).refuses("off the board");
    solve("E5:splash", &[]).refuses("is not a shot");
    solve("E5:sunk", &[]).refuses("which ship sank");
    let home = Home::new();
    home.run("play battleship --size 13", "").refuses("12");
    home.run("play battleship --size 4", "")
        .refuses("from 1 to 4 cells");
    home.run("play battleship --size 5 --no-touch", "")
        .refuses("cannot fit");
    home.run("play battleship --fleet 5,x", "")
        .refuses("is not a fleet");
}

#[test]
fn a_small_endgame_is_solved_outright() {
    let solution = Home::new().json("solve battleship --size 2 --fleet 2 --look-ahead");
    let plan = &solution["look_ahead"];
    assert_eq!(
        (&plan["optimal"], &plan["unit"]),
        (&json!(true), &json!("shots"))
    );
    // Two hits; the first shot misses half the time, and so does the shot after the first hit.
    assert_eq!(plan["moves"][0]["value"], 3.0);
}

#[test]
fn counts_past_128_bits_give_a_labelled_estimate() {
    let fleet = ["1"; 50].join(",");
    let solution = Home::new()
        .run_args(
            &[
                "solve",
                "battleship",
                "--size",
                "12",
                "--fleet",
                &fleet,
                "--json",
            ],
            "",
        )
        .succeeds()
        .json();
    assert_eq!(solution["fleets"], json!(null));
    assert_eq!(solution["advice"]["exact"], false);
}

#[test]
fn a_fleet_is_placed_by_hand_at_no_cost_for_slips() {
    Home::new()
        .run(
            "play battleship --size 5 --fleet 3,2,2 --seed 1",
            "A1-C1\nB1 B2\nA2-B2 E4-E5\n",
        )
        .succeeds()
        .says(&[
            "Ship placed at A1-C1",
            "would overlap your ship at A1-C1",
            "Your fleet is ready",
            "toss",
            "Where do you fire",
        ]);
}

#[test]
fn a_review_values_a_planted_blunder() {
    let home = Home::new();
    home.run(
        "assist battleship --size 3 --fleet 2",
        "B2 miss\nA1 hit\nC3 miss\n",
    )
    .succeeds();
    let review = home.json("review");
    assert_eq!(review["decisions"][0]["loss"], 0.0);
    let blunder = &review["decisions"][2];
    assert_eq!(
        (&blunder["move"], &blunder["loss"], &blunder["grade"]),
        (&json!("C3"), &json!(0.5), &json!("blunder"))
    );
}

#[test]
fn a_slip_in_a_result_is_blamed_on_the_result() {
    let run = Home::new().run(
        "assist battleship --size 4 --fleet 3,2",
        "A1 sunk\nA1 mis\n",
    );
    assert!(!run.says(&["which ship sank"]).out.contains("Name the cell"));
}

#[test]
fn a_real_game_goes_on_after_a_correction() {
    Home::new()
        .run(
            "assist battleship --size 4 --fleet 2",
            "A1 hit\nA2\nmiss\nB1:miss\n:fix 6 sunk 2\n",
        )
        .succeeds()
        .says(&[
            "What did A2 do",
            "B1",
            "sure hit",
            "contradict",
            "A1: hit",
            "sunk the whole fleet in 3 shots",
        ]);
}

#[test]
fn solve_counts_by_what_is_announced() {
    let fleets = |announce, shots| {
        let rules = [
            "--size",
            "3",
            "--fleet",
            "3,2",
            "--announce",
            announce,
            "--json",
        ];
        solve(shots, &rules).json()["fleets"].clone()
    };
    // The ship of 2 lies on A1 and B1, and the other in row 2, row 3 or column C.
    assert_eq!(fleets("hits", "A1:hit2 B1 affondato"), 3);
    // Or the ship of 3 fills row 1 (7 ways) or column A or B with the other on the second hit (2 and 1 ways).
    assert_eq!(fleets("nothing", "A1:hit B1:hit"), 3 + 7 + 2 + 1);
    solve("A1:hit", &["--announce", "hits"]).refuses("names its ship");
}

#[test]
fn simulate_plays_the_house_rules_to_the_end() {
    for announce in ["hits", "nothing"] {
        let rules = format!("--size 5 --fleet 3,2 --again --announce {announce}");
        let report = Home::new().json(&format!(
            "simulate battleship {rules} --seats best,casual --games 20 --seed 1"
        ));
        let wins = |seat: usize| report["seats"][seat]["wins"].as_u64().unwrap();
        assert_eq!(wins(0) + wins(1), 20);
    }
}

#[test]
fn rows_can_be_lettered_and_water_is_marked_round_a_wreck() {
    Home::new()
        .run(
            "assist battleship --size 4 --fleet 2,1 --no-touch --row-letters",
            "A1 colpito\nA2 colpito e affondato\n",
        )
        .says(&[
            "a ship of 2",
            "  1 2 3 4\n",
            "A # # o .\n",
            "B o o o .\n",
            "C . . . .\n",
        ]);
}

#[test]
fn a_correction_never_gives_a_shot_to_the_other_side() {
    let input = "A1-B1\nC3 miss\nD4\nC2 miss\nA1\n:drop 4\n:fix 4 C1\n:drop 4\n:fix 2 C4 miss\n:drop 2\n:fix 2 B1\n:entries\n";
    Home::new()
        .run("assist battleship --size 4 --fleet 2 --own-fleet", input)
        .says(&[
            "C1: miss",
            "C4: miss",
            "1) Ship placed at A1-B1.\n2) The other side fires at B1: hit.\n",
        ]);
}
