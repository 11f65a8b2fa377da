//! The state of a room as one device may know it, and the sending of it to them all.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::{Room, Stance, Waiting};
use crate::app::scene::Scene;
use crate::app::session::{Entry, Next};
use crate::app::{Cast, Family, Session, Text, Viewer};
use crate::engine::{Mode, Player, Role, Seat, Verdict};
use crate::front::web::charter::{Place, Token};
use crate::front::web::protocol::{Pace, Update};

/// A larger room is told how many play, and not who.
const NAMED_PLAYERS: usize = 12;

/// A device that arrives, or falls behind, gets the news of this many positions.
const NEWS_POSITIONS: usize = 24;

#[derive(Debug, Serialize)]
pub struct Frame<'a> {
    #[serde(flatten)]
    room: &'a Common,
    host: bool,
    /// The seats that the device holds.
    seats: Vec<Seat>,
    /// `None` while the room waits for its people.
    table: Option<TableFrame>,
}

/// What is the same for every device.
#[derive(Debug, Serialize)]
struct Common {
    game: &'static str,
    family: Family,
    title: Text,
    mode: Mode,
    players: Vec<Seated>,
    player_count: usize,
    /// Whether a newcomer can have a seat.
    open: bool,
    /// Whether hints and undo are allowed, where they are the host's to allow.
    coaching: Option<bool>,
    pace: Pace,
}

#[derive(Debug, Serialize)]
struct Seated {
    name: Text,
    role: Role,
    free: bool,
    /// Whether the seat's device has left.
    away: bool,
    moving: bool,
}

#[derive(Debug, Serialize)]
struct TableFrame {
    stamp: String,
    position: usize,
    phase: Phase,
    /// Whose view this is.
    seat: Option<Seat>,
    asked: bool,
    /// Whether the others at this device must look away.
    private: bool,
    scene: Scene,
    /// What has happened since the last frame, a list of sentences for each move.
    news: Vec<Vec<Text>>,
    /// Whether earlier news is to be forgotten.
    retold: bool,
    conflict: Vec<Disputed>,
    verdict: Option<Verdict>,
    failure: Option<Text>,
    can: Abilities,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    Automatic,
    People,
    Conflict,
    Over,
}

#[derive(Debug, Serialize)]
struct Disputed {
    #[serde(flatten)]
    entry: Entry,
    /// Whether this device may correct it.
    yours: bool,
}

#[derive(Debug, Serialize)]
struct Abilities {
    hint: bool,
    undo: bool,
    review: bool,
    correct: bool,
}

/// Whose news a device is told, and from which position on.
type Listener = (Viewer, usize);

impl Room {
    pub(super) fn publish(&mut self) {
        self.publish_at = None;
        self.tell_notices();
        let mut devices = std::mem::take(&mut self.devices);
        let present = devices.iter().filter_map(|device| device.token).collect();
        let playing = self
            .session
            .as_ref()
            .map(|session| (session, Waiting::of(session)));
        let common = self.common(
            &present,
            playing.as_ref().map_or(&[], |(_, waiting)| &waiting.seats),
        );
        if let Some((session, waiting)) = &playing {
            let stances: Vec<Stance> = devices
                .iter()
                .map(|device| self.stance(session, waiting, device.token))
                .collect();
            let listeners = devices
                .iter()
                .zip(&stances)
                .map(|(device, stance)| self.listener(session, stance, device.heard));
            let earlier_news = earlier_news(session, listeners.collect());
            // Those who watch all get the same.
            let mut written = HashMap::new();
            for (device, stance) in devices.iter_mut().zip(stances) {
                let message = written
                    .entry((device.token, device.lang, device.heard))
                    .or_insert_with(|| {
                        let listener = self.listener(session, &stance, device.heard);
                        let mut news = earlier_news.get(&listener).cloned().unwrap_or_default();
                        news.extend(
                            (listener.1 <= session.position())
                                .then(|| session.table().news(listener.0)),
                        );
                        news.retain(|sentences| !sentences.is_empty());
                        let table = TableFrame {
                            news,
                            retold: device.heard.is_none(),
                            ..self.table_frame(session, waiting, &stance)
                        };
                        let frame = Frame {
                            room: &common,
                            host: stance.speaker.host,
                            seats: stance.seats,
                            table: Some(table),
                        };
                        Update::State(&frame).in_language(device.lang)
                    });
                device.send(message.clone());
                device.heard = Some(session.position());
            }
        } else {
            for device in &mut devices {
                let (host, seats) = (self.is_host(device.token), self.seats_of(device.token));
                device.tell(&Update::State(&Frame {
                    room: &common,
                    host,
                    seats,
                    table: None,
                }));
            }
        }
        self.devices = devices;
    }

    fn tell_notices(&mut self) {
        self.notices
            .extend(self.session.iter_mut().flat_map(Session::take_notices));
        let host = self
            .devices
            .iter_mut()
            .find(|device| device.token == Some(self.charter.host));
        if let Some(host) = host.filter(|_| !self.notices.is_empty()) {
            host.tell(&Update::Told {
                lines: std::mem::take(&mut self.notices),
            });
        }
    }

    fn common(&self, present: &HashSet<Token>, moving: &[Seat]) -> Common {
        let places = &self.charter.places;
        let named = if places.len() <= NAMED_PLAYERS {
            &places[..]
        } else {
            &[]
        };
        let players: Vec<Player> = named.iter().map(|place| place.player.clone()).collect();
        let seated = |(seat, place): (usize, &Place)| Seated {
            name: Cast {
                players: &players,
                you: None,
            }
            .name(Seat(seat)),
            role: place.player.role,
            free: place.is_free(),
            away: place
                .holder
                .is_some_and(|holder| !present.contains(&holder)),
            moving: moving.contains(&Seat(seat)),
        };
        Common {
            game: self.info.name,
            family: self.info.family,
            title: self.info.title(),
            mode: self.charter.mode,
            players: named.iter().enumerate().map(seated).collect(),
            player_count: places.len(),
            open: self
                .session
                .as_ref()
                .is_none_or(|session| session.table().takes_latecomers()),
            coaching: (self.info.decisions && (self.session.is_none() || self.is_between_people()))
                .then_some(self.charter.coaching),
            pace: self.autoplay.pace,
        }
    }

    /// People who share a device all read its news, so it is a spectator's.
    fn listener(&self, session: &Session, stance: &Stance, heard: Option<usize>) -> Listener {
        let shared = stance.seats.len() > 1 && self.charter.mode == Mode::Play;
        let oldest = (session.position() + 1).saturating_sub(NEWS_POSITIONS);
        (
            if shared {
                Viewer::SPECTATOR
            } else {
                stance.viewer
            },
            heard.map_or(0, |heard| heard + 1).max(oldest),
        )
    }

    /// All but the news.
    fn table_frame(&self, session: &Session, waiting: &Waiting, stance: &Stance) -> TableFrame {
        let Stance {
            speaker,
            viewer,
            asked,
            ..
        } = *stance;
        let (phase, conflict, verdict) = match &waiting.next {
            Next::Automatic => (Phase::Automatic, &[][..], None),
            Next::People(_) => (Phase::People, &[][..], None),
            Next::Conflict(entries) => (Phase::Conflict, &entries[..], None),
            Next::Over(outcome) => (
                Phase::Over,
                &[][..],
                speaker.seat.and_then(|seat| outcome.standings.get(seat.0)),
            ),
        };
        let mut scene = session.scene(viewer);
        scene.tools.retain(|tool| speaker.host || !tool.host_only);
        scene.pause.take_if(|_| phase != Phase::Automatic);
        if !asked {
            (scene.prompt, scene.cue) = (None, None);
        }
        let takes_part = speaker.host || !stance.seats.is_empty();
        let assisted = self.charter.mode == Mode::Assist;
        TableFrame {
            stamp: self.stamp(session, speaker.seat),
            position: session.position(),
            phase,
            seat: viewer.seat,
            asked,
            private: self.info.hidden_views
                && !assisted
                && stance.seats.len() > 1
                && viewer.seat.is_some(),
            scene,
            news: Vec::new(),
            retold: false,
            conflict: conflict
                .iter()
                .map(|entry| Disputed {
                    entry: entry.clone(),
                    yours: stance.may_correct(entry),
                })
                .collect(),
            verdict: verdict.map(|standing| standing.verdict),
            failure: self.autoplay.failure.clone(),
            can: Abilities {
                hint: phase != Phase::Over && self.may_hint(stance),
                undo: takes_part
                    && (self.info.decisions || assisted)
                    && self.allows_coaching()
                    && session.can_undo(stance.undoer(session)),
                review: phase == Phase::Over && !stance.seats.is_empty() && session.can_review(),
                correct: speaker.host && assisted,
            },
        }
    }
}

/// The news that each listener has missed before the present position, from one walk through the game.
fn earlier_news(
    session: &Session,
    listeners: HashSet<Listener>,
) -> HashMap<Listener, Vec<Vec<Text>>> {
    let behind = listeners
        .into_iter()
        .filter(|&(_, first)| first < session.position());
    let mut news: HashMap<Listener, Vec<Vec<Text>>> =
        behind.map(|listener| (listener, Vec::new())).collect();
    let Some(oldest) = news.keys().map(|&(_, first)| first).min() else {
        return news;
    };
    let mut position = 0;
    session.table().walk(&mut |shown| {
        if (oldest..session.position()).contains(&position) {
            for (&(viewer, first), told) in &mut news {
                told.extend((position >= first).then(|| shown.news(viewer)));
            }
        }
        position += 1;
    });
    news
}
