//! One room on its own thread: it waits for events, and joins the room to its sockets and its file.

use std::collections::HashMap;
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::oneshot;

use super::archive::{self, RoomFiles, SavedRoom};
use super::device::Device;
use super::jobs::Jobs;
use super::limits;
use super::room_id::RoomId;
use super::writer::Writer;
use crate::app::room::{ClientId, Entropy, Input, Request, Room, RoomConfig, Update};
use crate::app::{Lang, Problem, Text, Words, text};
use crate::engine::Chance;
use crate::front::page;
use crate::games;
use crate::native::host::{Host, Outside, Work};
use crate::native::records::{OpenGame, Resources};
use crate::native::store;

/// A debug build draws its games from the number in this variable, so that tests repeat.
const TEST_SEED: &str = "LUDOTECA_TEST_SEED";

pub enum Event {
    Arrived(Device),
    Left(ClientId),
    /// Dropping `receipt` lets the device send its next request.
    Asked {
        device: ClientId,
        request: Result<Request, Text>,
        receipt: oneshot::Sender<()>,
    },
    JobDone(Input),
}

pub struct RoomThread {
    host: Host,
    links: Links,
}

/// All that a room reaches beyond its record.
pub struct Links {
    id: RoomId,
    files: RoomFiles,
    /// The number of the game whose record `files` names.
    game: u32,
    devices: HashMap<ClientId, Device>,
    writers: HashMap<Lang, Writer>,
    inbox: Sender<Event>,
    jobs: Jobs,
}

impl Links {
    pub fn new(id: RoomId, inbox: Sender<Event>, jobs: Jobs) -> Links {
        let devices = HashMap::new();
        Links {
            id,
            files: RoomFiles::default(),
            game: 0,
            devices,
            writers: HashMap::new(),
            inbox,
            jobs,
        }
    }
}

impl Outside for Links {
    fn send(&mut self, clients: &[ClientId], update: Update) {
        let update = page::for_the_page(update);
        // Each player has a frame of their own, much like the next player's.
        if let [client] = clients
            && let Some(device) = self.devices.get_mut(client)
        {
            let writer = self.writers.entry(device.lang);
            let writer = writer.or_insert_with(|| Writer::new(device.lang));
            return device.send(writer.write(update).into());
        }
        let mut written: HashMap<Lang, Utf8Bytes> = HashMap::new();
        for client in clients {
            if let Some(device) = self.devices.get_mut(client) {
                let message = written.entry(device.lang);
                let message = message.or_insert_with(|| page::to_json(device.lang, &update).into());
                device.send(message.clone());
            }
        }
    }

    fn start(&mut self, work: Work) -> Result<(), Problem> {
        let inbox = self.inbox.clone();
        self.jobs
            .start(work, move |done| _ = inbox.send(Event::JobDone(done)))
    }

    fn save_room(&mut self, config: &RoomConfig, record: Option<&Path>) -> Result<(), Problem> {
        if self.game != config.games {
            self.files.set_aside(config)?;
            self.game = config.games;
        }
        self.files.name_record(record);
        archive::save(self.id, config, &self.files)
    }
}

impl RoomThread {
    pub fn create(
        make: impl FnOnce(Entropy) -> Result<Room, Problem>,
        links: Links,
    ) -> Result<RoomThread, Problem> {
        Ok(RoomThread::new(make(entropy()?)?, saving(), links))
    }

    pub fn load(mut links: Links) -> Result<RoomThread, Problem> {
        let SavedRoom { config, files } = archive::load(links.id)?;
        (links.files, links.game) = (files, config.games);
        let (session, resources) = match &links.files.record {
            Some(name) => {
                let game = OpenGame::resume(&archive::record_path(name), Words::AsRecorded, &[])?;
                (Some(game.session), game.resources)
            }
            None if config.games > 0 => return Err(Problem(text!("web-game-not-kept"))),
            None => (None, saving()),
        };
        let room = Room::reopen(games::find(&config.game)?, config, session, entropy()?);
        Ok(RoomThread::new(room, resources, links))
    }

    fn new(room: Room, resources: Resources, links: Links) -> RoomThread {
        let host = Host::new(room, resources);
        let mut thread = RoomThread { host, links };
        thread.give(Input::Tick);
        thread
    }

    pub fn room(&self) -> &Room {
        self.host.room()
    }

    fn give(&mut self, input: Input) {
        self.host.handle(Instant::now(), input, &mut self.links);
    }

    /// How long the room waits once it is empty.
    fn patience(&self) -> Duration {
        let lacks_moves = self.room().session().is_some() && self.host.record_path().is_none();
        if (lacks_moves || !self.room().is_saved()) && !self.room().is_sitting() {
            limits::EMPTY_UNSAVED_ROOM
        } else {
            limits::EMPTY_ROOM
        }
    }

    /// Deals with events until the room has been empty for a while.
    pub fn run_until_empty(&mut self, events: &Receiver<Event>) {
        loop {
            self.give(Input::Tick);
            let wake = self.host.wake_at();
            let wait = wake.map_or_else(
                || self.patience(),
                |time| time.saturating_duration_since(Instant::now()),
            );
            match events.recv_timeout(wait) {
                Ok(first) => {
                    let waiting: Vec<Event> = events.try_iter().collect();
                    for event in std::iter::once(first).chain(waiting) {
                        self.handle(event);
                    }
                }
                Err(_) if wake.is_none() && self.links.devices.is_empty() => return,
                Err(_) => {}
            }
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Arrived(device) if self.links.devices.len() >= limits::DEVICES_IN_A_ROOM => {
                device.turn_away(text!("web-room-full", limit = limits::DEVICES_IN_A_ROOM));
            }
            Event::Arrived(device) => {
                let joined = Input::Joined(device.id, device.token);
                self.links.devices.insert(device.id, device);
                self.give(joined);
            }
            Event::Left(id) => {
                self.links.devices.remove(&id);
                self.give(Input::Left(id));
            }
            Event::Asked {
                device,
                request,
                receipt,
            } => {
                match request {
                    Ok(request) => self.give(Input::Request(device, request)),
                    Err(reason) => self.links.send(&[device], Update::Refused { reason }),
                }
                drop(receipt);
            }
            Event::JobDone(done) => self.give(done),
        }
    }
}

fn saving() -> Resources {
    Resources {
        saves: true,
        ..Resources::default()
    }
}

fn entropy() -> Result<Entropy, Problem> {
    let mut entropy = Entropy::new(store::random_bytes()?);
    let fixed = std::env::var(TEST_SEED)
        .ok()
        .filter(|_| cfg!(debug_assertions));
    if let Some(seed) = fixed.and_then(|seed| seed.parse().ok()) {
        entropy.seed = Chance::game_seed(seed, 0);
    }
    Ok(entropy)
}
