//! The full screen in a pseudo-terminal.

#[path = "../../examples/pty/mod.rs"]
mod pty;

use std::path::Path;

use pty::Terminal;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

const MEMORY: &str = include_str!("../../src/front/screen/tests/menu.json");

const CTRL_C: &str = "\x03";
const F2: &str = "\x1bOQ";

fn start(home: &TempDir, args: &str) -> Terminal {
    Terminal::start(Path::new(env!("CARGO_BIN_EXE_ludoteca")), home.path(), args)
}

#[track_caller]
fn assert_ends_restored(terminal: &mut Terminal) {
    assert_eq!(terminal.finish(), 0);
    terminal.assert_restored();
}

#[test]
fn from_the_menu_to_a_win() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "");
    terminal.expect("F2 Italiano");
    terminal.send("matc\r\r");
    terminal.expect("Left 15");
    terminal.send("2\r");
    // The winning way is to leave 13, 9, 5 and 1, whatever the computer takes.
    for goal in [9, 5, 1] {
        let left = loop {
            let contents = terminal.screen().contents();
            let header = contents.lines().next().unwrap_or_default().trim_end();
            match (goal + 1..goal + 4).find(|left| header.ends_with(&format!("Left {left}"))) {
                Some(left) => break left,
                None => assert!(terminal.read().is_some(), "{contents}"),
            }
        };
        terminal.send(&format!("{}\r", left - goal));
    }
    terminal.expect("You win!");
    terminal.send(CTRL_C);
    assert_ends_restored(&mut terminal);
}

#[test]
fn a_signal_restores_the_terminal_and_the_room_offers_the_game_first() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "play matches --seats human,human");
    terminal.expect("Left 15");
    terminal.send("3\r");
    terminal.expect("Left 12");
    let id = terminal
        .child
        .process_id()
        .and_then(|id| Pid::from_raw(id as i32))
        .unwrap();
    kill_process(id, Signal::TERM).unwrap();
    assert_ends_restored(&mut terminal);
    terminal.expect("Go on with: ludoteca resume");

    let mut terminal = start(&home, "");
    terminal.expect("Unfinished");
    terminal.send("\r");
    terminal.expect("Left 12");
}

#[test]
fn the_room_remembers_the_game_its_variant_and_the_language() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "");
    terminal.expect("F2 Italiano");
    terminal.send(&format!("matc\r\x1b[B\x1b[D{F2}\r"));
    terminal.expect("un numero pari");
    terminal.send(CTRL_C);
    assert_ends_restored(&mut terminal);
    std::fs::remove_dir_all(home.path().join("records")).unwrap();

    let mut terminal = start(&home, "");
    terminal.expect("F2 English");
    terminal.send("\r\r");
    terminal.expect("un numero pari");
    start(&home, "--lang en").expect("F2 Italiano");
}

/// The room with `memory` for its `menu.json`, and the folder that must outlive it.
fn remembering(memory: impl AsRef<[u8]>) -> (Terminal, TempDir) {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("menu.json"), memory).unwrap();
    (start(&home, ""), home)
}

#[test]
fn the_sample_memory_sets_the_table() {
    let (mut terminal, _home) = remembering(MEMORY);
    terminal.expect("F2 English");
    terminal.send("\r");
    terminal.expect("Niccolò");
    terminal.send("\r");
    terminal.expect(" 31");
    terminal.expect("F5 Cronaca");
}

#[test]
fn a_damaged_memory_costs_only_the_choices() {
    let unreadable = [&MEMORY.as_bytes()[..90], b"{\"lang\": 7, \xff", b"", b"[]"];
    for memory in unreadable {
        let (mut terminal, _home) = remembering(memory);
        terminal.expect("F2 Italiano");
    }
    let unplayable = [
        ("\"even\"", "\"odd\""),
        ("\"31\"", "\"0\""),
        ("\"best\"", "\"bot\""),
        ("\"best\"", "\"best\"}, {\"role\": \"best\""),
        ("Niccolò", "\\u001b[2J"),
    ];
    for (good, bad) in unplayable {
        let (mut terminal, _home) = remembering(MEMORY.replace(good, bad));
        terminal.expect("F2 English");
        terminal.send("\r\r");
        terminal.expect("F5 Cronaca");
        terminal.expect(" 15");
    }
}

#[test]
fn a_game_saved_elsewhere_is_resumed_by_its_name() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "play matches --record mine.jsonl");
    terminal.expect("Left 15");
    terminal.send(CTRL_C);
    assert_ends_restored(&mut terminal);
    terminal.expect("ludoteca resume mine.jsonl");
}

#[test]
fn the_screen_follows_the_window() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "play tic-tac-toe");
    terminal.expect("F1 Help");
    terminal.resize(8, 60);
    terminal.expect("Make the window at least");
    terminal.resize(40, 140);
    terminal.expect("Esc Leave");
    assert!(
        terminal
            .screen()
            .rows(0, 140)
            .last()
            .unwrap()
            .contains("Esc Leave")
    );
}

#[test]
fn a_long_paste_arrives_whole() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "play matches");
    terminal.expect("Left 15");
    assert!(terminal.screen().bracketed_paste());
    let long = "x".repeat(1500);
    terminal.send(&format!("\x1b[200~{long}\rmarked\x1b[201~"));
    terminal.expect("x marked");
    // Some terminals do not mark a paste.
    terminal.send(&format!("\x15{long} typed"));
    terminal.expect("x typed");
    terminal.send(CTRL_C);
    assert_ends_restored(&mut terminal);
    assert!(!terminal.screen().bracketed_paste());
}

#[test]
fn the_review_says_you_at_the_computers_decisions_too() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "play matches --seats best,human --record game.jsonl");
    terminal.expect("Left 13");
    terminal.send("1\r");
    terminal.expect("Left 9");
    terminal.send(CTRL_C);
    assert_ends_restored(&mut terminal);

    let mut terminal = start(&home, "review game.jsonl --lang it");
    terminal.expect("Computer: 2");
    terminal.expect("Esc Indietro");
    let shown = terminal.screen().contents();
    assert!(
        shown.contains("Tu") && !shown.contains("Giocatore"),
        "{shown}"
    );
}
