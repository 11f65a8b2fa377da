//! The accuracy of each finished game.

use std::path::{Path, PathBuf};

use super::records::open_record;
use super::reviewed::{Keep, Reviewed, look_up};
use crate::app::Words;
use crate::app::stats::{Accuracy, GameResult};
use crate::engine::Seat;

impl Reviewed for Accuracy {
    const FILE: &str = "accuracy.json";

    fn work_out(file: &Path, seat: Option<Seat>) -> Accuracy {
        let opened = open_record(file, Words::AsRecorded, &mut Vec::new()).ok();
        let table = opened.as_ref().map(|(_, table)| &**table);
        Accuracy::grade(table, seat.unwrap_or(Seat(0)))
    }

    fn is_current(&self) -> bool {
        Accuracy::is_current(self)
    }
}

/// Gives the games their accuracies. Those not remembered are graded, the last first, for as long as `go_on` says;
/// it is told how many are done, and of how many.
pub fn fill_in(games: &mut [(PathBuf, GameResult)], go_on: impl Fn(usize, usize) -> bool) {
    let games = games.iter_mut().rev();
    let (records, games): (Vec<_>, Vec<_>) = games
        .filter(|(_, game)| game.needs_grading())
        .map(|(file, game)| ((file.clone(), Some(game.seat)), game))
        .unzip();
    let found = look_up(&records, Keep::Results, |round| {
        go_on(round.done, round.total)
    });
    for (game, accuracy) in games.into_iter().zip(found) {
        game.accuracy = accuracy;
    }
}
