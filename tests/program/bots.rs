//! Other programs in a seat, well behaved and not. These tests need `sh`, `python3` and `cc`.

use std::process::Command;

use crate::common::{Home, Run, project_file};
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

/// A matches bot that runs `script` with the matches that are left in `$left`.
fn matches_bot(home: &Home, name: &str, script: &str) -> String {
    home.write(name, format!(r#"while read -r line; do case $line in *turn*) left=${{line#*left\":}}; left=${{left%%,*}}; {script};; esac; done"#));
    format!("sh {name}")
}

const TWO_THEN_THREE: &str = "echo $((left == 15 ? 2 : left < 3 ? left : 3))";

#[test]
fn best_varies_its_play_and_so_finds_a_bots_weakness() {
    let home = Home::new();
    let bot = matches_bot(&home, "bot.sh", TWO_THEN_THREE);
    let run = || {
        simulate(&home, "matches --seats bot,best --games 60 --review", &bot)
            .succeeds()
            .json()
    };
    let report = run();
    assert!(
        report["seats"][0]["wins"].as_u64().unwrap() < 30,
        "{report}"
    );
    assert!(report["review"]["mean_loss"].as_f64().unwrap() > 0.1);
    assert_eq!(report["baseline"][0]["wins"], 60);
    assert_eq!(run(), report);
}

#[test]
fn no_mean_is_shown_that_forfeits_or_lost_games_would_flatter() {
    let home = Home::new();
    let bot = matches_bot(&home, "bot.sh", "echo $((left == 15 ? 2 : 3))");
    let args = [
        "simulate", "matches", "--games", "30", "--seed", "1", "--bot", &bot,
    ];
    let shown = home
        .run_args(&args, "")
        .succeeds()
        .says(&["forfeits", "no mean is shown"]);
    assert!(!shown.out.contains("mean score"));
    let report = simulate(&home, "matches --games 30", &bot).json();
    let seat = |key: &str| report["seats"][0][key].as_u64().unwrap();
    assert!(seat("forfeited") > 0 && seat("forfeited") + seat("scored") == 30);

    let bot = matches_bot(&home, "bot.sh", "echo 000");
    let never_wins = "mastermind --preset three-digits --games 3";
    let args = format!("simulate {never_wins} --seed 1 --bot");
    let args = Vec::from_iter(args.split(' ').chain([&*bot]));
    let shown = home
        .run_args(&args, "")
        .succeeds()
        .says(&["mean score in wins"]);
    let row = shown
        .out
        .lines()
        .find(|line| line.contains("1 bot"))
        .unwrap();
    assert_eq!(
        Vec::from_iter(row.split_whitespace())[2..],
        ["0", "0", "3", "-", "-"]
    );
    let seat = &simulate(&home, never_wins, &bot).json()["seats"][0];
    assert_eq!(
        [&seat["mean_score"], &seat["mean_score_in_wins"]],
        [&json!(5.0), &Value::Null]
    );
}

#[test]
fn a_review_keeps_bots_games_and_runs_apart() {
    let home = Home::new();
    let ones = matches_bot(&home, "ones.sh", "echo 1");
    let perfect = matches_bot(
        &home,
        "perfect.sh",
        "echo $((left % 4 == 1 ? 1 : (left - 1) % 4))",
    );
    let review = |first: &str, second: &str| {
        let args = "simulate matches --games 5 --seed 1 --review --worst worst --json".split(' ');
        let args = Vec::from_iter(args.chain(["--bot", first, "--bot", second]));
        home.run_args(&args, "").succeeds().json()["review"].clone()
    };
    let earlier = review(&ones, &ones);
    assert_eq!(earlier["worst"], json!(["worst/game-1.jsonl"]));
    let record = home.read("worst/game-1.jsonl");
    let later = review(&ones, &perfect);
    assert_eq!(later["worst"], json!(["worst/game-1-2.jsonl"]));
    assert_eq!(home.read("worst/game-1.jsonl"), record);
    let seats = &later["seats"];
    assert_eq!([&seats[0]["seat"], &seats[1]["seat"]], [1, 2]);
    assert_eq!([&seats[0]["mean_loss"], &seats[1]["mean_loss"]], [0.2, 0.0]);
}

#[test]
fn a_run_stops_early_for_a_bot_that_does_not_flush_or_goes_in_circles() {
    let home = Home::new();
    home.write(
        "lazy.py",
        "import os, sys\nout = os.fdopen(1, 'w')\nfor line in sys.stdin:\n    out.write('1\\n')\n",
    );
    let args = [
        "simulate",
        "matches",
        "--bot-timeout",
        "0.2",
        "--bot",
        "python3 lazy.py",
    ];
    home.run_args(&args, "")
        .succeeds()
        .says(&["3 games", "Stopped early, of 1000 games", "flush"]);

    home.write(
        "stuck.py",
        "import sys\nfor line in sys.stdin:\n    if 'turn' in line: print(11, flush=True)\n",
    );
    let endless = "mastermind --pegs 2 --symbols 3 --attempts 0 --secret 23 --review";
    let report = simulate(&home, endless, "python3 stuck.py")
        .succeeds()
        .json();
    assert_eq!(
        [
            &report["games"],
            &report["stopped"],
            &report["forfeits"][0]["fault"]
        ],
        [&json!(3), &json!(true), &json!("stalled")]
    );

    // One move made again and again is no circle while the game goes forward.
    let bot = matches_bot(&home, "ones.sh", "echo 1");
    assert_eq!(
        simulate(&home, "matches --pile 1500 --games 1", &bot).json()["forfeits"],
        json!([])
    );
}

#[test]
fn a_crash_is_told_from_an_exit() {
    for (script, reason) in [("kill -SEGV $$", "SIGSEGV"), ("exit 3", "status 3")] {
        let report = on_each_turn(&Home::new(), script, "");
        assert!(
            report["forfeits"][0]["reason"]
                .as_str()
                .unwrap()
                .contains(reason),
            "{report}"
        );
    }
}

#[test]
fn the_log_and_the_manual_show_the_wire_as_it_is() {
    let home = Home::new();
    on_each_turn(&home, "echo 1", " --bot-log log.txt");
    let (log, heard) = (home.read("log.txt"), home.read("heard"));
    let sent = log
        .lines()
        .filter_map(|line| Some(line.split_once(" > ")?.1));
    assert_eq!(Vec::from_iter(sent), Vec::from_iter(heard.lines()));
    assert_eq!(log.lines().nth(2), Some("game 1 seat 1 < 1"));
    assert!(log.lines().last().unwrap().starts_with("game 3 seat 1 > "));
    let manual = std::fs::read_to_string(project_file("docs/bots.md")).unwrap();
    assert!(
        heard
            .lines()
            .take(2)
            .chain(heard.lines().last())
            .all(|line| manual.contains(line))
    );
    simulate(&home, "matches --bot-log bot.sh", "sh bot.sh").refuses("bot.sh");
}

#[test]
fn each_decision_is_written_with_its_view_and_its_loss() {
    let home = Home::new();
    let lines = || -> Vec<Value> {
        home.read("all.jsonl")
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    };
    // It forfeits its games, in which it has decided all the same.
    let report = on_each_turn(
        &home,
        "case $line in *:15,*) echo 1;; *) echo no;; esac",
        " --decisions all.jsonl",
    );
    assert_eq!(report.get("review"), None);
    let view = json!({"left": 15, "held": [0, 0], "mover": 1, "last_taken": 0});
    let decision = |game| json!({"game": game, "seat": 1, "view": view, "move": "1", "best": "2", "loss": 1.0, "unit": "wins", "exact": true});
    assert_eq!(lines(), [1, 2, 3].map(decision));

    home.json("simulate battleship --size 5 --fleet 2 --seats random,random --games 1 --seed 1 --decisions all.jsonl");
    let lines = lines();
    assert!(lines[0]["loss"].is_null() && lines.last().unwrap()["loss"].is_number());
    home.run("simulate matches --decisions bot.sh", "")
        .refuses("bot.sh");
}
