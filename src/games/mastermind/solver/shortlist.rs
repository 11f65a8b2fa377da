//! Picks the guesses that the beam tries, from the sizes of their parts.

use std::ops::ControlFlow;

use super::columns::{ANY_SIZE, Columns, LANES, Lanes, fold_lanes};
use super::meter::Meter;
use super::ranking::SYMMETRY_WORK;
use super::symmetry::{Symmetry, THINNED_FROM};
use crate::engine::Exhausted;
use crate::games::mastermind::space::{Id, Space};

/// Scores count in these parts of a guess, so that sums and ties repeat exactly.
const PRECISION: u32 = 256;
/// A small part of m codes takes 2m − 1 guesses, and about m² of these units more.
const CROWDING: u32 = 5;
/// Up to this many codes for each mark, all parts are small.
const SMALL_PARTS: usize = 8;

pub(super) struct Shortlist {
    /// The most promising first.
    pub guesses: Vec<Id>,
    /// No guess at all totals less.
    pub bound: u32,
}

pub(super) struct Scorer<'a> {
    space: &'a Space,
    every: &'a Columns,
    /// About how many guesses find every secret of a part, by its size.
    totals: Vec<u32>,
}

impl<'a> Scorer<'a> {
    /// For sets of up to `secrets` codes.
    pub fn new(space: &'a Space, every: &'a Columns, secrets: usize) -> Self {
        // Good play divides the candidates by roughly half the number of marks at each guess.
        let division = (space.marks.len() as f64 / 2.0).max(2.0);
        let total = |size: f64| {
            let few = 2.0 * size - 1.0 + size.min(division).powi(2) * 0.02;
            few.max(size * (1.13 + size.log(division)))
        };
        let totals = (1..=secrets).map(|size| (total(size as f64) * 64.0) as u32);
        Self {
            space,
            every,
            totals: [0].into_iter().chain(totals).collect(),
        }
    }

    /// Up to `width` guesses for `set`. It looks no further once a guess is sure to total `least`.
    pub fn shortlist(
        &self,
        set: &[Id],
        width: usize,
        least: u32,
        meter: &mut Meter,
    ) -> Result<Shortlist, Exhausted> {
        let (space, size) = (self.space, set.len() as u32);
        let symmetry = (set.len() >= THINNED_FROM).then(|| Symmetry::of(space, set));
        let thinned = symmetry
            .filter(|symmetry| !symmetry.is_trivial())
            .map(|symmetry| Columns::new(space, symmetry.guesses(space)));
        meter.spend(SYMMETRY_WORK * thinned.as_ref().map_or(set.len(), |_| space.len()))?;
        let work = Columns::block_work(space, set.len());
        let small = set.len() <= (SMALL_PARTS * space.marks.len()).min(1 << 12);
        let mut leaders = Leaders::new(width);
        let mut highest_yield = 0;
        let flow = thinned.as_ref().unwrap_or(self.every).split(
            space,
            set,
            #[inline(always)]
            |guesses, sizes| {
                let (wins, unsolved) = sizes.split_last().expect("a win is among the marks");
                let mut yields = fold_lanes(unsolved, 0, |count, part| count + part.min(1));
                let mut scores = if small {
                    fold_lanes(unsolved, 0, |sum, part| sum + part * part)
                } else {
                    fold_lanes(unsolved, 0, |sum, part| sum + self.totals[part as usize])
                };
                for lane in 0..LANES {
                    yields[lane] += 2 * wins[lane];
                    if small {
                        scores[lane] =
                            (3 * size - yields[lane]) * PRECISION + CROWDING * scores[lane];
                    }
                }
                let yields = &yields[..guesses.len()];
                highest_yield = yields.iter().copied().fold(highest_yield, u32::max);
                if scores.iter().copied().fold(u32::MAX, u32::min) <= leaders.threshold {
                    for (lane, &guess) in guesses.iter().enumerate() {
                        // A single part without a win is the set itself.
                        if scores[lane] <= leaders.threshold && yields[lane] > 1 {
                            leaders.offer(scores[lane], kind(unsolved, lane), guess);
                        }
                    }
                }
                let perfect = least * PRECISION + CROWDING * size;
                match meter.spend(work) {
                    Ok(()) if !small || leaders.lowest > perfect => ControlFlow::Continue(ANY_SIZE),
                    outcome => ControlFlow::Break(outcome),
                }
            },
        );
        flow.break_value().unwrap_or(Ok(()))?;
        Ok(Shortlist {
            guesses: leaders.finish(),
            // A part of m codes takes at least 2m − 1 more guesses, which sums to 3n less the yield.
            bound: 3 * size - highest_yield,
        })
    }
}

/// Guesses that give each mark to as many codes are nearly always the same but for a symmetry.
#[inline(always)]
fn kind(parts: &[Lanes<u32>], lane: usize) -> u32 {
    let mix = |hash: u32, part: &Lanes<u32>| (hash ^ part[lane]).wrapping_mul(0x9e37_79b9);
    parts.iter().fold(1, mix)
}

/// The lowest scores so far, with one guess of each kind.
struct Leaders {
    width: usize,
    entries: Vec<(u32, u32, Id)>,
    /// A higher score cannot make the list.
    threshold: u32,
    lowest: u32,
}

impl Leaders {
    fn new(width: usize) -> Self {
        Self {
            width,
            entries: Vec::new(),
            threshold: u32::MAX,
            lowest: u32::MAX,
        }
    }

    fn offer(&mut self, score: u32, kind: u32, guess: Id) {
        self.lowest = self.lowest.min(score);
        self.entries.push((score, kind, guess));
        if self.entries.len() >= 2 * self.width + 8 {
            self.trim();
        }
    }

    fn trim(&mut self) {
        self.entries.sort_unstable();
        self.entries
            .dedup_by_key(|&mut (score, kind, _)| (score, kind));
        if let Some(&(score, ..)) = self.entries.get(self.width - 1) {
            self.entries.truncate(self.width);
            self.threshold = score.saturating_sub(1);
        }
    }

    fn finish(mut self) -> Vec<Id> {
        self.trim();
        self.entries.iter().map(|&(.., guess)| guess).collect()
    }
}
