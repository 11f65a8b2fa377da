//! Saved games: they survive faults, and those of every release keep opening.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::common::{Home, project_file};
use serde_json::Value;

const TWO_PEOPLE: &str = "play matches --seats human,human --record game.jsonl";

fn moves(home: &Home) -> Vec<String> {
    let replay = home.json("replay game.jsonl");
    replay["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|played| played["move"].as_str().unwrap().to_owned())
        .collect()
}

/// A running game that has just shown its first move.
fn game_in_progress(home: &Home) -> Child {
    let mut child = home
        .command(&TWO_PEOPLE.split(' ').collect::<Vec<_>>())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(b"3\n").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("12 are left")));
    child
}

#[test]
fn a_killed_game_resumes_at_its_last_move() {
    let home = Home::new();
    let mut child = game_in_progress(&home);
    child.kill().unwrap();
    child.wait().unwrap();
    home.run("resume game.jsonl", "1\n")
        .succeeds()
        .says(&["12 are left", "11 are left"]);
    assert_eq!(moves(&home), ["3", "1"]);
}

#[cfg(unix)]
#[test]
fn a_record_that_has_gone_is_not_called_saved() {
    for (rest, replaced) in [("", false), ("1\n1\n", false), ("1\n", true)] {
        let home = Home::new();
        let mut child = game_in_progress(&home);
        fs::remove_file(home.path("game.jsonl")).unwrap();
        if replaced {
            home.write("game.jsonl", "something else");
        }
        child
            .stdin
            .take()
            .unwrap()
            .write_all(rest.as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        let [said, warned] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(said.ends_with("The game was not saved.\n"), "{said}");
        assert_eq!(
            warned.matches("moved or deleted").count(),
            usize::from(!rest.is_empty())
        );
    }
}

#[test]
fn two_processes_cannot_write_one_record() {
    let home = Home::new();
    let mut child = game_in_progress(&home);
    home.run("resume game.jsonl", "1\n").refuses("in use");
    drop(child.stdin.take());
    child.wait().unwrap();
    home.run(TWO_PEOPLE, "1\n")
        .refuses("will not be overwritten");
    assert_eq!(moves(&home), ["3"]);
}

#[test]
fn resume_takes_the_latest_unfinished_game() {
    let home = Home::new();
    home.run("resume", "").refuses("no unfinished game");
    home.run("play matches --seats human,human", "2\n");
    home.run("play tris --seats best,best", "");
    home.run("resume", "").succeeds().says(&["13 are left"]);
}

#[cfg(unix)]
#[test]
fn the_command_that_resumes_can_be_copied_into_a_shell() {
    Home::new()
        .run_args(&["play", "matches", "--record", "Anna's game.jsonl"], "2\n")
        .says(&[r"ludoteca resume 'Anna'\''s game.jsonl'"]);
}

#[test]
fn hints_and_rewinds_are_appended() {
    let home = Home::new();
    home.run(
        "play matches --record game.jsonl --seed 9",
        ":hint\n1\n:undo\n2\n",
    );
    let record = home.read("game.jsonl");
    let lines: Vec<&str> = record.lines().collect();
    assert!(
        lines[0].starts_with(r#"{"format":1,"game":"matches""#)
            && lines[0].contains(r#""seed":"9""#)
    );
    assert_eq!(
        lines[1..5],
        [
            r#"{"hint":1}"#,
            r#"{"by":1,"move":"1"}"#,
            r#"{"by":2,"move":"1"}"#,
            r#"{"rewind":0,"then":[]}"#
        ]
    );
    assert_eq!(moves(&home), ["2", "1"]);
}

#[test]
fn undo_never_rolls_again() {
    let home = Home::new();
    let play = |input: &str| {
        let _ = fs::remove_file(home.path("game.jsonl"));
        home.run(
            "play yahtzee --seats human --record game.jsonl --seed 3",
            input,
        )
        .succeeds();
        moves(&home)
    };
    assert_eq!(play("keep none\n:undo\nkeep none\n"), play("keep none\n"));
}

#[test]
fn a_torn_or_unended_last_line_is_mended_on_resuming() {
    for (cut, expected) in [(1, vec!["3", "2", "1"]), (6, vec!["3", "1"])] {
        let home = Home::new();
        home.run(TWO_PEOPLE, "3\n2\n");
        let record = home.read("game.jsonl");
        home.write("game.jsonl", &record[..record.len() - cut]);
        let resumed = home.run("resume game.jsonl", "1\n").succeeds();
        assert_eq!(resumed.err.contains("cut short"), cut > 1);
        assert_eq!(moves(&home), expected);
    }
}

#[test]
fn damage_is_named_by_file_and_line() {
    let home = Home::new();
    home.run(TWO_PEOPLE, "3\n2\n");
    let record = home.read("game.jsonl");
    let half_legal_rewind = r#"{"rewind":0,"then":[{"by":1,"move":"1"},{"by":1,"move":"1"}]}"#;
    for (damaged, cause) in [
        (
            record.replace(r#""move":"2""#, r#""move":"9""#),
            "bad.jsonl: line 3 cannot be replayed",
        ),
        (
            format!("{record}{half_legal_rewind}\n"),
            "line 4 cannot be replayed",
        ),
        (
            format!("{record}{{\"chat\":1}}\n"),
            "line 4 is of an unknown kind, {chat}",
        ),
        (record.replace(r#""format":1"#, r#""format":2"#), "format 2"),
        (record.replace(r#""take":3"#, r#""take":0"#), "line 1"),
        ("hello\n".to_owned(), "line 1"),
    ] {
        home.write("bad.jsonl", &damaged);
        for command in ["replay", "resume", "review"] {
            home.run(&format!("{command} bad.jsonl"), "").refuses(cause);
        }
        assert_eq!(home.read("bad.jsonl"), damaged);
    }
}

#[test]
fn an_unwritable_data_folder_is_a_warning_and_play_goes_on() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let run = home
        .run("play matches", "2\n")
        .succeeds()
        .says(&["13 are left", "not saved"]);
    assert_eq!(run.err.matches("not being saved").count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_warning_and_play_goes_on() {
    let run = Home::new()
        .run("play matches --seed 9 --record /dev/full", "2\n1\n")
        .succeeds()
        .says(&["13 are left", "11 are left"]);
    assert_eq!(run.err.matches("the disk is full").count(), 1);
}

fn samples() -> Vec<(String, Vec<Value>)> {
    let files = fs::read_dir(project_file("tests/records/format-1"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let lines = |text: String| {
        text.lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    };
    files
        .map(|path| {
            (
                path.to_str().unwrap().to_owned(),
                lines(fs::read_to_string(&path).unwrap()),
            )
        })
        .collect()
}

/// The samples are never edited: a release that cannot open one has broken somebody's saved game.
#[test]
fn a_format_1_record_of_every_game_opens_whole() {
    let (home, samples) = (Home::new(), samples());
    for (path, lines) in &samples {
        let replay = home
            .run_args(&["replay", path, "--json"], "")
            .succeeds()
            .json();
        assert_eq!(
            replay["finished"],
            !path.ends_with("unfinished.jsonl"),
            "{path}"
        );
        assert_eq!(
            replay["moves"].as_array().unwrap().last(),
            lines.last(),
            "{path}"
        );
        home.run_args(&["replay", path, "--lang", "it"], "")
            .succeeds();
    }
    for game in home.json("list")["games"].as_array().unwrap() {
        assert!(
            samples
                .iter()
                .any(|(_, lines)| lines[0]["game"] == game["name"]),
            "no sample of {}",
            game["name"]
        );
    }
}
