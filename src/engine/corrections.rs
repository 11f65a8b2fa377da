//! The corrections that can still be undone, latest last.

use super::Seat;
use super::line::Played;
use super::record::{Correction, Written};

/// What a correction replaced.
#[derive(Clone, Debug)]
pub(crate) struct Replaced {
    /// The first move that it changed, and all that stood from there on.
    pub(super) first: usize,
    pub(super) moves: Vec<Written>,
    /// Whose entry it was.
    pub seat: Option<Seat>,
    /// How many moves it left. Later ones are undone before it.
    left: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Corrections(Vec<Replaced>);

impl Replaced {
    pub(super) fn new<M: ToString>(moves: &[Played<M>], first: usize, then: usize) -> Replaced {
        let replaced = moves.get(first..).unwrap_or_default();
        let written = |played: &Played<M>| Written::new(played.by, &played.mv);
        Replaced {
            first,
            moves: replaced.iter().map(written).collect(),
            seat: replaced.first().and_then(|played| played.seat),
            left: first.saturating_add(then),
        }
    }
}

impl Corrections {
    pub fn push(&mut self, replaced: Replaced) {
        self.0.push(replaced);
    }

    /// Follows a rewind to `keep` moves that made no correction.
    pub fn rewound(&mut self, keep: usize, correction: Option<Correction>) {
        if correction == Some(Correction::Undone) {
            self.0.pop();
        } else {
            while self.0.pop_if(|latest| latest.left > keep).is_some() {}
        }
    }

    /// The latest, unless any move has come after it.
    pub fn latest(&self, moves: usize) -> Option<&Replaced> {
        self.0.last().filter(|latest| latest.left == moves)
    }
}
