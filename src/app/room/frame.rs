//! The state of a room as one client may know it.

use serde::Serialize;

use super::context::{ClientContext, Waiting};
use super::daily::DailyFrame;
use super::practising::ExerciseFrame;
use super::{Client, Pace, Place, Room};
use crate::app::scene::Scene;
use crate::app::session::{Entry, Next};
use crate::app::{Family, Session, Text, Viewer};
use crate::engine::{By, Mode, Role, Seat, Verdict};

/// A larger room is told how many play, and not who.
const NAMED_PLAYERS: usize = 12;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    #[serde(flatten)]
    pub(super) room: Common,
    pub(super) host: bool,
    /// The seats that the client holds.
    pub(super) seats: Vec<Seat>,
    /// `None` while the room waits for its people.
    pub table: Option<TableFrame>,
}

/// What is the same for every device.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Common {
    game: &'static str,
    family: Family,
    title: Text,
    mode: Mode,
    /// Whether the game has decisions, and so moves that a player may want back.
    decisions: bool,
    players: Vec<PlayerStatus>,
    player_count: usize,
    /// Whether a newcomer can have a seat by giving a name.
    open: bool,
    /// Whether the host can hand seats from one device to another.
    guest_seats: bool,
    /// Whether hints and undo are allowed, where they are the host's to allow.
    coaching: Option<bool>,
    pace: Pace,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayerStatus {
    name: Text,
    role: Role,
    free: bool,
    /// Whether the seat's device has left.
    away: bool,
    moving: bool,
    /// Whether they have asked for another game.
    rematch: bool,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableFrame {
    pub stamp: String,
    pub position: usize,
    pub phase: Phase,
    /// Whose view this is.
    pub seat: Option<Seat>,
    pub asked: bool,
    /// Whether the others at this device must look away.
    pub private: bool,
    pub scene: Scene,
    /// The prompt's question for someone who points. The page's transport fills it in.
    pub question: Option<Text>,
    /// The rules in force, until somebody has done something.
    pub goal: Vec<Text>,
    /// What has happened since the last frame.
    pub news: Vec<News>,
    /// Whether earlier news is to be forgotten.
    pub retold: bool,
    pub conflict: Vec<Disputed>,
    pub verdict: Option<Verdict>,
    pub failure: Option<Text>,
    pub can: Abilities,
    /// Whether a hint should be shown unasked, as at a real table.
    pub advise: bool,
    pub exercise: Option<ExerciseFrame>,
    pub daily: Option<DailyFrame>,
    /// Where retold news becomes new to its reader.
    #[serde(skip)]
    pub unread_from: usize,
    /// The person who must take the device over before the game goes on.
    #[serde(skip)]
    pub pass_to: Option<Text>,
    /// The computer whose turn it is.
    #[serde(skip)]
    pub thinking: Option<Text>,
}

/// The sentences that tell of one move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string[]"))]
#[serde(transparent)]
pub struct News {
    #[serde(skip)]
    pub position: usize,
    pub sentences: Vec<Text>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    Automatic,
    People,
    Conflict,
    Over,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Disputed {
    #[serde(flatten)]
    pub entry: Entry,
    /// Whether this client may correct it.
    pub yours: bool,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Abilities {
    pub hint: bool,
    pub undo: bool,
    pub review: bool,
    pub correct: bool,
}

impl Room {
    /// What every device is sent. `moving` are the seats that the game waits for.
    pub(super) fn common(&self, moving: &[Seat]) -> Common {
        let (places, present) = (&self.config.places[..], self.present());
        // Nobody takes part in a sitting but its host.
        let places = if self.is_sitting() { &[] } else { places };
        let named = if places.len() <= NAMED_PLAYERS {
            places.len()
        } else {
            0
        };
        let seated = |(seat, (place, name)): (usize, (&Place, Text))| PlayerStatus {
            name,
            role: place.player.role,
            free: place.is_free(),
            rematch: self.rematch.contains(&Seat(seat)),
            away: place
                .holder
                .is_some_and(|holder| !present.contains(&holder)),
            // At a real table nobody waits for a guest.
            moving: moving.contains(&Seat(seat))
                && (self.is_host(place.holder) || !self.is_assisted()),
        };
        Common {
            game: self.info.name,
            family: self.info.family,
            title: self.info.title(),
            mode: self.config.mode,
            decisions: self.info.decisions,
            players: places
                .iter()
                .zip(self.names(named))
                .enumerate()
                .map(seated)
                .collect(),
            player_count: places.len(),
            open: self.is_open(),
            guest_seats: self.has_guest_seats(),
            coaching: (self.info.decisions && (self.session.is_none() || self.is_between_people()))
                .then_some(self.config.coaching),
            pace: self.autoplay.pace,
        }
    }

    pub(super) fn table_frame(
        &self,
        session: &Session,
        waiting: &Waiting,
        client: &Client,
        context: &ClientContext,
        news: Vec<News>,
    ) -> TableFrame {
        let (speaker, viewer, next) = (context.speaker, context.viewer, &waiting.next);
        let (assisted, asked) = (self.is_assisted(), context.asked.is_some());
        let (phase, conflict, standing) = match next {
            Next::Automatic => (Phase::Automatic, &[][..], None),
            Next::People(_) => (Phase::People, &[][..], None),
            // A real table's entries hold its host's secrets, such as a hand of cards.
            Next::Conflict(_) if assisted && !speaker.host => (Phase::Conflict, &[][..], None),
            Next::Conflict(entries) => (Phase::Conflict, &entries[..], None),
            Next::Over(outcome) => (
                Phase::Over,
                &[][..],
                speaker.seat.and_then(|seat| outcome.standings.get(seat.0)),
            ),
        };
        let mut scene = self.pacing.scene(session, viewer);
        scene.tools.retain(|tool| speaker.host || !tool.host_only);
        // Where a crowd can come, a game may leave the host's tools out of the players' scenes.
        let lacks_tools = || !scene.tools.iter().any(|tool| tool.host_only);
        if speaker.host && viewer.seat.is_some() && self.is_open() && lacks_tools() {
            let tools = session.scene(Viewer::SPECTATOR).tools.into_iter();
            scene.tools.extend(tools.filter(|tool| tool.host_only));
        }
        scene.pause.take_if(|_| phase != Phase::Automatic);
        if !asked {
            (scene.prompt, scene.cue) = (None, None);
        }
        let can = Abilities {
            hint: self.check_hint(next, context).is_ok(),
            undo: self.check_undo(session, context).is_ok(),
            review: self.check_review(session, next, context).is_ok(),
            correct: speaker.host && assisted,
        };
        let name = |seat| session.names(Viewer::SPECTATOR).name(seat);
        let disputed = |entry: &Entry| Disputed {
            entry: entry.clone(),
            yours: context.may_correct(entry),
        };
        TableFrame {
            stamp: self.stamp(session, speaker.seat),
            position: session.position(),
            phase,
            seat: viewer.seat,
            asked,
            private: self.info.hidden_views
                && !assisted
                && context.seats.len() > 1
                && viewer.seat.is_some(),
            scene,
            question: None,
            goal: match session.has_begun() {
                true => Vec::new(),
                false => session.table().after(0).news(viewer),
            },
            news,
            retold: client.heard.is_none(),
            conflict: conflict.iter().map(disputed).collect(),
            verdict: standing.map(|standing| standing.verdict),
            failure: self.autoplay.failure.clone(),
            // Nobody needs advice on what the dice showed.
            advise: assisted && can.hint && context.asked != Some(By::Chance),
            can,
            exercise: None,
            daily: self.daily_frame(session),
            unread_from: client.unread_from.unwrap_or(session.position()),
            pass_to: context.pass_to.map(name),
            thinking: session.computer_to_move().map(|(seat, _)| name(seat)),
        }
    }
}
