//! A room whose host is JavaScript, and the jobs that it sends to a second worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{first_line, from_json, in_language, practice, resume};
use crate::app::practice::Schedule;
use crate::app::room::{
    ClientId, Effect, Finished, Input, Job, JobId, Pacing, Request, Room, Store, Task, Token,
    Update,
};
use crate::app::{Lang, Problem, Text, Words};
use crate::front::page::{self, for_the_page};

const PAGE: ClientId = ClientId(0);

/// [`Input`], for a room with one client.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum WorkerInput {
    Join,
    Request {
        request: Request,
    },
    /// With what [`run_job`] returned.
    JobDone {
        id: u32,
        result: String,
    },
    JobFailed {
        id: u32,
        reason: Text,
    },
    Saved {
        failure: Option<Text>,
    },
    Tick,
}

/// [`Effect`], likewise.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum WorkerEffect {
    Send {
        update: Update,
    },
    NewRecord {
        lines: String,
    },
    Append {
        lines: String,
    },
    /// With what [`run_job`] takes.
    Start {
        id: u32,
        job: String,
    },
    Cancel {
        id: u32,
    },
    /// The schedule of practice, to be stored whole.
    Schedule {
        json: String,
    },
    WakeAt {
        time: f64,
    },
}

/// A job, for a worker that has only the record to go by.
#[derive(Serialize, Deserialize)]
struct PortableJob {
    record: String,
    task: Task,
}

/// A room in which one page holds every seat.
pub struct WorkerRoom {
    room: Room,
    lang: Lang,
    /// In a sitting whose answers are remembered.
    schedule: Option<Schedule>,
}

impl WorkerRoom {
    /// Goes on with `record`.
    pub fn open(lang: &str, record: &str) -> Result<WorkerRoom, String> {
        in_language(lang, |lang| {
            let room = Room::at_one_device(resume(record, Words::AsRecorded)?, Pacing::PAGE);
            Ok(WorkerRoom {
                room,
                lang,
                schedule: None,
            })
        })
    }

    /// Opens the sitting that `start` asks for, among the games that are `stored`.
    pub fn sitting(lang: &str, stored: &str, start: &str, seed: u64) -> Result<WorkerRoom, String> {
        in_language(lang, |lang| {
            let (sitting, schedule) = practice::sitting(lang, stored, start, seed)?;
            let room = Room::for_sitting(sitting, Pacing::PAGE, Token::ONE_DEVICE);
            Ok(WorkerRoom {
                room,
                lang,
                schedule,
            })
        })
    }

    /// Takes an input, and returns a list of effects.
    pub fn handle(&mut self, now_ms: f64, input: &str) -> Result<String, String> {
        let input = in_language(self.lang.code(), |_| self.input(input))?;
        let now = Duration::from_millis(now_ms as u64);
        // Whatever was wrong with the schedule is told on joining, and then not again.
        let mended = matches!(input, Input::Joined(..)).then(|| self.stored_schedule());
        let mut effects = self.room.handle(now, input);
        effects.extend(self.room.handle(now, Input::Tick));
        let wake = self.room.wake_at().map(|time| WorkerEffect::WakeAt {
            time: (time.as_secs_f64() * 1000.0).ceil(),
        });
        let effects = effects.into_iter();
        let mut effects = Vec::from_iter(effects.filter_map(|effect| self.effect(effect, now_ms)));
        effects.extend(mended.flatten().into_iter().chain(wake));
        Ok(page::to_json(self.lang, &effects))
    }

    fn stored_schedule(&self) -> Option<WorkerEffect> {
        let json = self.schedule.as_ref()?.to_json();
        Some(WorkerEffect::Schedule { json })
    }

    fn input(&self, json: &str) -> Result<Input, Problem> {
        Ok(match from_json(json)? {
            WorkerInput::Join => Input::Joined(PAGE, Some(self.room.config().host)),
            WorkerInput::Request { request } => Input::Request(PAGE, request),
            WorkerInput::JobDone { id, result } => Input::JobDone(JobId(id), from_json(&result)),
            WorkerInput::JobFailed { id, reason } => {
                Input::JobDone(JobId(id), Err(Problem(reason)))
            }
            WorkerInput::Saved { failure } => {
                Input::Saved(Store::Record, failure.map(Problem).map_or(Ok(()), Err))
            }
            WorkerInput::Tick => Input::Tick,
        })
    }

    fn effect(&mut self, effect: Effect, now_ms: f64) -> Option<WorkerEffect> {
        Some(match effect {
            Effect::Send(_, update) => WorkerEffect::Send {
                update: for_the_page(update),
            },
            Effect::NewRecord(header) => WorkerEffect::NewRecord {
                lines: first_line(*header, now_ms),
            },
            Effect::Append(lines) => WorkerEffect::Append { lines },
            Effect::Start(JobId(id), Job { task, .. }) => {
                let record = self.room.session()?.table().record().to_string();
                let job = self.lang.to_json(&PortableJob { record, task });
                WorkerEffect::Start { id, job }
            }
            Effect::Cancel(JobId(id)) => WorkerEffect::Cancel { id },
            Effect::Practised(attempt) => {
                self.schedule.as_mut()?.note(&attempt);
                self.stored_schedule()?
            }
            Effect::SaveRoom | Effect::GameOver => return None,
        })
    }
}

/// Does a job that a room has started.
pub fn run_job(lang: &str, job: &str) -> Result<String, String> {
    in_language(lang, |lang| {
        let PortableJob { record, task } = from_json(job)?;
        let (budget, session) = (task.budget(), resume(&record, Words::AsRecorded)?);
        let table = session.table().copy();
        let finished: Finished = Job { table, task }.run(&budget)?;
        Ok(page::to_json(lang, &finished))
    })
}
