//! `--bot-log`: every line that bots are sent and that they answer.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::files;
use crate::app::{Lang, Problem, Text};
use crate::engine::Seat;

const OPENING: &str = "game ";

/// Bots on several threads share it, so each line names its game.
#[derive(Debug)]
pub struct BotLog {
    path: PathBuf,
    /// After a failure to write, the failure.
    file: Mutex<Result<File, Problem>>,
}

impl BotLog {
    /// It replaces no file but another log.
    pub fn create(path: &Path) -> Result<BotLog, Problem> {
        files::check_replaceable(path, OPENING)?;
        let file = File::create(path).map_err(|error| Problem::writing(path, &error))?;
        Ok(BotLog {
            path: path.to_owned(),
            file: Mutex::new(Ok(file)),
        })
    }

    /// Writes at once, so that a game can be followed as it goes.
    pub fn note(&self, game: u64, seat: Seat, arrow: char, line: &str) {
        let line = Text::plain(line).render(Lang::English);
        let entry = format!("{OPENING}{game} seat {} {arrow} {line}\n", seat.number());
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        if let Ok(open) = &mut *file
            && let Err(error) = open.write_all(entry.as_bytes())
        {
            *file = Err(Problem::writing(&self.path, &error));
        }
    }

    /// Whether every line was written.
    pub fn check(&self) -> Result<(), Problem> {
        let file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.as_ref().map(drop).map_err(Problem::clone)
    }
}
