//! Drives a search from its first guess, keeping the best strategy so far and the bounds.

use super::beam::{Beam, Effort, MOST_EFFORT};
use super::floor::Attempts;
use super::memo::IMPOSSIBLE;
use super::one_step::{Builder, OneStep};
use super::progress::Reporter;
use super::search::{Search, Worker};
use super::tree::Tree;
use crate::engine::{Exhausted, Progress};
use crate::games::mastermind::space::Id;

/// A proof over up to this many codes takes seconds, and the beam makes only its first pass.
const QUICK_PROOF: u64 = 3000;
/// Its effort grows by one for each of these codes more, which keeps it to a hundredth of the proof's
/// time or so. Where that would be days, the beam has them all.
const CODES_PER_EFFORT: u64 = 1200;
/// From this effort on, the one-step strategies cost next to nothing beside the rest.
const ONE_STEPS_FROM: Effort = 2;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The best strategy found. `None` if there is none, or none was found in time.
    pub tree: Option<Tree>,
    /// Whether the search ran to its end, so that `tree` is what was asked for.
    pub complete: bool,
    /// No strategy totals fewer guesses, where the search has proven a bound.
    pub at_least: Option<u64>,
}

impl Finding {
    /// It is proven that there is no strategy.
    pub(super) const NONE: Self = Self {
        tree: None,
        complete: true,
        at_least: None,
    };
}

struct Prover<'a> {
    worker: Worker<'a>,
    set: &'a [Id],
    best: Option<Tree>,
    at_least: u32,
}

/// The least total for `set` within `attempts`, and among such the least worst case.
pub(super) fn prove(search: &Search, beam: Beam, set: &[Id], attempts: Attempts) -> Finding {
    let mut prover = Prover {
        worker: search.worker(),
        set,
        best: None,
        at_least: 0,
    };
    let complete = prover
        .widen(beam, attempts)
        .and_then(|()| prover.least_total(attempts))
        .and_then(|ties| prover.least_worst_case(&ties))
        .is_ok();
    let at_least = Some(prover.at_least).filter(|total| (1..IMPOSSIBLE).contains(total));
    Finding {
        tree: prover.best,
        complete,
        at_least: at_least.map(u64::from),
    }
}

impl Prover<'_> {
    fn best_total(&self) -> Option<u32> {
        self.best.as_ref().map(|tree| tree.total_guesses() as u32)
    }

    /// Ties are wanted too, since one of them may have a better worst case.
    fn limit(&self) -> u32 {
        self.best_total().map_or(IMPOSSIBLE, |total| total + 1)
    }

    fn consider(&mut self, tree: Tree, attempts: Attempts) {
        if tree.worst_case() <= attempts && tree.total_guesses() + 1 < self.limit().into() {
            self.best = Some(tree);
        }
    }

    /// Finds ever better strategies, for as long as the size of the proof warrants.
    fn widen(&mut self, beam: Beam, attempts: Attempts) -> Result<(), Exhausted> {
        let Search {
            space,
            columns,
            budget,
            ..
        } = *self.worker.search;
        let codes = (space.len() as u64 * self.set.len() as u64).isqrt();
        let efforts = codes.saturating_sub(QUICK_PROOF) / CODES_PER_EFFORT;
        let last = MOST_EFFORT.min(efforts as Effort);
        for effort in 0..=last {
            budget.report(Progress {
                done: 0,
                total: 1,
                bounds: (self.best_total()).map(|best| (self.at_least.into(), best.into())),
            });
            let plan = beam.plan(self.set, effort);
            self.consider(beam.tree(self.set), attempts);
            // A limit that binds is the proof's business. So is the rest, once the beam's memory is full.
            if plan.is_err() || (self.best.is_none() && effort >= ONE_STEPS_FROM) {
                break;
            }
            if effort == 0 && last >= ONE_STEPS_FROM {
                let ranking = self.worker.rank(self.set, attempts, IMPOSSIBLE)?;
                self.at_least = ranking.guesses.first().map_or(0, |first| first.bound);
                for strategy in OneStep::ALL {
                    let (tree, _) = Builder::build(space, columns, strategy, self.set, budget);
                    self.consider(tree, attempts);
                }
            }
        }
        budget.spend(0)
    }

    /// Returns the first guesses that reach the least total.
    fn least_total(&mut self, attempts: Attempts) -> Result<Vec<Id>, Exhausted> {
        let ranking = self.worker.rank(self.set, attempts, self.limit())?;
        let mut ties = Vec::new();
        for (done, ranked) in ranking.guesses.iter().enumerate() {
            let limit = self.limit();
            if ranked.bound >= limit {
                break;
            }
            self.at_least = ranked.bound;
            let reporter = Reporter {
                secrets: self.set.len() as u32,
                guesses_done: done as u64,
                guesses: ranking.guesses.len() as u64,
                from: ranked.bound,
                best: self.best_total(),
                waiting: ranking
                    .guesses
                    .get(done + 1)
                    .map_or(IMPOSSIBLE, |next| next.bound),
            };
            reporter.report(self.worker.search.budget, ranked.bound);
            self.worker.reporter = Some(reporter);
            let cost =
                self.worker
                    .try_guess(self.set, ranked.guess, &ranking.floor, attempts, limit)?;
            self.worker.reporter = None;
            if cost.is_exact() && cost.total < limit {
                if cost.total + 1 < limit || ties.is_empty() {
                    self.best = Some(self.worker.tree(self.set, ranked.guess, attempts)?);
                    ties.clear();
                }
                ties.push(ranked.guess);
            }
        }
        self.at_least = self.best_total().unwrap_or(IMPOSSIBLE);
        // Among equals, a code that still fits is the one that people expect.
        let first = ties.first().copied();
        ties.sort_by_key(|guess| self.set.binary_search(guess).is_err());
        if ties.first().copied() != first {
            self.best = Some(self.worker.tree(self.set, ties[0], attempts)?);
        }
        Ok(ties)
    }

    /// Asks for the same total with one attempt fewer, until no first guess can give it.
    fn least_worst_case(&mut self, ties: &[Id]) -> Result<(), Exhausted> {
        let floor = self.worker.scan(self.set)?;
        let limit = self.limit();
        for &guess in ties {
            while let Some(fewer) = self
                .best
                .as_ref()
                .map(|tree| tree.worst_case() - 1)
                .filter(|&fewer| fewer > 0)
            {
                let cost = self
                    .worker
                    .try_guess(self.set, guess, &floor, fewer, limit)?;
                if cost.total >= limit {
                    break;
                }
                self.best = Some(self.worker.tree(self.set, guess, fewer)?);
            }
        }
        Ok(())
    }
}
