//! Slow, obvious answers: every guess is tried, with the rule for marks and no bounds.

use std::collections::HashMap;

use super::OneStep;
use crate::games::mastermind::{Code, Marks, Mastermind};

pub(super) struct Oracle {
    rules: Mastermind,
    codes: Vec<Code>,
    totals: HashMap<(Vec<Code>, u32), Option<u64>>,
    wins: HashMap<(Vec<Code>, u32), u64>,
}

impl Oracle {
    pub fn new(rules: &Mastermind) -> Self {
        Self {
            rules: rules.clone(),
            codes: rules.shape().codes().collect(),
            totals: HashMap::new(),
            wins: HashMap::new(),
        }
    }

    /// The codes of `set` other than `guess`, grouped by the marks that they give it.
    fn parts(&self, set: &[Code], guess: Code) -> Vec<Vec<Code>> {
        let mut parts: Vec<(Marks, Vec<Code>)> = Vec::new();
        for &secret in set.iter().filter(|&&secret| secret != guess) {
            let marks = Marks::earned(self.rules.marking(), guess, secret);
            match parts.iter_mut().find(|(each, _)| *each == marks) {
                Some((_, part)) => part.push(secret),
                None => parts.push((marks, vec![secret])),
            }
        }
        parts.into_iter().map(|(_, part)| part).collect()
    }

    /// The least total for `set`, if every secret can be found within `attempts`.
    pub fn total(&mut self, set: &[Code], attempts: u32) -> Option<u64> {
        if attempts == 0 {
            return None;
        }
        // Guessing the codes one by one takes no more attempts than there are codes.
        let key = (set.to_vec(), attempts.min(set.len() as u32));
        if !self.totals.contains_key(&key) {
            let totals = self
                .codes
                .clone()
                .into_iter()
                .filter_map(|guess| self.total_after(set, guess, key.1));
            let least = totals.min();
            self.totals.insert(key.clone(), least);
        }
        self.totals[&key]
    }

    pub fn total_after(&mut self, set: &[Code], guess: Code, attempts: u32) -> Option<u64> {
        let later: Option<u64> = self
            .parts(set, guess)
            .iter()
            .map(|part| self.total(part, attempts - 1))
            .sum();
        Some(set.len() as u64 + later?)
    }

    /// The most secrets of `set` that can be found within `attempts`.
    pub fn wins(&mut self, set: &[Code], attempts: u32) -> u64 {
        if attempts == 0 {
            return 0;
        }
        let key = (set.to_vec(), attempts);
        if !self.wins.contains_key(&key) {
            let most = self
                .codes
                .clone()
                .into_iter()
                .map(|guess| self.wins_after(set, guess, attempts))
                .max();
            self.wins.insert(key.clone(), most.unwrap());
        }
        self.wins[&key]
    }

    pub fn wins_after(&mut self, set: &[Code], guess: Code, attempts: u32) -> u64 {
        let later: u64 = self
            .parts(set, guess)
            .iter()
            .map(|part| self.wins(part, attempts - 1))
            .sum();
        u64::from(set.contains(&guess)) + later
    }

    /// The guess that a one-step strategy makes for `set`.
    pub fn one_step(&self, set: &[Code], strategy: OneStep) -> Code {
        let score = |guess: Code| {
            let win = set.contains(&guess).then_some(1.0);
            let sizes = self
                .parts(set, guess)
                .into_iter()
                .map(|part| part.len() as f64)
                .chain(win);
            let share = |size: f64| size / set.len() as f64;
            match strategy {
                OneStep::Knuth => sizes.fold(0.0, f64::max),
                OneStep::MostParts => -(sizes.count() as f64),
                OneStep::Entropy => sizes.map(|size| share(size) * share(size).log2()).sum(),
                OneStep::ExpectedSize => sizes.map(|size| share(size) * size).sum(),
            }
        };
        let lowest = self
            .codes
            .iter()
            .map(|&guess| score(guess))
            .fold(f64::INFINITY, f64::min);
        *set.iter()
            .chain(&self.codes)
            .find(|&&guess| score(guess) < lowest + 1e-9)
            .unwrap()
    }
}
