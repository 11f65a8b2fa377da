//! Another program in a seat, spoken to in JSON lines. Nothing that it does can stall or flood us.

use std::collections::{HashSet, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::bot_log::BotLog;
use super::process::{self, Pipes, Process, wait_until};
use crate::app::{AnyTable, Explain, Problem, Text, text};
use crate::engine::{Outcome, Player, Role, Seat, seats_of};

const MAX_LEGAL_MOVES: usize = 10_000;
const MAX_LINE_BYTES: u64 = 4096;
const ERROR_LINES_KEPT: usize = 5;
/// How long a bot has to finish by itself once its input is closed.
const GRACE: Duration = Duration::from_millis(200);
/// A bot is going in circles after this many moves running that it had made before, each of which only made its view
/// longer. Such a game gets slower with every move, and would never reach the limit on moves.
const MAX_REPEATS: usize = 200;

/// How to start a bot.
#[derive(Clone, Debug)]
pub struct BotCommand {
    words: Vec<String>,
    timeout: Duration,
    log: Option<Arc<BotLog>>,
}

impl BotCommand {
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

    pub fn new(
        command: &str,
        timeout: Duration,
        log: Option<Arc<BotLog>>,
    ) -> Result<BotCommand, Problem> {
        match process::split(command) {
            Some(words) if !words.is_empty() => Ok(BotCommand {
                words,
                timeout,
                log,
            }),
            _ => Err(Problem(text!("bot-bad-command", command = command))),
        }
    }

    /// Whether its log, if it has one, is whole.
    pub fn check_log(&self) -> Result<(), Problem> {
        self.log.as_deref().map_or(Ok(()), BotLog::check)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Fault {
    Late,
    Died,
    Flooded,
    Illegal,
    Stalled,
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
    process: Option<Connection>,
    in_game: bool,
    /// The number of the latest game that it was told of, for the log.
    game: u64,
    rut: Rut,
}

/// What tells that a bot is going in circles in its game.
#[derive(Debug, Default)]
struct Rut {
    moves: HashSet<String>,
    view_bytes: usize,
    repeats: usize,
}

impl Rut {
    fn is_deep_after(&mut self, view_bytes: usize, answer: &str) -> bool {
        let has_grown = view_bytes > std::mem::replace(&mut self.view_bytes, view_bytes);
        let is_old = !self.moves.insert(answer.to_owned());
        self.repeats = if is_old && has_grown {
            self.repeats + 1
        } else {
            0
        };
        self.repeats >= MAX_REPEATS
    }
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
        let process = Connection::open(&command).map_err(Problem)?;
        Ok(Bot {
            command,
            seat,
            process: Some(process),
            in_game: false,
            game: 0,
            rut: Rut::default(),
        })
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Its next game has this `index` in a series, of which it plays only some.
    pub fn skip_to(&mut self, index: u64) {
        self.game = index;
    }

    /// The bot's move in the position on `table`, not yet checked.
    pub fn ask(&mut self, table: &dyn AnyTable) -> Result<String, Forfeit> {
        self.exchange(table)
            .map_err(|(fault, reason)| self.forfeit(fault, reason))
    }

    fn exchange(&mut self, table: &dyn AnyTable) -> Result<String, (Fault, Text)> {
        let view = table.view_json(Some(self.seat)).to_string();
        let legal = table
            .legal(self.seat)
            .filter(|legal| legal.len() <= MAX_LEGAL_MOVES);
        let legal = legal.map_or_else(String::new, |legal| format!(r#","legal":{}"#, json!(legal)));
        if let Ok(unasked) = self.join_game(table)?.output.try_recv() {
            self.note('<', unasked.trim_end());
            return Err((Fault::Flooded, text!("bot-unasked")));
        }
        self.send(format!(r#"{{"type":"turn","view":{view}{legal}}}"#));
        let timeout = self.command.timeout;
        let line = self.join_game(table)?.answer(timeout)?;
        self.note('<', line.trim_end());
        if line.len() as u64 >= MAX_LINE_BYTES {
            Err((
                Fault::Flooded,
                text!("bot-long-line", limit = MAX_LINE_BYTES),
            ))
        } else if self.rut.is_deep_after(view.len(), line.trim()) {
            Err((
                Fault::Stalled,
                text!(
                    "bot-stalled",
                    count = MAX_REPEATS,
                    answer = quoted(line.trim())
                ),
            ))
        } else {
            Ok(line.trim().to_owned())
        }
    }

    fn send(&self, message: String) {
        self.note('>', &message);
        // A bot that has died is noticed when its answer fails to come.
        let input = self
            .process
            .as_ref()
            .and_then(|process| process.input.as_ref());
        let _ = input.map(|input| input.send(message + "\n"));
    }

    fn note(&self, arrow: char, line: &str) {
        if let Some(log) = &self.command.log {
            log.note(self.game, self.seat, arrow, line);
        }
    }

    /// The forfeit for a move that the game refused.
    pub fn refused(&mut self, text: &str, why: Problem) -> Forfeit {
        self.forfeit(
            Fault::Illegal,
            text!("bot-illegal", answer = quoted(text), why = why.0),
        )
    }

    /// Tells the bot that its game has ended; without an outcome there are no scores.
    pub fn end_game(&mut self, table: &dyn AnyTable, outcome: Option<&Outcome>) {
        let scores: Vec<f64> = outcome
            .iter()
            .flat_map(|outcome| &outcome.standings)
            .map(|side| side.score)
            .collect();
        if (self.in_game || outcome.is_some()) && self.join_game(table).is_ok() {
            self.send(json!({"type": "end", "scores": scores}).to_string());
        }
        self.in_game = false;
    }

    /// The running process, which has been told of this game.
    fn join_game(&mut self, table: &dyn AnyTable) -> Result<&mut Connection, (Fault, Text)> {
        if self.process.is_none() {
            self.process =
                Some(Connection::open(&self.command).map_err(|reason| (Fault::Died, reason))?);
        }
        if !std::mem::replace(&mut self.in_game, true) {
            (self.game, self.rut) = (self.game + 1, Rut::default());
            let header = table.header();
            self.send(json!({"type": "start", "game": header.game, "rules": header.rules, "seat": self.seat}).to_string());
        }
        Ok(self.process.as_mut().expect("it was started above"))
    }

    fn forfeit(&mut self, fault: Fault, reason: Text) -> Forfeit {
        self.in_game = false;
        let stderr = self
            .process
            .take()
            .map(Connection::last_words)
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
struct Connection {
    process: Process,
    input: Option<Sender<String>>,
    output: Receiver<String>,
    errors: Arc<Mutex<VecDeque<String>>>,
    error_reader: JoinHandle<()>,
}

impl Connection {
    fn open(bot: &BotCommand) -> Result<Connection, Text> {
        let (process, pipes) = Process::spawn(Command::new(&bot.words[0]).args(&bot.words[1..]))
            .map_err(|error| {
                text!(
                    "bot-cannot-start",
                    program = &bot.words[0],
                    cause = error.explain()
                )
            })?;
        let Pipes {
            input: mut stdin,
            output: stdout,
            errors: stderr,
        } = pipes;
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
        Ok(Connection {
            process,
            input: Some(input),
            output,
            errors,
            error_reader,
        })
    }

    fn answer(&mut self, timeout: Duration) -> Result<String, (Fault, Text)> {
        self.output
            .recv_timeout(timeout)
            .map_err(|error| match error {
                RecvTimeoutError::Timeout => {
                    let seconds = Text::decimal(timeout.as_secs_f64(), 1);
                    (Fault::Late, text!("bot-late", seconds = seconds))
                }
                RecvTimeoutError::Disconnected => match self.process.stop(GRACE) {
                    Some(exit) => (Fault::Died, text!("bot-died", how = exit.describe())),
                    None => (Fault::Died, text!("bot-closed")),
                },
            })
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
        self.input = None;
        self.process.stop(grace);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.stop(GRACE);
    }
}

fn quoted(answer: &str) -> String {
    answer.chars().take(60).collect()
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
