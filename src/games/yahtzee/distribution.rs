//! The chance of every final score, found by following best play forward through the table.

use super::{Category, Dice, Sheet, category::Boxes, plan::Plan, sheet::Stage, table::ValueTable};
use crate::engine::{Budget, Exhausted, parallel, simd::Isa};

/// Planning one turn, and carrying the scores so far through it.
const WORK_PER_STAGE: u64 = 15_000;

/// The chance of each score.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Distribution {
    lowest: u32,
    chances: Vec<f64>,
}

impl Distribution {
    /// Each score that can happen with its chance, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = (u32, f64)> {
        (self.lowest..)
            .zip(self.chances.iter().copied())
            .filter(|&(_, chance)| chance > 0.0)
    }

    /// The expected score.
    pub fn mean(&self) -> f64 {
        self.iter()
            .map(|(score, chance)| f64::from(score) * chance)
            .sum()
    }

    /// The standard deviation.
    pub fn deviation(&self) -> f64 {
        let mean = self.mean();
        let square = |(score, chance): (u32, f64)| (f64::from(score) - mean).powi(2) * chance;
        self.iter().map(square).sum::<f64>().sqrt()
    }

    /// The lowest score that is not exceeded in at least this share of games.
    pub fn quantile(&self, share: f64) -> u32 {
        let mut so_far = 0.0;
        let mut quantile = self.lowest;
        for (score, chance) in self.iter() {
            (quantile, so_far) = (score, so_far + chance);
            if so_far >= share {
                break;
            }
        }
        quantile
    }

    /// The sum of distributions, each moved up by a step's gain and weighted by its chance.
    #[inline(always)]
    fn mixture(parts: &[(&Self, Step)]) -> Self {
        let start = |(part, step): &(&Self, Step)| part.lowest + u32::from(step.gain);
        let lowest = parts.iter().map(start).min().unwrap_or(0);
        let len = parts
            .iter()
            .map(|part| (start(part) - lowest) as usize + part.0.chances.len())
            .max();
        let mut chances = vec![0.0; len.unwrap_or(0)];
        for part @ (source, step) in parts {
            let sums = &mut chances[(start(part) - lowest) as usize..];
            for (sum, chance) in sums.iter_mut().zip(&source.chances) {
                *sum += chance * step.chance;
            }
        }
        Self { lowest, chances }
    }
}

/// A turn, from a slot of one row to a slot of the row that has `category` filled as well.
#[derive(Clone, Copy)]
struct Step {
    from: u8,
    to: u8,
    category: Category,
    gain: u16,
    chance: f64,
}

/// For each slot of a row, the chance of getting there with each score.
type Row = Vec<Distribution>;

/// The final score from a sheet, perhaps with dice on the table and some rerolls left.
pub(super) fn final_score(
    table: &ValueTable,
    sheet: &Sheet,
    mut turn: Option<(Dice, u8)>,
    budget: &Budget,
) -> Result<Distribution, Exhausted> {
    let start = sheet.stage(&table.rules);
    let mut rows = vec![Row::new(); Boxes::COUNT];
    let first = &mut rows[usize::from(start.filled.0)];
    first.resize(table.layout.slot(start), Distribution::default());
    first.push(Distribution {
        lowest: sheet.total(),
        chances: vec![1.0],
    });

    for turns_played in start.filled.len()..Category::ALL.len() {
        budget.report_steps(turns_played as u64, Category::ALL.len() as u64);
        budget.spend(rows.iter().map(Vec::len).sum::<usize>() as u64 * WORK_PER_STAGE)?;
        let mut steps = vec![Vec::new(); Boxes::COUNT];
        let level = start.filled.supersets(turns_played);
        let found = parallel::map(level.len(), |nth| {
            steps_from(table, level[nth], &rows[usize::from(level[nth].0)], turn)
        });
        level
            .iter()
            .zip(found)
            .for_each(|(filled, found)| steps[usize::from(filled.0)] = found);

        let level = start.filled.supersets(turns_played + 1);
        let isa = Isa::detect();
        let reached = parallel::map(level.len(), |nth| {
            isa.run(
                #[inline(always)]
                || arrive(level[nth], &rows, &steps),
            )
        });
        rows.fill(Row::new());
        level
            .iter()
            .zip(reached)
            .for_each(|(filled, row)| rows[usize::from(filled.0)] = row);
        turn = None;
    }

    let stay = Step {
        from: 0,
        to: 0,
        category: Category::Chance,
        gain: 0,
        chance: 1.0,
    };
    let ends = rows[usize::from(Boxes::ALL.0)]
        .iter()
        .filter(|end| !end.chances.is_empty());
    Ok(Distribution::mixture(&Vec::from_iter(
        ends.map(|end| (end, stay)),
    )))
}

/// The turns that best play takes from the slots of a row that it reaches.
fn steps_from(table: &ValueTable, filled: Boxes, row: &Row, turn: Option<(Dice, u8)>) -> Vec<Step> {
    let stages: Vec<Stage> = table.layout.row(filled);
    let mut steps = Vec::new();
    for (from, _) in row
        .iter()
        .enumerate()
        .filter(|(_, scores)| !scores.chances.is_empty())
    {
        let (held, rerolls) = turn.unwrap_or((Dice::default(), table.rules.rerolls));
        let plan = Plan::new(table, stages[from], rerolls);
        steps.extend(plan.endings(held).map(|(entry, chance)| {
            let (next, gain) = stages[from].after(&table.rules, entry.category, entry.points);
            Step {
                from: from as u8,
                to: table.layout.slot(next) as u8,
                category: entry.category,
                gain: (gain + entry.extra) as u16,
                chance,
            }
        }));
    }
    steps.shrink_to_fit();
    steps
}

/// A row, from the rows with one box less.
#[inline(always)]
fn arrive(filled: Boxes, rows: &[Row], steps: &[Vec<Step>]) -> Row {
    let mut parts: Vec<Vec<(&Distribution, Step)>> = Vec::new();
    for category in filled.iter() {
        let before = usize::from(filled.without(category).0);
        for step in steps[before]
            .iter()
            .filter(|step| step.category == category)
        {
            let to = usize::from(step.to);
            parts.resize(parts.len().max(to + 1), Vec::new());
            parts[to].push((&rows[before][usize::from(step.from)], *step));
        }
    }
    let mut row = Row::with_capacity(parts.len());
    for parts in &parts {
        row.push(Distribution::mixture(parts));
    }
    row
}
