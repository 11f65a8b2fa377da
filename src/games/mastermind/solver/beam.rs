//! Finds good strategies where a proof is out of reach, and a total to beat where it is not.
//!
//! At effort e, a set tries its 2ᵉ most promising guesses with no effort on their parts, then the
//! better half of them with effort 1, and so on. What it finds depends on the set and the effort alone.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::memo::{IMPOSSIBLE, Key, Keys};
use super::meter::Meter;
use super::partition::{Partition, member_of_most_parts};
use super::search::PAIR_WORK;
use super::shortlist::Scorer;
use super::tree::Tree;
use crate::engine::{Budget, Exhausted, parallel};
use crate::games::mastermind::space::{Id, Space};

pub(super) type Effort = u32;

/// Beyond this, a shortlist would hold nearly every guess.
pub(super) const MOST_EFFORT: Effort = 16;
/// Sets this large have their parts shared among threads.
const SHARED_FROM: usize = 300;
/// What one remembered plan takes, with the slack of a table that is about to double.
const BYTES_PER_PLAN: u64 = 120;

/// How to go on from a set.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub guess: Id,
    pub total: u32,
    /// Whether no effort can do better.
    settled: bool,
}

pub(super) struct Beam<'a> {
    space: &'a Space,
    budget: &'a Budget,
    scorer: Scorer<'a>,
    keys: Keys,
    /// By set and effort.
    plans: Mutex<FxHashMap<Key, Plan>>,
    most_plans: usize,
    /// It stops when the budget is down to this.
    reserve: AtomicU64,
}

impl<'a> Beam<'a> {
    /// For sets of up to `secrets` codes. It stops when its plans fill `memory` bytes.
    pub fn new(
        space: &'a Space,
        every: &'a Columns,
        secrets: usize,
        memory: u64,
        budget: &'a Budget,
    ) -> Self {
        Self {
            space,
            budget,
            scorer: Scorer::new(space, every, secrets),
            keys: Keys::new(space),
            plans: Mutex::default(),
            // One strategy always fits.
            most_plans: ((memory / BYTES_PER_PLAN) as usize).max(2 * secrets),
            reserve: 0.into(),
        }
    }

    /// Lets it do about `work` more from now on, if the budget has that much.
    pub fn allow(&self, work: u64) {
        let reserve = self.budget.remaining().saturating_sub(work);
        self.reserve.store(reserve, Relaxed);
    }

    pub fn plan(&self, set: &[Id], effort: Effort) -> Result<Plan, Exhausted> {
        self.solve(set, effort, &mut Meter::new(self.budget))
    }

    /// The total for `set` when `guess` comes first.
    pub fn total_after(&self, set: &[Id], guess: Id, effort: Effort) -> Result<u32, Exhausted> {
        self.try_guess(set, guess, effort, IMPOSSIBLE, &mut Meter::new(self.budget))
    }

    /// The `width` guesses that look best.
    pub fn shortlist(&self, set: &[Id], width: usize) -> Result<Vec<Id>, Exhausted> {
        let meter = &mut Meter::new(self.budget);
        Ok(self.scorer.shortlist(set, width, 0, meter)?.guesses)
    }

    /// The best plan for `set` so far, at any effort.
    fn known(&self, set: &[Id]) -> Option<Plan> {
        let (key, plans) = (self.keys.of(set), self.plans());
        let found = (0..=MOST_EFFORT).map_while(|effort| plans.get(&key.within(effort)));
        found.last().copied()
    }

    /// The best strategy so far. Where it has had no time to look, it guesses the lowest code that fits.
    pub fn tree(&self, set: &[Id]) -> Tree {
        let plan = self.by_member(set).or_else(|| self.known(set));
        let guess = plan.map_or(set[0], |plan| plan.guess);
        let partition = Partition::new(self.space, set, guess);
        let branches = partition.sets().map(|part| self.tree(part)).collect();
        Tree::new(self.space, guess, &partition, branches)
    }

    fn plans(&self) -> MutexGuard<'_, FxHashMap<Key, Plan>> {
        self.plans.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn by_member(&self, set: &[Id]) -> Option<Plan> {
        let (guess, parts) = member_of_most_parts(self.space, set)?;
        (parts + 1 >= set.len()).then_some(Plan {
            guess,
            total: (3 * set.len() - 1 - parts) as u32,
            settled: true,
        })
    }

    fn solve(&self, set: &[Id], effort: Effort, meter: &mut Meter) -> Result<Plan, Exhausted> {
        meter.spend(PAIR_WORK * set.len() * set.len().min(self.space.marks.len()) / 2)?;
        if let Some(plan) = self.by_member(set) {
            return Ok(plan);
        }
        let key = self.keys.of(set);
        let mut best: Option<Plan> = None;
        for effort in 0..=effort {
            let known = self.plans().get(&key.within(effort)).copied();
            let plan = match known {
                Some(plan) if plan.total < IMPOSSIBLE => plan,
                _ => self.improve(set, key.within(effort), effort, best, meter)?,
            };
            best = Some(plan);
            if plan.settled {
                break;
            }
        }
        Ok(best.expect("effort 0 gives a plan"))
    }

    /// Finds the plan at `effort`, given that of the effort before, and notes it under `key`.
    fn improve(
        &self,
        set: &[Id],
        key: Key,
        effort: Effort,
        before: Option<Plan>,
        meter: &mut Meter,
    ) -> Result<Plan, Exhausted> {
        if self.plans().len() >= self.most_plans
            || self.budget.remaining() < self.reserve.load(Relaxed)
        {
            return Err(Exhausted);
        }
        // Members that tell all apart were looked for already, where the marks allow it.
        let least = 2 * set.len() as u32 - u32::from(self.space.win >= u64::BITS as usize);
        // The parts of a small set are quick to solve, so more of its guesses are tried.
        let small = set.len() <= 2 * self.space.marks.len();
        let width = (if small { 4 } else { 1 }) << effort;
        let shortlist = self.scorer.shortlist(set, width, least, meter)?;
        let mut best = before.unwrap_or(Plan {
            guess: shortlist.guesses[0],
            total: IMPOSSIBLE,
            settled: false,
        });
        if before.is_none() && !small {
            // So that a search that is stopped among the parts keeps those it has finished.
            self.plans().entry(key).or_insert(best);
        }
        if before.is_some() {
            best.total = self.try_guess(set, best.guess, effort, IMPOSSIBLE, meter)?;
        }
        // More effort seldom changes the gap between two guesses by more than this.
        let margin = set.len().isqrt() as u32;
        let mut field = Vec::from_iter(shortlist.guesses.iter().map(|&guess| (0, guess)));
        for round in 0..=effort {
            let mut leader = IMPOSSIBLE;
            for (total, guess) in &mut field {
                let limit = if small {
                    best.total
                } else {
                    leader + margin + 1
                };
                if best.total > shortlist.bound {
                    *total = self.try_guess(set, *guess, round, limit, meter)?;
                    leader = leader.min(*total);
                    if *total < best.total {
                        (best.total, best.guess) = (*total, *guess);
                    }
                }
            }
            field.sort_by_key(|&(total, _)| total);
            field.truncate((width >> (round + 1)).max(1));
            field.retain(|&(total, _)| total < IMPOSSIBLE && total <= leader + margin);
        }
        best.settled = best.total <= shortlist.bound;
        self.plans().insert(key, best);
        Ok(best)
    }

    /// The total after `guess`, or [`IMPOSSIBLE`] once it is sure to reach `limit`.
    fn try_guess(
        &self,
        set: &[Id],
        guess: Id,
        effort: Effort,
        limit: u32,
        meter: &mut Meter,
    ) -> Result<u32, Exhausted> {
        meter.spend(PAIR_WORK * (set.len() + self.space.marks.len()))?;
        let partition = Partition::new(self.space, set, guess);
        if set.len() >= SHARED_FROM && self.budget.is_unlimited() {
            let plans = parallel::map(partition.parts.len(), |part| {
                self.plan(partition.members(&partition.parts[part]), effort)
            });
            let mut totals = plans.into_iter().map(|plan| plan.map(|plan| plan.total));
            return totals.try_fold(set.len() as u32, |sum, total| Ok(sum + total?));
        }
        let least = |part: &[Id]| 2 * part.len() as u32 - 1;
        let mut total = set.len() as u32 + partition.sets().map(least).sum::<u32>();
        for part in partition.sets().filter(|part| part.len() > 2) {
            if total >= limit {
                return Ok(IMPOSSIBLE);
            }
            total += self.solve(part, effort, meter)?.total - least(part);
        }
        Ok(total)
    }
}
