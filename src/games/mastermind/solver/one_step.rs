//! The classic strategies that look one guess ahead.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::columns::{ANY_SIZE, Columns, Lanes, fold_lanes};
use super::meter::Meter;
use super::partition::Partition;
use super::symmetry::{Symmetry, THINNED_FROM};
use super::tree::Tree;
use crate::engine::{Budget, Exhausted, parallel};
use crate::games::mastermind::space::{Id, Space};

/// Scores this close are equal: rounding must not choose among equal entropies.
const TIE: f64 = 1e-9;
/// Sets this large have their parts shared among threads.
const SHARED_FROM: usize = 100;

/// A way to choose a guess from the sizes of the parts into which it splits the candidates.
/// Ties go to a code that still fits, and then to the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OneStep {
    /// The smallest largest part (Knuth 1977).
    Knuth,
    /// The most parts.
    MostParts,
    /// The highest entropy of the marks.
    Entropy,
    /// The fewest candidates left on average.
    ExpectedSize,
}

impl OneStep {
    pub(super) const ALL: [Self; 4] = [
        Self::Knuth,
        Self::MostParts,
        Self::ExpectedSize,
        Self::Entropy,
    ];
}

struct Scored {
    guess: Id,
    score: f64,
}

/// Builds the tree of one strategy.
pub(super) struct Builder<'a> {
    space: &'a Space,
    columns: &'a Columns,
    strategy: OneStep,
    budget: &'a Budget,
    /// n log₂ n for each part size.
    disorder: Vec<f64>,
    stopped: AtomicBool,
    secrets: u64,
    /// The secrets that the tree finds so far.
    found: AtomicU64,
}

impl<'a> Builder<'a> {
    /// The strategy's tree for `set`, and whether it was finished. Once the budget is spent,
    /// the rest of the tree guesses the lowest code that fits.
    pub fn build(
        space: &'a Space,
        columns: &'a Columns,
        strategy: OneStep,
        set: &[Id],
        budget: &'a Budget,
    ) -> (Tree, bool) {
        let sizes = if strategy == OneStep::Entropy {
            set.len() + 1
        } else {
            0
        };
        let disorder = (0..sizes)
            .map(|size| size as f64 * (size.max(1) as f64).log2())
            .collect();
        let builder = Self {
            space,
            columns,
            strategy,
            budget,
            disorder,
            stopped: false.into(),
            secrets: set.len() as u64,
            found: 0.into(),
        };
        (builder.grow(set), !builder.stopped.load(Relaxed))
    }

    fn grow(&self, set: &[Id]) -> Tree {
        let guess = self.choose(set).unwrap_or_else(|Exhausted| {
            self.stopped.store(true, Relaxed);
            set[0]
        });
        let partition = Partition::new(self.space, set, guess);
        if partition.may_win {
            self.found.fetch_add(1, Relaxed);
        }
        if set.len() > self.space.marks.len() {
            self.budget
                .report_steps(self.found.load(Relaxed), self.secrets);
        }
        let branches = if set.len() >= SHARED_FROM && self.budget.is_unlimited() {
            parallel::map(partition.parts.len(), |part| {
                self.grow(partition.members(&partition.parts[part]))
            })
        } else {
            partition.sets().map(|part| self.grow(part)).collect()
        };
        Tree::new(self.space, guess, &partition, branches)
    }

    fn choose(&self, set: &[Id]) -> Result<Id, Exhausted> {
        let space = self.space;
        if set.len() <= 2 || self.stopped.load(Relaxed) {
            return Ok(set[0]);
        }
        let symmetry = (set.len() >= THINNED_FROM).then(|| Symmetry::of(space, set));
        let symmetry = symmetry.filter(|symmetry| !symmetry.is_trivial());
        let mut members = set.to_vec();
        members.retain(|&member| {
            symmetry
                .as_ref()
                .is_none_or(|symmetry| symmetry.keeps(space.code(member)))
        });
        // Members go first, and so win the ties.
        let mut best = Scored {
            guess: set[0],
            score: f64::INFINITY,
        };
        self.improve(&mut best, &Columns::new(space, members), set)?;
        match symmetry {
            _ if set.len() == space.len() => {}
            Some(symmetry) => self.improve(
                &mut best,
                &Columns::new(space, symmetry.guesses(space)),
                set,
            )?,
            None => self.improve(&mut best, self.columns, set)?,
        }
        Ok(best.guess)
    }

    /// Replaces `best` with the first of the best in `columns`, if that is strictly better.
    fn improve(&self, best: &mut Scored, columns: &Columns, set: &[Id]) -> Result<(), Exhausted> {
        let perfect = self.perfect_score(set.len());
        if best.score <= perfect {
            return Ok(());
        }
        let mut meter = Meter::new(self.budget);
        let work = Columns::block_work(self.space, set.len());
        let flow = columns.split(
            self.space,
            set,
            #[inline(always)]
            |guesses, sizes| {
                let scores = self.scores(set.len(), sizes);
                if scores
                    .iter()
                    .fold(false, |any, &score| any | (score < best.score - TIE))
                {
                    for (&guess, &score) in guesses.iter().zip(&scores) {
                        if score < best.score - TIE {
                            *best = Scored { guess, score };
                        }
                    }
                }
                match meter.spend(work) {
                    Ok(()) if best.score > perfect => {
                        ControlFlow::Continue(self.ceiling(best.score))
                    }
                    outcome => ControlFlow::Break(outcome),
                }
            },
        );
        flow.break_value().unwrap_or(Ok(()))
    }

    /// The largest part that a guess can leave and still beat `score`.
    fn ceiling(&self, score: f64) -> u32 {
        if self.strategy == OneStep::Knuth {
            score as u32 - 1
        } else {
            ANY_SIZE
        }
    }

    /// The score of a guess that tells all the candidates apart.
    fn perfect_score(&self, size: usize) -> f64 {
        match self.strategy {
            OneStep::Knuth => 1.0,
            OneStep::MostParts => -(size as f64),
            OneStep::Entropy => 0.0,
            OneStep::ExpectedSize => size as f64,
        }
    }

    /// Lower is better.
    #[inline(always)]
    fn scores(&self, size: usize, parts: &[Lanes<u32>]) -> Lanes<f64> {
        // Sizes are far below 2³¹, and signed integers convert in one instruction.
        let real = |size: u32| f64::from(size as i32);
        match self.strategy {
            OneStep::Knuth => fold_lanes(parts, 0, u32::max).map(real),
            OneStep::MostParts => {
                fold_lanes(parts, 0, |count, part| count + part.min(1)).map(|count| -real(count))
            }
            OneStep::ExpectedSize => {
                fold_lanes(parts, 0.0, |sum, part| sum + real(part) * real(part))
            }
            OneStep::Entropy => {
                let disorder =
                    fold_lanes(parts, 0.0, |sum, part| sum + self.disorder[part as usize]);
                disorder.map(|sum| sum / size as f64)
            }
        }
    }
}
