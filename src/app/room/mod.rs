//! The one controller: a game, the people who hold its seats, and the clients that look at it.
//!
//! A room does no I/O and reads no clock. Its host gives it each [`Input`] with the time, carries out the [`Effect`]s
//! in order, and sends a tick at [`Room::wake_at`].

mod autoplay;
mod coaching;
mod config;
mod context;
mod daily;
mod frame;
mod job;
mod practising;
mod protocol;
mod publish;
mod requests;
mod seating;
#[cfg(all(test, feature = "app"))]
mod tests;
mod token;

use std::collections::BTreeSet;
use std::time::Duration;

use autoplay::Autoplay;
pub use autoplay::Pacing;
pub use config::{Place, RoomConfig};
pub use frame::{Frame, Phase, TableFrame};
pub use job::{Finished, Job, JobId, Task};
pub use protocol::{Graded, GradedGame, Pace, Request, Update};
pub use token::{Entropy, Token};

use super::practice::{Attempt, Sitting};
use super::{CatalogueEntry, Info, Lang, Problem, Session, Text, text};
use crate::engine::Seat;
use crate::engine::record::Header;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientId(pub u64);

pub enum Input {
    /// Without a token that the room knows, the client watches.
    Joined(ClientId, Option<Token>),
    Left(ClientId),
    Request(ClientId, Request),
    /// Every job that was started and not cancelled must end in this, even if it never ran.
    JobDone(JobId, Result<Finished, Problem>),
    Saved(Store, Result<(), Problem>),
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Record,
    Room,
    Schedule,
}

pub enum Effect {
    Send(Vec<ClientId>, Update),
    /// Starts the record of a new game.
    NewRecord(Box<Header>),
    /// Adds whole lines to the record. They come before any update that shows their moves.
    Append(String),
    /// Stores [`Room::config`].
    SaveRoom,
    Start(JobId, Job),
    Cancel(JobId),
    /// A move, or a correction, has ended the game.
    GameOver,
    /// Goes into the schedule of practice.
    Practised(Attempt),
}

struct Client {
    id: ClientId,
    /// `None` for someone who only watches.
    token: Option<Token>,
    /// The last position whose news it has.
    heard: Option<usize>,
    /// In step: the seat whose view it showed last.
    looking: Option<Seat>,
    /// In step: the first position that whoever has just taken it over has not read.
    unread_from: Option<usize>,
    job: Option<coaching::Awaited>,
    /// When it last checked its link, if it is a client that does.
    pinged: Option<Duration>,
}

pub struct Room {
    /// Finds the rules for a game that has yet to begin. A room at one device opens with its game, and has none.
    entry: Option<&'static dyn CatalogueEntry>,
    info: &'static Info,
    config: RoomConfig,
    entropy: Entropy,
    pacing: Pacing,
    /// `None` while the room waits for its people.
    session: Option<Session>,
    /// With one, the session is the position that it asks.
    sitting: Option<Sitting>,
    daily: daily::DailyReview,
    clients: Vec<Client>,
    autoplay: Autoplay,
    /// The seats that have asked for another game.
    rematch: BTreeSet<Seat>,
    now: Duration,
    /// When the clients are next sent the state, if it has changed.
    publish_at: Option<Duration>,
    /// How many of them have been sent it so far.
    published: usize,
    /// Warnings for the host.
    notices: Vec<Text>,
    /// Where the last attempt to save failed, which the host has been told.
    unsaved: Vec<Store>,
    jobs_started: u32,
    effects: Vec<Effect>,
}

impl Room {
    fn new(info: &'static Info, config: RoomConfig, entropy: Entropy, pacing: Pacing) -> Room {
        Room {
            entry: None,
            info,
            config,
            entropy,
            pacing,
            session: None,
            sitting: None,
            daily: Default::default(),
            clients: Vec::new(),
            autoplay: Autoplay::default(),
            rematch: BTreeSet::new(),
            now: Duration::ZERO,
            publish_at: None,
            published: 0,
            notices: Vec::new(),
            unsaved: Vec::new(),
            jobs_started: 0,
            effects: Vec::new(),
        }
    }

    /// A room for pages, whose game begins once every seat has a device.
    pub fn create(
        entry: &'static dyn CatalogueEntry,
        config: RoomConfig,
        entropy: Entropy,
    ) -> Result<Room, Problem> {
        // Bad rules are refused now, and not once the friends have come.
        let session = config.launch(entry, entropy.seed)?.open()?;
        let mut room = Room::new(entry.info(), config, entropy, Pacing::PAGE);
        room.entry = Some(entry);
        if session.table().takes_latecomers() || !room.config.places.iter().any(Place::is_free) {
            room.begin(session);
        } else {
            room.effects.push(Effect::SaveRoom);
        }
        Ok(room)
    }

    /// A room for pages as it was saved, with its game if that has begun.
    pub fn reopen(
        entry: &'static dyn CatalogueEntry,
        config: RoomConfig,
        session: Option<Session>,
        entropy: Entropy,
    ) -> Room {
        let mut room = Room::new(entry.info(), config, entropy, Pacing::PAGE);
        room.entry = Some(entry);
        if let Some(session) = session {
            room.config.rename(session.players());
            room.seat_session(session);
        }
        room
    }

    /// A room for pages, for a new game that is ready. Its people are all at the host's device.
    pub fn for_game(
        entry: &'static dyn CatalogueEntry,
        session: Session,
        host: Token,
        entropy: Entropy,
    ) -> Room {
        let mut room = Room::without_entry(&session, host, Pacing::PAGE);
        (room.entropy, room.config.games) = (entropy, 0);
        room.begin(session);
        room.entry = Some(entry);
        room
    }

    /// A room whose host holds every seat.
    pub fn at_one_device(session: Session, pacing: Pacing) -> Room {
        let mut room = Room::without_entry(&session, Token::ONE_DEVICE, pacing);
        room.seat_session(session);
        room
    }

    fn without_entry(session: &Session, host: Token, pacing: Pacing) -> Room {
        let info = session.info();
        let config = RoomConfig {
            game: info.name.to_owned(),
            mode: session.table().mode(),
            preset: None,
            flags: Default::default(),
            lang: Lang::English,
            host,
            places: Vec::new(),
            coaching: true,
            games: 1,
        };
        Room::new(info, config, Entropy::new([0; 32]), pacing)
    }

    pub fn config(&self) -> &RoomConfig {
        &self.config
    }

    /// The game, for looking things up in.
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// Whether all that happened here is stored.
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// When a tick is next needed. `now` and this count from any moment that the host likes.
    pub fn wake_at(&self) -> Option<Duration> {
        self.autoplay.due.into_iter().chain(self.publish_at).min()
    }

    pub fn handle(&mut self, now: Duration, input: Input) -> Vec<Effect> {
        self.now = now;
        // Whatever comes between two ticks shares one round of frames.
        let may_publish = self.pacing.in_step || matches!(input, Input::Tick);
        match input {
            Input::Joined(id, token) => self.admit(id, token),
            Input::Left(id) => self.dismiss(id),
            Input::Request(id, request) => {
                if let Some(index) = self.clients.iter().position(|client| client.id == id)
                    && let Err(Problem(reason)) = self.grant(index, request)
                {
                    self.reply(index, Update::Refused { reason });
                }
            }
            Input::JobDone(job, result) => self.finish_job(job, result),
            Input::Saved(store, result) => self.note_saving(store, result),
            Input::Tick => {}
        }
        self.advance();
        if may_publish && self.publish_at.is_some_and(|time| time <= now) {
            self.publish();
        }
        std::mem::take(&mut self.effects)
    }

    fn admit(&mut self, id: ClientId, token: Option<Token>) {
        self.clients.push(Client {
            id,
            token: token.filter(|&token| self.knows(token)),
            heard: None,
            looking: None,
            unread_from: None,
            job: None,
            pinged: None,
        });
        if self.daily.failed {
            self.follow_daily();
        }
        self.publish_soon();
    }

    fn dismiss(&mut self, id: ClientId) {
        if let Some(index) = self.clients.iter().position(|client| client.id == id) {
            self.cancel_job_of(index);
            self.clients.remove(index);
        }
        self.publish_soon();
    }

    /// Starts the first game, with whoever has the seats.
    fn begin_first(&mut self) -> Result<(), Problem> {
        let entry = self.entry.ok_or_else(|| text!("web-stale"))?;
        let session = self.config.launch(entry, self.entropy.seed)?.open()?;
        self.begin(session);
        Ok(())
    }

    fn begin(&mut self, session: Session) {
        self.config.games += 1;
        self.unsaved.retain(|&store| store != Store::Record);
        self.seat_session(session);
        self.effects.push(Effect::SaveRoom);
    }

    fn seat_session(&mut self, mut session: Session) {
        self.stop_thinking();
        self.rematch.clear();
        for index in 0..self.clients.len() {
            self.cancel_job_of(index);
            self.clients[index].looking = None;
        }
        self.notices.append(&mut session.notices);
        let header = session.take_header().map(Box::new);
        self.effects.extend(header.map(Effect::NewRecord));
        let opening = Some(session.take_lines()).filter(|lines| !lines.is_empty());
        self.effects.extend(opening.map(Effect::Append));
        (self.info, self.config.mode) = (session.info(), session.table().mode());
        if self.info.decisions {
            let table = session.table().after(0);
            self.start_job(Job {
                table,
                task: Task::Prepare,
            });
        }
        self.config.follow(session.players(), self.sole_holder());
        self.session = Some(session);
        self.seat_learner();
        self.follow_daily();
        self.autoplay = Autoplay::default();
        self.autoplay.moved(self.now, self.pacing);
        self.retell();
    }

    fn sole_holder(&self) -> Option<Token> {
        self.entry.is_none().then_some(self.config.host)
    }

    /// Stores what has just been done to the game, and starts the wait before the next automatic move.
    fn moved(&mut self) {
        let holder = self.sole_holder();
        let Some(session) = &mut self.session else {
            return;
        };
        self.effects.push(Effect::Append(session.take_lines()));
        if self.config.follow(session.players(), holder) {
            self.effects.push(Effect::SaveRoom);
        }
        if session.table().outcome().is_some() {
            self.effects.push(Effect::GameOver);
        }
        self.follow_daily();
        self.autoplay.moved(self.now, self.pacing);
        self.publish_now();
    }

    /// A failure is a warning, once, and play goes on.
    fn note_saving(&mut self, store: Store, result: Result<(), Problem>) {
        let had_failed = self.unsaved.contains(&store);
        self.unsaved.retain(|&known| known != store);
        self.unsaved.extend(result.is_err().then_some(store));
        match (result, store) {
            // The room's file names the record only once there is one.
            (Ok(()), Store::Record) if had_failed => self.effects.push(Effect::SaveRoom),
            (Err(Problem(cause)), _) if !had_failed => {
                self.notices.push(match store {
                    Store::Record => text!("record-not-saved", cause = cause),
                    Store::Room => text!("web-room-not-saved", cause = cause),
                    Store::Schedule => text!("practice-not-saved", cause = cause),
                });
                self.tell_notices();
            }
            _ => {}
        }
    }

    fn start_job(&mut self, job: Job) -> JobId {
        self.jobs_started = self.jobs_started.wrapping_add(1);
        let id = JobId(self.jobs_started);
        self.effects.push(Effect::Start(id, job));
        id
    }

    fn reply(&mut self, index: usize, update: Update) {
        let client = self.clients[index].id;
        self.effects.push(Effect::Send(vec![client], update));
    }
}
