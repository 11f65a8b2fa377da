//! Waiting for single keys, above all on a terminal that vanishes without a signal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

use crate::common::Home;
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

/// The program on a terminal that does not control it, and so sends it no SIGHUP.
struct Program {
    child: Child,
    terminal: Option<File>,
}

/// Waits until `done`, for a minute at most.
#[track_caller]
fn await_that(what: &str, mut done: impl FnMut() -> bool) {
    let came = (0..6000).any(|_| {
        sleep(Duration::from_millis(10));
        done()
    });
    assert!(came, "never {what}");
}

impl Program {
    fn start(home: &Home, args: &str) -> Program {
        let terminal =
            pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&terminal).unwrap();
        let size = Winsize {
            ws_row: 24,
            ws_col: 80,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        termios::tcsetwinsize(&terminal, size).unwrap();
        let name = pty::ptsname(&terminal, []).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let end = || rustix::fs::open(&name, flags, Mode::empty()).unwrap();
        let args = format!("{args} --record game.jsonl");
        let mut command = home.command(&args.split(' ').collect::<Vec<_>>());
        command
            .env("TERM", "xterm")
            .stdin(end())
            .stdout(end())
            .stderr(end());
        Program {
            child: command.spawn().unwrap(),
            terminal: Some(terminal.into()),
        }
    }

    fn terminal(&self) -> &File {
        self.terminal.as_ref().unwrap()
    }

    fn send(&self, keys: &str) {
        self.terminal().write_all(keys.as_bytes()).unwrap();
    }

    fn expect(&self, piece: &str) {
        let mut shown = Vec::new();
        while !shown.ends_with(piece.as_bytes()) {
            let mut byte = [0];
            self.terminal().read_exact(&mut byte).unwrap();
            shown.extend(byte);
        }
    }

    fn await_single_keys(&self) {
        await_that("read single keys", || {
            let modes = termios::tcgetattr(self.terminal()).unwrap().local_modes;
            !modes.contains(LocalModes::ICANON)
        });
    }

    #[track_caller]
    fn ends_with_its_terminal(mut self, home: &Home) {
        self.await_single_keys();
        self.terminal = None;
        await_that("ended", || self.child.try_wait().unwrap().is_some());
        // Output that was lost is an error, but no reason to panic.
        assert!(matches!(self.child.wait().unwrap().code(), Some(0 | 2)));
        home.run("replay game.jsonl", "").succeeds();
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn the_full_screen_ends_with_the_game_saved() {
    let home = Home::new();
    let program = Program::start(&home, "play matches --seats human,human");
    program.expect("Esc");
    program.send("3\r");
    await_that("saved", || {
        home.read("game.jsonl").contains(r#""move":"3""#)
    });
    program.ends_with_its_terminal(&home);
}

#[test]
fn a_hidden_line_ends() {
    let home = Home::new();
    let program = Program::start(&home, "play hangman --seats best,human --plain");
    program.ends_with_its_terminal(&home);
}

#[test]
fn a_timed_key_ends() {
    let home = Home::new();
    let program = Program::start(&home, "play thirty-seconds --plain");
    program.expect("> ");
    program.send("\n");
    program.ends_with_its_terminal(&home);
}

#[test]
fn a_game_left_to_run_ends() {
    let home = Home::new();
    let program = Program::start(&home, "play tombola --plain");
    program.expect("> ");
    program.send("auto\n");
    program.ends_with_its_terminal(&home);
}

#[test]
fn a_hidden_line_takes_a_long_paste_and_no_shortcuts() {
    let home = Home::new();
    let program = Program::start(&home, "play hangman --seats best,human --plain");
    program.await_single_keys();
    program.send(&("x".repeat(1100) + &"\x7f".repeat(1100)));
    program.send("c\x1bxa\x01t\r");
    await_that("saved", || {
        home.read("game.jsonl").contains(r#""move":"cat""#)
    });
}
