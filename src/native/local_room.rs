//! A room whose one client is this terminal.

use std::collections::VecDeque;
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use super::host::{Host, Outside, Work};
use super::records::{OpenGame, Resources};
use crate::app::practice::Sitting;
use crate::app::room::{ClientId, Input, Pacing, Request, Room, RoomConfig, Token, Update};
use crate::app::{Problem, Session};

pub type Task = Box<dyn FnOnce() + Send>;

/// Runs a task, and wakes the terminal when it is done.
pub type Worker = Rc<dyn Fn(Task)>;

const CLIENT: ClientId = ClientId(0);

pub struct LocalRoom {
    host: Host,
    terminal: Terminal,
    finished: Receiver<Input>,
}

struct Terminal {
    updates: VecDeque<Update>,
    /// That of the latest frame.
    stamp: String,
    worker: Worker,
    finished: Sender<Input>,
}

impl Outside for Terminal {
    fn send(&mut self, _clients: &[ClientId], update: Update) {
        if let Update::State(frame) = &update
            && let Some(table) = &frame.table
        {
            self.stamp.clone_from(&table.stamp);
        }
        self.updates.push_back(update);
    }

    fn start(&mut self, work: Work) -> Result<(), Problem> {
        let finished = self.finished.clone();
        (self.worker)(Box::new(move || _ = finished.send(work.run())));
        Ok(())
    }

    /// The record is all that `resume` needs.
    fn save_room(&mut self, _: &RoomConfig, _: Option<&Path>) -> Result<(), Problem> {
        Ok(())
    }
}

impl LocalRoom {
    pub fn open(game: OpenGame, pacing: Pacing, worker: Worker) -> LocalRoom {
        let room = Room::at_one_device(game.session, pacing);
        LocalRoom::new(room, game.resources, worker)
    }

    pub fn for_sitting(sitting: Sitting, pacing: Pacing, worker: Worker) -> LocalRoom {
        let room = Room::for_sitting(sitting, pacing, Token::ONE_DEVICE);
        LocalRoom::new(room, Resources::default(), worker)
    }

    fn new(room: Room, resources: Resources, worker: Worker) -> LocalRoom {
        let joined = Input::Joined(CLIENT, Some(room.config().host));
        let (sender, finished) = mpsc::channel();
        let mut local = LocalRoom {
            host: Host::new(room, resources),
            terminal: Terminal {
                updates: VecDeque::new(),
                stamp: String::new(),
                worker,
                finished: sender,
            },
            finished,
        };
        local
            .host
            .handle(Instant::now(), joined, &mut local.terminal);
        local
    }

    /// The game, for looking things up in. Only requests change it.
    pub fn session(&self) -> &Session {
        let session = self.host.room().session();
        session.expect("a room at one device opens with its game")
    }

    pub fn worker(&self) -> Worker {
        Rc::clone(&self.terminal.worker)
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn request(&mut self, request: Request, now: Instant) {
        self.host
            .handle(now, Input::Request(CLIENT, request), &mut self.terminal);
    }

    /// Makes a request about the position in the latest frame.
    pub fn decide(&mut self, request: impl FnOnce(String) -> Request, now: Instant) {
        self.request(request(self.terminal.stamp.clone()), now);
    }

    pub fn enter(&mut self, line: &str, now: Instant) {
        let line = line.to_owned();
        self.decide(|stamp| Request::Line { line, stamp }, now);
    }

    /// The next thing to show, after taking in the jobs that have finished and doing what is due at `now`.
    pub fn next_update(&mut self, now: Instant) -> Option<Update> {
        while self.terminal.updates.is_empty() {
            let is_due = self.host.wake_at().is_some_and(|time| time <= now);
            let tick = is_due.then_some(Input::Tick);
            let input = self.finished.try_recv().ok().or(tick)?;
            self.host.handle(now, input, &mut self.terminal);
        }
        self.terminal.updates.pop_front()
    }
}
