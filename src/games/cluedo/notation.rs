//! A move: one line of a log.

use std::fmt;

use super::error::Fault;
use super::line::Line;
use super::log::Log;
use super::names::Matching;
use super::read::{Reader, Reading};
use super::shape::shape_of;
use super::write::{ENGLISH, ITALIAN};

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
    pub(super) fn read(&self, log: &Log) -> Result<Reading, Fault> {
        let shape = shape_of(&self.english)?.ok_or(Fault::NotATurn)?;
        Reader::new(log, Matching::Whole).reading(|reader| reader.line(shape))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}
