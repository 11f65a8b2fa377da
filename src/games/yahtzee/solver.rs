//! Advice in expected final points.

use super::{
    Category, Dice, Distribution, Error, Move, Sheet, View, Yahtzee,
    category::Boxes,
    dice::DICE,
    distribution,
    plan::{Plan, TIE},
    table::ValueTable,
};
use crate::engine::{Advice, Better, Budget, Solver, simd::Isa};
use crate::games::common::limits::within;

const UNIT: &str = "points";

/// The strategy with the highest expected score. It plays its own sheet, whatever the others hold.
pub struct Strategy {
    table: ValueTable,
}

impl std::fmt::Debug for Strategy {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Strategy")
            .field("rules", &self.table.rules)
            .finish_non_exhaustive()
    }
}

impl Strategy {
    /// Solves the whole game on all cores, in a fraction of a second. Build it once and share it.
    ///
    /// # Errors
    /// If a number of the rules is past its limits.
    pub fn new(rules: Yahtzee) -> Result<Self, Error> {
        rules.check_ranges()?;
        Ok(Self::onward(rules, &Sheet::default()))
    }

    /// A strategy for checked rules, which knows only this sheet and those that can follow it.
    pub(super) fn onward(rules: Yahtzee, sheet: &Sheet) -> Self {
        Self {
            table: ValueTable::new(rules, sheet.filled(), Isa::detect()),
        }
    }

    /// The expected final score of a sheet between two turns.
    pub fn expected_score(&self, sheet: &Sheet) -> f64 {
        f64::from(sheet.total()) + self.table.value(sheet.stage(&self.table.rules))
    }

    /// The expected final score after every keep and every box. A box comes before a keep of
    /// the same value.
    ///
    /// # Errors
    /// If the sheet is full, the dice are not five, or the rules give fewer rerolls.
    pub fn advice(
        &self,
        sheet: &Sheet,
        dice: Dice,
        rerolls_left: u8,
    ) -> Result<Advice<Move>, Error> {
        self.check_turn(sheet, dice, rerolls_left)?;
        let rules = &self.table.rules;
        let plan = Plan::new(&self.table, sheet.stage(rules), rerolls_left);
        let value = |mv: Move| match mv {
            Move::Keep(kept) => Some(f64::from(sheet.total()) + plan.keep_value(kept)?),
            Move::Score(category) => {
                let mut after = *sheet;
                after
                    .score(rules, category, dice)
                    .ok()
                    .map(|()| self.expected_score(&after))
            }
            Move::Roll(_) | Move::Entry(..) | Move::Note(_) => None,
        };
        let mut moves: Vec<(Move, f64)> = Vec::new();
        for mv in rules.decisions(sheet, dice, rerolls_left) {
            // Moves that differ by rounding alone get one value, so that none counts as a loss.
            let settle = |value: f64| {
                let mut earlier = moves.iter().map(|&(_, earlier)| earlier);
                earlier
                    .find(|earlier| (earlier - value).abs() < TIE)
                    .unwrap_or(value)
            };
            moves.extend(value(mv).map(settle).map(|value| (mv, value)));
        }
        Ok(Advice::new(UNIT, Better::Higher, moves))
    }

    /// The chance of every final score under best play, from a sheet between two turns or, given
    /// the dice and the rerolls left, within one. From a blank sheet this takes a few seconds.
    ///
    /// # Errors
    /// If the budget runs out; and as for [`advice`](Self::advice), when a turn is given.
    pub fn distribution(
        &self,
        sheet: &Sheet,
        turn: Option<(Dice, u8)>,
        budget: &Budget,
    ) -> Result<Distribution, Error> {
        if let Some((dice, rerolls_left)) = turn {
            self.check_turn(sheet, dice, rerolls_left)?;
        }
        distribution::final_score(&self.table, sheet, turn, budget).map_err(|_| Error::Stopped)
    }

    /// The chance that a turn ends with points in each box after this keep, likeliest first.
    pub(super) fn prospects(
        &self,
        sheet: &Sheet,
        kept: Dice,
        later_rerolls: u8,
    ) -> Vec<(Category, f64)> {
        let plan = Plan::new(&self.table, sheet.stage(&self.table.rules), later_rerolls);
        let mut prospects = Vec::from(Category::ALL.map(|category| (category, 0.0)));
        for (ending, chance) in plan.endings(kept).filter(|(ending, _)| ending.points > 0) {
            prospects[ending.category as usize].1 += chance;
        }
        prospects.retain(|&(_, chance)| chance > 0.0);
        prospects.sort_by(|a, b| b.1.total_cmp(&a.1));
        prospects
    }

    fn check_turn(&self, sheet: &Sheet, dice: Dice, rerolls_left: u8) -> Result<(), Error> {
        let rerolls = self.table.rules.rerolls;
        if sheet.filled() == Boxes::ALL {
            Err(Error::SheetFull)
        } else if dice.len() != DICE {
            Err(Error::DiceCount {
                found: dice.len(),
                expected: DICE,
            })
        } else {
            Ok(within("rerolls-left", rerolls_left, 0..=rerolls)?)
        }
    }
}

impl Solver<Yahtzee> for Strategy {
    /// The table is already there, so advice takes microseconds and no budget.
    fn advise(&self, view: &View, _: &Budget) -> Advice<Move> {
        view.decision()
            .and_then(|(sheet, dice)| self.advice(sheet, dice, view.rerolls_left).ok())
            .unwrap_or_else(|| Advice::new(UNIT, Better::Higher, []))
    }
}
