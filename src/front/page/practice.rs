//! Practice as the page sees it: what today holds, and what can be started.

use serde::{Deserialize, Serialize};

use crate::app::practice::{DailyStanding, DailyTry, Day, Study};
use crate::app::{CatalogueEntry, Family, Problem, Session, Text, text};
use crate::engine::{By, Seat};
use crate::games;

/// What the page may start. A `room` is one of the device's games, and `position` that of a decision in its review.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Start {
    Daily { game: String },
    PlayOn { room: String, position: usize },
    Sitting,
    Retry { room: String, position: usize },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Today {
    games: Vec<TodaysGame>,
    due: usize,
    /// How many games have yet to be searched for mistakes.
    ungraded: usize,
    due_words: Text,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TodaysGame {
    game: &'static str,
    family: Family,
    title: Text,
    done: bool,
    streak: u32,
    /// Whether it is done or begun, and the streak.
    words: Text,
    /// The try to open in place of a new one.
    room: Option<String>,
}

/// `tries` are named by their rooms.
pub fn today(day: Day, tries: &[DailyTry], study: &Study) -> Today {
    let game = |entry: &dyn CatalogueEntry| {
        let info = entry.info();
        let standing = DailyStanding::of(tries, info.name, day);
        TodaysGame {
            game: info.name,
            family: info.family,
            title: info.title(),
            done: standing.is_done(),
            streak: standing.streak,
            words: standing.words(),
            room: standing.record().map(String::from),
        }
    };
    Today {
        games: games::dailies().map(game).collect(),
        due: study.due(day).len(),
        ungraded: study.ungraded,
        due_words: study.words(day),
    }
}

/// A device goes back only to what its review shows: its own decisions in a game that is over.
pub fn check_own(session: &Session, seats: &[Seat], position: usize) -> Result<(), Problem> {
    let table = session.table();
    table.outcome().ok_or_else(|| text!("table-review-later"))?;
    match table.typed_move(position).map(|typed| typed.by) {
        Some(By::Seat(seat)) if session.info().decisions && seats.contains(&seat) => Ok(()),
        _ => Err(Problem(text!("practice-no-such-decision"))),
    }
}
