//! Work done off the drawing thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::engine::Budget;

/// Wakes the screen from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A result on its way. Dropping it cancels the work.
pub struct Job<T> {
    result: Receiver<T>,
    budget: Arc<Budget>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        budget: Budget,
        waker: &Waker,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, result) = mpsc::channel();
        let (budget, waker) = (Arc::new(budget), Arc::clone(waker));
        let shared = Arc::clone(&budget);
        std::thread::spawn(move || {
            if sender.send(work(&shared)).is_ok() {
                waker();
            }
        });
        Job { result, budget }
    }

    /// Takes the result of the job in `slot`, if it has one by now.
    pub fn finish(slot: &mut Option<Job<T>>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }

    /// How much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.budget.progress().map_or(0.0, |progress| {
            progress.done as f64 / progress.total.max(1) as f64
        })
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}
