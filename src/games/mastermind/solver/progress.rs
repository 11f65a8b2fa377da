//! How far a proof has come.

use super::memo::IMPOSSIBLE;
use crate::engine::{Budget, Progress};

/// Progress is told in hundredths, with an equal share for each first guess.
const STEPS: u64 = 100;

/// Turns the rising bound of the first guess on trial into progress.
#[derive(Clone, Copy)]
pub(super) struct Reporter {
    pub secrets: u32,
    pub guesses_done: u64,
    pub guesses: u64,
    /// The guess's bound before its trial.
    pub from: u32,
    /// The best total so far, if there is a strategy yet.
    pub best: Option<u32>,
    /// The least bound of the first guesses still to try.
    pub waiting: u32,
}

impl Reporter {
    pub fn report(&self, budget: &Budget, bound: u32) {
        let best = self.best.unwrap_or(IMPOSSIBLE);
        let risen = u64::from(bound.min(best).saturating_sub(self.from));
        let steps = risen * STEPS / u64::from((best + 1).saturating_sub(self.from).max(1));
        budget.report(Progress {
            done: (self.guesses_done * STEPS + steps) / self.guesses,
            total: STEPS,
            bounds: self
                .best
                .map(|best| (bound.min(self.waiting).min(best).into(), best.into())),
        });
    }
}
