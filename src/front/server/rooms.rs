//! The rooms in use. Each has a thread, which starts when a device arrives and ends soon after the last has left.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::archive;
use super::device::Device;
use super::jobs::Jobs;
use super::room_id::RoomId;
use super::room_thread::{Event, Links, RoomThread};
use crate::app::room::{Entropy, Room, Token};
use crate::app::{Explain, Problem, text};

type Inboxes = HashMap<RoomId, Sender<Event>>;

pub struct Rooms {
    inboxes: Mutex<Inboxes>,
    limit: usize,
    vacancies: Arc<Semaphore>,
    pub jobs: Jobs,
}

/// Leave for one more room.
pub struct Vacancy {
    _permit: OwnedSemaphorePermit,
}

impl Rooms {
    pub fn new(limit: usize) -> Arc<Rooms> {
        Arc::new(Rooms {
            inboxes: Mutex::default(),
            limit,
            vacancies: Arc::new(Semaphore::new(limit)),
            jobs: Jobs::new(),
        })
    }

    pub fn vacancy(&self) -> Result<Vacancy, Problem> {
        let permit = Arc::clone(&self.vacancies).try_acquire_owned();
        Ok(Vacancy {
            _permit: permit.map_err(|_| text!("web-too-many-rooms", limit = self.limit))?,
        })
    }

    /// Opens a new room, and returns its host's token. It may read a word list, so it blocks.
    pub fn create(
        self: &Arc<Self>,
        make: impl FnOnce(Entropy) -> Result<Room, Problem>,
        vacancy: Vacancy,
    ) -> Result<(RoomId, Token), Problem> {
        let (id, (inbox, events)) = (RoomId::new()?, mpsc::channel());
        let links = Links::new(id, inbox.clone(), self.jobs.clone());
        let room = RoomThread::create(make, links)?;
        let host = room.room().config().host;
        let mut inboxes = self.inboxes();
        self.spawn(id, events, vacancy, || Ok(room))?;
        inboxes.insert(id, inbox);
        Ok((id, host))
    }

    /// Takes a device to its room, which is fetched from disk if need be. Returns the way to speak to the room.
    pub fn enter(self: &Arc<Self>, id: RoomId, device: Device) -> Result<Sender<Event>, Problem> {
        let mut inboxes = self.inboxes();
        let mut arrival = Event::Arrived(device);
        if let Some(inbox) = inboxes.get(&id) {
            match inbox.send(arrival) {
                Ok(()) => return Ok(inbox.clone()),
                Err(unsent) => arrival = unsent.0,
            }
        }
        if !archive::has(id) {
            return Err(Problem(text!("web-no-such-room")));
        }
        let (inbox, events) = mpsc::channel();
        let links = Links::new(id, inbox.clone(), self.jobs.clone());
        let _ = inbox.send(arrival);
        self.spawn(id, events, self.vacancy()?, move || RoomThread::load(links))?;
        inboxes.insert(id, inbox.clone());
        Ok(inbox)
    }

    fn spawn(
        self: &Arc<Self>,
        id: RoomId,
        events: Receiver<Event>,
        vacancy: Vacancy,
        open: impl FnOnce() -> Result<RoomThread, Problem> + Send + 'static,
    ) -> Result<(), Problem> {
        let rooms = Arc::clone(self);
        let thread = std::thread::Builder::new()
            .name("room".to_owned())
            .spawn(move || {
                match open() {
                    Ok(room) => rooms.keep(id, room, &events),
                    Err(problem) => rooms.turn_away(id, &problem, &events),
                }
                drop(vacancy);
            });
        thread
            .map(drop)
            .map_err(|error| Problem(text!("web-cannot-serve", cause = error.explain())))
    }

    fn keep(&self, id: RoomId, mut room: RoomThread, events: &Receiver<Event>) {
        loop {
            room.run_until_empty(events);
            // Arrivals are sent under this lock, so none can slip in between the last look and the closing.
            let mut inboxes = self.inboxes();
            let Ok(event) = events.try_recv() else {
                inboxes.remove(&id);
                // The record is let go before the room can be opened again.
                return drop(room);
            };
            drop(inboxes);
            room.handle(event);
        }
    }

    fn turn_away(&self, id: RoomId, problem: &Problem, events: &Receiver<Event>) {
        self.inboxes().remove(&id);
        for event in events.try_iter() {
            if let Event::Arrived(device) = event {
                device.turn_away(problem.0.clone());
            }
        }
    }

    fn inboxes(&self) -> MutexGuard<'_, Inboxes> {
        self.inboxes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
