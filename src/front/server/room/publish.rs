//! Sends every device its frame, with the news that it has not heard.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;

use super::stance::{Stance, Waiting};
use super::{Device, Frame, Room};
use crate::app::{Session, Text, Viewer};
use crate::front::server::protocol::Update;
use crate::front::server::wording;

/// People come and go in crowds, so word of it waits this long for each device that has to be told.
const GATHERING: Duration = Duration::from_micros(500);

/// A device that arrives, or falls behind, gets the news of this many positions.
const NEWS_POSITIONS: usize = 24;

/// Whose news a device is told, and from which position on.
type Listener = (Viewer, usize);

impl Room {
    pub(super) fn publish_now(&mut self) {
        self.publish_at = Some(Instant::now());
    }

    pub(super) fn publish_soon(&mut self) {
        self.publish_at
            .get_or_insert(Instant::now() + GATHERING * self.devices.len() as u32);
    }

    /// The news that devices hold is no longer true.
    pub(super) fn retell(&mut self) {
        self.devices
            .iter_mut()
            .for_each(|device| device.heard = None);
        self.publish_now();
    }

    pub(super) fn publish(&mut self) {
        self.publish_at = None;
        let messages = match &self.session {
            Some(session) => self.table_states(session),
            None => self.lobby_states(),
        };
        let position = self.session.as_ref().map(Session::position);
        for (device, message) in self.devices.iter_mut().zip(messages) {
            device.send(message);
            device.heard = position;
        }
        self.tell_notices();
    }

    /// A message for each device, while the room waits for its people.
    fn lobby_states(&self) -> Vec<Utf8Bytes> {
        let common = self.common(&[]);
        let state = |device: &Device| {
            let frame = Frame {
                room: &common,
                host: self.is_host(device.token),
                seats: self.seats_of(device.token),
                table: None,
            };
            Update::State(&frame).in_language(device.lang)
        };
        self.devices.iter().map(state).collect()
    }

    /// A message for each device, once the game has begun.
    fn table_states(&self, session: &Session) -> Vec<Utf8Bytes> {
        let waiting = Waiting::of(session);
        let common = self.common(&waiting.seats);
        let audience: Vec<(&Device, Stance, Listener)> = self
            .devices
            .iter()
            .map(|device| {
                let stance = self.stance(session, &waiting, device.token);
                let listener = self.listener(session, &stance, device.heard);
                (device, stance, listener)
            })
            .collect();
        let listeners = audience.iter().map(|&(_, _, listener)| listener);
        let earlier = earlier_news(session, listeners.collect());
        let write = |device: &Device, stance: Stance, listener: Listener| {
            let news = news_for(session, listener, &earlier);
            let table = self.table_frame(session, &waiting, &stance, news, device.heard.is_none());
            let frame = Frame {
                room: &common,
                host: stance.speaker.host,
                seats: stance.seats,
                table: Some(table),
            };
            Update::State(&frame).in_language(device.lang)
        };
        // Those who watch all get the same.
        let mut written = HashMap::new();
        let state = |(device, stance, listener): (&Device, Stance, Listener)| {
            let alike = written.entry((device.token, device.lang, device.heard));
            alike
                .or_insert_with(|| write(device, stance, listener))
                .clone()
        };
        audience.into_iter().map(state).collect()
    }

    /// People who share a device all read its news, so it is a spectator's.
    fn listener(&self, session: &Session, stance: &Stance, heard: Option<usize>) -> Listener {
        let is_shared = stance.seats.len() > 1 && !self.is_assisted();
        let viewer = if is_shared {
            Viewer::SPECTATOR
        } else {
            stance.viewer
        };
        let oldest = (session.position() + 1).saturating_sub(NEWS_POSITIONS);
        (viewer, heard.map_or(0, |heard| heard + 1).max(oldest))
    }

    /// Warnings wait until the host is there to read them.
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
}

/// All that `listener` has not heard: a list of sentences for each move that made any news.
fn news_for(
    session: &Session,
    listener: Listener,
    earlier: &HashMap<Listener, Vec<Vec<Text>>>,
) -> Vec<Vec<Text>> {
    let (viewer, first) = listener;
    let latest = (first <= session.position()).then(|| session.table().news(viewer));
    let missed = earlier.get(&listener).into_iter().flatten().cloned();
    missed
        .chain(latest)
        .filter(|sentences| !sentences.is_empty())
        .map(|sentences| sentences.into_iter().map(wording::for_the_page).collect())
        .collect()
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
