//! The state of a room as one device may know it.

use serde::Serialize;

use super::Room;
use super::stance::{Stance, Waiting};
use crate::app::scene::{Scene, Widget};
use crate::app::session::{Entry, Next};
use crate::app::{Family, Session, Text};
use crate::engine::{Mode, Role, Seat, Verdict};
use crate::front::server::charter::Place;
use crate::front::server::protocol::Pace;
use crate::front::server::wording;

/// A larger room is told how many play, and not who.
const NAMED_PLAYERS: usize = 12;

#[derive(Debug, Serialize)]
pub struct Frame<'a> {
    #[serde(flatten)]
    pub(super) room: &'a Common,
    pub(super) host: bool,
    /// The seats that the device holds.
    pub(super) seats: Vec<Seat>,
    /// `None` while the room waits for its people.
    pub(super) table: Option<TableFrame>,
}

/// What is the same for every device.
#[derive(Debug, Serialize)]
pub(super) struct Common {
    game: &'static str,
    family: Family,
    title: Text,
    mode: Mode,
    players: Vec<Seated>,
    player_count: usize,
    /// Whether a newcomer can have a seat by giving a name.
    open: bool,
    /// Whether the host can hand seats from one device to another.
    guest_seats: bool,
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
pub(super) struct TableFrame {
    stamp: String,
    position: usize,
    phase: Phase,
    /// Whose view this is.
    seat: Option<Seat>,
    asked: bool,
    /// Whether the others at this device must look away.
    private: bool,
    scene: Scene,
    /// The prompt's question for someone who points, where the scene's is worded for typing.
    question: Option<Text>,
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

impl Room {
    /// What every device is sent. `moving` are the seats that the game waits for.
    pub(super) fn common(&self, moving: &[Seat]) -> Common {
        let (places, present) = (&self.charter.places, self.present());
        let named = if places.len() <= NAMED_PLAYERS {
            places.len()
        } else {
            0
        };
        let seated = |(seat, (place, name)): (usize, (&Place, Text))| Seated {
            name,
            role: place.player.role,
            free: place.is_free(),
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
            mode: self.charter.mode,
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
                .then_some(self.charter.coaching),
            pace: self.autoplay.pace,
        }
    }

    pub(super) fn table_frame(
        &self,
        session: &Session,
        waiting: &Waiting,
        stance: &Stance,
        news: Vec<Vec<Text>>,
        retold: bool,
    ) -> TableFrame {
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
        for panel in &mut scene.panels {
            if let Widget::Note { text } = &mut panel.widget {
                *text = wording::for_the_page(std::mem::take(text));
            }
        }
        if !asked {
            (scene.prompt, scene.cue) = (None, None);
        }
        let assisted = self.is_assisted();
        // A real table's entries hold its host's secrets, such as a hand of cards.
        let conflict = if assisted && !speaker.host {
            &[]
        } else {
            conflict
        };
        let may_undo = if assisted {
            speaker.host
        } else {
            let takes_part = speaker.host || !stance.seats.is_empty();
            takes_part && self.info.decisions && self.allows_coaching()
        };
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
            question: scene
                .prompt
                .as_ref()
                .and_then(|prompt| wording::reworded(&prompt.question)),
            scene,
            news,
            retold,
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
                undo: may_undo && session.can_undo(stance.undoer(session)),
                review: phase == Phase::Over && !stance.seats.is_empty() && session.can_review(),
                correct: speaker.host && assisted,
            },
        }
    }
}
