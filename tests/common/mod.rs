//! Runs the program as a user would, in a folder of its own.

#![allow(dead_code, reason = "each test file uses some of these")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A scratch working folder, whose `data` folder is the program's own.
pub struct Home(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program with these arguments, in English unless they say otherwise.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ludoteca"));
        command
            .args(["--lang", "en"])
            .args(args)
            .current_dir(self.0.path())
            .env("LUDOTECA_HOME", self.path("data"));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run_args(&self, args: &[&str], input: &str) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
        // The program may end without reading everything.
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Runs arguments separated by spaces, with `input` piped in.
    pub fn run(&self, args: &str, input: &str) -> Run {
        self.run_args(&args.split_whitespace().collect::<Vec<_>>(), input)
    }

    /// The `--json` report of a command that succeeds.
    pub fn json(&self, args: &str) -> Value {
        self.run(&format!("{args} --json"), "").succeeds().json()
    }
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> Run {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self
    }

    /// Checks that the output has these pieces, in this order.
    #[track_caller]
    pub fn says(self, pieces: &[&str]) -> Run {
        let mut rest = self.out.as_str();
        for piece in pieces {
            let (_, after) = rest
                .split_once(piece)
                .unwrap_or_else(|| panic!("no {piece:?} in:\n{}{}", self.out, self.err));
            rest = after;
        }
        self
    }

    /// Checks for exit status 2, with an error that has `piece`.
    #[track_caller]
    pub fn refuses(self, piece: &str) -> Run {
        assert!(
            self.status == 2 && self.err.contains(piece),
            "expected {piece:?}: {self:?}"
        );
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// A file of the repository.
pub fn project_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}
