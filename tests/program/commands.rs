//! The command line and line mode, on the simplest games.

use crate::common::Home;
use serde_json::json;

fn game_names(home: &Home) -> Vec<String> {
    let list = home.json("list");
    list["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["name"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn the_list_has_nineteen_games_to_play_and_cluedo() {
    let list = Home::new().json("list");
    let games = list["games"].as_array().unwrap();
    let count = |key: &str| games.iter().filter(|game| game[key] == true).count();
    assert_eq!(
        (games.len(), count("playable"), count("timed")),
        (20, 19, 3)
    );
}

#[test]
fn without_a_terminal_the_program_lists_its_games() {
    let home = Home::new();
    assert_eq!(home.run("", "").succeeds().out, home.run("list", "").out);
}

#[test]
fn every_help_has_an_example_in_both_languages() {
    let home = Home::new();
    let others = [
        "",
        "list",
        "rules",
        "resume",
        "replay",
        "review",
        "stats",
        "serve",
        "completions",
    ];
    let mut commands: Vec<String> = others.map(String::from).into();
    commands.extend(["play", "assist", "solve", "simulate", "generate", "print"].map(String::from));
    commands.extend(
        [
            "play yahtzee",
            "solve clueno",
            "generate clueno",
            "print tombola",
        ]
        .map(String::from),
    );
    for command in commands {
        home.run(&format!("{command} --help"), "")
            .succeeds()
            .says(&["Usage: ", "Examples:", "ludoteca"]);
        home.run(&format!("{command} --help --lang it"), "")
            .succeeds()
            .says(&["Uso: ", "Esempi:", "ludoteca"]);
    }
    home.run("completions bash", "")
        .succeeds()
        .says(&["_ludoteca", "--pegs"]);
}

#[test]
fn every_game_has_rules() {
    let home = Home::new();
    for game in game_names(&home) {
        home.run(&format!("rules {game} --lang it"), "")
            .succeeds()
            .says(&["Esempi", &game]);
    }
}

#[test]
fn slips_get_the_nearest_valid_word() {
    let home = Home::new();
    home.run("play mastermnd", "")
        .refuses("Did you mean mastermind");
    home.run("play matches --preset fiften", "")
        .refuses("Did you mean fifteen?");
    home.run("play matches --goal last-win", "")
        .refuses("Did you mean last-wins");
    home.run("play matches --seats human,bets", "")
        .refuses("Did you mean best");
    home.run("solve matches --pil 3", "")
        .refuses("Did you mean --pile?");
    home.run("slove matches", "").refuses("solve");
    home.run("matches", "").refuses("ludoteca play matches");
    home.run("play matches --pile x --lang it", "")
        .refuses("--pile vuole un numero intero");
    home.run("play matches --preset even --pile 24", "")
        .refuses("must be odd");
    home.run("play matches --seats human", "")
        .refuses("2 seats");
    home.run("play cluedo", "").refuses("cluedo has no");
}

#[test]
fn an_invalid_move_is_explained_and_costs_nothing() {
    let run = Home::new()
        .run("play matches", "4\nthree\n\n:nonsense\n2\n")
        .succeeds();
    run.says(&[
        "Take from 1 to 3",
        "Take from 1 to 3",
        "Type a move",
        "no command :nonsense",
        "You take 2: 13 are left",
        "saved",
    ]);
}

#[test]
fn eleven_asks_for_the_pile_unless_it_is_given() {
    let home = Home::new();
    home.run("play matches --preset eleven", "\n2\n")
        .says(&["Enter takes 11", "9 are left"]);
    home.run("play matches --preset eleven", "0\n20\n3\n")
        .says(&["must be a whole number", "17 are left"]);
    home.run("play matches --preset eleven --pile 11", "2\n")
        .says(&["9 are left"]);
}

#[test]
fn hints_and_undo_work_in_either_language() {
    let run = Home::new().run(
        "play cerini --lang it",
        ":consiglio\n1\n:annulla\n2\n:undo\n:undo\n:esci\n3\n",
    );
    let run = run.says(&[
        "2  vittoria sicura",
        "ne restano 14",
        "annullata",
        "ne restano 13",
        "annullata",
        "niente da annullare",
    ]);
    assert!(!run.out.contains("Ne prendi 3"));
}

#[test]
fn two_people_play_to_a_win() {
    let run = Home::new().run(
        "play tris --preset two-players --names Anna,Bruno",
        "1\n1\n4\nb1\n5\nc1\n",
    );
    run.succeeds()
        .says(&["a1 is taken", "1 X X X", "Anna wins!"]);
}

#[test]
fn undo_at_a_shared_keyboard_takes_back_one_move() {
    let run = Home::new().run("play tris --preset two-players", "b2\na1\n:undo\nc3\n");
    run.says(&["Taken back", "Player 2 puts O on c3", "2 . X ."]);
}

#[test]
fn cards_after_a_name_need_no_colon() {
    let home = Home::new();
    home.run(
        "assist tombola --preset cards --record game.jsonl",
        ":join Anna Maria 2\n",
    )
    .succeeds();
    assert!(home.read("game.jsonl").contains("join Anna Maria: 2"));
}

#[test]
fn the_numbered_menu_starts_a_game_and_offers_it_again() {
    let home = Home::new();
    home.run("--plain", "99\ncerini\n3\n\n4\n:quit\n1\n")
        .succeeds()
        .says(&["from 1 to", "(even)", "21 are left", "Go on with", "(even)"]);
}

#[test]
fn a_screen_reader_hears_words() {
    let home = Home::new();
    let run = home.run(
        "play tris --preset two-players --screen-reader",
        "b2\n:row 2\n:board\n",
    );
    run.says(&["Row 2: b2 X", "Row 1: nothing"]);
    let run = home.run(
        "play mastermind --preset three-digits --secret 397 --screen-reader",
        "927\n",
    );
    assert!(
        !run.says(&["wrong place, absent, right place"])
            .out
            .contains("= - +")
    );
}

#[test]
fn the_small_solvers_report_known_values() {
    let home = Home::new();
    assert_eq!(
        home.json("solve matches"),
        json!({"first_player_wins": true, "winning_moves": [2]})
    );
    assert_eq!(
        home.json("solve matches --preset even"),
        json!({"first_player_wins": false, "winning_moves": []})
    );
    let solved = home.json("solve tic-tac-toe");
    assert_eq!(
        [&solved["value"], &solved["positions"], &solved["games"]],
        [0, 5478, 255_168]
    );
    assert_eq!(
        home.json("solve tic-tac-toe --board XX.OO....")["advice"]["moves"][0],
        json!({"move": "c1", "value": 1.0})
    );
}

#[test]
fn perfect_players_are_perfect() {
    let home = Home::new();
    let seats =
        |args: &str| home.json(&format!("simulate {args} --games 200 --seed 1"))["seats"].clone();
    assert_eq!(seats("tic-tac-toe --seats best,random")[0]["losses"], 0);
    assert_eq!(seats("tic-tac-toe --seats casual,best")[1]["losses"], 0);
    assert_eq!(seats("matches --seats best,random")[0]["wins"], 200);
    assert_eq!(seats("matches --preset even")[1]["wins"], 200);
    assert_eq!(
        seats("matches --preset even --seats random,best")[1]["wins"],
        200
    );
    assert_eq!(seats("mastermind --preset three-digits")[0]["wins"], 200);
}

#[test]
fn a_simulation_depends_on_neither_threads_nor_language() {
    let home = Home::new();
    let run = |more: &str| {
        home.json(&format!(
            "simulate tic-tac-toe --seats casual,random --games 300 --seed 5 {more}"
        ))
    };
    assert_eq!(run("--threads 1"), run("--threads 3 --lang it"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let home = Home::new();
    let refused = home
        .run_args(&["play", "matches", "--names", "A\u{1b}[2J"], "")
        .refuses("cannot be a name");
    let echoed = home.run("play matches", "\u{1b}]0;x\u{7}\n:\u{1b}c\n");
    assert!(
        ![refused.err, echoed.out]
            .concat()
            .contains(['\u{1b}', '\u{7}'])
    );
}

#[test]
fn an_output_replaces_only_a_file_of_its_own_kind() {
    for command in ["print yahtzee -o", "solve mastermind --pegs 2 --tree"] {
        let home = Home::new();
        home.write("mine", "{\"format\":1}");
        home.run(&format!("{command} mine"), "")
            .refuses("already there");
        assert_eq!(home.read("mine"), "{\"format\":1}");
        for _ in 0..2 {
            home.run(&format!("{command} new"), "").succeeds();
        }
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Home::new()
        .command(&["play", "slots", "--no-save"])
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn timed_games_refuse_a_pipe() {
    Home::new()
        .run("play reflex-sound", "")
        .refuses("needs a terminal");
}
