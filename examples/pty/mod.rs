//! Runs the program in a pseudo-terminal, and reads its screen as a terminal would.

#![allow(
    dead_code,
    reason = "the benchmark and the tests each use some of these"
)]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// How long the program may stay silent before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Vec<u8>, Instant)>,
    parser: vt100::Parser,
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

impl Terminal {
    /// Starts `program` at 80 × 24, in English, with `home` as its working and data folder.
    pub fn start(program: &Path, home: &Path, args: &str) -> Terminal {
        let pair = native_pty_system().openpty(size(24, 80)).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args.split_whitespace());
        command.cwd(home);
        command.env("LUDOTECA_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("RUST_BACKTRACE", "0");
        for locale in ["LANGUAGE", "LC_ALL", "LANG"] {
            command.env(locale, "en_GB.UTF-8");
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                _ = sender.send((chunk[..length].to_vec(), Instant::now()));
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Terminal {
            child,
            master: pair.master,
            keyboard,
            output,
            parser: vt100::Parser::new(24, 80, 0),
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
    }

    pub fn resize(&mut self, rows: u16, cols: u16) {
        self.parser.screen_mut().set_size(rows, cols);
        self.master.resize(size(rows, cols)).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The next piece of output and when it came, or `None` once the program has ended.
    pub fn read(&mut self) -> Option<(Vec<u8>, Instant)> {
        let (bytes, at) = self.output.recv_timeout(PATIENCE).ok()?;
        self.parser.process(&bytes);
        Some((bytes, at))
    }

    /// Reads until `piece` is on the screen.
    #[track_caller]
    pub fn expect(&mut self, piece: &str) {
        while !self.screen().contents().contains(piece) {
            assert!(
                self.read().is_some(),
                "no {piece:?} in:\n{}",
                self.screen().contents()
            );
        }
    }

    /// Reads to the end, and returns the exit status.
    pub fn finish(&mut self) -> u32 {
        while self.read().is_some() {}
        self.child.wait().unwrap().exit_code()
    }

    /// Checks that the program has left the terminal as it found it.
    #[cfg(unix)]
    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON"), "still in raw mode: {modes}");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            _ = self.child.kill();
        }
    }
}
