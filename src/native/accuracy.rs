//! Each game's accuracy, worked out once and remembered: a review takes far longer than reading a record.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use serde::{Deserialize, Serialize};

use super::records::open_record;
use super::store;
use crate::app::Words;
use crate::app::stats::{Accuracy, GameResult};
use crate::engine::Seat;

#[derive(Serialize, Deserialize)]
struct Remembered {
    #[serde(flatten)]
    accuracy: Accuracy,
    /// The record's size when it was graded, which tells if it has grown since.
    bytes: u64,
}

/// It holds accuracies by [`key`]. It is only a cache, and can be deleted.
fn cache_file() -> PathBuf {
    store::home().join("accuracy.json")
}

fn key(file: &Path, seat: Seat) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    format!("{name} {}", seat.number())
}

fn size_of(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |metadata| metadata.len())
}

/// Gives the games their accuracies. Those not remembered are graded, the last first, for as long as `go_on` says;
/// it is told how many are done, and of how many.
pub fn fill_in(games: &mut [(PathBuf, GameResult)], go_on: impl Fn(usize, usize) -> bool) {
    let cached = fs::read(cache_file()).unwrap_or_default();
    let mut cache: BTreeMap<String, Remembered> =
        serde_json::from_slice(&cached).unwrap_or_default();
    cache.retain(|_, known| known.accuracy.is_current());
    let mut wanted = Vec::new();
    for (index, (file, game)) in games.iter_mut().enumerate().rev() {
        let known = cache.get(&key(file, game.seat));
        game.accuracy = known
            .filter(|known| known.bytes == size_of(file))
            .map(|known| known.accuracy);
        wanted.extend(
            game.needs_grading()
                .then(|| (index, file.clone(), game.seat)),
        );
    }
    let (total, mut done) = (wanted.len(), 0);
    // The thread is left behind when time is up, since one decision can take longer than we may wait.
    let (sender, graded) = mpsc::channel();
    thread::spawn(move || {
        let mut wanted = wanted.into_iter();
        wanted.try_for_each(|(index, file, seat)| sender.send((index, grade(&file, seat))))
    });
    while done < total && go_on(done, total) {
        match graded.recv_timeout(Duration::from_millis(20)) {
            Ok((index, remembered)) => {
                let (file, game) = &mut games[index];
                game.accuracy = Some(remembered.accuracy);
                cache.insert(key(file, game.seat), remembered);
                done += 1;
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    if done > 0 {
        // A cache that is lost, or half written, only costs the time to grade again.
        let _ = serde_json::to_vec(&cache).map(|bytes| fs::write(cache_file(), bytes));
    }
}

fn grade(file: &Path, seat: Seat) -> Remembered {
    let bytes = size_of(file);
    let opened = open_record(file, Words::AsRecorded, &mut Vec::new()).ok();
    let accuracy = Accuracy::grade(opened.as_ref().map(|(_, table)| &**table), seat);
    Remembered { accuracy, bytes }
}
