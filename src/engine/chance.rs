//! Chance that repeats: every draw follows from a seed and a key, by methods that never change.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Names one occasion of chance, such as the second roll of a seat's fifth turn.
///
/// Keys do not depend on earlier decisions, so two strategies meet the same dice and undo never re-rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    label: u64,
    parts: [u32; 4],
}

impl Key {
    /// A key from a label and up to four numbers.
    pub fn new<const N: usize>(label: &str, numbers: [usize; N]) -> Key {
        const { assert!(N <= 4, "a key holds at most four numbers") };
        let mut parts = [0; 4];
        for (part, number) in parts.iter_mut().zip(numbers) {
            *part = number as u32;
        }
        Key {
            label: fnv1a(label.as_bytes()),
            parts,
        }
    }
}

/// The 64-bit FNV-1a hash, which is the same on every platform.
pub(crate) fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3)
    })
}

/// A stream of random numbers.
#[derive(Clone, Debug)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    /// The stream for `key` in the game with this `seed`.
    pub fn new(seed: u64, key: Key) -> Chance {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&seed.to_le_bytes());
        bytes[8..16].copy_from_slice(&key.label.to_le_bytes());
        for (slot, part) in bytes[16..].chunks_exact_mut(4).zip(key.parts) {
            slot.copy_from_slice(&part.to_le_bytes());
        }
        Chance(ChaCha8Rng::from_seed(bytes))
    }

    /// The seed of game number `index` in a series.
    pub(crate) fn game_seed(seed: u64, index: u64) -> u64 {
        let halves = [index as u32 as usize, (index >> 32) as usize];
        Chance::new(seed, Key::new("game", halves)).bits()
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, each equally likely; 0 when `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        if bound == 0 {
            return 0;
        }
        // The lowest values are rejected, so that what remains is a whole multiple of the bound.
        let rejected = bound.wrapping_neg() % bound;
        loop {
            let bits = self.bits();
            if bits >= rejected {
                return bits % bound;
            }
        }
    }

    /// An index into something of length `len`.
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    /// The face of a die, 1 to 6.
    pub fn die(&mut self) -> u8 {
        1 + self.below(6) as u8
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    /// Puts `items` in random order, by Fisher and Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use std::collections::HashMap;
    use std::hash::Hash;

    use super::*;

    /// Fails unless `samples` cover `outcomes` values evenly, by a chi-squared test at five deviations.
    pub(crate) fn assert_uniform<T: Eq + Hash>(
        outcomes: usize,
        samples: impl IntoIterator<Item = T>,
    ) {
        let mut counts: HashMap<T, f64> = HashMap::new();
        for sample in samples {
            *counts.entry(sample).or_default() += 1.0;
        }
        assert_eq!(counts.len(), outcomes, "different outcomes seen");
        let expected = counts.values().sum::<f64>() / outcomes as f64;
        let chi_squared: f64 = counts
            .values()
            .map(|count| (count - expected).powi(2) / expected)
            .sum();
        let freedom = outcomes as f64 - 1.0;
        assert!(
            chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(),
            "chi-squared is {chi_squared}"
        );
    }

    #[test]
    fn dice_are_uniform_across_seeds_and_keys() {
        assert_uniform(
            6,
            (0..30_000).map(|seed| Chance::new(seed, Key::new("roll", [])).die()),
        );
        assert_uniform(
            6,
            (0..30_000).map(|turn| Chance::new(1, Key::new("roll", [0, turn])).die()),
        );
    }

    #[test]
    fn shuffles_are_uniform() {
        let mut chance = Chance::new(7, Key::new("deck", []));
        let orders = (0..24_000).map(|_| {
            let mut cards = [1, 2, 3, 4];
            chance.shuffle(&mut cards);
            cards
        });
        assert_uniform(24, orders);
    }

    #[test]
    fn a_huge_bound_has_no_modulo_bias() {
        let mut chance = Chance::new(7, Key::new("huge", []));
        assert_uniform(3, (0..9_000).map(|_| chance.below(3 << 62) >> 62));
    }
}
