//! Runs a room in this process: it keeps the time, the record and the bots, and sends jobs to other threads.

use std::collections::{HashMap, VecDeque};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use super::bot::Bot;
use super::records::Resources;
use super::store::{self, Journal};
use crate::app::room::{
    ClientId, Effect, Finished, Input, Job, JobId, Room, RoomConfig, Store, Task, Update,
};
use crate::app::{Problem, text};
use crate::engine::record::{Header, json_line};
use crate::engine::{Budget, By, Seat};

/// What differs between a terminal and the server.
pub trait Outside {
    fn send(&mut self, clients: &[ClientId], update: Update);
    /// Runs `work` elsewhere and gives its result to the host, or refuses it.
    fn start(&mut self, work: Work) -> Result<(), Problem>;
    fn save_room(&mut self, config: &RoomConfig, record: Option<&Path>) -> Result<(), Problem>;
}

/// A job, ready for any thread.
pub struct Work {
    id: JobId,
    job: Job,
    bot: Option<Arc<Mutex<Bot>>>,
    pub budget: Arc<Budget>,
}

impl Work {
    /// Whether the game cannot go on without it, so that it must wait its turn and not be refused.
    pub fn is_a_move(&self) -> bool {
        matches!(self.job.task, Task::Decide { .. })
    }

    pub fn run(self) -> Input {
        let Work {
            id,
            job,
            bot,
            budget,
        } = self;
        let run = || match bot {
            Some(bot) => ask(&mut bot.lock().unwrap_or_else(PoisonError::into_inner), job),
            None => job.run(&budget),
        };
        Input::JobDone(id, failing_on_panic(run))
    }
}

/// A job that panics must still end, or its room would wait for ever.
fn failing_on_panic<T>(run: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or(Err(Problem(text!("table-job-failed"))))
}

/// A bot's move, tried on the job's own table so that an illegal one is its forfeit.
fn ask(bot: &mut Bot, Job { mut table, .. }: Job) -> Result<Finished, Problem> {
    let text = bot.ask(&*table)?;
    let played = table.play(By::Seat(bot.seat()), &text);
    played.map_err(|why| bot.refused(&text, why))?;
    Ok(Finished::Decided(text))
}

pub struct Host {
    room: Room,
    opened: Instant,
    saves: bool,
    journal: Option<Journal>,
    /// Each is shared with the thread that waits for its move.
    bots: HashMap<Seat, Arc<Mutex<Bot>>>,
    jobs: HashMap<JobId, Arc<Budget>>,
}

impl Host {
    pub fn new(room: Room, resources: Resources) -> Host {
        let share = |bot: Bot| (bot.seat(), Arc::new(Mutex::new(bot)));
        Host {
            room,
            opened: Instant::now(),
            saves: resources.saves,
            journal: resources.journal,
            bots: resources.bots.into_iter().map(share).collect(),
            jobs: HashMap::new(),
        }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.room.wake_at().map(|time| self.opened + time)
    }

    /// Where the game is saved, if it still is, up to its last move.
    pub fn record_path(&self) -> Option<&Path> {
        let whole = self.journal.as_ref().filter(|journal| journal.is_whole());
        whole.map(Journal::path)
    }

    /// How much of a job that counts its steps is done, from 0 to 1.
    pub fn progress(&self) -> Option<f64> {
        let progress = self.jobs.values().find_map(|budget| budget.progress())?;
        Some(progress.done as f64 / progress.total.max(1) as f64)
    }

    /// Gives the room `input`, and carries out all that follows from it.
    pub fn handle(&mut self, now: Instant, input: Input, outside: &mut impl Outside) {
        let now = now.saturating_duration_since(self.opened);
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            if let Input::JobDone(id, _) = &input {
                self.jobs.remove(id);
            }
            for effect in self.room.handle(now, input) {
                inputs.extend(self.carry_out(effect, outside));
            }
            // Otherwise a stream of requests could keep the last clients waiting.
            inputs.extend((inputs.is_empty() && self.room.is_publishing()).then_some(Input::Tick));
        }
    }

    fn carry_out(&mut self, effect: Effect, outside: &mut impl Outside) -> Option<Input> {
        let (store, saved) = match effect {
            Effect::NewRecord(header) if self.saves => (Store::Record, self.start_record(*header)),
            Effect::NewRecord(_) => return None,
            Effect::Append(lines) => (Store::Record, self.journal.as_mut()?.append(&lines)),
            Effect::SaveRoom => (
                Store::Room,
                outside.save_room(self.room.config(), self.record_path()),
            ),
            Effect::Practised(attempt) => (Store::Schedule, super::practice::note(&attempt)),
            Effect::Start(id, job) => {
                let refusal = self.start(id, job, outside).err()?;
                return Some(Input::JobDone(id, Err(refusal)));
            }
            Effect::Cancel(id) => {
                self.jobs.remove(&id)?.cancel();
                return None;
            }
            Effect::Send(clients, update) => {
                outside.send(&clients, update);
                return None;
            }
            Effect::GameOver => {
                let table = self.room.session()?.table();
                for bot in self.bots.values() {
                    let mut bot = bot.lock().unwrap_or_else(PoisonError::into_inner);
                    bot.end_game(table, table.outcome().as_ref());
                }
                return None;
            }
        };
        Some(Input::Saved(store, saved))
    }

    /// Uses the journal that the player named, if nothing is in it yet.
    fn start_record(&mut self, mut header: Header) -> Result<(), Problem> {
        let journal = match self.journal.take().filter(Journal::is_unused) {
            Some(named) => named,
            None => Journal::create(&store::new_record_path(&header.game))?,
        };
        header.started = Some(store::now());
        self.journal.insert(journal).append(&json_line(&header))
    }

    fn start(&mut self, id: JobId, job: Job, outside: &mut impl Outside) -> Result<(), Problem> {
        let budget = Arc::new(job.task.budget());
        let bot = match job.task {
            Task::Decide { seat, .. } => self.bots.get(&seat).cloned(),
            // Nothing waits for its result, and it cannot be stopped half way.
            Task::Prepare => {
                std::thread::spawn(move || job.run(&budget));
                return Ok(());
            }
            _ => None,
        };
        self.jobs.insert(id, Arc::clone(&budget));
        outside.start(Work {
            id,
            job,
            bot,
            budget,
        })
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.jobs.values().for_each(|budget| budget.cancel());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_a_failure() {
        let result = failing_on_panic::<()>(|| panic!("the solver broke"));
        assert_eq!(result, Err(Problem(text!("table-job-failed"))));
    }
}
