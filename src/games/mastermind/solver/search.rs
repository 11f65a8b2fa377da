//! Branch and bound for the least total of guesses that finds every secret of a set.
//!
//! Every question carries a `limit`, and is answered either with the exact total or with a
//! lower bound of at least `limit`.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use super::columns::{Columns, Lanes};
use super::floor::{Attempts, Floor, UNLIMITED, after_a_guess};
use super::memo::{Cost, IMPOSSIBLE, Key, Memo};
use super::meter::Meter;
use super::part_table::PartTable;
use super::partition::{Partition, member_of_most_parts, member_that_tells_all_apart};
use super::progress::Reporter;
use super::ranking::Ranking;
use super::tree::Tree;
use crate::engine::{Budget, Exhausted, parallel};
use crate::games::mastermind::space::{Id, Space};

/// Sets this large have their guesses shared among threads.
const SHARED_FROM: usize = 200;
/// Sets this small are quicker to split by their own members than to look up.
const NOT_WORTH_A_NOTE: usize = 5;
/// The work of marking one pair of codes outside the lanes, and of one look at the memo.
pub(super) const PAIR_WORK: usize = 8;
const LOOKUP_WORK: usize = 60;

/// What all threads of one search share.
pub(super) struct Search<'a> {
    pub space: &'a Space,
    /// Every code.
    pub columns: &'a Columns,
    pub table: Option<&'a PartTable>,
    pub budget: &'a Budget,
    pub memo: Memo,
    /// One thread counts the same work every time, which a seat's choice relies on.
    pub threads: usize,
}

impl Search<'_> {
    pub fn worker(&self) -> Worker<'_> {
        Worker {
            search: self,
            meter: Meter::new(self.budget),
            yields: Vec::new(),
            spare: Vec::new(),
            reporter: None,
        }
    }
}

/// A guess's parts, with what is known of each.
#[derive(Default)]
struct Trial {
    partition: Partition,
    costs: Vec<Cost>,
}

/// One thread of a [`Search`].
pub(super) struct Worker<'a> {
    pub search: &'a Search<'a>,
    pub meter: Meter<'a>,
    /// Each guess's yield on the set that was last scanned.
    pub yields: Vec<Lanes<u8>>,
    spare: Vec<Trial>,
    pub reporter: Option<Reporter>,
}

impl Worker<'_> {
    /// The least total for `set`, within `attempts`.
    pub fn solve(&mut self, set: &[Id], attempts: Attempts, limit: u32) -> Result<Cost, Exhausted> {
        let limit = limit.min(IMPOSSIBLE);
        if attempts != UNLIMITED && set.len() > Floor::general(self.search.space).capacity(attempts)
        {
            return Ok(Cost::at_least(IMPOSSIBLE));
        }
        // Past this total, some secret takes too many guesses.
        let limit = limit.min(
            (set.len() as u32)
                .saturating_mul(attempts)
                .saturating_add(1),
        );
        let mut known = self.glance(set)?;
        // A small set's total is near its bound. Creeping up on it lists few guesses, where a
        // distant limit would list them all.
        let small = set.len() <= 2 * self.search.space.marks.len();
        let mut step = if small { 2 } else { IMPOSSIBLE };
        while !known.is_exact() && known.total < limit {
            let nearer = limit.min(known.total + step);
            known = self.branch(set, UNLIMITED, nearer, self.search.memo.key(set), known)?;
            step *= 2;
        }
        // A limit on attempts seldom binds, so it is looked at only when it does.
        known = known.within(set.len(), attempts);
        if known.is_exact() || known.total >= limit {
            return Ok(known);
        }
        let key = self.search.memo.key(set).within(attempts);
        known = self
            .search
            .memo
            .get(key)
            .map_or(known, |noted| known.or(noted));
        if !known.is_exact() && known.total < limit {
            known = self.branch(set, attempts, limit, key, known)?;
        }
        Ok(known.within(set.len(), attempts))
    }

    /// The least total for `set` when `guess` comes first. `floor` must hold for `set`.
    pub fn try_guess(
        &mut self,
        set: &[Id],
        guess: Id,
        floor: &Floor,
        attempts: Attempts,
        limit: u32,
    ) -> Result<Cost, Exhausted> {
        self.meter
            .spend(PAIR_WORK * (set.len() + self.search.space.marks.len()))?;
        let mut trial = self.spare.pop().unwrap_or_default();
        trial.partition.split(self.search.space, set, guess);
        let cost = self.weigh(
            &mut trial,
            set.len() as u32,
            floor,
            after_a_guess(attempts),
            limit,
        );
        self.spare.push(trial);
        cost
    }

    fn weigh(
        &mut self,
        Trial { partition, costs }: &mut Trial,
        size: u32,
        floor: &Floor,
        attempts: Attempts,
        limit: u32,
    ) -> Result<Cost, Exhausted> {
        if partition.tells_nothing() || partition.largest() > floor.capacity(attempts) {
            return Ok(Cost::at_least(IMPOSSIBLE));
        }
        costs.clear();
        costs.extend(
            partition
                .sets()
                .map(|part| Cost::at_least(floor.total(part.len()))),
        );
        let mut total = size + costs.iter().map(|cost| cost.total).sum::<u32>();
        // What is in the memo comes first: a look costs a fraction of a scan.
        for (part, cost) in partition.sets().zip(costs.iter_mut()) {
            if total >= limit || part.len() <= NOT_WORTH_A_NOTE {
                break;
            }
            self.meter.spend(LOOKUP_WORK)?;
            if let Some(noted) = self.search.memo.get(self.search.memo.key(part)) {
                total += cost.learn(noted.within(part.len(), attempts));
            }
        }
        for (part, cost) in partition.sets().zip(costs.iter_mut()) {
            if total < limit && !cost.is_exact() {
                total += cost.learn(self.glance(part)?.within(part.len(), attempts));
            }
        }
        // A bound costs steeply more to prove as it nears the truth. So each part is asked only
        // for its share of what would refute the guess, round after round.
        while total < limit {
            let unsolved = partition
                .sets()
                .zip(costs.iter())
                .filter(|(_, cost)| !cost.is_exact());
            let mut unasked: u64 = unsolved.map(|(part, _)| part.len() as u64).sum();
            if unasked == 0 {
                let deepest = costs.iter().map(|cost| cost.worst).max().unwrap_or(0);
                return Ok(Cost::exactly(total, deepest + 1));
            }
            for (part, cost) in partition.sets().zip(costs.iter_mut()) {
                if total >= limit || cost.is_exact() {
                    continue;
                }
                let share = (u64::from(limit - total) * part.len() as u64).div_ceil(unasked);
                unasked -= part.len() as u64;
                total += cost.learn(self.solve(part, attempts, cost.total + share as u32)?);
                if let Some(reporter) = self.reporter.filter(|reporter| reporter.secrets == size) {
                    reporter.report(self.search.budget, total);
                }
            }
        }
        Ok(Cost::at_least(total))
    }

    /// What is known of `set`, or can be learned without branching, given unlimited attempts.
    fn glance(&mut self, set: &[Id]) -> Result<Cost, Exhausted> {
        let size = set.len() as u32;
        if size <= 2 {
            return Ok(Cost::exactly(2 * size - 1, size as u8));
        }
        let tiny = set.len() <= NOT_WORTH_A_NOTE;
        if tiny && let Some(cost) = self.solve_by_member(set)? {
            return Ok(cost);
        }
        self.meter.spend(LOOKUP_WORK)?;
        let key = self.search.memo.key(set);
        if let Some(known) = self.search.memo.get(key) {
            return Ok(known);
        }
        let by_member = if tiny {
            None
        } else {
            self.solve_by_member(set)?
        };
        let cost = match by_member {
            Some(cost) => cost,
            None => Cost::at_least(self.scan(set)?.total(set.len())),
        };
        self.search.memo.put(key, set.len(), cost);
        Ok(cost)
    }

    /// A member that tells all the others apart totals 2n − 1, the least there is. Failing
    /// that, one that confuses a single pair totals 2n, which no outsider can beat.
    fn solve_by_member(&mut self, set: &[Id]) -> Result<Option<Cost>, Exhausted> {
        let Some((_, most_parts)) = member_of_most_parts(self.search.space, set) else {
            return Ok(None);
        };
        self.meter.spend(PAIR_WORK * set.len() * set.len() / 2)?;
        let size = set.len() as u32;
        Ok(match set.len() - most_parts {
            0 => Some(Cost::exactly(2 * size - 1, 2)),
            1 => Some(Cost::exactly(2 * size, 3)),
            _ => None,
        })
    }

    /// The bounds for `set` and its subsets. With a table, this also fills [`Self::yields`].
    pub fn scan(&mut self, set: &[Id]) -> Result<Floor, Exhausted> {
        let Search {
            space,
            columns,
            table,
            ..
        } = *self.search;
        let Some(table) = table else {
            return Ok(Floor::general(space));
        };
        self.meter.spend(table.work(columns, set.len()))?;
        Ok(Floor::new(
            space,
            table.yields(space, columns, set, &mut self.yields).into(),
        ))
    }

    /// Tries every guess that might beat `limit`, and notes the answer under `key`.
    fn branch(
        &mut self,
        set: &[Id],
        attempts: Attempts,
        limit: u32,
        key: Key,
        known: Cost,
    ) -> Result<Cost, Exhausted> {
        let ranking = self.rank(set, attempts, limit)?;
        let race = Race {
            set,
            attempts,
            ranking: &ranking,
            known,
            next: 0.into(),
            limit: limit.into(),
        };
        let threads = self.search.threads.min(ranking.guesses.len());
        let cost = if threads > 1 && set.len() >= SHARED_FROM {
            let search = self.search;
            let costs = parallel::map(threads, |_| search.worker().run(&race));
            costs
                .into_iter()
                .try_fold(Cost::at_least(IMPOSSIBLE), |best, cost| {
                    cost.map(|cost| lesser(best, cost))
                })?
        } else {
            self.run(&race)?
        };
        let cost = known.or(lesser(cost, Cost::at_least(ranking.others)));
        self.search.memo.put(key, set.len(), cost);
        Ok(cost)
    }

    /// The least cost among the guesses that this thread draws from `race`.
    fn run(&mut self, race: &Race) -> Result<Cost, Exhausted> {
        let mut best = Cost::at_least(IMPOSSIBLE);
        while let Some(ranked) = race.ranking.guesses.get(race.next.fetch_add(1, Relaxed)) {
            let limit = race.limit.load(Relaxed);
            let bound = ranked.bound.max(race.known.total);
            if bound >= limit {
                return Ok(lesser(best, Cost::at_least(bound)));
            }
            let cost = self.try_guess(
                race.set,
                ranked.guess,
                &race.ranking.floor,
                race.attempts,
                limit,
            )?;
            if cost.is_exact() {
                race.limit.fetch_min(cost.total, Relaxed);
            }
            best = lesser(best, cost);
        }
        Ok(best)
    }

    /// A strategy for `set` that opens with `guess` and is optimal from there.
    pub fn tree(&mut self, set: &[Id], guess: Id, attempts: Attempts) -> Result<Tree, Exhausted> {
        let space = self.search.space;
        let partition = Partition::new(space, set, guess);
        let attempts = after_a_guess(attempts);
        let mut branches = Vec::new();
        for part in partition.sets() {
            let (next, _) = self
                .best_guess(part, attempts)?
                .expect("the guess was shown to succeed");
            branches.push(self.tree(part, next, attempts)?);
        }
        Ok(Tree::new(space, guess, &partition, branches))
    }

    /// An optimal guess and its total, if the attempts suffice. Among equals it is one that
    /// still fits, then the first in rank, so it depends on neither the threads nor the memo.
    pub fn best_guess(
        &mut self,
        set: &[Id],
        attempts: Attempts,
    ) -> Result<Option<(Id, u32)>, Exhausted> {
        let total = self.solve(set, attempts, IMPOSSIBLE)?.total;
        if total == IMPOSSIBLE {
            return Ok(None);
        }
        if total as usize == 2 * set.len() - 1 {
            return Ok(
                member_that_tells_all_apart(self.search.space, set).map(|member| (member, total))
            );
        }
        let mut ranking = self.rank(set, attempts, total + 1)?;
        ranking
            .guesses
            .sort_by_key(|ranked| set.binary_search(&ranked.guess).is_err());
        for ranked in &ranking.guesses {
            if self
                .try_guess(set, ranked.guess, &ranking.floor, attempts, total + 1)?
                .total
                == total
            {
                return Ok(Some((ranked.guess, total)));
            }
        }
        unreachable!("some guess reaches the total that the search found")
    }
}

/// The guesses for one set, drawn in order by one thread or several.
struct Race<'a> {
    set: &'a [Id],
    attempts: Attempts,
    ranking: &'a Ranking,
    known: Cost,
    next: AtomicUsize,
    /// Falls to the best total found.
    limit: AtomicU32,
}

/// What is known of the better of two guesses.
fn lesser(one: Cost, other: Cost) -> Cost {
    std::cmp::min_by_key(one, other, |cost| (cost.total, !cost.is_exact()))
}
