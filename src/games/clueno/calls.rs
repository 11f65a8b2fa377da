//! An observer's list of calls.

use super::call::{Call, counted};
use super::prolog::{self, ReadError};
use super::{Clueno, Notebook};
use crate::games::common::deduction::{Case, Setup};

/// The calls that an observer heard, as an exam file lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calls {
    /// Each with the line on which it starts.
    pub(super) by_line: Vec<(usize, Call)>,
}

impl Calls {
    /// Reads `risposta(Asker, Responder, Suspect, Weapon).` facts, passing over comments and directives.
    pub fn from_prolog(text: &str) -> Result<Self, ReadError> {
        Ok(Self {
            by_line: prolog::read(text)?,
        })
    }

    /// Counts the deals that fit. The six suspects come first in the deck, then the six weapons.
    pub fn notebook(&self, rules: &Clueno) -> Notebook {
        counted(self.case(rules).notebook())
    }

    /// If no deal fits, lines that contradict each other, and would not without any one of them.
    pub fn conflict(&self, rules: &Clueno) -> Option<Vec<usize>> {
        let lines = self.by_line.chunk_by(|a, b| a.0 == b.0);
        let clues = lines.map(|calls| {
            (
                calls[0].0,
                calls.iter().flat_map(|(_, call)| call.facts()).collect(),
            )
        });
        counted(Case::new(rules.setup(), clues).conflict())
    }

    /// The numbers of the calls that conflict, among those of some lines that do.
    pub(super) fn conflict_within(&self, lines: &[usize], rules: &Clueno) -> Vec<usize> {
        let within = (1..)
            .zip(&self.by_line)
            .filter(|(_, (line, _))| lines.contains(line));
        let clues = within.map(|(number, (_, call))| (number, call.facts()));
        counted(Case::new(rules.setup(), clues).conflict()).unwrap_or_default()
    }

    pub(super) fn case(&self, rules: &Clueno) -> Case {
        case_of(rules.setup(), self.by_line.iter().map(|&(_, call)| call))
    }
}

/// A case whose clues are the calls, numbered from 1.
pub(super) fn case_of(setup: Setup, calls: impl IntoIterator<Item = Call>) -> Case {
    Case::new(setup, (1..).zip(calls.into_iter().map(Call::facts)))
}
