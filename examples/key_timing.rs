//! Measures how truly the full screen times a reaction.
//!
//! It plays both reflex games in a pseudo-terminal, presses a key 200 ms after each signal reaches it, and compares
//! that with the times in the game's record. It fails if any is more than 20 ms out.
//!
//! ```sh
//! cargo build --release && cargo run --example key_timing -- target/release/ludoteca
//! ```

mod pty;

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use pty::Terminal;

const SIGNALS: usize = 30;
const DELAY: Duration = Duration::from_millis(200);
const TOLERANCE_MS: f64 = 20.0;

/// Each game, with what its signal writes to the terminal: a large letter, or the bell.
const GAMES: [(&str, &str); 2] = [("reflex-letters", "█"), ("reflex-sound", "\x07")];

fn main() -> ExitCode {
    let Some(program) = std::env::args_os()
        .nth(1)
        .and_then(|path| std::fs::canonicalize(path).ok())
    else {
        eprintln!("Give the path of the ludoteca program.");
        return ExitCode::from(2);
    };
    let mut within_tolerance = true;
    for (game, signal) in GAMES {
        let mut errors = errors_ms(&program, game, signal);
        errors.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
        let (median, worst) = (errors[SIGNALS / 2], errors[SIGNALS - 1]);
        println!("{game}: {SIGNALS} keys, median error {median:+.1} ms, worst {worst:+.1} ms");
        within_tolerance &= worst.abs() <= TOLERANCE_MS;
    }
    if within_tolerance {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// For each signal, the time that the game recorded less the time that really passed.
fn errors_ms(program: &Path, game: &str, signal: &str) -> Vec<f64> {
    let home = tempfile::tempdir().unwrap();
    let rules = format!("--count {SIGNALS} --window-ms 1000 --min-gap-ms 500 --max-gap-ms 700");
    let mut terminal = Terminal::start(
        program,
        home.path(),
        &format!("play {game} {rules} --record game.jsonl"),
    );
    terminal.expect("Start");
    terminal.send("\r");
    let waited: Vec<Duration> = (0..SIGNALS).map(|_| react(&mut terminal, signal)).collect();
    terminal.expect("Play again");

    let record = std::fs::read_to_string(home.path().join("game.jsonl")).unwrap();
    let recorded: Vec<f64> = record.lines().filter_map(reaction_ms).collect();
    assert_eq!(recorded.len(), SIGNALS, "{record}");
    recorded
        .iter()
        .zip(waited)
        .map(|(recorded, waited)| recorded - 1000.0 * waited.as_secs_f64())
        .collect()
}

/// Waits for a signal, presses a key after the delay, and returns how long that delay really was.
fn react(terminal: &mut Terminal, signal: &str) -> Duration {
    let pressed_before = Instant::now();
    let seen = loop {
        let (bytes, at) = terminal.read().expect("the game ended early");
        if at > pressed_before && String::from_utf8_lossy(&bytes).contains(signal) {
            break at;
        }
    };
    std::thread::sleep(DELAY.saturating_sub(seen.elapsed()));
    let waited = seen.elapsed();
    terminal.send("k");
    waited
}

/// The milliseconds in a line of a record, if it is a move of the player's.
fn reaction_ms(line: &str) -> Option<f64> {
    let event: serde_json::Value = serde_json::from_str(line).ok()?;
    let text = event["move"].as_str().filter(|_| event["by"] == 1)?;
    text.split(' ').next()?.parse().ok()
}
