//! One room: a game, the people who hold its seats, and the devices that look at it.

mod autoplay;
mod device;
mod frame;
#[cfg(any(test, fuzzing))]
mod rehearsal;
mod requests;

use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::charter::{Charter, Place, RoomId, Token};
use super::limits;
use super::protocol::{Request, Update};
use super::rooms::Jobs;
use crate::app::session::{Decided, Entry, Launch, Next, Save};
use crate::app::{Info, Problem, Session, Speaker, Text, Viewer, Words, text};
use crate::engine::{Mode, Seat, Turn};
use crate::games;
use autoplay::Autoplay;
pub use device::{Device, DeviceId};
pub use frame::Frame;
#[cfg(fuzzing)]
pub use rehearsal::take_messages;

/// People come and go in crowds, so word of it waits this long for each device that has to be told.
const GATHERING: Duration = Duration::from_micros(500);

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
    inbox: Sender<Event>,
    jobs: Jobs,
}

/// What a device is to the game just now.
struct Stance {
    /// All the seats that it holds.
    seats: Vec<Seat>,
    speaker: Speaker,
    viewer: Viewer,
    /// Whether a move is awaited from it.
    asked: bool,
}

impl Stance {
    fn may_correct(&self, entry: &Entry) -> bool {
        self.speaker.host || entry.seat.is_some_and(|seat| self.seats.contains(&seat))
    }

    /// People who share a device take back the last move made at it, whoever's turn it now is.
    fn undoer(&self, session: &Session) -> Speaker {
        if self.seats.len() < 2 {
            return self.speaker;
        }
        let typists = session
            .table()
            .authors()
            .into_iter()
            .filter(|played| played.typed);
        let last = typists
            .filter_map(|played| played.seat)
            .rfind(|seat| self.seats.contains(seat));
        Speaker {
            seat: last.or(self.speaker.seat),
            ..self.speaker
        }
    }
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
        let mut room = Room::new(Some(id), Charter::load(id)?, inbox, jobs)?;
        match &room.charter.record {
            Some(path) => {
                room.seat_session(Session::resume(path, Words::AsRecorded, &[], games::find)?)
            }
            None if room.charter.games > 0 => return Err(Problem(text!("web-room-damaged"))),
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
            ..self.charter.launch()?
        }
        .open()?;
        self.charter.games += 1;
        self.charter.record = session
            .path()
            .and_then(|path| std::path::absolute(path).ok());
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

    /// A failure is a notice, and play goes on.
    fn save(&mut self) {
        if let Some(Err(Problem(cause))) = self.id.map(|id| self.charter.save(id)) {
            self.notices = vec![text!("web-room-not-saved", cause = cause)];
        }
    }

    /// Deals with events until the room has been empty for a while.
    pub fn run_until_empty(&mut self, events: &Receiver<Event>) {
        loop {
            let next_move = self.advance();
            if self.publish_at.is_some_and(|time| time <= Instant::now()) {
                self.publish();
            }
            let wake = next_move.into_iter().chain(self.publish_at).min();
            let wait = wake.map_or(limits::EMPTY_ROOM, |time| {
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
                device.token = device.token.filter(|&token| {
                    token == self.charter.host || !self.seats_of(Some(token)).is_empty()
                });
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

    fn publish_now(&mut self) {
        self.publish_at = Some(Instant::now());
    }

    fn publish_soon(&mut self) {
        self.publish_at
            .get_or_insert(Instant::now() + GATHERING * self.devices.len() as u32);
    }

    /// The news that devices hold is no longer true.
    fn retell(&mut self) {
        self.devices
            .iter_mut()
            .for_each(|device| device.heard = None);
        self.publish_now();
    }

    fn is_host(&self, token: Option<Token>) -> bool {
        token == Some(self.charter.host)
    }

    fn seats_of(&self, token: Option<Token>) -> Vec<Seat> {
        let places = self.charter.places.iter().enumerate();
        places
            .filter(|(_, place)| token.is_some() && place.holder == token)
            .map(|(seat, _)| Seat(seat))
            .collect()
    }

    /// Whether the seats are held by more than one device.
    fn is_between_people(&self) -> bool {
        let mut holders = self.charter.places.iter().filter_map(|place| place.holder);
        holders
            .next()
            .is_some_and(|first| holders.any(|holder| holder != first))
    }

    fn allows_coaching(&self) -> bool {
        self.charter.coaching || !self.is_between_people()
    }

    /// A device with several seats speaks for the one that is asked, and between their turns it only watches.
    fn stance(&self, session: &Session, waiting: &Waiting, token: Option<Token>) -> Stance {
        let (seats, host) = (self.seats_of(token), self.is_host(token));
        let is_asked = |seat: Option<Seat>| {
            waiting.for_people && session.asked_of(Speaker { seat, host }).is_some()
        };
        let at_turn = seats
            .iter()
            .copied()
            .find(|&seat| waiting.seats.contains(&seat));
        let only = seats
            .first()
            .copied()
            .filter(|_| seats.len() == 1 || self.charter.mode == Mode::Assist);
        let seat = at_turn.or(only);
        Stance {
            speaker: Speaker { seat, host },
            viewer: Viewer {
                seat,
                alone: seats.len() == 1,
            },
            asked: is_asked(seat),
            seats,
        }
    }

    /// Names the position on which a person decides. Two seats at one device never share a stamp.
    fn stamp(&self, session: &Session, seat: Option<Seat>) -> String {
        format!(
            "{}.{}.{}",
            self.charter.games,
            seat.map_or(0, Seat::number),
            session.stamp(seat)
        )
    }
}

/// What the game waits for, worked out once for all devices.
struct Waiting {
    next: Next,
    /// The seats whose move or answer is due.
    seats: Vec<Seat>,
    for_people: bool,
}

impl Waiting {
    fn of(session: &Session) -> Waiting {
        let next = session.next();
        let seats = match (&next, session.table().turn()) {
            (Next::People(asked), _) => asked.iter().filter_map(|asked| asked.seat).collect(),
            (Next::Automatic, Turn::Seats(seats)) => seats,
            _ => Vec::new(),
        };
        Waiting {
            for_people: matches!(next, Next::People(_)) || !seats.is_empty(),
            next,
            seats,
        }
    }
}
