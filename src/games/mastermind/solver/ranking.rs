//! Lists the guesses that might beat a limit, the most promising first.

use std::ops::ControlFlow;

use super::columns::{Columns, LANES, Lanes, fold_lanes};
use super::floor::{Attempts, Floor, after_a_guess};
use super::memo::IMPOSSIBLE;
use super::search::Worker;
use super::symmetry::{Symmetry, THINNED_FROM};
use crate::engine::Exhausted;
use crate::games::mastermind::space::Id;

/// From this many guesses to try, it pays to look for symmetries at all.
const SYMMETRY_PAYS_FROM: usize = 12;
/// The work of holding one guess against the symmetries.
pub(super) const SYMMETRY_WORK: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    /// No strategy that opens with this guess totals less.
    pub bound: u32,
    /// The sum of the parts' squared sizes: among equal bounds, even splits do better.
    unevenness: u32,
    pub guess: Id,
}

pub(super) struct Ranking {
    pub guesses: Vec<Ranked>,
    /// The lowest bound among the guesses that cannot beat the limit.
    pub others: u32,
    pub floor: Floor,
}

impl Worker<'_> {
    /// The order owes nothing to the memo, and `limit` only cuts the list short.
    pub fn rank(
        &mut self,
        set: &[Id],
        attempts: Attempts,
        limit: u32,
    ) -> Result<Ranking, Exhausted> {
        let space = self.search.space;
        let mut ranking = Ranking {
            guesses: Vec::new(),
            others: IMPOSSIBLE,
            floor: self.scan(set)?,
        };
        let ceiling = ranking
            .floor
            .capacity(after_a_guess(attempts))
            .min(set.len()) as u32;
        if set.len() >= THINNED_FROM {
            self.meter.spend(SYMMETRY_WORK * space.len())?;
            let symmetry = Symmetry::of(space, set);
            if symmetry.is_trivial() {
                self.rank_by_sizes(self.search.columns, set, ceiling, limit, &mut ranking)?;
            } else {
                self.rank_by_sizes(
                    &Columns::new(space, symmetry.guesses(space)),
                    set,
                    ceiling,
                    limit,
                    &mut ranking,
                )?;
            }
        } else {
            let small = set.len() <= 4 * ranking.floor.found[2] as usize;
            if small && ceiling as usize == set.len() && self.search.table.is_some() {
                self.rank_by_yields(set, limit, &mut ranking);
            } else {
                self.rank_by_sizes(self.search.columns, set, ceiling, limit, &mut ranking)?;
            }
            if ranking.guesses.len() >= SYMMETRY_PAYS_FROM {
                self.meter
                    .spend(SYMMETRY_WORK * (ranking.guesses.len() + set.len()))?;
                let symmetry = Symmetry::of(space, set);
                if !symmetry.is_trivial() {
                    ranking
                        .guesses
                        .retain(|ranked| symmetry.keeps(space.code(ranked.guess)));
                }
            }
        }
        ranking.guesses.sort_unstable();
        Ok(ranking)
    }

    /// A part of m codes takes at least 2m − 1 more guesses, which sums to 3n less the yield.
    fn rank_by_yields(&self, set: &[Id], limit: u32, ranking: &mut Ranking) {
        let thrice = 3 * set.len() as u32;
        let enough = (thrice + 1).saturating_sub(limit).clamp(2, u8::MAX.into()) as u8;
        let space = self.search.space;
        ranking.others = thrice + 1 - u32::from(enough);
        let blocks = self.yields.as_flattened()[..space.len()].chunks(32);
        for (block, guesses) in blocks.zip(self.search.columns.guesses.chunks(32)) {
            if block.iter().fold(0, |highest, &next| next.max(highest)) < enough {
                continue;
            }
            for (&parts, &guess) in block
                .iter()
                .zip(guesses)
                .filter(|(parts, _)| **parts >= enough)
            {
                ranking.guesses.push(Ranked {
                    bound: thrice - u32::from(parts),
                    unevenness: 0,
                    guess,
                });
            }
        }
        if enough == 2 {
            // The rest tell nothing.
            ranking.others = IMPOSSIBLE;
        }
    }

    /// Leaves out the guesses with a part above `ceiling`, which the attempts cannot cover.
    fn rank_by_sizes(
        &mut self,
        columns: &Columns,
        set: &[Id],
        ceiling: u32,
        limit: u32,
        ranking: &mut Ranking,
    ) -> Result<(), Exhausted> {
        let space = self.search.space;
        let size = set.len() as u32;
        let levels = ranking
            .floor
            .found
            .iter()
            .take_while(|&&found| found < size)
            .count();
        let floor = ranking.floor;
        let work = Columns::block_work(space, set.len());
        let flow = columns.split(
            space,
            set,
            #[inline(always)]
            |guesses, sizes| {
                if self.meter.spend(work).is_err() {
                    return ControlFlow::Break(Exhausted);
                }
                let unsolved = &sizes[..sizes.len() - 1];
                let (mut bounds, squares) =
                    bounds_and_squares(size, &floor.found[..levels], unsolved);
                if ceiling < size {
                    for (bound, largest) in bounds.iter_mut().zip(fold_lanes(unsolved, 0, u32::max))
                    {
                        *bound = if largest > ceiling {
                            IMPOSSIBLE
                        } else {
                            *bound
                        };
                    }
                }
                let bounds = &bounds[..guesses.len()];
                let beaten = |&bound: &u32| if bound < limit { IMPOSSIBLE } else { bound };
                ranking.others = bounds.iter().map(beaten).fold(ranking.others, u32::min);
                if bounds
                    .iter()
                    .fold(false, |any, &bound| any | (bound < limit))
                {
                    for ((&bound, &unevenness), &guess) in bounds.iter().zip(&squares).zip(guesses)
                    {
                        if bound < limit {
                            ranking.guesses.push(Ranked {
                                bound,
                                unevenness,
                                guess,
                            });
                        }
                    }
                }
                ControlFlow::Continue(ceiling)
            },
        );
        flow.break_value().map_or(Ok(()), Err)
    }
}

#[inline(always)]
fn bounds_and_squares(size: u32, found: &[u32], parts: &[Lanes<u32>]) -> (Lanes<u32>, Lanes<u32>) {
    let (mut bounds, mut squares) = ([size; LANES], [0u32; LANES]);
    for part in parts {
        for lane in 0..LANES {
            squares[lane] = squares[lane].wrapping_add(part[lane].wrapping_mul(part[lane]));
        }
        for &found in found {
            for lane in 0..LANES {
                bounds[lane] = bounds[lane].wrapping_add(part[lane].saturating_sub(found));
            }
        }
    }
    (bounds, squares)
}
