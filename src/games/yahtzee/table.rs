//! The expected points still to come from every stage, under best play.
//!
//! Rows are filled from the last turn back. The stages of a row share their open boxes, so
//! they go through the same arithmetic side by side, one to a SIMD lane. Every instruction set
//! does the same additions in the same order, and gives the same bits.

use std::ops::Range;

use super::{
    Category, Dice, Yahtzee,
    category::Boxes,
    dice::FACES,
    lattice::{KEEPS, LATTICE, Lattice, Link, ROLLS, ROOM},
    layout::Layout,
    sheet::Stage,
};
use crate::engine::{parallel, simd::Isa};

const LANES: usize = 8;
/// Rows filled by one task, which shares one work space among them.
const ROWS_PER_TASK: usize = 32;

pub(super) struct ValueTable {
    pub rules: Yahtzee,
    pub layout: Layout,
    rows: Vec<Vec<f64>>,
    /// For each box, the rolls that score there, grouped by their points; jokers apart.
    pub scoring: [Vec<(u32, Vec<Link>)>; Category::ALL.len()],
    /// The rolls of five alike, with their places in the lattice.
    pub yahtzees: [(Dice, usize); FACES],
}

impl ValueTable {
    /// Fills the rows that can follow once the boxes of `start` are filled.
    pub fn new(rules: Yahtzee, start: Boxes, isa: Isa) -> Self {
        let mut table = Self {
            rules,
            layout: Layout::new(&rules),
            rows: vec![Vec::new(); Boxes::COUNT],
            scoring: Category::ALL.map(|category| scoring_rolls(&rules, category)),
            yahtzees: std::array::from_fn(|face| {
                let dice = [face as u8 + 1; 5]
                    .into_iter()
                    .fold(Dice::default(), Dice::with);
                (dice, LATTICE.place(dice))
            }),
        };
        table.rows[usize::from(Boxes::ALL.0)] = vec![0.0; table.layout.row(Boxes::ALL).len()];
        for turns_played in (0..Category::ALL.len()).rev() {
            let level = start.supersets(turns_played);
            let tasks = Vec::from_iter(level.chunks(ROWS_PER_TASK));
            let rows = parallel::map(tasks.len(), |task| {
                isa.run(
                    #[inline(always)]
                    || table.fill(tasks[task]),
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

    /// The same, counting from just before an entry is made.
    #[inline(always)]
    pub fn value_of_entry(&self, stage: Stage, category: Category, points: u32) -> f64 {
        let (next, gain) = stage.after(&self.rules, category, points);
        f64::from(gain) + self.value(next)
    }

    #[inline(always)]
    fn fill(&self, task: &[Boxes]) -> Vec<Vec<f64>> {
        let lattice = &*LATTICE;
        let mut sets = Sets([Lanes::splat(0.0); _]);
        let mut rows = Vec::with_capacity(task.len());
        for &filled in task {
            let options = |(dice, _)| Vec::from_iter(self.rules.options(filled, dice));
            let yahtzee_options = self.yahtzees.map(options);
            let stages = self.layout.row(filled);
            let mut row = Vec::with_capacity(stages.len());
            for batch in stages.chunks(LANES) {
                self.score_rolls(batch, &yahtzee_options, &mut sets);
                for _ in 0..self.rules.rerolls {
                    sets.average_over_rolls(lattice);
                    sets.choose_keeps(lattice);
                }
                row.extend(&sets.first_roll(lattice).0[..batch.len()]);
            }
            rows.push(row);
        }
        rows
    }

    /// Gives each roll the value of its best box.
    #[inline(always)]
    fn score_rolls(
        &self,
        batch: &[Stage],
        yahtzee_options: &[Vec<(Category, u32)>],
        sets: &mut Sets,
    ) {
        let open = batch[0].filled.others();
        // Points in a box are never worse than a zero there, so every roll may be offered every zero.
        let mut zeros = [Lanes::splat(0.0); Category::ALL.len()];
        let mut best_zero = Lanes::splat(0.0);
        for category in open.iter() {
            zeros[category as usize] = self.look_up(batch, category, 0);
            best_zero = best_zero.max(zeros[category as usize]);
        }
        sets.0[ROLLS].fill(best_zero);

        for category in open.iter() {
            for (points, rolls) in &self.scoring[category as usize] {
                let value = self.entry(batch, &zeros, category, *points);
                for &roll in rolls {
                    // `Lanes::max` here would compile to a masked store, which is slow on AMD, while in
                    // WebAssembly `f64::max` is a call for each lane.
                    *sets.at(roll) = match cfg!(target_arch = "wasm32") {
                        true => sets.at(roll).max(value),
                        false => sets.at(roll).zip(value, f64::max),
                    };
                }
            }
        }

        let mut extra = Lanes::splat(0.0);
        for (extra, stage) in extra.0.iter_mut().zip(batch) {
            *extra = f64::from(u32::from(stage.extra) * self.rules.extra_yahtzee());
        }
        for (&(_, roll), options) in self.yahtzees.iter().zip(yahtzee_options) {
            let mut best = Lanes::splat(0.0);
            for &(category, points) in options {
                best = best.max(self.entry(batch, &zeros, category, points));
            }
            sets.0[roll] = best.add(extra);
        }
    }

    /// The value of an entry. Most leave the same stage as a zero does, and need no look-up.
    #[inline(always)]
    fn entry(&self, batch: &[Stage], zeros: &[Lanes], category: Category, points: u32) -> Lanes {
        if points > 0 && (category.face().is_some() || category == Category::Yahtzee) {
            self.look_up(batch, category, points)
        } else {
            zeros[category as usize].add(Lanes::splat(points.into()))
        }
    }

    #[inline(always)]
    fn look_up(&self, batch: &[Stage], category: Category, points: u32) -> Lanes {
        let filled = batch[0].filled;
        let mut values = Lanes::splat(0.0);
        for (value, &stage) in values.0.iter_mut().zip(batch) {
            // Naming the shared boxes lets the compiler find the next row once for all lanes.
            *value = self.value_of_entry(Stage { filled, ..stage }, category, points);
        }
        values
    }
}

fn scoring_rolls(rules: &Yahtzee, category: Category) -> Vec<(u32, Vec<Link>)> {
    let mut groups = std::collections::BTreeMap::<u32, Vec<Link>>::new();
    for roll in ROLLS {
        groups
            .entry(rules.points(category, LATTICE.sets[roll]))
            .or_default()
            .push(Link::to(roll));
    }
    groups
        .into_iter()
        .filter(|&(points, _)| points > 0)
        .collect()
}

/// One value for each stage of a batch.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f64; LANES]);

impl Lanes {
    #[inline(always)]
    fn splat(value: f64) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(f64, f64) -> f64) -> Self {
        for lane in 0..LANES {
            self.0[lane] = join(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        self.zip(Self::splat(factor), |a, b| a * b)
    }

    /// Unlike `f64::max`, which looks out for NaN, this is one instruction.
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }
}

/// The value of holding each set of dice.
struct Sets([Lanes; ROOM]);

impl Sets {
    #[inline(always)]
    fn at(&mut self, link: Link) -> &mut Lanes {
        &mut self.0[link.set()]
    }

    /// From the value of each roll, that of keeping each smaller set and rolling the rest.
    #[inline(always)]
    fn average_over_rolls(&mut self, lattice: &Lattice) {
        for (keep, &[a, b, c, d, e, f]) in lattice.larger[..KEEPS].iter().enumerate().rev() {
            let low = self.at(a).add(*self.at(b)).add(*self.at(c));
            let high = self.at(d).add(*self.at(e)).add(*self.at(f));
            self.0[keep] = low.add(high).times(1.0 / FACES as f64);
        }
    }

    /// Raises each set to the value of its best subset.
    #[inline(always)]
    fn choose_keeps(&mut self, lattice: &Lattice) {
        for (faces, stretch) in &lattice.stretches {
            match faces {
                1 => self.raise::<1>(lattice, stretch.clone()),
                2 => self.raise::<2>(lattice, stretch.clone()),
                3 => self.raise::<3>(lattice, stretch.clone()),
                4 => self.raise::<4>(lattice, stretch.clone()),
                _ => self.raise::<5>(lattice, stretch.clone()),
            }
        }
    }

    #[inline(always)]
    fn raise<const FACES_SHOWN: usize>(&mut self, lattice: &Lattice, stretch: Range<usize>) {
        for (set, smaller) in stretch.clone().zip(&lattice.smaller[stretch]) {
            let mut best = self.0[set % ROOM];
            for &subset in &smaller[..FACES_SHOWN] {
                best = best.max(*self.at(subset));
            }
            self.0[set % ROOM] = best;
        }
    }

    /// The average over the rolls of all five dice.
    #[inline(always)]
    fn first_roll(&self, lattice: &Lattice) -> Lanes {
        // Four sums hide the latency of an addition.
        let mut sums = [Lanes::splat(0.0); 4];
        let (rolls, chances) = (
            self.0[ROLLS].as_chunks::<4>().0,
            lattice.chances.as_chunks::<4>().0,
        );
        for (rolls, chances) in rolls.iter().zip(chances) {
            for nth in 0..4 {
                sums[nth] = sums[nth].add(rolls[nth].times(chances[nth]));
            }
        }
        sums[0].add(sums[1]).add(sums[2].add(sums[3]))
    }
}
