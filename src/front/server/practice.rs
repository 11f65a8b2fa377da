//! Practice for one device, which names its games by its rooms and its tokens.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Deserialize;

use super::history::{HeldGame, held_games};
use crate::app::practice::{DailyTry, Day, Sitting, learner, open_daily};
use crate::app::room::{Entropy, Pacing, Room, Token};
use crate::app::{Lang, Problem, Session, Words, text};
use crate::engine::Seat;
use crate::front::page::practice::{self as page, Start, Today, check_own};
use crate::games;
use crate::native::practice;
use crate::native::records::open_session;
use crate::native::reviewed::Keep;

/// One request reviews for this long, and at least one game. The page asks again while any game is left.
const REVIEWING_TIME: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
pub struct Asking {
    rooms: Vec<(String, Token)>,
    /// The date where the device is.
    today: Day,
    /// Whether to wait for new games to be reviewed.
    #[serde(default)]
    pub review: bool,
}

#[derive(Deserialize)]
pub struct Starting {
    #[serde(flatten)]
    asking: Asking,
    start: Start,
}

fn tries(games: &[HeldGame]) -> Vec<DailyTry> {
    let of = |held: &HeldGame| DailyTry::of(&held.id, &held.session);
    games.iter().filter_map(of).collect()
}

/// Those that can be practised, the latest first.
fn records(games: &[HeldGame]) -> Vec<(PathBuf, Option<Seat>)> {
    let of = |held: &HeldGame| {
        let seat = learner(&held.session, &held.seats)?;
        (held.session.has_begun()).then(|| (held.file.clone(), Some(seat)))
    };
    let mut records: Vec<_> = games.iter().filter_map(of).collect();
    records.sort_by(|(a, _), (b, _)| b.cmp(a));
    records
}

pub fn today(asking: &Asking) -> Today {
    let (games, deadline) = (held_games(&asking.rooms), Instant::now() + REVIEWING_TIME);
    let study = practice::study(&records(&games), Keep::Results, |round| {
        asking.review && (round.done == 0 || Instant::now() < deadline)
    });
    page::today(asking.today, &tries(&games), &study)
}

impl Starting {
    /// The room, with a new token for its host.
    pub fn into_room(self, lang: Lang, mut entropy: Entropy) -> Result<Room, Problem> {
        let (games, today) = (held_games(&self.asking.rooms), self.asking.today);
        let host = entropy.token();
        let own_game = |room: &str, position| -> Result<Session, Problem> {
            let held = games.iter().find(|held| held.id == room);
            let held = held.ok_or_else(|| text!("web-no-such-room"))?;
            check_own(&held.session, &held.seats, position)?;
            open_session(&held.file, Words::AsRecorded)
        };
        let for_game = |session: Session| {
            let entry = games::find(session.info().name)?;
            Ok(Room::for_game(entry, session, host, entropy))
        };
        let for_sitting = |sitting| Room::for_sitting(sitting, Pacing::PAGE, host);
        match self.start {
            Start::Daily { game } => {
                let (entry, earlier) = (games::find(&game)?, tries(&games));
                for_game(open_daily(entry, lang, (today, today), &earlier)?)
            }
            Start::PlayOn { room, position } => {
                for_game(own_game(&room, position)?.continued_from(position)?)
            }
            Start::Retry { room, position } => {
                Sitting::retry(&own_game(&room, position)?, position).map(for_sitting)
            }
            Start::Sitting => {
                let study = practice::study(&records(&games), Keep::Results, practice::patience());
                practice::sitting(study, today, None, lang).map(for_sitting)
            }
        }
    }
}
