//! Work done off the drawing thread.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::engine::Budget;

pub type Task = Box<dyn FnOnce() + Send>;

/// Runs a task elsewhere, and wakes the screen when it is done.
pub type Worker = Rc<dyn Fn(Task)>;

/// A result on its way. Dropping it cancels the work.
pub struct Job<T> {
    result: Receiver<T>,
    budget: Arc<Budget>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        budget: Budget,
        worker: &Worker,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, result) = mpsc::channel();
        let budget = Arc::new(budget);
        let shared = Arc::clone(&budget);
        worker(Box::new(move || _ = sender.send(work(&shared))));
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
