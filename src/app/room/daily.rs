//! A room whose game is the game of the day, and the result that it works out at the end.

use serde::Serialize;

use super::{Effect, Finished, Job, JobId, Room, Task};
use crate::app::practice::DailyResult;
use crate::app::{Problem, Session, Text, text};
use crate::engine::Seat;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyFrame {
    /// Whether this try still counts, as it will not after a hint or an undo.
    pub counts: bool,
    /// It comes a while after the end.
    pub result: Option<DailyResult>,
    /// Says that none will come.
    pub failure: Option<Text>,
}

#[cfg(feature = "app")]
impl super::TableFrame {
    pub fn daily_result(&self) -> Option<&DailyResult> {
        self.daily.as_ref()?.result.as_ref()
    }
}

#[derive(Default)]
pub(super) struct DailyReview {
    pub job: Option<JobId>,
    result: Option<DailyResult>,
    /// As on a busy server. It is tried again for whoever comes next.
    pub failed: bool,
}

impl Room {
    /// Drops the result of the game as it was, and asks for that of the game as it is.
    pub(super) fn follow_daily(&mut self) {
        let before = std::mem::take(&mut self.daily);
        self.effects.extend(before.job.map(Effect::Cancel));
        let session = self.session.as_ref();
        let job = session.and_then(|session| {
            let daily = session.daily()?.clone();
            let aided = session
                .table()
                .outcome()
                .map(|_| session.is_aided(Seat(0)))?;
            let (table, task) = (session.table().copy(), Task::SumUp { daily, aided });
            Some(Job { table, task })
        });
        self.daily.job = job.map(|job| self.start_job(job));
    }

    pub(super) fn note_daily_result(&mut self, finished: Result<Finished, Problem>) {
        self.daily = DailyReview::default();
        match finished {
            Ok(Finished::SummedUp(result)) => self.daily.result = Some(result),
            _ => self.daily.failed = true,
        }
        self.publish_now();
    }

    pub(super) fn daily_frame(&self, session: &Session) -> Option<DailyFrame> {
        Some(DailyFrame {
            counts: !session.daily()?.settled && !session.is_aided(Seat(0)),
            result: self.daily.result.clone(),
            failure: self.daily.failed.then(|| text!("practice-daily-failed")),
        })
    }
}
