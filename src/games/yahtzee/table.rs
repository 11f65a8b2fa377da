//! The expected points still to come from every stage, under best play.
//!
//! Rows are filled from the last turn back. The stages of a row share their open boxes, so
//! they go through the same arithmetic side by side, one to a SIMD lane. Every instruction set
//! does the same additions in the same order, and gives the same bits.

use rustc_hash::FxHashMap;

use super::{
    Category, Yahtzee,
    category::Boxes,
    layout::{Layout, UpperEntries},
    sheet::Stage,
    turn::{Entries, LANES, Lanes, Scoring, Turn},
};
use crate::engine::{parallel, simd::Isa};

pub(super) struct ValueTable {
    pub rules: Yahtzee,
    pub layout: Layout,
    /// Each is padded to whole batches.
    rows: Vec<Vec<f64>>,
    pub scoring: Scoring,
}

impl ValueTable {
    /// Fills the rows that can follow once the boxes of `start` are filled.
    pub fn new(rules: Yahtzee, start: Boxes, isa: Isa) -> Self {
        let mut table = Self {
            rules,
            layout: Layout::new(&rules),
            rows: vec![Vec::new(); Boxes::COUNT],
            scoring: Scoring::new(&rules),
        };
        table.rows[usize::from(Boxes::ALL.0)] = vec![0.0; LANES];
        let kind = |filled: &Boxes| (filled.upper().0, filled.has(Category::Yahtzee));
        let mut upper = FxHashMap::default();
        for turns_played in (0..Category::ALL.len()).rev() {
            let mut level = start.supersets(turns_played);
            level.sort_by_key(kind);
            let tasks = Vec::from_iter(level.chunk_by(|a, b| kind(a) == kind(b)));
            for first in tasks.iter().map(|task| task[0]) {
                let entries = || table.layout.upper_entries(&rules, first);
                upper.entry(kind(&first)).or_insert_with(entries);
            }
            let rows = parallel::map(tasks.len(), |task| {
                let (task, upper) = (tasks[task], &upper[&kind(&tasks[task][0])]);
                isa.run(
                    #[inline(always)]
                    || table.fill(task, upper),
                )
            });
            for (filled, row) in level.iter().zip(rows.into_iter().flatten()) {
                table.rows[usize::from(filled.0)] = row;
            }
        }
        table
    }

    /// The expected points still to come.
    #[inline(always)]
    pub fn value(&self, stage: Stage) -> f64 {
        self.rows[usize::from(stage.filled.0)][self.layout.slot(stage)]
    }

    /// The rows of a task have the same upper boxes and the same yahtzee box, and so the same slots.
    #[inline(always)]
    fn fill(&self, task: &[Boxes], upper: &[UpperEntries]) -> Vec<Vec<f64>> {
        let mut turn = Turn::new(&self.rules, &self.scoring);
        let stages = self.layout.row(task[0]);
        let mut rows = Vec::with_capacity(task.len());
        for &filled in task {
            turn.set_filled(filled);
            let mut row = Vec::with_capacity(upper.len() * LANES);
            for (stages, upper) in stages.chunks(LANES).zip(upper) {
                let mut extra = Lanes::splat(0.0);
                for (extra, stage) in extra.0.iter_mut().zip(stages) {
                    *extra = stage.further_yahtzee(&self.rules).into();
                }
                let batch = Batch {
                    table: self,
                    filled,
                    first_slot: row.len(),
                    stages,
                    upper,
                    extra,
                };
                row.extend(turn.value(&batch).0);
            }
            rows.push(row);
        }
        rows
    }
}

/// The stages of a row that go through a turn together.
struct Batch<'a> {
    table: &'a ValueTable,
    filled: Boxes,
    first_slot: usize,
    /// But for their lower boxes.
    stages: &'a [Stage],
    upper: &'a UpperEntries,
    /// The bonus for a further yahtzee.
    extra: Lanes,
}

impl Entries for Batch<'_> {
    #[inline(always)]
    fn value(&self, category: Category, points: u32) -> Lanes {
        let next = &self.table.rows[usize::from(self.filled.with(category).0)];
        let mut values = Lanes::splat(0.0);
        if let Some(face) = category.face() {
            let entry = &self.upper[category as usize][usize::from(points as u8 / face)];
            let mut gains = Lanes::splat(0.0);
            for lane in 0..LANES {
                values.0[lane] = next[usize::from(entry.slots[lane])];
                gains.0[lane] = entry.gains[lane].into();
            }
            return values.add(gains);
        }
        if category == Category::Yahtzee && points > 0 {
            for (value, &stage) in values.0.iter_mut().zip(self.stages) {
                let (after, _) = stage.after(&self.table.rules, category, points);
                *value = next[self.table.layout.slot(after)];
            }
        } else {
            values.0.copy_from_slice(&next[self.first_slot..][..LANES]);
        }
        values.add(Lanes::splat(points.into()))
    }

    #[inline(always)]
    fn value_of_five_alike(&self, category: Category, points: u32) -> Lanes {
        self.value(category, points).add(self.extra)
    }
}
