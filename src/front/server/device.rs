//! One open page, as its room's thread sees it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::extract::ws::Utf8Bytes;
use serde::Deserialize;
use tokio::sync::mpsc::Sender;

use crate::app::room::{ClientId, Token, Update};
use crate::app::{Lang, Text};

/// The first message on a socket. Without a token that the room knows, the device watches.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename = "hello")]
pub struct Hello {
    pub lang: Lang,
    pub token: Option<String>,
}

pub struct Device {
    pub id: ClientId,
    pub lang: Lang,
    /// The one that it came with.
    pub token: Option<Token>,
    /// `None` once it has fallen too far behind, which closes its socket.
    outbox: Option<Sender<Utf8Bytes>>,
}

impl Device {
    pub fn new(hello: Hello, outbox: Sender<Utf8Bytes>) -> Device {
        static ARRIVALS: AtomicU64 = AtomicU64::new(0);
        Device {
            id: ClientId(ARRIVALS.fetch_add(1, Relaxed)),
            lang: hello.lang,
            token: hello.token.and_then(|token| token.try_into().ok()),
            outbox: Some(outbox),
        }
    }

    /// Never waits.
    pub fn send(&mut self, message: Utf8Bytes) {
        self.outbox
            .take_if(|outbox| outbox.try_send(message).is_err());
    }

    pub fn turn_away(mut self, reason: Text) {
        self.send(self.lang.to_json(&Update::Closed { reason }).into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::front::server::limits;

    #[test]
    fn a_device_that_reads_nothing_is_cut_off_without_a_wait() {
        let (outbox, mut updates) = tokio::sync::mpsc::channel(limits::BACKLOG);
        let mut device = Device::new(
            Hello {
                lang: Lang::English,
                token: None,
            },
            outbox,
        );
        for _ in 0..=limits::BACKLOG {
            assert!(!updates.is_closed());
            device.send("{}".into());
        }
        assert!(updates.is_closed());
        assert_eq!(
            std::iter::from_fn(|| updates.try_recv().ok()).count(),
            limits::BACKLOG
        );
    }
}
