//! How much a solver may do, counted in work rather than time so that results repeat.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// An allowance of work, which another thread can also cancel.
///
/// One unit is roughly a nanosecond of a desktop core.
#[derive(Debug)]
pub struct Budget {
    limit: u64,
    spent: AtomicU64,
    cancelled: AtomicBool,
    progress: Mutex<Option<Progress>>,
}

/// The budget ran out, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work budget ran out")]
pub struct Exhausted;

/// How far a long computation has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    pub done: u64,
    pub total: u64,
    /// The least and the greatest that the answer can still be.
    pub bounds: Option<(u64, u64)>,
}

impl Budget {
    /// An allowance of `work` units.
    pub fn new(work: u64) -> Budget {
        Budget {
            limit: work,
            spent: AtomicU64::new(0),
            cancelled: AtomicBool::new(false),
            progress: Mutex::new(None),
        }
    }

    /// What one move or hint may take: about a second's worth.
    pub fn for_move() -> Budget {
        Budget::new(1_000_000_000)
    }

    /// No limit but cancellation.
    pub fn unlimited() -> Budget {
        Budget::new(u64::MAX)
    }

    /// Counts `work` as done. Call it for batches of a microsecond or more.
    pub fn spend(&self, work: u64) -> Result<(), Exhausted> {
        let spent = self.spent.fetch_add(work, Relaxed).saturating_add(work);
        if spent > self.limit || self.is_cancelled() {
            Err(Exhausted)
        } else {
            Ok(())
        }
    }

    /// The work that is left.
    pub fn remaining(&self) -> u64 {
        self.limit.saturating_sub(self.spent.load(Relaxed))
    }

    /// The work that was counted, even past the limit.
    #[cfg(test)]
    pub(crate) fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Makes the solver stop soon, with what it has.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Budget::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Whether only cancellation ends the work. Only then can threads share it and still repeat.
    pub(crate) fn is_unlimited(&self) -> bool {
        self.limit == u64::MAX
    }

    /// Leaves word for whoever draws the progress bar.
    pub(crate) fn report(&self, progress: Progress) {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
    }

    /// Reports `done` steps of `total`, for work that has no bounds to tell.
    pub(crate) fn report_steps(&self, done: u64, total: u64) {
        self.report(Progress {
            done,
            total,
            bounds: None,
        });
    }

    pub(crate) fn progress(&self) -> Option<Progress> {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_runs_out_just_past_the_limit() {
        let budget = Budget::new(10);
        assert_eq!(budget.spend(10), Ok(()));
        assert_eq!(budget.spend(1), Err(Exhausted));
        assert_eq!(budget.remaining(), 0);
    }

    #[test]
    fn cancelling_ends_an_unlimited_budget() {
        let budget = Budget::unlimited();
        assert_eq!(budget.spend(1 << 60), Ok(()));
        budget.cancel();
        assert_eq!(budget.spend(0), Err(Exhausted));
    }
}
