//! A game on a real table, followed one line of its log at a time.

use std::ops::RangeInclusive;

use super::error::{Error, Fault};
use super::log::Log;
use super::{Cluedo, Move, shorthand};
use crate::engine::{By, Game, Mode, Outcome, Seat, Setup, Turn, Verdict};

impl Game for Cluedo {
    const NAME: &'static str = "cluedo";
    const HAS_HOST_MOVES: bool = false;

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
        let reading = shorthand::read(log, text)?;
        if reading.variants.is_empty() {
            return Ok(Move::new(&reading.line, log));
        }
        let mut named = log.clone();
        named.settle(&reading.variants);
        Ok(Move::new(&reading.line, &named))
    }

    fn apply(&self, log: &mut Log, by: By, mv: &Move) -> Result<(), Error> {
        if by != By::Answer {
            return Err(Fault::NotATurn.into());
        }
        let reading = mv.read(log)?;
        log.push(log.lines.len() + 1, reading)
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
