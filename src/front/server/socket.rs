//! One device's WebSocket: it carries requests to the room, and the room's updates back.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, interval_at, timeout};

use super::device::{Device, Hello};
use super::limits;
use super::room_thread::Event;
use super::rooms::Rooms;
use crate::app::room::{ClientId, Update};
use crate::app::{Lang, Problem, Text, text};

const TIME_TO_SAY_HELLO: Duration = Duration::from_secs(10);
const PING_EVERY: Duration = Duration::from_secs(20);

type Outgoing = SplitSink<WebSocket, Message>;
type Incoming = SplitStream<WebSocket>;

pub async fn attend(socket: WebSocket, rooms: Arc<Rooms>, room: String) {
    let (mut outgoing, mut incoming) = socket.split();
    let greeting = timeout(TIME_TO_SAY_HELLO, next_text(&mut incoming))
        .await
        .ok()
        .and_then(Result::ok)
        .flatten();
    let Some(hello) = greeting.and_then(|text| serde_json::from_str::<Hello>(&text).ok()) else {
        return close(outgoing, text!("web-hello-first"), Lang::English).await;
    };
    let lang = hello.lang;
    let (outbox, updates) = mpsc::channel(limits::BACKLOG);
    let device = Device::new(hello, outbox);
    let id = device.id;
    let visit = match room.parse().and_then(|room| rooms.enter(room, device)) {
        Ok(inbox) => Visit { device: id, inbox },
        Err(Problem(reason)) => return close(outgoing, reason, lang).await,
    };
    let heard = tokio::select! {
        () = pass_updates(updates, &mut outgoing) => Ok(()),
        heard = visit.pass_requests(&mut incoming) => heard,
    };
    drop(visit);
    if let Err(Problem(reason)) = heard {
        close(outgoing, reason, lang).await;
    }
}

/// A device's stay in a room, which ends however the socket does.
struct Visit {
    device: ClientId,
    inbox: Sender<Event>,
}

impl Visit {
    /// Reads a request only once the last is dealt with, so a flood from one device waits in its own socket.
    async fn pass_requests(&self, incoming: &mut Incoming) -> Result<(), Problem> {
        while let Some(text) = next_text(incoming).await? {
            let (receipt, dealt_with) = oneshot::channel();
            let request = serde_json::from_str(&text)
                .map_err(|error| text!("web-bad-request", cause = error.to_string()));
            let _ = self.inbox.send(Event::Asked {
                device: self.device,
                request,
                receipt,
            });
            let _ = dealt_with.await;
        }
        Ok(())
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.inbox.send(Event::Left(self.device));
    }
}

/// The next message, or `None` once the device has gone.
async fn next_text(incoming: &mut Incoming) -> Result<Option<Utf8Bytes>, Problem> {
    loop {
        match incoming.next().await {
            Some(Ok(Message::Text(text))) if text.len() <= limits::MESSAGE_BYTES => {
                return Ok(Some(text));
            }
            Some(Ok(Message::Text(_) | Message::Binary(_))) => {
                return Err(Problem(text!(
                    "web-too-long",
                    limit = limits::MESSAGE_BYTES
                )));
            }
            Some(Ok(_)) => {}
            Some(Err(_)) | None => return Ok(None),
        }
    }
}

async fn pass_updates(mut updates: mpsc::Receiver<Utf8Bytes>, outgoing: &mut Outgoing) {
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    loop {
        let message = tokio::select! {
            update = updates.recv() => update.map_or(Message::Close(None), Message::Text),
            _ = pings.tick() => Message::Ping(Default::default()),
        };
        let is_last = matches!(message, Message::Close(_));
        let sent = timeout(limits::SILENCE, outgoing.send(message)).await;
        if is_last || !matches!(sent, Ok(Ok(()))) {
            return;
        }
    }
}

async fn close(mut outgoing: Outgoing, reason: Text, lang: Lang) {
    let _ = outgoing
        .send(Message::Text(
            lang.to_json(&Update::Closed { reason }).into(),
        ))
        .await;
    let _ = outgoing.close().await;
}
