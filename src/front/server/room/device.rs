//! One open page, and the work done for it off the room's thread.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, mpsc};
use std::thread;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc::Sender;

use crate::app::{Lang, Problem};
use crate::engine::Budget;
use crate::front::server::keys::Token;
use crate::front::server::limits;
use crate::front::server::protocol::{Hello, Update};
use crate::front::server::rooms::Jobs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeviceId(u64);

pub struct Device {
    pub id: DeviceId,
    pub(super) lang: Lang,
    /// `None` for someone who only watches.
    pub(super) token: Option<Token>,
    /// The last position whose news it has.
    pub(super) heard: Option<usize>,
    /// `None` once it has fallen too far behind, which closes its socket.
    outbox: Option<Sender<Utf8Bytes>>,
    job: Option<Job>,
}

/// Dropping it gives up the work.
struct Job(Arc<Budget>);

impl Drop for Job {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Device {
    pub fn new(hello: Hello, outbox: Sender<Utf8Bytes>) -> Device {
        static ARRIVALS: AtomicU64 = AtomicU64::new(0);
        Device {
            id: DeviceId(ARRIVALS.fetch_add(1, Relaxed)),
            lang: hello.lang,
            token: hello.token.and_then(|token| token.try_into().ok()),
            heard: None,
            outbox: Some(outbox),
            job: None,
        }
    }

    pub fn tell(&mut self, update: &Update) {
        self.send(update.in_language(self.lang));
    }

    /// Never waits.
    pub(super) fn send(&mut self, message: Utf8Bytes) {
        self.outbox
            .take_if(|outbox| outbox.try_send(message).is_err());
    }

    /// Gives up the device's last job, and starts this one.
    pub(super) fn start_job(
        &mut self,
        jobs: &Jobs,
        budget: Budget,
        work: impl FnOnce(&Budget) -> Update<'static> + Send + 'static,
    ) -> Result<(), Problem> {
        self.job = None;
        let (permit, budget) = (jobs.permit()?, Arc::new(budget));
        self.job = Some(Job(Arc::clone(&budget)));
        let (lang, outbox) = (self.lang, self.outbox.as_ref().map(Sender::downgrade));
        thread::spawn(move || {
            let (update, timed_out) = within_time_limit(&budget, work);
            drop(permit);
            let given_up = budget.is_cancelled() && !timed_out;
            if let Some(outbox) = outbox
                .and_then(|outbox| outbox.upgrade())
                .filter(|_| !given_up)
            {
                let _ = outbox.try_send(update.in_language(lang));
            }
        });
        Ok(())
    }
}

/// Does `work`, and says whether its budget had to be cancelled for time.
fn within_time_limit<T>(budget: &Budget, work: impl FnOnce(&Budget) -> T) -> (T, bool) {
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let timer = scope.spawn(move || {
            let timed_out =
                finished.recv_timeout(limits::JOB_TIME) == Err(RecvTimeoutError::Timeout);
            if timed_out {
                budget.cancel();
            }
            timed_out
        });
        let result = work(budget);
        drop(working);
        (result, timer.join().unwrap_or(false))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_reads_nothing_is_cut_off_without_a_wait() {
        let (outbox, mut updates) = tokio::sync::mpsc::channel(limits::BACKLOG);
        let mut device = Device::new(
            Hello {
                lang: Lang::English,
                token: None,
            },
            outbox,
        );
        for _ in 0..=limits::BACKLOG {
            assert!(!updates.is_closed());
            device.send("{}".into());
        }
        assert!(updates.is_closed());
        assert_eq!(
            std::iter::from_fn(|| updates.try_recv().ok()).count(),
            limits::BACKLOG
        );
    }
}
