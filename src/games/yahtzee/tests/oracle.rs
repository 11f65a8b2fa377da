//! The expected score by the definition: every keep, every roll, every box.

use std::collections::HashMap;

use crate::games::yahtzee::{Category, Dice, Move, Sheet, Yahtzee, category::Boxes, dice::DICE};

/// The filled boxes, the upper total and the yahtzee box.
pub type Summary = (Boxes, u32, Option<u32>);

pub struct Oracle {
    rules: Yahtzee,
    /// The chance of each outcome, by the number of dice rolled.
    rolls: Vec<Vec<(Dice, f64)>>,
    to_come: HashMap<(Summary, Dice, u8), f64>,
}

/// The chance of each outcome of `count` dice.
pub fn outcomes(count: u32) -> Vec<(Dice, f64)> {
    let mut chances = HashMap::<Dice, f64>::new();
    for sequence in 0..6u32.pow(count) {
        let faces = Vec::from_iter((0..count).map(|die| (sequence / 6u32.pow(die) % 6) as u8 + 1));
        *chances.entry(Dice::new(&faces).unwrap()).or_default() += 6f64.powi(-(count as i32));
    }
    chances.into_iter().collect()
}

impl Oracle {
    pub fn new(rules: Yahtzee) -> Self {
        Self {
            rules,
            rolls: (0..=DICE as u32).map(outcomes).collect(),
            to_come: HashMap::new(),
        }
    }

    /// The expected final score between two turns.
    pub fn expected(&mut self, sheet: &Sheet) -> f64 {
        if sheet.filled() == Boxes::ALL {
            return sheet.total().into();
        }
        self.after_keeping(sheet, Dice::default(), self.rules.rerolls)
    }

    /// The expected final score after a decision.
    pub fn value(&mut self, sheet: &Sheet, dice: Dice, rerolls_left: u8, mv: Move) -> f64 {
        match mv {
            Move::Keep(kept) => self.after_keeping(sheet, kept, rerolls_left - 1),
            Move::Score(category) => {
                let mut after = *sheet;
                after.score(&self.rules, category, dice).unwrap();
                self.expected(&after)
            }
            _ => panic!("{mv} is no decision"),
        }
    }

    fn after_keeping(&mut self, sheet: &Sheet, kept: Dice, rerolls_left: u8) -> f64 {
        let so_far = f64::from(sheet.total());
        let key = (
            (sheet.filled(), sheet.upper(), sheet.get(Category::Yahtzee)),
            kept,
            rerolls_left,
        );
        if let Some(to_come) = self.to_come.get(&key) {
            return so_far + to_come;
        }
        let mut expected = 0.0;
        for (rolled, chance) in self.rolls[DICE - kept.len()].clone() {
            expected += chance * self.best(sheet, kept.plus(rolled), rerolls_left);
        }
        self.to_come.insert(key, expected - so_far);
        expected
    }

    fn best(&mut self, sheet: &Sheet, dice: Dice, rerolls_left: u8) -> f64 {
        let so_far = f64::from(sheet.total());
        let key = (
            (sheet.filled(), sheet.upper(), sheet.get(Category::Yahtzee)),
            dice,
            rerolls_left,
        );
        if let Some(to_come) = self.to_come.get(&key) {
            return so_far + to_come;
        }
        let moves = self.rules.decisions(sheet, dice, rerolls_left);
        let best = moves
            .into_iter()
            .map(|mv| self.value(sheet, dice, rerolls_left, mv))
            .fold(0.0, f64::max);
        self.to_come.insert(key, best - so_far);
        best
    }
}
