//! The exact chance of winning when two players take turns and both play to win.
//!
//! A position is both stages and the lead. All leads of a pair of stages share their open boxes, so
//! they go through a turn side by side, as the stages of a row do in the table.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Category,
    category::Boxes,
    dice::DICE,
    sheet::Stage,
    table::ValueTable,
    turn::{Entries, LANES, Lanes, Turn},
};
use crate::engine::{Budget, Exhausted, simd::Isa};

/// With more open boxes than this, it is not even worth counting the positions.
const MOST_OPEN: usize = 6;
/// The work of one roll of a turn, for a batch of leads.
const WORK_PER_ROLL: u64 = 900;
/// How many chances are kept from one move to the next: 32 MiB.
const MOST_KEPT: usize = 4 << 20;

/// The chance of the player who has just moved, by their lead.
pub(super) struct Chances {
    /// The highest lead that is sure to lose. The chances run from there to the lowest that is sure to win.
    lost: i32,
    chances: Vec<f64>,
}

impl Chances {
    #[inline(always)]
    pub fn at(&self, lead: i32) -> f64 {
        self.chances[((lead - self.lost).max(0) as usize).min(self.chances.len() - 1)]
    }
}

/// The pairs of stages solved so far, the one that has just moved first.
#[derive(Default)]
pub(super) struct Endgames(Mutex<Solved>);

#[derive(Default)]
struct Solved {
    pairs: FxHashMap<(Stage, Stage), Arc<Chances>>,
    chances: usize,
}

impl Endgames {
    /// Call it between two moves, so that one search never loses what it has just solved.
    pub fn forget_if_full(&self) {
        let mut solved = self.solved();
        if solved.chances > MOST_KEPT {
            *solved = Solved::default();
        }
    }

    fn solved(&self) -> MutexGuard<'_, Solved> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The chances after each stage that `mover` can reach with this turn.
    pub fn after_turn(
        &self,
        table: &ValueTable,
        mover: Stage,
        rival: Stage,
        budget: &Budget,
    ) -> Result<Vec<(Stage, Arc<Chances>)>, Exhausted> {
        let rival = table.layout.representative(rival);
        successors(table, mover)
            .map(|next| Ok((next, self.chances(table, next, rival, budget)?)))
            .collect()
    }

    fn chances(
        &self,
        table: &ValueTable,
        moved: Stage,
        next: Stage,
        budget: &Budget,
    ) -> Result<Arc<Chances>, Exhausted> {
        if let Some(known) = self.solved().pairs.get(&(moved, next)) {
            return Ok(known.clone());
        }
        let (behind, ahead) = (most_to_come(table, moved), most_to_come(table, next));
        // From the side of the player who moves next, and so backwards.
        let theirs = if next.filled != Boxes::ALL {
            let turn = Leads {
                table,
                stage: next,
                after: self.after_turn(table, next, moved, budget)?,
                lowest: -ahead,
            };
            budget.spend(work_of_pair(table, (behind + ahead) as u64))?;
            turn.chances_up_to(behind)
        } else if moved.filled != Boxes::ALL {
            let passed = self.chances(table, next, moved, budget)?;
            (0..=behind).map(|lead| passed.at(lead)).collect()
        } else {
            vec![0.5]
        };
        let own = theirs.iter().rev().map(|chance| 1.0 - chance);
        let chances = Arc::new(Chances {
            lost: -behind - 1,
            chances: [0.0].into_iter().chain(own).chain([1.0]).collect(),
        });
        let mut solved = self.solved();
        solved.chances += chances.chances.len();
        solved.pairs.insert((moved, next), chances.clone());
        Ok(chances)
    }
}

/// A turn from one stage, at a batch of leads from `lowest` up.
struct Leads<'a> {
    table: &'a ValueTable,
    stage: Stage,
    after: Vec<(Stage, Arc<Chances>)>,
    lowest: i32,
}

impl Leads<'_> {
    fn chances_up_to(mut self, highest: i32) -> Vec<f64> {
        let (table, count) = (self.table, (highest - self.lowest + 1) as usize);
        Isa::detect().run(
            #[inline(always)]
            || {
                let mut turn = Turn::new(&table.rules, &table.scoring);
                turn.set_filled(self.stage.filled);
                let mut chances = Vec::with_capacity(count + LANES);
                while chances.len() < count {
                    chances.extend(turn.value(&self).0);
                    self.lowest += LANES as i32;
                }
                chances.truncate(count);
                chances
            },
        )
    }

    #[inline(always)]
    fn with_bonus(&self, category: Category, points: u32, bonus: u32) -> Lanes {
        let (next, gain) = self.stage.after(&self.table.rules, category, points);
        let (chances, lead) = (
            chances_after(self.table, &self.after, next),
            self.lowest + (gain + bonus) as i32,
        );
        let mut values = Lanes::splat(0.0);
        for lane in 0..LANES {
            values.0[lane] = chances.at(lead + lane as i32);
        }
        values
    }
}

impl Entries for Leads<'_> {
    #[inline(always)]
    fn value(&self, category: Category, points: u32) -> Lanes {
        self.with_bonus(category, points, 0)
    }

    #[inline(always)]
    fn value_of_five_alike(&self, category: Category, points: u32) -> Lanes {
        let bonus = self.stage.further_yahtzee(&self.table.rules);
        self.with_bonus(category, points, bonus)
    }
}

/// Picks from what [`Endgames::after_turn`] gave.
#[inline(always)]
pub(super) fn chances_after<'a>(
    table: &ValueTable,
    after: &'a [(Stage, Arc<Chances>)],
    next: Stage,
) -> &'a Chances {
    let next = table.layout.representative(next);
    let found = after.iter().find(|(stage, _)| *stage == next);
    &found.expect("every successor is solved").1
}

/// The different stages that one turn can lead to.
fn successors(table: &ValueTable, stage: Stage) -> impl Iterator<Item = Stage> {
    let mut stages = Vec::new();
    for category in stage.filled.others().iter() {
        let (step, most) = match (category.face(), category) {
            (Some(face), _) => (face.into(), DICE as u32),
            (None, Category::Yahtzee) => (table.rules.yahtzee, 1),
            _ => (0, 0),
        };
        for count in 0..=most {
            let (next, _) = stage.after(&table.rules, category, count * step);
            let next = table.layout.representative(next);
            if !stages.contains(&next) {
                stages.push(next);
            }
        }
    }
    stages.into_iter()
}

/// No run of luck scores more than this from a representative stage.
fn most_to_come(table: &ValueTable, stage: Stage) -> i32 {
    let (rules, open) = (&table.rules, stage.filled.others());
    let top = |category: Category| table.scoring.rolls[category as usize].last();
    let boxes: u32 = open.iter().filter_map(top).map(|(points, _)| points).sum();
    let bonus = rules.upper_bonus - rules.bonus_for(stage.upper.into());
    let further = match open.has(Category::Yahtzee) {
        true => open.len() - 1,
        false => open.len() * usize::from(stage.extra),
    };
    (boxes + bonus + further as u32 * rules.extra_yahtzee()) as i32
}

fn work_of_pair(table: &ValueTable, leads: u64) -> u64 {
    (leads / LANES as u64 + 2) * WORK_PER_ROLL * (u64::from(table.rules.rerolls) + 1)
}

/// Whether [`Endgames::after_turn`] takes at most `work`, whatever is solved already.
pub(super) fn is_within(table: &ValueTable, mover: Stage, rival: Stage, work: u64) -> bool {
    if mover.filled.others().len() > MOST_OPEN {
        return false;
    }
    let step = |stages: &FxHashSet<Stage>| -> FxHashSet<Stage> {
        let stages = stages.iter();
        stages.flat_map(|&stage| successors(table, stage)).collect()
    };
    let mean = |stages: &FxHashSet<Stage>| {
        let most = stages
            .iter()
            .map(|&stage| most_to_come(table, stage) as u64);
        most.sum::<u64>() / stages.len() as u64
    };
    let only = |stage| FxHashSet::from_iter([table.layout.representative(stage)]);
    let (mut moved, mut next) = (step(&only(mover)), only(rival));
    let mut total = 0;
    loop {
        let later = step(&next);
        if later.is_empty() && step(&moved).is_empty() {
            return true;
        }
        if !later.is_empty() {
            let pairs = (moved.len() * next.len()) as u64;
            total += pairs * work_of_pair(table, mean(&moved) + mean(&next));
            next = later;
        }
        if total > work {
            return false;
        }
        std::mem::swap(&mut moved, &mut next);
    }
}
