//! The messages between a page and its room.

use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};

use super::keys::Token;
use super::room::Frame;
use crate::app::coach::{Grade, Hint};
use crate::app::scene::Scene;
use crate::app::session::Entry;
use crate::app::{Lang, Text};
use crate::engine::Seat;

/// The first message on a socket. Without a token that the room knows, the device watches.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename = "hello")]
pub struct Hello {
    pub lang: Lang,
    pub token: Option<String>,
}

/// What a device asks of its room. A `stamp` is that of the state on which the person decided.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// A move or a command, as it would be typed.
    Line {
        line: String,
        stamp: String,
    },
    /// Ends a pause.
    Go {
        stamp: String,
    },
    Pace {
        pace: Pace,
    },
    Hint,
    Review,
    /// The scene as it was after `position` moves.
    Recall {
        position: usize,
    },
    Entries,
    Join {
        name: String,
    },
    /// Takes a seat that no device holds.
    Claim {
        seat: Seat,
    },
    /// Takes a seat from its device, so that another can have it.
    Release {
        seat: Seat,
    },
    Seats,
    /// Starts without waiting for more people.
    Start,
    Again {
        stamp: String,
    },
    Coaching {
        allowed: bool,
    },
}

/// How a game goes through its pauses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    #[default]
    Manual,
    Slow,
    Steady,
    Fast,
}

/// What a room tells a device.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Update<'a> {
    State(&'a Frame<'a>),
    /// The device has a seat, and this token brings it back there.
    Seated {
        token: Token,
    },
    /// A request changed nothing.
    Refused {
        reason: Text,
    },
    Told {
        lines: Vec<Text>,
    },
    Export {
        name: String,
        contents: Text,
    },
    Hint {
        stamp: String,
        hint: Hint,
    },
    Review {
        summary: Vec<Text>,
        decisions: Vec<Graded>,
    },
    Recall {
        position: usize,
        scene: Scene,
    },
    Entries {
        entries: Vec<Entry>,
    },
    Seats {
        seats: Vec<Holding>,
    },
    /// There is no point in connecting again.
    Closed {
        reason: Text,
    },
}

/// One decision of a review.
#[derive(Debug, Serialize)]
pub struct Graded {
    pub position: usize,
    pub name: Text,
    pub said: Text,
    pub grade: Grade,
    pub verdict: Text,
    pub why: Text,
}

/// A person's seat, as the host who hands it over sees it.
#[derive(Debug, Serialize)]
pub struct Holding {
    pub seat: Seat,
    pub name: Text,
    pub device: Whereabouts,
}

/// Where a seat's device is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Whereabouts {
    Away,
    Connected,
    Host,
    /// No device holds the seat.
    Nowhere,
}

impl Update<'_> {
    pub fn in_language(&self, lang: Lang) -> Utf8Bytes {
        lang.to_json(self).into()
    }
}
