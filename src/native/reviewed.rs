//! What a review finds in a record, worked out once and remembered: that takes far longer than reading the record.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{files, store};
use crate::engine::Seat;

/// How many more records are reviewed for [`Keep::AndGoOn`].
const REVIEWED_AFTERWARDS: usize = 20;

pub trait Reviewed: Clone + Serialize + DeserializeOwned + Send + 'static {
    /// The cache's name in the data folder. It can be deleted.
    const FILE: &str;

    /// Without a seat, the record's own people are meant.
    fn work_out(file: &Path, seat: Option<Seat>) -> Self;
    fn is_current(&self) -> bool;
}

/// What becomes of new results.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    Nothing,
    Results,
    /// Some of the records that were not waited for are reviewed meanwhile, for the next time.
    AndGoOn,
}

/// How far the reviewing of records that were not remembered has come.
pub struct Round<'a, T> {
    pub done: usize,
    pub total: usize,
    pub known: &'a [Option<T>],
}

#[derive(Serialize, Deserialize)]
struct Remembered<T> {
    #[serde(flatten)]
    value: T,
    /// The record's size when it was reviewed, which tells if it has grown since.
    bytes: u64,
}

fn key(file: &Path, seat: Option<Seat>) -> String {
    let name = store::name_of(file);
    seat.map_or(name.clone(), |seat| format!("{name} {}", seat.number()))
}

fn size_of(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |metadata| metadata.len())
}

/// The result for each record. Those not remembered are reviewed in order, for as long as `go_on` says.
pub fn look_up<T: Reviewed>(
    records: &[(PathBuf, Option<Seat>)],
    keep: Keep,
    go_on: impl Fn(Round<T>) -> bool,
) -> Vec<Option<T>> {
    let cache_file = store::home().join(T::FILE);
    let cached = fs::read(&cache_file).unwrap_or_default();
    let mut cache: BTreeMap<String, Remembered<T>> =
        serde_json::from_slice(&cached).unwrap_or_default();
    let remembered = |(file, seat): &(PathBuf, _)| {
        let known = cache.get(&key(file, *seat))?;
        (known.value.is_current() && known.bytes == size_of(file)).then(|| known.value.clone())
    };
    let mut known: Vec<Option<T>> = records.iter().map(remembered).collect();
    let wanted = records.iter().cloned().enumerate();
    let wanted: Vec<_> = wanted.filter(|&(at, _)| known[at].is_none()).collect();
    let (total, mut done) = (wanted.len(), 0);
    let waits = |done, known: &[Option<T>]| done < total && go_on(Round { done, total, known });
    if !waits(done, &known) {
        return known;
    }
    // The thread is left behind when time is up, since one decision can take longer than we may wait.
    let (sender, reviewed) = mpsc::channel();
    thread::spawn(move || {
        wanted.into_iter().try_for_each(|(at, (file, seat))| {
            let (bytes, value) = (size_of(&file), T::work_out(&file, seat));
            let remembered = Remembered { value, bytes };
            sender.send((at, key(&file, seat), remembered)).ok()
        })
    });
    while waits(done, &known) {
        match reviewed.recv_timeout(Duration::from_millis(20)) {
            Ok((at, key, remembered)) => {
                known[at] = Some(remembered.value.clone());
                cache.insert(key, remembered);
                done += 1;
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    // A cache that is lost only costs the time to review again.
    let store = move |cache: &BTreeMap<_, _>| {
        _ = serde_json::to_vec(cache).map(|bytes| files::replace(&cache_file, &bytes));
    };
    if done > 0 && keep != Keep::Nothing {
        store(&cache);
    }
    if keep == Keep::AndGoOn {
        thread::spawn(move || {
            for (_, key, remembered) in reviewed.iter().take(REVIEWED_AFTERWARDS) {
                cache.insert(key, remembered);
                store(&cache);
            }
        });
    }
    known
}
