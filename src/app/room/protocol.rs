//! The messages between a client and its room. Their texts are in no language yet.

use serde::{Deserialize, Serialize};

use super::{Frame, Token};
use crate::app::Text;
use crate::app::coach::{Grade, Hint, Review};
use crate::app::scene::{Ruling, Scene};
use crate::app::session::{Command, Entry, Reopened};
use crate::engine::Seat;

/// What a client asks of its room. A `stamp` is that of the state on which the person decided.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// Keeps a game that runs by itself waiting while the host is busy.
    Hold {
        held: bool,
    },
    Hint,
    Review,
    /// The scene as it was after `position` moves.
    Recall {
        position: usize,
    },
    Entries,
    /// One move of an entry, to correct it as it was made.
    Reopen {
        number: usize,
    },
    Join {
        name: String,
        /// Asks before taking a seat that is waiting under this name.
        #[serde(default)]
        careful: bool,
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
    /// A guest asks the host for another game.
    Rematch,
    /// Scripts cannot see a socket's own pings.
    Ping,
    /// A client in step has shown the position. If `hurried`, its reader does not want to dwell on it.
    #[serde(skip)]
    Shown {
        hurried: bool,
    },
    /// The person to whom the device was passed is looking.
    #[serde(skip)]
    TakeOver,
}

/// How a game goes through its pauses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    #[default]
    Manual,
    Slow,
    Steady,
    Fast,
    /// So many times as fast as `Steady`.
    #[serde(skip)]
    Times(f64),
}

impl Pace {
    pub(super) fn speed(self) -> Option<f64> {
        match self {
            Pace::Manual => None,
            Pace::Slow => Some(4.0 / 7.0),
            Pace::Steady => Some(1.0),
            Pace::Fast => Some(2.0),
            Pace::Times(speed) => Some(speed),
        }
    }
}

/// What a room tells a client.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Update {
    State(Box<Frame>),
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
    /// The answer to a claim, for a client that can draw it.
    #[serde(rename = "told")]
    Ruled {
        lines: Vec<Text>,
        ruling: Box<Ruling>,
    },
    /// The name that was given is that of a free seat, which may be somebody else's.
    Namesake {
        seat: Seat,
        name: Text,
    },
    /// Warnings for the host, such as a full disk.
    #[serde(rename = "told")]
    Warned {
        lines: Vec<Text>,
    },
    /// A typed command that is the client's to carry out.
    #[serde(skip)]
    Command(Command),
    Export {
        name: String,
        contents: Text,
    },
    Hint {
        stamp: String,
        hint: Hint,
    },
    Review(GradedGame),
    Recall {
        position: usize,
        scene: Box<Scene>,
    },
    Entries {
        entries: Vec<Entry>,
    },
    Reopened(Box<Reopened>),
    Seats {
        seats: Vec<Holding>,
    },
    Pong,
    /// There is no point in connecting again.
    Closed {
        reason: Text,
    },
}

/// A review, in words for its reader.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GradedGame {
    pub summary: Vec<Text>,
    pub decisions: Vec<Graded>,
    /// The figures behind the words.
    #[serde(skip)]
    pub review: Review,
}

/// One decision of a review.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Graded {
    pub position: usize,
    pub name: Text,
    pub said: Text,
    pub grade: Grade,
    pub verdict: Text,
    pub why: Text,
    /// The lines that play the move made and the best one, and the latter as the reader would say it.
    pub play: String,
    pub best: String,
    pub best_said: Text,
    /// Their values, and what was given up, in `unit`.
    pub value: f64,
    pub best_value: f64,
    pub loss: f64,
    pub unit: String,
    pub counts: bool,
}

/// A person's seat, as the host who hands it over sees it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Holding {
    pub seat: Seat,
    pub name: Text,
    pub device: Whereabouts,
}

/// Where a seat's device is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Whereabouts {
    Away,
    Connected,
    Host,
    /// No device holds the seat.
    Nowhere,
}
