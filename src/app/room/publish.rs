//! Sends every client its frame, with the news that it has not heard.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use super::context::ClientContext;
use super::frame::News;
use super::{Client, ClientId, Effect, Frame, Room, Store, Update};
use crate::app::{Session, Viewer};
use crate::engine::Seat;

/// People come and go in crowds, so word of it waits this long for each other client that has to be told.
const GATHERING: Duration = Duration::from_micros(500);

/// A crowd is sent its frames so many at a time, so that the first are on their way while the others are made.
const BATCH: usize = 64;

/// A page that arrives, or falls behind, gets the news of this many positions.
const NEWS_POSITIONS: usize = 24;

/// A client in step can show a long story.
const STORY_POSITIONS: usize = 600;

/// Whose news a client is told, and from which position on.
type Listener = (Viewer, usize);

/// Clients that get the same frame, as all who watch do.
struct Audience<'a> {
    first: &'a Client,
    ids: Vec<ClientId>,
    seats: Vec<Seat>,
}

impl Room {
    pub(super) fn publish_now(&mut self) {
        (self.publish_at, self.published) = (Some(self.now), 0);
    }

    pub(super) fn publish_soon(&mut self) {
        let others = self.clients.len().saturating_sub(1) as u32;
        self.publish_at.get_or_insert(self.now + GATHERING * others);
        self.published = 0;
    }

    /// Whether some clients have been sent the state, and the next tick will go on with the others.
    pub fn is_publishing(&self) -> bool {
        self.published > 0
    }

    fn batch(&self) -> Range<usize> {
        self.published..self.clients.len().min(self.published + BATCH)
    }

    /// The news that clients hold is no longer true.
    pub(super) fn retell(&mut self) {
        for client in &mut self.clients {
            client.heard = None;
        }
        self.publish_now();
    }

    pub(super) fn publish(&mut self) {
        // The disk may have room by now.
        if self.unsaved.contains(&Store::Room) && !self.is_publishing() {
            self.effects.push(Effect::SaveRoom);
        }
        let frames = match &self.session {
            Some(session) => self.table_frames(session),
            None => self.lobby_frames(),
        };
        let position = self.session.as_ref().map(Session::position);
        let shown = frames.first().and_then(|(_, frame)| frame.table.as_ref());
        let looking = shown.and_then(|table| table.seat.filter(|_| self.pacing.in_step));
        let batch = self.batch();
        self.published = batch.end;
        if batch.end == self.clients.len() {
            (self.publish_at, self.published) = (None, 0);
        }
        for client in &mut self.clients[batch] {
            (client.heard, client.looking, client.unread_from) = (position, looking, None);
        }
        let send = |(ids, frame)| Effect::Send(ids, Update::State(Box::new(frame)));
        self.effects.extend(frames.into_iter().map(send));
        self.tell_notices();
    }

    fn audiences(&self) -> Vec<Audience<'_>> {
        let (mut audiences, mut places) = (Vec::new(), HashMap::new());
        for client in &self.clients[self.batch()] {
            let place = *places
                .entry((client.token, client.heard))
                .or_insert_with(|| {
                    audiences.push(Audience {
                        first: client,
                        ids: Vec::new(),
                        seats: self.seats_of(client.token),
                    });
                    audiences.len() - 1
                });
            audiences[place].ids.push(client.id);
        }
        audiences
    }

    fn lobby_frames(&self) -> Vec<(Vec<ClientId>, Frame)> {
        let common = self.common(&[]);
        let frame = |Audience { first, ids, seats }| {
            let frame = Frame {
                room: common.clone(),
                host: self.is_host(first.token),
                seats,
                table: None,
            };
            (ids, frame)
        };
        self.audiences().into_iter().map(frame).collect()
    }

    fn table_frames(&self, session: &Session) -> Vec<(Vec<ClientId>, Frame)> {
        let waiting = self.waiting(session);
        let common = self.common(&waiting.seats);
        let place = |Audience { first, ids, seats }| {
            let context = self.context(session, &waiting, first, seats);
            let listener = self.listener(session, &context, first.heard);
            (first, ids, context, listener)
        };
        let audiences: Vec<_> = self.audiences().into_iter().map(place).collect();
        let news = news_for(session, audiences.iter().map(|&(.., listener)| listener));
        let frames = audiences
            .into_iter()
            .map(|(first, ids, context, listener)| {
                let news = news[&listener].clone();
                let table = self.table_frame(session, &waiting, first, &context, news);
                let frame = Frame {
                    room: common.clone(),
                    host: context.speaker.host,
                    table: Some(self.with_exercise(table)),
                    seats: context.seats,
                };
                (ids, frame)
            });
        frames.collect()
    }

    /// People who share a device all read its news, so it is a spectator's unless they take turns to look.
    fn listener(
        &self,
        session: &Session,
        context: &ClientContext,
        heard: Option<usize>,
    ) -> Listener {
        let is_shared = context.seats.len() > 1 && !self.is_assisted() && !self.hands_over(session);
        let viewer = if is_shared {
            Viewer::SPECTATOR
        } else {
            context.viewer
        };
        let kept = if self.pacing.in_step {
            STORY_POSITIONS
        } else {
            NEWS_POSITIONS
        };
        let oldest = (session.position() + 1).saturating_sub(kept);
        (viewer, heard.map_or(0, |heard| heard + 1).max(oldest))
    }

    /// Warnings wait until the host is there to read them.
    pub(super) fn tell_notices(&mut self) {
        let mut clients = self.clients.iter();
        let host = clients.position(|client| self.is_host(client.token));
        if let Some(host) = host.filter(|_| !self.notices.is_empty()) {
            let lines = std::mem::take(&mut self.notices);
            self.reply(host, Update::Warned { lines });
        }
    }
}

/// All that each listener has not heard, from one walk through the game.
fn news_for(
    session: &Session,
    listeners: impl Iterator<Item = Listener>,
) -> HashMap<Listener, Vec<News>> {
    let mut news: HashMap<Listener, Vec<News>> =
        listeners.map(|listener| (listener, Vec::new())).collect();
    let oldest = news.keys().map(|&(_, first)| first).min();
    if let Some(oldest) = oldest.filter(|&oldest| oldest <= session.position()) {
        session.table().walk(oldest, &mut |position, shown| {
            for (&(viewer, first), told) in &mut news {
                let sentences = (position >= first).then(|| shown.news(viewer));
                let sentences = sentences.filter(|sentences| !sentences.is_empty());
                told.extend(sentences.map(|sentences| News {
                    position,
                    sentences,
                }));
            }
        });
    }
    news
}
