//! Another program in a seat, spoken to in JSON lines. Nothing that it does can stall or flood us.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Value, json};

use crate::app::{AnyTable, Explain, Problem, Text, text};
use crate::engine::{Outcome, Player, Role, Seat, seats_of};

const MAX_LEGAL_MOVES: usize = 10_000;
const MAX_LINE_BYTES: u64 = 4096;
const ERROR_LINES_KEPT: usize = 5;
/// How long a bot has to finish by itself once its input is closed.
const GRACE: Duration = Duration::from_millis(200);

/// How to start a bot.
#[derive(Clone, Debug)]
pub struct BotCommand {
    words: Vec<String>,
    timeout: Duration,
}

impl BotCommand {
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

    /// Splits `command` as a shell would, though no shell runs it.
    pub fn new(command: &str, timeout: Duration) -> Result<BotCommand, Problem> {
        // On Windows a backslash is part of a path, not an escape.
        let escaped = if cfg!(windows) {
            command.replace('\\', "\\\\")
        } else {
            command.to_owned()
        };
        match shlex::split(&escaped) {
            Some(words) if !words.is_empty() => Ok(BotCommand { words, timeout }),
            _ => Err(Problem(text!("bot-bad-command", command = command))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Fault {
    Late,
    Died,
    Flooded,
    Illegal,
}

/// Why a bot lost a game without finishing it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Forfeit {
    pub seat: Seat,
    pub fault: Fault,
    pub reason: Text,
    /// The last lines of its standard error.
    pub stderr: Vec<String>,
}

impl Explain for Forfeit {
    fn explain(&self) -> Text {
        let headline = text!(
            "bot-forfeits",
            seat = self.seat.number(),
            reason = &self.reason
        );
        let errors = self
            .stderr
            .iter()
            .map(|line| Text::plain(format!("  | {line}")));
        Text::join(std::iter::once(headline).chain(errors), "\n")
    }
}

/// A bot in one seat. One process plays game after game, and is started afresh after a forfeit.
#[derive(Debug)]
pub struct Bot {
    command: BotCommand,
    seat: Seat,
    process: Option<Process>,
    in_game: bool,
}

impl Bot {
    /// Starts a bot for each `bot` seat of `players`.
    pub fn start_all(players: &[Player], commands: &[BotCommand]) -> Result<Vec<Bot>, Problem> {
        let seats: Vec<Seat> = seats_of(Role::Bot, players).collect();
        if seats.len() != commands.len() {
            return Err(Problem(text!(
                "bot-count",
                seats = seats.len(),
                commands = commands.len()
            )));
        }
        let pairs = commands.iter().cloned().zip(seats);
        pairs
            .map(|(command, seat)| Bot::start(command, seat))
            .collect()
    }

    /// Starts the program, so that a command which cannot run is an error rather than a forfeit.
    fn start(command: BotCommand, seat: Seat) -> Result<Bot, Problem> {
        let process = Process::spawn(&command).map_err(Problem)?;
        Ok(Bot {
            command,
            seat,
            process: Some(process),
            in_game: false,
        })
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The bot's move in the position on `table`, not yet checked.
    pub fn ask(&mut self, table: &dyn AnyTable) -> Result<String, Forfeit> {
        let mut turn = json!({"type": "turn", "view": table.view_json(Some(self.seat))});
        if let Some(legal) = table
            .legal(self.seat)
            .filter(|legal| legal.len() <= MAX_LEGAL_MOVES)
        {
            turn["legal"] = legal.into();
        }
        let timeout = self.command.timeout;
        let answer = self
            .join_game(table)
            .and_then(|process| process.exchange(&turn, timeout));
        answer.map_err(|(fault, reason)| self.forfeit(fault, reason))
    }

    /// The forfeit for a move that the game refused.
    pub fn refused(&mut self, text: &str, why: Problem) -> Forfeit {
        let shown: String = text.chars().take(60).collect();
        self.forfeit(
            Fault::Illegal,
            text!("bot-illegal", answer = shown, why = why.0),
        )
    }

    /// Tells the bot that its game has ended; without an outcome there are no scores.
    pub fn end_game(&mut self, table: &dyn AnyTable, outcome: Option<&Outcome>) {
        let scores: Vec<f64> = outcome
            .iter()
            .flat_map(|outcome| &outcome.standings)
            .map(|side| side.score)
            .collect();
        if (self.in_game || outcome.is_some())
            && let Ok(process) = self.join_game(table)
        {
            process.send(&json!({"type": "end", "scores": scores}));
        }
        self.in_game = false;
    }

    /// The running process, which has been told of this game.
    fn join_game(&mut self, table: &dyn AnyTable) -> Result<&mut Process, (Fault, Text)> {
        let running = self
            .process
            .take()
            .map_or_else(|| Process::spawn(&self.command), Ok);
        let process = self
            .process
            .insert(running.map_err(|reason| (Fault::Died, reason))?);
        if !std::mem::replace(&mut self.in_game, true) {
            let header = table.header();
            process.send(&json!({"type": "start", "game": header.game, "rules": header.rules, "seat": self.seat}));
        }
        Ok(process)
    }

    fn forfeit(&mut self, fault: Fault, reason: Text) -> Forfeit {
        self.in_game = false;
        let stderr = self
            .process
            .take()
            .map(Process::last_words)
            .unwrap_or_default();
        Forfeit {
            seat: self.seat,
            fault,
            reason,
            stderr,
        }
    }
}

/// A running bot. Threads tend its three pipes, so that we never block on one.
#[derive(Debug)]
struct Process {
    child: Child,
    input: Option<Sender<String>>,
    output: Receiver<String>,
    errors: Arc<Mutex<VecDeque<String>>>,
    error_reader: JoinHandle<()>,
}

impl Process {
    fn spawn(bot: &BotCommand) -> Result<Process, Text> {
        let mut command = Command::new(&bot.words[0]);
        command
            .args(&bot.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // In a group of its own, whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let cannot_start =
            |cause: Text| text!("bot-cannot-start", program = &bot.words[0], cause = cause);
        let mut child = command
            .spawn()
            .map_err(|error| cannot_start(error.explain()))?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams are piped");
        };
        let (input, messages) = mpsc::channel::<String>();
        thread::spawn(move || {
            messages
                .iter()
                .try_for_each(|message| stdin.write_all(message.as_bytes()))
        });
        let (answers, output) = mpsc::sync_channel(1);
        thread::spawn(move || lines(stdout).try_for_each(|line| answers.send(line)));
        let errors = Arc::new(Mutex::new(VecDeque::new()));
        let kept = Arc::clone(&errors);
        let error_reader = thread::spawn(move || {
            for line in lines(stderr) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                if kept.len() == ERROR_LINES_KEPT {
                    kept.pop_front();
                }
                kept.push_back(line.trim_end().chars().take(200).collect());
            }
        });
        Ok(Process {
            child,
            input: Some(input),
            output,
            errors,
            error_reader,
        })
    }

    fn send(&self, message: &Value) {
        // A bot that has died is noticed when its answer fails to come.
        let _ = self
            .input
            .as_ref()
            .map(|input| input.send(format!("{message}\n")));
    }

    fn exchange(&mut self, turn: &Value, timeout: Duration) -> Result<String, (Fault, Text)> {
        if self.output.try_recv().is_ok() {
            return Err((Fault::Flooded, text!("bot-unasked")));
        }
        self.send(turn);
        match self.output.recv_timeout(timeout) {
            Ok(line) if line.len() as u64 >= MAX_LINE_BYTES => Err((
                Fault::Flooded,
                text!("bot-long-line", limit = MAX_LINE_BYTES),
            )),
            Ok(line) => Ok(line.trim().to_owned()),
            Err(RecvTimeoutError::Timeout) => Err((
                Fault::Late,
                text!(
                    "bot-late",
                    seconds = Text::decimal(timeout.as_secs_f64(), 1)
                ),
            )),
            Err(RecvTimeoutError::Disconnected) => Err((Fault::Died, text!("bot-died"))),
        }
    }

    /// Ends the bot, and gives the last lines of its standard error.
    fn last_words(mut self) -> Vec<String> {
        self.stop(Duration::from_millis(20));
        wait_until(GRACE, || self.error_reader.is_finished());
        self.errors
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .drain(..)
            .collect()
    }

    fn stop(&mut self, grace: Duration) {
        if self.input.take().is_none() {
            return;
        }
        // Its standard error closes when it exits. It is not reaped before the kill, so its id cannot be reused.
        wait_until(grace, || self.error_reader.is_finished());
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop(GRACE);
    }
}

fn wait_until(limit: Duration, mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + limit;
    while !is_done() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
}

/// The lines of a pipe, cut into pieces where they are too long.
fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = reader
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
            .ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
    })
}
