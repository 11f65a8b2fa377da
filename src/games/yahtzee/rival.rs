//! One turn played to beat another sheet.

use std::sync::Arc;

use super::{
    Category, Dice, Error, Move, Sheet, Strategy,
    category::Boxes,
    endgame::{self, Chances},
    plan::{Plan, TIE},
    sheet::Stage,
    solver::{WIN_CHANCE, without_rounding},
    table::ValueTable,
};
use crate::engine::{Advice, Better, Budget, Chance, Key};

/// So many last rounds are solved whatever the work, which is little under any rules.
const ALWAYS_SOLVED: usize = 2;
/// The games that are played out to find how widely a score can still vary.
const PLAYOUTS: usize = 64;
/// Among the ways to a chance of winning, a plan takes that of most points. No score makes up for a
/// loss of one in a million.
const POINTS_PER_WIN: f64 = 1e9;

/// What follows the turn.
enum Outlook {
    Solved(Vec<(Stage, Arc<Chances>)>),
    /// Both play for points, and the final lead has this deviation.
    Estimated {
        deviation: f64,
    },
}

/// A player about to move, and the rival who moves next or has finished.
pub(super) struct Contest<'a> {
    strategy: &'a Strategy,
    own: Sheet,
    rival: Sheet,
    outlook: Outlook,
}

impl<'a> Contest<'a> {
    /// With exact chances, if they take at most `work` and the budget lasts.
    pub fn solved(
        strategy: &'a Strategy,
        own: &Sheet,
        rival: &Sheet,
        work: u64,
        budget: &Budget,
    ) -> Option<Self> {
        let table = &strategy.table;
        let [mover, other] = [own, rival].map(|sheet| sheet.stage(&table.rules));
        let is_last = mover.filled.others().len() <= ALWAYS_SOLVED;
        if !is_last && !endgame::is_within(table, mover, other, work) {
            return None;
        }
        strategy.endgames.forget_if_full();
        let after = strategy.endgames.after_turn(table, mover, other, budget);
        Some(Self {
            strategy,
            own: *own,
            rival: *rival,
            outlook: Outlook::Solved(after.ok()?),
        })
    }

    /// With chances from the mean and the variance of what each side has still to score.
    pub fn estimated(strategy: &'a Strategy, own: &Sheet, rival: &Sheet) -> Self {
        let table = &strategy.table;
        let variance = variance(table, own, 1) + variance(table, rival, 0);
        Self {
            strategy,
            own: *own,
            rival: *rival,
            outlook: Outlook::Estimated {
                // Scores are whole numbers, so not even the last turn is a step.
                deviation: variance.sqrt().max(0.5),
            },
        }
    }

    pub fn lead(&self) -> i32 {
        self.own.total() as i32 - self.rival.total() as i32
    }

    /// The chance of winning after every keep and every box. Among equals, more points come first.
    pub fn advice(&self, dice: Dice, rerolls_left: u8) -> Result<Advice<Move>, Error> {
        let rules = &self.strategy.table.rules;
        let by_points = self.strategy.advice(&self.own, dice, rerolls_left)?;
        let plan = self.plan_by(rerolls_left, |next, gain| self.chance(next, gain));
        let value = |mv: Move| match mv {
            Move::Keep(kept) => plan.keep_value(kept),
            Move::Score(category) => {
                let mut after = self.own;
                after.score(rules, category, dice).ok()?;
                Some(self.chance(after.stage(rules), after.total() - self.own.total()))
            }
            Move::Roll(_) | Move::Entry(..) | Move::Note(_) => None,
        };
        // Sums of chances may miss certainty by a rounding error.
        let rounded = |chance: f64| (chance * 1e13).round() / 1e13;
        let moves = by_points.moves.iter();
        let moves = moves.filter_map(|valued| Some((valued.mv, rounded(value(valued.mv)?))));
        let advice = Advice::new(WIN_CHANCE, Better::Higher, without_rounding(moves));
        Ok(match self.outlook {
            Outlook::Solved(_) => advice,
            Outlook::Estimated { .. } => advice.estimated(),
        })
    }

    /// The plan for the turn's last `rerolls`.
    pub fn plan(&self, rerolls: u8) -> Plan {
        self.plan_by(rerolls, |next, gain| {
            let chance = (self.chance(next, gain) * POINTS_PER_WIN).round();
            chance + f64::from(gain) + self.strategy.table.value(next)
        })
    }

    /// The box and its least points, if the game is lost unless this turn scores there.
    pub fn only_hope(&self) -> Option<(Category, u32)> {
        let plan = self.plan_by(0, |next, gain| self.chance(next, gain));
        let entries = plan.entries().iter();
        let hopes = Vec::from_iter(entries.filter(|entry| entry.value > TIE));
        let least = hopes.iter().min_by_key(|entry| entry.points)?;
        let is_only = hopes
            .iter()
            .all(|hope| hope.category == least.category && hope.extra == 0);
        let is_exact = matches!(self.outlook, Outlook::Solved(_));
        let lowest = self.strategy.table.rules.possible_points(least.category)[0];
        (is_exact && is_only && least.points > lowest).then_some((least.category, least.points))
    }

    fn plan_by(&self, rerolls: u8, worth: impl Fn(Stage, u32) -> f64) -> Plan {
        let table = &self.strategy.table;
        Plan::aiming(table, self.own.stage(&table.rules), rerolls, worth)
    }

    /// The chance of winning after a turn that gains these points.
    fn chance(&self, next: Stage, gain: u32) -> f64 {
        let (table, lead) = (&self.strategy.table, self.lead() + gain as i32);
        match &self.outlook {
            Outlook::Solved(after) => endgame::chances_after(table, after, next).at(lead),
            Outlook::Estimated { deviation } => {
                let rival = table.value(self.rival.stage(&table.rules));
                let mean = f64::from(lead) + table.value(next) - rival;
                // The logistic curve of that deviation: further yahtzees give longer tails than a normal one has.
                let scale = deviation * 3f64.sqrt() / std::f64::consts::PI;
                1.0 / (1.0 + (-mean / scale).exp())
            }
        }
    }
}

/// About the variance of the final score under play for points, leaving out the first `skipped` turns.
/// It is the sum of each turn's own variance, averaged over some games.
fn variance(table: &ValueTable, sheet: &Sheet, skipped: usize) -> f64 {
    let rules = &table.rules;
    let mut chance = Chance::new(0, Key::new("variance", []));
    let mut sum = 0.0;
    for _ in 0..PLAYOUTS {
        let mut stage = sheet.stage(rules);
        while stage.filled != Boxes::ALL {
            let plan = Plan::new(table, stage, rules.rerolls);
            let counts = stage.filled.len() >= sheet.filled().len() + skipped;
            let (mean, from) = (table.value(stage), stage);
            let mut left = chance.bits() as f64 / u64::MAX as f64;
            for (ending, likelihood) in plan.endings(Dice::default()) {
                if counts {
                    sum += likelihood * (ending.value - mean).powi(2);
                }
                if left >= 0.0 {
                    (stage, _) = from.after(rules, ending.category, ending.points);
                }
                left -= likelihood;
            }
        }
    }
    sum / PLAYOUTS as f64
}
