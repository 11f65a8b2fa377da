//! Opening games: a new one with its record and its bots, or a saved one, to play on or to look at.

use std::path::{Path, PathBuf};

use super::bot::{Bot, BotCommand};
use super::store::{self, Journal};
use crate::app::session::Launch;
use crate::app::stats::GameResult;
use crate::app::{AnyTable, Problem, Session, Text, Words, text};
use crate::engine::{Record, parallel};
use crate::games;

/// Where a game is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Save {
    InDataFolder,
    To(PathBuf),
    Nowhere,
}

/// A game ready for a room.
pub struct OpenGame {
    pub session: Session,
    pub resources: Resources,
}

/// What a game holds of the operating system.
#[derive(Default)]
pub struct Resources {
    /// Whether a game without a journal gets one in the data folder.
    pub saves: bool,
    pub journal: Option<Journal>,
    pub bots: Vec<Bot>,
}

impl OpenGame {
    /// `bots` has a command for each `bot` seat.
    pub fn start(launch: &Launch, save: Save, bots: &[BotCommand]) -> Result<OpenGame, Problem> {
        OpenGame::of(launch.open()?, save, bots)
    }

    /// A new game without bots, saved in the data folder.
    pub fn saved(session: Session) -> Result<OpenGame, Problem> {
        OpenGame::of(session, Save::InDataFolder, &[])
    }

    /// A new game that is ready.
    pub fn of(session: Session, save: Save, bots: &[BotCommand]) -> Result<OpenGame, Problem> {
        let resources = Resources {
            saves: save != Save::Nowhere,
            bots: Bot::start_all(session.players(), bots)?,
            journal: match save {
                Save::To(path) => Some(Journal::create(&path)?),
                _ => None,
            },
        };
        Ok(OpenGame { session, resources })
    }

    /// Goes on with the game saved at `path`.
    pub fn resume(path: &Path, words: Words, bots: &[BotCommand]) -> Result<OpenGame, Problem> {
        let (record, journal) = Journal::reopen(path)?;
        let mut notices = Vec::new();
        let table = replay(path, &record, words, &mut notices)?;
        let unwritable = |Problem(cause)| notices.push(text!("record-not-saved", cause = cause));
        let resources = Resources {
            saves: true,
            journal: journal.map_err(unwritable).ok(),
            bots: Bot::start_all(table.players(), bots)?,
        };
        let session = Session::resume(record, table, notices);
        Ok(OpenGame { session, resources })
    }
}

/// Replays the record at `path` for looking at.
pub fn open_record(
    path: &Path,
    words: Words,
    notices: &mut Vec<Text>,
) -> Result<(Record, Box<dyn AnyTable>), Problem> {
    let record = store::read_record(path)?;
    let table = replay(path, &record, words, notices)?;
    Ok((record, table))
}

/// The same as a session, which holds any notices.
pub fn open_session(path: &Path, words: Words) -> Result<Session, Problem> {
    let mut notices = Vec::new();
    let (record, table) = open_record(path, words, &mut notices)?;
    Ok(Session::resume(record, table, notices))
}

fn replay(
    path: &Path,
    record: &Record,
    words: Words,
    notices: &mut Vec<Text>,
) -> Result<Box<dyn AnyTable>, Problem> {
    if record.was_torn() {
        notices.push(text!("record-torn", file = path));
    }
    games::replay(record, words, notices).map_err(|problem| problem.in_file(path))
}

/// The unfinished game that was played last, among the latest `depth` records.
pub fn latest_unfinished(depth: usize) -> Option<(PathBuf, Box<dyn AnyTable>)> {
    store::records().into_iter().take(depth).find_map(|path| {
        let (_, table) = open_record(&path, Words::Unneeded, &mut Vec::new()).ok()?;
        table.outcome().is_none().then_some((path, table))
    })
}

/// The finished games in the data folder, each for the first person at its table, and a notice for each damaged record.
pub fn finished_games() -> (Vec<(PathBuf, GameResult)>, Vec<Text>) {
    let mut files = store::records();
    files.sort();
    let read = |index: usize| {
        let session = open_session(&files[index], Words::Unneeded)?;
        let person = session.humans().first().copied();
        Ok(person.and_then(|seat| GameResult::of(&session, seat)))
    };
    let (mut games, mut notices) = (Vec::new(), Vec::new());
    for (read, file) in parallel::map(files.len(), read).into_iter().zip(files) {
        match read {
            Ok(result) => games.extend(result.map(|result| (file, result))),
            Err(Problem(cause)) => notices.push(text!("stats-passed-over", cause = cause)),
        }
    }
    (games, notices)
}
