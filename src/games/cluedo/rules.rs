//! A game on a real table, followed one line of its log at a time.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::error::{Error, Fault};
use super::line::Line;
use super::log::Log;
use super::names::Matching;
use super::read::Reader;
use super::shape::shape_of;
use super::shorthand;
use super::write::{ENGLISH, ITALIAN};
use crate::engine::{By, Game, Mode, Outcome, Seat, Setup, Turn, Verdict};

/// Follows a game of Cluedo. It has one seat, whose every move is an answer: a line of the [`Log`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cluedo {}

/// A line of a log, written in full.
///
/// It holds names rather than numbers, so it keeps its meaning when an earlier line is corrected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The notation of records.
    pub(super) english: String,
    pub(super) italian: String,
}

impl Move {
    pub(super) fn new(line: &Line, log: &Log) -> Self {
        Self {
            english: ENGLISH.line(line, log),
            italian: ITALIAN.line(line, log),
        }
    }

    /// What the line says in a log, whose names may have changed since it was written.
    pub(super) fn read(&self, log: &Log) -> Result<Line, Fault> {
        let shape = shape_of(&self.english)?.ok_or(Fault::NotATurn)?;
        Reader {
            log,
            matching: Matching::Whole,
        }
        .line(shape)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

impl Game for Cluedo {
    const NAME: &'static str = "cluedo";

    type State = Log;
    type Move = Move;
    type View = Log;
    type Error = Error;

    fn seats(&self, _mode: Mode) -> RangeInclusive<usize> {
        1..=1
    }

    fn start(&self, _setup: &Setup) -> Log {
        Log::default()
    }

    fn turn(&self, log: &Log) -> Turn {
        let Some(winner) = log.winner() else {
            return Turn::Answer(Some(Seat(0)));
        };
        Turn::Over(Outcome::new([match log.me {
            Some(me) if me == winner => (Verdict::Win, 1.0),
            Some(_) => (Verdict::Loss, 0.0),
            None => (Verdict::Draw, 0.0),
        }]))
    }

    fn parse(&self, log: &Log, _by: By, text: &str) -> Result<Move, Error> {
        Ok(Move::new(&shorthand::read(log, text)?, log))
    }

    fn apply(&self, log: &mut Log, by: By, mv: &Move) -> Result<(), Error> {
        if by != By::Answer {
            return Err(Fault::NotATurn.into());
        }
        let line = mv.read(log)?;
        log.push(log.lines.len() + 1, line)
            .map_err(|error| error.fault.into())
    }

    fn view(&self, log: &Log, _seat: Option<Seat>) -> Log {
        log.clone()
    }

    fn legal(&self, _log: &Log) -> Option<Vec<Move>> {
        Some(Vec::new())
    }

    fn conflict(&self, log: &Log) -> Option<Vec<usize>> {
        // A log that cannot be counted yet, or at all, is not known to contradict itself.
        let lines = log.conflict().ok()??;
        Some(lines.into_iter().map(|number| number - 1).collect())
    }
}
