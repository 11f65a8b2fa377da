//! What a game shows to a whole room: where panels stand on a large screen, wins, and the answers to claims.

use serde::Serialize;

use super::{Form, Panel};
use crate::app::Text;

/// A panel's fixed place on a screen that is read from across a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Zone {
    /// What has just come out.
    Call,
    /// The largest place.
    Centre,
    /// What is played for.
    Stakes,
    /// The players' own things: all of them, or none if they do not fit.
    Crowd,
    /// How the players stand, where there is room.
    Standings,
}

/// A win in the course of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cheer {
    pub headline: Text,
    pub detail: Text,
    /// What it was won with.
    pub panel: Option<Panel>,
    /// Whether the viewer is among the winners.
    pub own: bool,
}

/// The answer to a claim.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ruling {
    pub valid: bool,
    pub headline: Text,
    pub reasons: Vec<Text>,
    /// What was judged.
    pub panel: Panel,
    /// What the speaker can do about it.
    pub offers: Vec<Form>,
}

impl Ruling {
    /// The ruling in words alone.
    pub fn lines(&self) -> Vec<Text> {
        let lines = std::iter::once(&self.headline).chain(&self.reasons);
        lines.cloned().collect()
    }
}
