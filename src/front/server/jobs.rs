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

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::time::Instant;

    use serde_json::json;

    use super::*;
    use crate::app::Lang;
    use crate::app::room::{ClientId, Entropy, Request, RoomConfig, Update};
    use crate::front::page::CreateRoom;
    use crate::native::host::{Host, Outside};

    impl Outside for Vec<Work> {
        fn send(&mut self, _: &[ClientId], _: Update) {}

        fn start(&mut self, work: Work) -> Result<(), Problem> {
            self.push(work);
            Ok(())
        }

        fn save_room(&mut self, _: &RoomConfig, _: Option<&Path>) -> Result<(), Problem> {
            Ok(())
        }
    }

    /// The first job of a game whose first seat is `who`'s: a move, or else a hint.
    fn first_job(who: &str) -> Work {
        let order = json!({"game": "matches", "seats": [{"who": who}, {"who": "here"}]});
        let order: CreateRoom = serde_json::from_value(order).unwrap();
        let room = order
            .into_room(Lang::English, Entropy::new([0; 32]))
            .unwrap();
        let joined = Input::Joined(ClientId(0), Some(room.config().host));
        let (mut host, mut started) = (Host::new(room, Default::default()), Vec::new());
        for input in [joined, Input::Request(ClientId(0), Request::Hint)] {
            host.handle(Instant::now(), input, &mut started);
        }
        started.remove(0)
    }

    #[tokio::test]
    async fn at_the_limit_a_hint_is_refused_and_a_move_waits() {
        let jobs = Jobs::new();
        let mut taken = Vec::from_iter(std::iter::from_fn(|| jobs.permit().ok()));
        assert!(jobs.start(first_job("here"), drop).is_err());
        let (finish, finished) = tokio::sync::oneshot::channel();
        jobs.start(first_job("best"), |done| _ = finish.send(done))
            .unwrap();
        tokio::task::yield_now().await;
        taken.pop();
        assert!(
            jobs.permit().is_err(),
            "the move was waiting for that permit"
        );
        assert!(matches!(finished.await, Ok(Input::JobDone(_, Ok(_)))));
    }
}
