//! When no strategy is sure to win in time: the guess that wins against the most secrets.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow;

use super::columns::{ANY_SIZE, Columns, fold_lanes};
use super::floor::Attempts;
use super::memo::Key;
use super::partition::Partition;
use super::ranking::SYMMETRY_WORK;
use super::search::{PAIR_WORK, Worker};
use super::symmetry::Symmetry;
use crate::engine::Exhausted;
use crate::games::mastermind::space::Id;

/// Branch and bound on the number of secrets found within the attempts.
pub(super) struct BestChance<'a, 'search> {
    worker: &'a mut Worker<'search>,
    known: HashMap<Key, (Id, u32)>,
}

impl<'a, 'search> BestChance<'a, 'search> {
    pub fn new(worker: &'a mut Worker<'search>) -> Self {
        Self {
            worker,
            known: HashMap::new(),
        }
    }

    /// The best guess, and against how many secrets of `set` it wins. There must be an attempt left.
    pub fn best_guess(&mut self, set: &[Id], attempts: Attempts) -> Result<(Id, u32), Exhausted> {
        if attempts == 1 || set.len() <= attempts as usize {
            return Ok((set[0], attempts.min(set.len() as u32)));
        }
        let key = self.worker.search.memo.key(set).within(attempts);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let space = self.worker.search.space;
        let (hopes, capacity) = self.hopes(set, attempts)?;
        let symmetry = (attempts > 2).then(|| Symmetry::of(space, set));
        let mut best = (set[0], 0);
        for (hope, guess) in hopes {
            if hope <= best.1 {
                break;
            }
            self.worker.meter.spend(SYMMETRY_WORK)?;
            if symmetry
                .as_ref()
                .is_none_or(|symmetry| symmetry.keeps(space.code(guess)))
            {
                let wins = self.wins_above(set, guess, attempts, capacity, best.1)?;
                if wins > best.1 {
                    best = (guess, wins);
                }
            }
        }
        self.known.insert(key, best);
        Ok(best)
    }

    /// Against how many secrets of `set` the best play wins after `guess`.
    pub fn wins(&mut self, set: &[Id], guess: Id, attempts: Attempts) -> Result<u32, Exhausted> {
        let capacity = if attempts == 1 { 0 } else { u32::MAX };
        self.wins_above(set, guess, attempts, capacity, 0)
    }

    /// As [`Self::wins`], but any answer up to `rival` only says that the guess is no better.
    fn wins_above(
        &mut self,
        set: &[Id],
        guess: Id,
        attempts: Attempts,
        capacity: u32,
        rival: u32,
    ) -> Result<u32, Exhausted> {
        self.worker
            .meter
            .spend(PAIR_WORK * (set.len() + self.worker.search.space.marks.len()))?;
        let partition = Partition::new(self.worker.search.space, set, guess);
        let hope = |part: &[Id]| capacity.min(part.len() as u32);
        let mut wins = u32::from(partition.may_win) + partition.sets().map(hope).sum::<u32>();
        for part in partition.sets() {
            if wins <= rival || attempts == 1 {
                break;
            }
            wins -= hope(part) - self.best_guess(part, attempts - 1)?.1;
        }
        Ok(wins)
    }

    /// The most that each guess could win, highest first, and the most that any one part can.
    fn hopes(
        &mut self,
        set: &[Id],
        attempts: Attempts,
    ) -> Result<(Vec<(u32, Id)>, u32), Exhausted> {
        let search = self.worker.search;
        let capacity = if attempts == 2 {
            1
        } else {
            self.worker.scan(set)?.capacity(attempts - 1)
        };
        let capacity = capacity.min(set.len()) as u32;
        let work = Columns::block_work(search.space, set.len());
        let mut hopes = Vec::new();
        // With two attempts the hope is the truth, so only a guess that leads so far is of use.
        let mut least_useful = 0;
        let flow = search.columns.split(
            search.space,
            set,
            #[inline(always)]
            |guesses, sizes| {
                let hoped = fold_lanes(sizes, 0, |sum, part| sum + part.min(capacity));
                let squares = fold_lanes(sizes, 0u32, |sum, part| {
                    sum.wrapping_add(part.wrapping_mul(part))
                });
                for (lane, &guess) in guesses.iter().enumerate() {
                    if hoped[lane] >= least_useful {
                        let outsider = sizes[sizes.len() - 1][lane] == 0;
                        hopes.push((Reverse(hoped[lane]), squares[lane], outsider, guess));
                        least_useful = if attempts == 2 { hoped[lane] } else { 0 };
                    }
                }
                match self.worker.meter.spend(work) {
                    Ok(()) => ControlFlow::Continue(ANY_SIZE),
                    Err(exhausted) => ControlFlow::Break(exhausted),
                }
            },
        );
        flow.break_value().map_or(Ok(()), Err)?;
        self.worker.meter.spend(SYMMETRY_WORK * hopes.len())?;
        hopes.sort_unstable();
        Ok((
            hopes
                .into_iter()
                .map(|(Reverse(hope), _, _, guess)| (hope, guess))
                .collect(),
            capacity,
        ))
    }
}
