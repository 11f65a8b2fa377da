//! Other programs in a seat, well behaved and not. These tests need `sh`, `python3` and `cc`.

#![cfg(all(unix, feature = "app"))]

mod common;

use std::process::Command;

use common::{Home, Run, project_file};
use serde_json::{Value, json};

fn simulate(home: &Home, args: &str, bot: &str) -> Run {
    let args: Vec<&str> = ["simulate", "--seed", "1", "--json", "--bot", bot]
        .into_iter()
        .chain(args.split(' '))
        .collect();
    home.run_args(&args, "")
}

/// Three games of matches by a bot that runs `script` on each of its turns.
fn on_each_turn(home: &Home, script: &str, more: &str) -> Value {
    home.write("bot.sh", format!("while read -r line; do echo \"$line\" >> heard; case $line in *turn*) {script};; esac; done"));
    simulate(
        home,
        &format!("matches --seats bot,best --games 3 --threads 1{more}"),
        "sh bot.sh",
    )
    .succeeds()
    .json()
}

#[test]
fn the_python_example_is_measured_beside_best() {
    let home = Home::new();
    let bot = format!(
        "python3 '{}'",
        project_file("examples/bots/hunter.py").display()
    );
    let small = "battleship --size 6 --fleet 3,2 --games 20";
    let report = simulate(
        &home,
        &format!("{small} --seats bot --review --worst worst"),
        &bot,
    )
    .succeeds()
    .json();
    assert_eq!(
        (&report["seats"][0]["wins"], &report["forfeits"]),
        (&json!(20), &json!([]))
    );
    assert_eq!(
        report["baseline"],
        home.json(&format!("simulate {small} --seats best --seed 1"))["seats"]
    );
    assert!(report["review"]["mean_loss"].as_f64().unwrap() > 0.0);
    home.run(
        &format!("review {}", report["review"]["worst"][0].as_str().unwrap()),
        "",
    )
    .succeeds()
    .says(&["Better:"]);
    assert_eq!(
        simulate(&home, &format!("{small} --seats bot,random"), &bot).json()["forfeits"],
        json!([])
    );
}

#[test]
fn the_c_example_plays_programs_and_people() {
    let home = Home::new();
    let mut compiler = Command::new("cc");
    compiler
        .args(["-Wall", "-Wextra", "-Werror", "-o"])
        .arg(home.path("bot"))
        .arg(project_file("examples/bots/random.c"));
    assert!(compiler.status().unwrap().success());
    let report = simulate(&home, "tic-tac-toe --seats bot,best --games 50", "./bot")
        .succeeds()
        .json();
    assert_eq!(
        (&report["seats"][0]["wins"], &report["forfeits"]),
        (&json!(0), &json!([]))
    );
    home.run(
        "play matches --seats human,bot --bot ./bot --record game.jsonl",
        "1\n",
    )
    .succeeds()
    .says(&["Bot 2 takes"]);
    assert!(!home.read("game.jsonl").contains("./bot"));
    home.run("resume game.jsonl", "").refuses("--bot");
    home.run("resume game.jsonl --bot ./bot", "1\n")
        .succeeds()
        .says(&["You take 1", "Bot 2 takes"]);
}

#[test]
fn one_process_hears_the_protocol_for_every_game() {
    let home = Home::new();
    on_each_turn(&home, "echo $$ >> ids; echo 1", "");
    let heard: Vec<Value> = home
        .read("heard")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let rules = json!({"pile": 15, "take": 3, "goal": "last-loses", "ask_pile": false});
    assert_eq!(
        heard[0],
        json!({"type": "start", "game": "matches", "rules": rules, "seat": 1})
    );
    let view = json!({"left": 15, "held": [0, 0], "mover": 1, "last_taken": 0});
    assert_eq!(
        heard[1],
        json!({"type": "turn", "view": view, "legal": ["1", "2", "3"]})
    );
    assert_eq!(
        heard
            .iter()
            .filter(|message| **message == json!({"type": "end", "scores": [0.0, 1.0]}))
            .count(),
        3
    );
    let ids = home.read("ids");
    assert!(ids.lines().all(|id| Some(id) == ids.lines().next()));
}

#[test]
fn a_misbehaving_bot_forfeits_and_the_run_goes_on() {
    for (script, faults, more) in [
        ("echo oops >&2; exit 3", &["died"][..], ""),
        ("echo oops >&2; echo banana", &["illegal"], ""),
        ("echo oops >&2; yes | tr -d '\\n'", &["flooded"], ""),
        ("echo oops >&2; yes", &["flooded", "illegal"], ""),
        ("yes oops >&2", &["late"], " --bot-timeout 0.5"),
    ] {
        let report = on_each_turn(&Home::new(), script, more);
        let forfeit = &report["forfeits"][0];
        assert_eq!(
            [&report["seats"][0]["losses"], &report["seats"][1]["wins"]],
            [3, 3],
            "{script}"
        );
        assert!(
            faults.contains(&forfeit["fault"].as_str().unwrap()),
            "{script}: {forfeit}"
        );
        assert_eq!(report["seats"][0]["mean_score"], Value::Null);
        assert_eq!(forfeit["stderr"][0], "oops", "{script}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hung_bot_leaves_no_process_behind() {
    let home = Home::new();
    let report = on_each_turn(
        &home,
        "sleep 600 & echo $! $$ >> ids; wait",
        " --bot-timeout 0.5",
    );
    assert_eq!(
        [
            &report["forfeits"][0]["fault"],
            &report["forfeits"][0]["games"]
        ],
        [&json!("late"), &json!(3)]
    );
    for id in home.read("ids").split_whitespace() {
        // A process that has ended but is not yet collected has no command line.
        assert_eq!(
            std::fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default(),
            b"",
            "{id} lives on"
        );
    }
}

#[test]
fn a_bot_that_cannot_start_is_an_error() {
    simulate(&Home::new(), "matches --seats bot,best", "./no-such-bot")
        .refuses("cannot be started");
}
