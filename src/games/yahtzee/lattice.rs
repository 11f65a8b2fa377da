//! The 462 sets of up to five dice, linked to those with one die more or less.
//!
//! Rolling several dice is rolling one at a time, and choosing what to keep is dropping one at
//! a time. So an average over all rolls and a maximum over all keeps each cost one pass over
//! these 1,260 links.

use std::{ops::Range, sync::LazyLock};

use rustc_hash::FxHashMap;

use super::dice::{DICE, Dice, FACES};

pub(super) const SETS: usize = 462;
/// The sets of fewer than five dice come first.
pub(super) const KEEPS: usize = 210;
pub(super) const ROLLS: Range<usize> = KEEPS..SETS;

pub(super) static LATTICE: LazyLock<Lattice> = LazyLock::new(Lattice::new);

/// The length of an array that [`Link::set`] can index without a bounds check.
pub(super) const ROOM: usize = SETS.next_power_of_two();

/// The place of a set, stored times eight: an address can scale by eight more for nothing,
/// which reaches the 64 bytes that a set has in the table's kernel.
#[derive(Clone, Copy, Default)]
pub(super) struct Link(u16);

impl Link {
    pub fn to(set: usize) -> Self {
        Self(set as u16 * 8)
    }

    #[inline(always)]
    pub fn set(self) -> usize {
        usize::from(self.0) / 8 % ROOM
    }
}

pub(super) struct Lattice {
    /// Ordered by size, then by the number of different faces.
    pub sets: Vec<Dice>,
    /// For each keep, the sets with one die more.
    pub larger: Vec<[Link; FACES]>,
    /// For each set, the sets with one die less: one for each different face, then zeros.
    pub smaller: Vec<[Link; DICE]>,
    /// The sets but the empty one, in stretches that have the same number of different faces.
    pub stretches: Vec<(usize, Range<usize>)>,
    /// For each set of five, the chance of rolling it at once.
    pub chances: Vec<f64>,
    places: FxHashMap<Dice, usize>,
}

impl Lattice {
    fn new() -> Self {
        let mut sets = vec![Dice::default()];
        for nth in 0..KEEPS {
            let highest = sets[nth].faces().last().unwrap_or(1);
            let set = sets[nth];
            sets.extend((highest..=6).map(|face| set.with(face)));
        }
        sets.sort_by_key(|set| (set.len(), set.distinct().count()));
        let places: FxHashMap<Dice, usize> = sets.iter().copied().zip(0..).collect();

        let larger: Vec<[Link; FACES]> = sets[..KEEPS]
            .iter()
            .map(|keep| std::array::from_fn(|face| Link::to(places[&keep.with(face as u8 + 1)])))
            .collect();
        let mut smaller = vec![[Link::default(); DICE]; SETS];
        let mut found = [0; SETS];
        let mut ways = [0u32; SETS];
        ways[0] = 1;
        for (keep, larger) in larger.iter().enumerate() {
            for set in larger.map(Link::set) {
                smaller[set][found[set]] = Link::to(keep);
                found[set] += 1;
                ways[set] += ways[keep];
            }
        }

        let mut stretches = Vec::new();
        let mut start = 1;
        for stretch in found[1..].chunk_by(usize::eq) {
            stretches.push((stretch[0], start..start + stretch.len()));
            start += stretch.len();
        }
        let all_ways = f64::from(ways[ROLLS].iter().sum::<u32>());
        let chances = ways[ROLLS]
            .iter()
            .map(|&ways| f64::from(ways) / all_ways)
            .collect();
        Self {
            sets,
            larger,
            smaller,
            stretches,
            chances,
            places,
        }
    }

    pub fn place(&self, dice: Dice) -> usize {
        self.places[&dice]
    }
}
