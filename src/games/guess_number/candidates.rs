//! The numbers that fit some clues.

use std::ops::Range;

use super::{Clue, GuessNumber, Question, Reply};

/// A run of numbers, less those that were named and denied.
#[derive(Clone, Debug)]
pub(super) struct Candidates {
    run: Range<u64>,
    /// In ascending order, and all within the run.
    denied: Vec<u64>,
}

impl Candidates {
    pub fn fitting<'a>(
        rules: &GuessNumber,
        clues: impl IntoIterator<Item = &'a Clue>,
    ) -> Candidates {
        let mut run = rules.min..rules.max + 1;
        let mut denied = Vec::new();
        for clue in clues {
            let number = clue.question.number();
            let allowed = match (clue.question, clue.reply) {
                (Question::Above(_), Reply::Yes) | (_, Reply::Low) => number + 1..u64::MAX,
                (Question::Above(_), _) => 0..number + 1,
                (_, Reply::High) => 0..number,
                (_, Reply::Yes | Reply::Correct) => number..number + 1,
                (_, Reply::No) => {
                    denied.push(number);
                    continue;
                }
            };
            run = run.start.max(allowed.start)..run.end.min(allowed.end);
        }
        denied.retain(|number| run.contains(number));
        denied.sort_unstable();
        Candidates { run, denied }
    }

    pub fn count(&self) -> u64 {
        self.below(u64::MAX)
    }

    /// How many are less than `number`.
    pub fn below(&self, number: u64) -> u64 {
        let in_run = number.min(self.run.end).saturating_sub(self.run.start);
        in_run - self.denied.partition_point(|&denied| denied < number) as u64
    }

    pub fn contains(&self, number: u64) -> bool {
        self.run.contains(&number) && self.denied.binary_search(&number).is_err()
    }

    /// The candidate that has `rank` others below it.
    pub fn nth(&self, rank: u64) -> u64 {
        let skip = |number: u64, &denied: &u64| number + u64::from(denied <= number);
        self.denied.iter().fold(self.run.start + rank, skip)
    }

    /// The least and the greatest, unless there are none.
    pub fn ends(&self) -> Option<(u64, u64)> {
        let last = self.count().checked_sub(1)?;
        Some((self.nth(0), self.nth(last)))
    }
}
