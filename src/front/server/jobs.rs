//! The server's allowance of heavy work.

use std::sync::Arc;

use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::limits;
use crate::app::room::Input;
use crate::app::{Problem, text};
use crate::native::host::Work;

#[derive(Clone)]
pub struct Jobs {
    permits: Arc<Semaphore>,
    runtime: Handle,
}

impl Jobs {
    /// Must be called within the runtime.
    pub fn new() -> Jobs {
        Jobs {
            permits: Arc::new(Semaphore::new(limits::JOBS)),
            runtime: Handle::current(),
        }
    }

    /// Leave for one job, until it is dropped.
    pub fn permit(&self) -> Result<OwnedSemaphorePermit, Problem> {
        Arc::clone(&self.permits)
            .try_acquire_owned()
            .map_err(|_| Problem(text!("web-too-busy", limit = limits::JOBS)))
    }

    /// When the server is busy, a computer's move waits its turn and other work is refused.
    pub fn start(
        &self,
        work: Work,
        finish: impl FnOnce(Input) + Send + 'static,
    ) -> Result<(), Problem> {
        let permit = (!work.is_a_move()).then(|| self.permit()).transpose()?;
        let permits = Arc::clone(&self.permits);
        self.runtime.spawn(async move {
            let permit = match permit {
                Some(permit) => Some(permit),
                None => permits.acquire_owned().await.ok(),
            };
            let budget = Arc::clone(&work.budget);
            let running = tokio::task::spawn_blocking(move || {
                let done = work.run();
                drop(permit);
                finish(done);
            });
            if tokio::time::timeout(limits::JOB_TIME, running)
                .await
                .is_err()
            {
                budget.cancel();
            }
        });
        Ok(())
    }
}
