//! One room: a game, the people who hold its seats, and the devices that look at it.

mod autoplay;
mod coaching;
mod device;
mod frame;
mod publish;
#[cfg(any(test, fuzzing))]
mod rehearsal;
mod requests;
mod seating;
mod stance;

use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::charter::{Charter, Place};
use super::keys::RoomId;
use super::protocol::{Request, Update};
use super::rooms::Jobs;
use super::{archive, limits, wording};
use crate::app::session::{Decided, Launch, Save};
use crate::app::{Info, Problem, Session, Text, Words, text};
use crate::engine::Chance;
use crate::games;
use autoplay::Autoplay;
pub use device::{Device, DeviceId};
pub use frame::Frame;
#[cfg(fuzzing)]
pub use rehearsal::take_messages;

/// A debug build draws its games from the number in this variable, so that tests repeat.
const TEST_SEED: &str = "LUDOTECA_TEST_SEED";

pub enum Event {
    Arrived(Device),
    Left(DeviceId),
    /// Dropping `receipt` lets the device send its next request.
    Asked {
        device: DeviceId,
        request: Result<Request, Text>,
        receipt: oneshot::Sender<()>,
    },
    /// A computer has made up its mind, in the room's game of this number.
    Decided {
        game: u32,
        decided: Decided,
    },
}

pub struct Room {
    /// Without one, neither the room nor its games are saved.
    id: Option<RoomId>,
    info: &'static Info,
    charter: Charter,
    /// `None` while the room waits for its people.
    session: Option<Session>,
    devices: Vec<Device>,
    autoplay: Autoplay,
    /// When the devices are next sent the state, if it has changed.
    publish_at: Option<Instant>,
    /// Warnings for the host.
    notices: Vec<Text>,
    /// Whether the last attempt to write the room's file failed, and the host has been told.
    behind: bool,
    inbox: Sender<Event>,
    jobs: Jobs,
}

impl Room {
    pub fn create(
        id: Option<RoomId>,
        charter: Charter,
        inbox: Sender<Event>,
        jobs: Jobs,
    ) -> Result<Room, Problem> {
        // Bad rules are refused now, and not once the friends have come.
        let table = charter.launch()?.table(&mut Vec::new())?;
        let mut room = Room::new(id, charter, inbox, jobs)?;
        if table.takes_latecomers() || !room.charter.places.iter().any(Place::is_free) {
            room.begin()?;
        } else {
            room.save();
        }
        Ok(room)
    }

    pub fn load(id: RoomId, inbox: Sender<Event>, jobs: Jobs) -> Result<Room, Problem> {
        let mut room = Room::new(Some(id), archive::load(id)?, inbox, jobs)?;
        match &room.charter.record {
            Some(name) => {
                let path = archive::record_path(name);
                let session = Session::resume(&path, Words::AsRecorded, &[], games::find)?;
                room.charter.rename(session.players());
                room.seat_session(session);
            }
            None if room.charter.games > 0 => return Err(Problem(text!("web-game-not-kept"))),
            None => {}
        }
        Ok(room)
    }

    fn new(
        id: Option<RoomId>,
        charter: Charter,
        inbox: Sender<Event>,
        jobs: Jobs,
    ) -> Result<Room, Problem> {
        Ok(Room {
            id,
            info: games::find(&charter.game)?.info(),
            charter,
            session: None,
            devices: Vec::new(),
            autoplay: Autoplay::new(),
            publish_at: None,
            notices: Vec::new(),
            behind: false,
            inbox,
            jobs,
        })
    }

    /// Starts a game with whoever has the seats.
    fn begin(&mut self) -> Result<(), Problem> {
        let save = if self.id.is_some() {
            Save::InDataFolder
        } else {
            Save::Nowhere
        };
        let session = Launch {
            save,
            seed: test_seed(self.charter.games),
            ..self.charter.launch()?
        }
        .open()?;
        self.charter.games += 1;
        self.charter.record = None;
        self.seat_session(session);
        self.save();
        Ok(())
    }

    fn seat_session(&mut self, session: Session) {
        if self.info.decisions {
            session.warm_up();
        }
        self.charter.follow(session.players());
        self.session = Some(session);
        self.autoplay = Autoplay::new();
        self.retell();
    }

    /// Writes the room's file. A failure is a notice, once, and play goes on.
    fn save(&mut self) {
        let Some(id) = self.id else { return };
        if let Some(path) = self.session.as_ref().and_then(Session::path) {
            self.charter.record = archive::record_name(path);
        }
        let saved = archive::save(id, &self.charter);
        if let (Err(Problem(cause)), false) = (&saved, self.behind) {
            self.notices
                .push(text!("web-room-not-saved", cause = cause));
        }
        self.behind = saved.is_err();
    }

    /// Tries again if a write has failed, as the disk may have room by now.
    fn catch_up(&mut self) {
        let has_record = self.session.as_ref().and_then(Session::path).is_some();
        if self.behind || (has_record && self.charter.record.is_none()) {
            self.save();
        }
    }

    /// How long the room waits once it is empty.
    fn patience(&self) -> Duration {
        let lacks_moves = |session: &Session| session.path().is_none();
        if self.behind || self.session.as_ref().is_some_and(lacks_moves) {
            limits::EMPTY_UNSAVED_ROOM
        } else {
            limits::EMPTY_ROOM
        }
    }

    /// Deals with events until the room has been empty for a while.
    pub fn run_until_empty(&mut self, events: &Receiver<Event>) {
        loop {
            let next_move = self.advance();
            if self.publish_at.is_some_and(|time| time <= Instant::now()) {
                self.catch_up();
                self.publish();
            }
            let wake = next_move.into_iter().chain(self.publish_at).min();
            let wait = wake.map_or(self.patience(), |time| {
                time.saturating_duration_since(Instant::now())
            });
            match events.recv_timeout(wait) {
                Ok(first) => {
                    // Whatever came meanwhile shares one round of frames.
                    let waiting: Vec<Event> = events.try_iter().collect();
                    for event in std::iter::once(first).chain(waiting) {
                        self.handle(event);
                        // A move may call on chance, whose turn must not get in the way of the next one.
                        self.advance();
                    }
                }
                Err(_) if wake.is_none() && self.devices.is_empty() => return,
                Err(_) => {}
            }
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Arrived(mut device) if self.devices.len() >= limits::DEVICES_IN_A_ROOM => {
                device.tell(&Update::Closed {
                    reason: text!("web-room-full", limit = limits::DEVICES_IN_A_ROOM),
                });
            }
            Event::Arrived(mut device) => {
                device.token = device.token.filter(|&token| self.knows(token));
                self.devices.push(device);
                self.publish_soon();
            }
            Event::Left(id) => {
                self.devices.retain(|device| device.id != id);
                if self.devices.is_empty() {
                    self.autoplay.stop();
                }
                self.publish_soon();
            }
            Event::Asked {
                device,
                request,
                receipt,
            } => {
                if let Some(index) = self.devices.iter().position(|known| known.id == device)
                    && let Err(Problem(reason)) = request
                        .map_err(Problem)
                        .and_then(|request| self.grant(index, request))
                {
                    let reason = wording::for_the_page(reason);
                    self.devices[index].tell(&Update::Refused { reason });
                }
                drop(receipt);
            }
            Event::Decided { game, decided } if game == self.charter.games => {
                self.autoplay.hold(decided)
            }
            Event::Decided { .. } => {}
        }
    }
}

/// The seed of a room's game number `game`, if a test has fixed it.
fn test_seed(game: u32) -> Option<u64> {
    if !cfg!(debug_assertions) {
        return None;
    }
    let seed = std::env::var(TEST_SEED).ok()?.parse().ok()?;
    Some(Chance::game_seed(seed, game.into()))
}
