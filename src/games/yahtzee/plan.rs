//! One turn from one stage, worked out from the table: the value of every keep, and the
//! choices that best play makes.

use super::{
    Category, Dice,
    dice::FACES,
    lattice::{LATTICE, ROLLS, ROOM},
    sheet::Stage,
    table::ValueTable,
};

/// Values closer than this differ by rounding alone.
pub(super) const TIE: f64 = 1e-9;

/// A way to end the turn.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub category: Category,
    pub points: u32,
    /// The bonus for a further yahtzee.
    pub extra: u32,
    /// What the plan takes it to be worth.
    pub value: f64,
}

/// What happens with some number of rerolls left.
struct Reroll {
    /// The value of keeping each set.
    keep_values: [f64; ROOM],
    /// The best subset of each set.
    best_keeps: [u16; ROOM],
}

pub(super) struct Plan {
    entries: Vec<Ending>,
    /// For each roll, the place of its best entry.
    best_entries: [u8; ROOM],
    /// With one reroll left, then two, and so on.
    rerolls: Vec<Reroll>,
}

impl Plan {
    /// Plans the last `rerolls` rerolls of a turn. A box must be open.
    pub fn new(table: &ValueTable, stage: Stage, rerolls: u8) -> Self {
        Self::aiming(table, stage, rerolls, |next, gain| {
            f64::from(gain) + table.value(next)
        })
    }

    /// The same for any aim: `worth` values the stage after the turn, with the points gained.
    pub fn aiming(
        table: &ValueTable,
        stage: Stage,
        rerolls: u8,
        worth: impl Fn(Stage, u32) -> f64,
    ) -> Self {
        let lattice = &*LATTICE;
        let (entries, best_entries) = best_entries(table, stage, worth);
        let mut values = best_entries.map(|entry| entries[usize::from(entry)].value);
        let one_more_reroll = |_| {
            for (keep, larger) in lattice.larger.iter().enumerate().rev() {
                let sum: f64 = larger.iter().map(|link| values[link.set()]).sum();
                values[keep] = sum / FACES as f64;
            }
            let keep_values = values;
            let mut best_keeps: [u16; ROOM] = std::array::from_fn(|set| set as u16);
            for (faces, stretch) in &lattice.stretches {
                for set in stretch.clone() {
                    let subsets = lattice.smaller[set][..*faces].iter();
                    (values[set], best_keeps[set]) = subsets
                        .map(|link| (values[link.set()], best_keeps[link.set()]))
                        .fold((values[set], best_keeps[set]), higher);
                }
            }
            Reroll {
                keep_values,
                best_keeps,
            }
        };
        let rerolls = (0..rerolls).map(one_more_reroll).collect();
        Self {
            entries,
            best_entries,
            rerolls,
        }
    }

    /// The value of keeping these dice at the first of the planned rerolls.
    pub fn keep_value(&self, keep: Dice) -> Option<f64> {
        Some(self.rerolls.last()?.keep_values[LATTICE.place(keep)])
    }

    /// Every entry that some roll could make, and the best of the zeros.
    pub fn entries(&self) -> &[Ending] {
        &self.entries
    }

    /// The chance of each way that the turn ends, when `held` is filled up to five dice and the
    /// planned rerolls follow.
    pub fn endings(&self, held: Dice) -> impl Iterator<Item = (Ending, f64)> {
        let mut chances = [0.0; ROOM];
        chances[LATTICE.place(held)] = 1.0;
        roll_the_rest(&mut chances);
        for reroll in self.rerolls.iter().rev() {
            let mut kept = [0.0; ROOM];
            for roll in ROLLS {
                kept[usize::from(reroll.best_keeps[roll])] += chances[roll];
            }
            roll_the_rest(&mut kept);
            chances = kept;
        }
        let mut by_entry = vec![0.0; self.entries.len()];
        for roll in ROLLS {
            by_entry[usize::from(self.best_entries[roll])] += chances[roll];
        }
        self.entries
            .iter()
            .copied()
            .zip(by_entry)
            .filter(|&(_, chance)| chance > 0.0)
    }

    /// The chance that the turn ends with points in each box after this keep, likeliest first.
    pub fn prospects(&self, kept: Dice) -> Vec<(Category, f64)> {
        let mut prospects = Vec::from(Category::ALL.map(|category| (category, 0.0)));
        for (ending, chance) in self.endings(kept).filter(|(ending, _)| ending.points > 0) {
            prospects[ending.category as usize].1 += chance;
        }
        prospects.retain(|&(_, chance)| chance > 0.0);
        prospects.sort_by(|a, b| b.1.total_cmp(&a.1));
        prospects
    }
}

/// Spreads the chance of each keep over the rolls that it leads to.
fn roll_the_rest(chances: &mut [f64; ROOM]) {
    for (keep, larger) in LATTICE.larger.iter().enumerate() {
        let share = chances[keep] / FACES as f64;
        if share > 0.0 {
            larger.iter().for_each(|link| chances[link.set()] += share);
        }
    }
}

/// The second of two valued choices if it is clearly better, else the first.
#[inline(always)]
fn higher<T>(first: (f64, T), second: (f64, T)) -> (f64, T) {
    std::hint::select_unpredictable(second.0 > first.0 + TIE, second, first)
}

/// The entries worth making, and the best of them for each roll.
fn best_entries(
    table: &ValueTable,
    stage: Stage,
    worth: impl Fn(Stage, u32) -> f64,
) -> (Vec<Ending>, [u8; ROOM]) {
    let entry = |category, points, extra: u32| {
        let (next, gain) = stage.after(&table.rules, category, points);
        let value = worth(next, gain + extra);
        Ending {
            category,
            points,
            extra,
            value,
        }
    };
    let better = |best: Ending, other: Ending| {
        if other.value > best.value + TIE {
            other
        } else {
            best
        }
    };
    let open = stage.filled.others();

    let mut entries = Vec::with_capacity(128);
    entries.extend(
        open.iter()
            .map(|category| entry(category, 0, 0))
            .reduce(better),
    );
    let mut best = [0; ROOM];
    let mut values = [entries[0].value; ROOM];
    for category in open.iter() {
        for (points, rolls) in &table.scoring.rolls[category as usize] {
            let candidate = entry(category, *points, 0);
            for &roll in rolls {
                let roll = roll.set();
                (values[roll], best[roll]) = higher(
                    (values[roll], best[roll]),
                    (candidate.value, entries.len() as u8),
                );
            }
            entries.push(candidate);
        }
    }
    for &(dice, roll) in &table.scoring.yahtzees {
        let extra = stage.extra_for(&table.rules, dice);
        let options = table.rules.options(stage.filled, dice);
        best[roll] = entries.len() as u8;
        entries.extend(
            options
                .map(|(category, points)| entry(category, points, extra))
                .reduce(better),
        );
    }
    (entries, best)
}
