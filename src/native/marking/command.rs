//! One run of a build or of a student's program, within limits on its time and its output.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::app::{Problem, text};
use crate::engine::Budget;
use crate::native::process::{self, Exit, Pipes, Process, wait_until};

/// The most that is read from either output.
pub const MAX_OUTPUT_MIB: usize = 1;
const TICK: Duration = Duration::from_millis(10);
/// How long the outputs may stay open once the program has ended. Only a process that left its group holds them so.
const DRAIN: Duration = Duration::from_millis(100);

/// A command in which `{}` stands for a file's name.
pub struct Template(Vec<String>);

impl Template {
    pub fn new(flag: &str, line: &str) -> Result<Template, Problem> {
        let words = process::split(line).filter(|words| !words.is_empty());
        let refusal = || Problem(text!("mark-bad-command", flag = flag, command = line));
        words.map(Template).ok_or_else(refusal)
    }

    pub fn program(&self) -> &str {
        &self.0[0]
    }

    /// Whether the program is a file in the scratch folder, rather than one of the system's.
    pub fn runs_from_folder(&self) -> bool {
        let program = self.program();
        Path::new(program).is_relative()
            && (program.contains(std::path::is_separator) || program.contains("{}"))
    }

    /// The command for the file `name` in `folder`.
    pub fn fill(&self, folder: &Path, name: &OsStr) -> Command {
        // A compiler would take `-x.c` for an option, and `@x.c` for a file of them.
        let name = match name.as_encoded_bytes() {
            [b'-' | b'@', ..] => Path::new(".").join(name).into_os_string(),
            _ => name.to_owned(),
        };
        let filled = |word: &String| -> OsString {
            let pieces: Vec<&OsStr> = word.split("{}").map(OsStr::new).collect();
            pieces.join(&name)
        };
        let mut command = if self.runs_from_folder() {
            Command::new(folder.join(filled(&self.0[0])))
        } else {
            Command::new(filled(&self.0[0]))
        };
        // A compiler that is cut short leaves its temporary files, which then go with the folder.
        command
            .args(self.0[1..].iter().map(filled))
            .current_dir(folder)
            .env("TMPDIR", folder);
        command
    }
}

pub enum End {
    Exited(Exit),
    /// It ran out of time, or the marking was cancelled.
    Late,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub output: String,
    pub errors: String,
}

/// Runs `command` on `input`, which is then closed.
pub fn run(
    command: &mut Command,
    input: String,
    limit: Duration,
    watch: &Budget,
) -> io::Result<Run> {
    let (mut process, pipes) = Process::spawn(command)?;
    let started = Instant::now();
    let Pipes {
        input: mut stdin,
        output: stdout,
        errors: stderr,
    } = pipes;
    // Each reader holds a sender, and uses it only to report a flood.
    let (flood, readers) = mpsc::channel();
    let (output, errors) = (Capture::default(), Capture::default());
    let (capture, alarm) = (output.clone(), flood.clone());
    thread::Builder::new().spawn(move || capture.fill(stdout, &alarm))?;
    let capture = errors.clone();
    thread::Builder::new().spawn(move || {
        // A program need not read its input.
        let _ = stdin.write_all(input.as_bytes());
        drop(stdin);
        capture.fill(stderr, &flood);
    })?;

    let mut has_flooded = false;
    loop {
        let has_exited = match readers.recv_timeout(TICK) {
            Ok(()) => {
                has_flooded = true;
                break;
            }
            Err(RecvTimeoutError::Timeout) => process.has_exited(),
            Err(RecvTimeoutError::Disconnected) => wait_until(TICK, || process.has_exited()),
        };
        if has_exited || started.elapsed() >= limit || watch.is_cancelled() {
            break;
        }
    }
    let exit = process.stop(Duration::ZERO);
    has_flooded |= readers.recv_timeout(DRAIN).is_ok();
    Ok(Run {
        end: if has_flooded {
            End::Flooded
        } else {
            exit.map_or(End::Late, End::Exited)
        },
        output: output.text(),
        errors: errors.text(),
    })
}

/// What has come from a pipe so far. It can be read though the pipe never closes.
#[derive(Clone, Default)]
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    fn fill(&self, mut pipe: impl Read, flood: &mpsc::Sender<()>) {
        let mut chunk = [0; 8192];
        loop {
            let length = match pipe.read(&mut chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(length) => length,
            };
            let mut bytes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            bytes.extend(&chunk[..length]);
            if bytes.len() > MAX_OUTPUT_MIB << 20 {
                let _ = flood.send(());
                return;
            }
        }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.0.lock().unwrap_or_else(PoisonError::into_inner)).into_owned()
    }
}
