//! Advice in expected final points, and in the chance of winning once the end is near.

use super::{
    Dice, Distribution, Error, Move, Sheet, View, Yahtzee,
    category::Boxes,
    dice::DICE,
    distribution,
    endgame::Endgames,
    plan::{Plan, TIE},
    rival::Contest,
    table::ValueTable,
};
use crate::engine::{Advice, Better, Budget, Solver, simd::Isa};
use crate::games::common::limits::within;

pub(super) const POINTS: &str = "points";
/// A tie counts as half a win.
pub(super) const WIN_CHANCE: &str = "win-chance";

/// The most work that one move spends on an endgame, so that simulations and reviews stay quick.
const ENDGAME_WORK: u64 = 150_000_000;

/// The strategy with the highest expected score. As a [`Solver`] it sees the other sheets too, and
/// plays the last rounds against a single rival to win.
pub struct Strategy {
    pub(super) table: ValueTable,
    pub(super) endgames: Endgames,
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
        Ok(Self::onward(rules, Boxes::default()))
    }

    /// A strategy for checked rules, which knows only the sheets that have these boxes filled.
    pub(super) fn onward(rules: Yahtzee, filled: Boxes) -> Self {
        Self {
            table: ValueTable::new(rules, filled, Isa::detect()),
            endgames: Endgames::default(),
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
        let plan = self.plan(sheet, rerolls_left);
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
        let decisions = rules.decisions(sheet, dice, rerolls_left).into_iter();
        let moves = decisions.filter_map(|mv| Some((mv, value(mv)?)));
        Ok(Advice::new(POINTS, Better::Higher, without_rounding(moves)))
    }

    /// The contest in which the player to move finds themselves, if it can be solved within a move's
    /// budget and their choice still bears on who wins. It comes with its advice.
    pub(super) fn contest(
        &self,
        view: &View,
        budget: &Budget,
    ) -> Option<(Contest<'_>, Advice<Move>)> {
        let (sheet, dice) = view.decision()?;
        let work = budget.remaining().min(ENDGAME_WORK);
        let contest = Contest::solved(self, sheet, view.rival()?, work, budget)?;
        let advice = contest.advice(dice, view.rerolls_left).ok()?;
        let matters = advice.moves.last()?.value < advice.best()?.value;
        matters.then_some((contest, advice))
    }

    pub(super) fn advise_for_points(&self, view: &View) -> Advice<Move> {
        view.decision()
            .and_then(|(sheet, dice)| self.advice(sheet, dice, view.rerolls_left).ok())
            .unwrap_or_else(|| Advice::new(POINTS, Better::Higher, []))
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

    /// The plan for a turn's last `rerolls` that goes for points.
    pub(super) fn plan(&self, sheet: &Sheet, rerolls: u8) -> Plan {
        Plan::new(&self.table, sheet.stage(&self.table.rules), rerolls)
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

/// Gives one value to moves that differ by rounding alone, so that none counts as a loss.
pub(super) fn without_rounding(moves: impl Iterator<Item = (Move, f64)>) -> Vec<(Move, f64)> {
    let mut settled: Vec<(Move, f64)> = Vec::new();
    for (mv, value) in moves {
        let mut earlier = settled.iter().map(|&(_, earlier)| earlier);
        let same = earlier.find(|earlier| (earlier - value).abs() < TIE);
        settled.push((mv, same.unwrap_or(value)));
    }
    settled
}

impl Solver<Yahtzee> for Strategy {
    /// Advice in points takes microseconds and no budget, since the table is already there.
    fn advise(&self, view: &View, budget: &Budget) -> Advice<Move> {
        self.contest(view, budget)
            .map_or_else(|| self.advise_for_points(view), |(_, advice)| advice)
    }
}
