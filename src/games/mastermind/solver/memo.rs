//! Remembers what is known of each set, within a limit on memory.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::floor::Attempts;
use crate::games::mastermind::space::{Id, Space};

/// A total that no strategy reaches: that of a set that the attempts left cannot cover.
pub(super) const IMPOSSIBLE: u32 = 1 << 30;

/// Enough that threads seldom meet, and that a table's growth is a small step in memory.
const SHARDS: usize = 256;

/// What is known of the least total of guesses that finds every secret of a set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cost {
    pub total: u32,
    /// The worst case of some strategy with this total; 0 if the total is only a lower bound.
    pub worst: u8,
}

impl Cost {
    pub fn exactly(total: u32, worst: u8) -> Self {
        Self { total, worst }
    }

    pub fn at_least(total: u32) -> Self {
        Self {
            total: total.min(IMPOSSIBLE),
            worst: 0,
        }
    }

    pub fn is_exact(self) -> bool {
        self.worst > 0
    }

    /// The same knowledge, once all `size` secrets must be found within `attempts`.
    pub fn within(self, size: usize, attempts: Attempts) -> Self {
        if u64::from(self.total) > size as u64 * u64::from(attempts) {
            Self::at_least(IMPOSSIBLE)
        } else if u32::from(self.worst) > attempts {
            Self::at_least(self.total)
        } else {
            self
        }
    }

    /// Takes in a further fact, and returns by how much the total rose.
    pub fn learn(&mut self, other: Self) -> u32 {
        let before = self.total;
        *self = self.or(other);
        self.total - before
    }

    /// The more telling of two facts about one set.
    pub fn or(self, other: Self) -> Self {
        if other.is_exact() || (!self.is_exact() && other.total > self.total) {
            other
        } else {
            self
        }
    }
}

/// Names a set by the sum of its codes' 128-bit scrambles. Among 10¹⁰ sets, the odds that any
/// two share a key are below 10⁻¹⁸.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key([u64; 2]);

impl Key {
    pub fn within(self, attempts: Attempts) -> Self {
        self.plus(scramble(1 << 32 | u64::from(attempts)))
    }

    fn plus(self, Self([low, high]): Self) -> Self {
        Self([self.0[0].wrapping_add(low), self.0[1].wrapping_add(high)])
    }
}

impl std::hash::Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0[0]);
    }
}

/// Each code's scramble.
pub(super) struct Keys(Vec<Key>);

impl Keys {
    pub fn new(space: &Space) -> Self {
        Self((0..space.len() as u64).map(scramble).collect())
    }

    pub fn of(&self, set: &[Id]) -> Key {
        set.iter()
            .fold(Key([0; 2]), |key, &id| key.plus(self.0[id as usize]))
    }
}

/// Two outputs of SplitMix64.
fn scramble(value: u64) -> Key {
    Key([1, 2].map(|half| {
        let mut bits = (2 * value + half).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }))
}

/// Keys are scrambled already.
#[derive(Default)]
struct KeepBits(u64);

impl Hasher for KeepBits {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .iter()
            .fold(self.0, |bits, &byte| bits << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = bits;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[derive(Clone, Copy)]
struct Note {
    total: u32,
    worst: u8,
    /// The set's size, capped: small sets are the cheapest to forget.
    size: u8,
}

type Shard = HashMap<Key, Note, BuildHasherDefault<KeepBits>>;

pub(super) struct Memo {
    keys: Keys,
    shards: Vec<Mutex<Shard>>,
    notes_per_shard: usize,
}

impl Memo {
    pub fn new(space: &Space, bytes: u64) -> Self {
        // A table has a power of two of slots, each with a control byte, and fills 7 in 8.
        let slots = (bytes / (SHARDS * (size_of::<(Key, Note)>() + 1)) as u64).clamp(16, 1 << 30);
        Self {
            keys: Keys::new(space),
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            notes_per_shard: (1 << slots.ilog2()) / 8 * 7,
        }
    }

    pub fn key(&self, set: &[Id]) -> Key {
        self.keys.of(set)
    }

    pub fn get(&self, key: Key) -> Option<Cost> {
        self.shard(key).get(&key).map(|note| Cost {
            total: note.total,
            worst: note.worst,
        })
    }

    pub fn put(&self, key: Key, size: usize, cost: Cost) {
        let mut shard = self.shard(key);
        if shard.len() >= self.notes_per_shard {
            forget_smaller_half(&mut shard);
        }
        let size = u8::try_from(size).unwrap_or(u8::MAX);
        let note = shard.entry(key).or_insert(Note {
            total: 0,
            worst: 0,
            size,
        });
        let Cost { total, worst } = Cost {
            total: note.total,
            worst: note.worst,
        }
        .or(cost);
        *note = Note { total, worst, size };
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        self.shards[key.0[1] as usize % SHARDS]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Refills the table, since removing in place leaves tombstones that would make it grow.
fn forget_smaller_half(shard: &mut Shard) {
    let mut notes: Vec<_> = shard.drain().collect();
    let half = notes.len() / 2;
    notes.select_nth_unstable_by_key(half, |(key, note)| (note.size, key.0));
    shard.extend(notes.drain(half..));
}
