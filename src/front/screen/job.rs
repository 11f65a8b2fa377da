//! Work done off the drawing thread.

use std::sync::mpsc::{self, Receiver};

pub use crate::native::local_room::Worker;

/// A result on its way.
pub struct Pending<T>(Receiver<T>);

impl<T: Send + 'static> Pending<T> {
    pub fn start(worker: &Worker, work: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let (sender, result) = mpsc::channel();
        worker(Box::new(move || _ = sender.send(work())));
        Pending(result)
    }

    /// Takes the result in `slot`, if it has come by now.
    pub fn finish(slot: &mut Option<Pending<T>>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}
