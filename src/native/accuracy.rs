//! Each game's accuracy, worked out once and remembered: a review takes far longer than reading a record.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use serde::{Deserialize, Serialize};

use super::records::open_record;
use super::stats::Finished;
use super::store;
use crate::app::Words;
use crate::engine::{Budget, Seat};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Accuracy {
    accurate: usize,
    decisions: usize,
    /// The record's size when it was graded, which tells if it has grown since.
    bytes: u64,
}

impl Accuracy {
    /// The share of accurate decisions in these games, if they had any.
    pub fn share(games: impl Iterator<Item = Accuracy>) -> Option<f64> {
        let (accurate, decisions) = games.fold((0, 0), |sum, game| {
            (sum.0 + game.accurate, sum.1 + game.decisions)
        });
        (decisions > 0).then(|| accurate as f64 / decisions as f64)
    }
}

/// Accuracies by the record's file name. The file that holds them is only a cache, and can be deleted.
#[derive(Default, Serialize, Deserialize)]
pub struct Grades(BTreeMap<String, Accuracy>);

fn cache_file() -> PathBuf {
    store::home().join("accuracy.json")
}

fn name_of(file: &Path) -> String {
    file.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn size_of(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |metadata| metadata.len())
}

impl Grades {
    pub fn load() -> Grades {
        fs::read(cache_file())
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default()
    }

    pub fn of(&self, game: &Finished) -> Option<Accuracy> {
        self.0.get(&name_of(&game.file)).copied()
    }

    /// Grades the games that need it, latest first, until `watch` is cancelled. Returns how many are left.
    pub fn catch_up(&mut self, games: &[Finished], watch: &Budget) -> usize {
        let is_graded = |game: &Finished| {
            self.of(game)
                .is_some_and(|known| known.bytes == size_of(&game.file))
        };
        let wanted = games
            .iter()
            .rev()
            .filter(|game| game.info.decisions && !game.info.is_timed() && !is_graded(game));
        let wanted: Vec<(PathBuf, Seat)> =
            wanted.map(|game| (game.file.clone(), game.seat)).collect();
        let (total, mut done) = (wanted.len(), 0);
        // The thread is left behind when time is up, since one decision can take longer than we may wait.
        let (sender, graded) = mpsc::channel();
        thread::spawn(move || {
            wanted
                .iter()
                .try_for_each(|(file, seat)| sender.send((name_of(file), grade(file, *seat))))
        });
        while done < total && !watch.is_cancelled() {
            match graded.recv_timeout(Duration::from_millis(20)) {
                Ok((name, accuracy)) => {
                    self.0.insert(name, accuracy);
                    done += 1;
                    watch.report_steps(done as u64, total as u64);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        if done > 0 {
            // A cache that is lost, or half written, only costs the time to grade again.
            let _ = serde_json::to_vec(self).map(|bytes| fs::write(cache_file(), bytes));
        }
        total - done
    }
}

fn grade(file: &Path, seat: Seat) -> Accuracy {
    let bytes = size_of(file);
    let table = open_record(file, Words::AsRecorded, &mut Vec::new());
    let decisions = table
        .map(|(_, table)| table.review(&[seat], &Budget::unlimited()).decisions)
        .unwrap_or_default();
    let accurate = decisions
        .iter()
        .filter(|decision| decision.grade.is_accurate())
        .count();
    Accuracy {
        accurate,
        decisions: decisions.len(),
        bytes,
    }
}
