//! A device's own games: each as a list shows it, and the progress made over all of them.

use serde::Serialize;

use crate::app::scene::{Ending, Stat};
use crate::app::stats::{self, GameResult, Group};
use crate::app::{Family, Session, Text, Viewer};
use crate::engine::{Seat, Verdict};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayedGame {
    game: &'static str,
    family: Family,
    title: Text,
    /// Its preset, the computer's level, or that it is played at a real table.
    variant: Text,
    status: Vec<Stat>,
    ending: Option<Ending>,
    /// Whether anybody has done anything in it. Otherwise it is not worth keeping.
    pub begun: bool,
    over: bool,
    verdict: Option<Verdict>,
}

/// The game in `session`, for a device that holds `seats`.
pub fn summary(session: &Session, seats: &[Seat]) -> PlayedGame {
    let (info, outcome) = (session.info(), session.table().outcome());
    let seat = seats.first().copied().filter(|_| seats.len() == 1);
    let standing = seat.and_then(|seat| outcome.as_ref()?.standings.get(seat.0));
    let scene = session.scene(seat.map_or(Viewer::SPECTATOR, Viewer::alone));
    PlayedGame {
        game: info.name,
        family: info.family,
        title: info.title(),
        variant: session.title(),
        status: scene.status,
        ending: scene.ending,
        begun: session.has_begun(),
        verdict: standing.map(|standing| standing.verdict),
        over: outcome.is_some(),
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    games: Vec<GroupProgress>,
    /// How many games have yet to count towards accuracy.
    ungraded: usize,
}

/// A row of `stats`, with its names.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GroupProgress {
    title: Text,
    variant: Text,
    family: Family,
    best: Option<Text>,
    #[serde(flatten)]
    group: Group,
}

pub fn progress(results: Vec<GameResult>) -> Progress {
    let named = |group: Group| GroupProgress {
        title: group.info.title(),
        variant: group.label(),
        family: group.info.family,
        best: group.best_score.map(Text::figure),
        group,
    };
    Progress {
        ungraded: results.iter().filter(|game| game.needs_grading()).count(),
        games: stats::groups(results).into_iter().map(named).collect(),
    }
}
