//! The games of one device, which it names by its rooms and its tokens.

use std::path::PathBuf;
use std::time::{Duration, Instant, UNIX_EPOCH};

use serde::Serialize;

use super::room_id::RoomId;
use super::{archive, limits};
use crate::app::room::Token;
use crate::app::stats::GameResult;
use crate::app::{Session, Words};
use crate::engine::Seat;
use crate::front::page::history::{self, PlayedGame, Progress};
use crate::native::accuracy;
use crate::native::records::open_session;

/// One request grades for this long, and at least one game. The page asks again while any game is left.
const GRADING_TIME: Duration = Duration::from_secs(1);

#[derive(Serialize)]
pub struct ListedGame {
    id: String,
    /// The room that was asked about. An earlier game of it has an id of its own, and takes the same token.
    room: String,
    /// Milliseconds since 1970.
    updated: u128,
    #[serde(flatten)]
    game: PlayedGame,
}

pub struct HeldGame {
    pub id: String,
    room: String,
    pub file: PathBuf,
    pub seats: Vec<Seat>,
    pub session: Session,
}

/// A game that is gone or damaged is left out: its room says why to whoever opens it.
pub fn held_games(rooms: &[(String, Token)]) -> Vec<HeldGame> {
    let mut waiting: Vec<_> = rooms
        .iter()
        .rev()
        .map(|(room, token)| (room.clone(), room, *token))
        .collect();
    let mut games: Vec<HeldGame> = Vec::new();
    let mut open = |id: String, room, token, waiting: &mut Vec<_>| {
        if games.len() == limits::GAMES_LISTED || games.iter().any(|game| game.id == id) {
            return None;
        }
        let saved = archive::load(id.parse::<RoomId>().ok()?).ok()?;
        waiting.extend(saved.files.earlier.into_iter().map(|id| (id, room, token)));
        let seats = saved.config.seats_of(token);
        let takes_part = !seats.is_empty() || token == saved.config.host;
        let file = archive::record_path(&saved.files.record.filter(|_| takes_part)?);
        let (room, session) = (
            String::clone(room),
            open_session(&file, Words::Unneeded).ok()?,
        );
        games.push(HeldGame {
            id,
            room,
            file,
            seats,
            session,
        });
        Some(())
    };
    while let Some((id, room, token)) = waiting.pop() {
        open(id, room, token, &mut waiting);
    }
    games
}

/// The last played first.
pub fn games(rooms: &[(String, Token)]) -> Vec<ListedGame> {
    let listed = |held: HeldGame| {
        let written = held.file.metadata().and_then(|file| file.modified()).ok()?;
        let game = history::summary(&held.session, &held.seats);
        game.begun.then_some(ListedGame {
            id: held.id,
            room: held.room,
            updated: written.duration_since(UNIX_EPOCH).ok()?.as_millis(),
            game,
        })
    };
    let mut games: Vec<_> = held_games(rooms).into_iter().filter_map(listed).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.updated));
    games
}

pub fn progress(rooms: &[(String, Token)]) -> Progress {
    let result = |held: HeldGame| {
        Some((
            held.file,
            GameResult::of(&held.session, *held.seats.first()?)?,
        ))
    };
    let mut results: Vec<_> = held_games(rooms).into_iter().filter_map(result).collect();
    let deadline = Instant::now() + GRADING_TIME;
    accuracy::fill_in(&mut results, |done, _| {
        done == 0 || Instant::now() < deadline
    });
    history::progress(results.into_iter().map(|(_, result)| result).collect())
}
