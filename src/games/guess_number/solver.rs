//! Halving, and what any other question costs.
//!
//! Only the count of the numbers that fit matters, and a best search of them is a tree with every level
//! full but the last. So each value has a closed form.

use serde::Serialize;

use super::candidates::Candidates;
use super::{Answers, Error, GuessNumber, Move, Question, View};
use crate::engine::{Advice, Better, Budget, Chance, Game, Solver};

/// Advice values at most this many questions, those nearest the middle.
const MAX_ADVISED: usize = 1000;

/// What best play takes, with no limit on attempts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// How many numbers the secret can be.
    pub secrets: u64,
    /// The most questions that any of them takes.
    pub worst_case: u32,
    /// The questions that they take, added up.
    pub total_guesses: u128,
    /// How many of them take one question, two, and so on.
    pub histogram: Vec<u64>,
}

impl GuessNumber {
    /// What best play takes, with no limit on attempts.
    pub fn analyse(&self) -> Result<Analysis, Error> {
        self.check()?;
        let (answers, secrets) = (self.answers, self.numbers());
        let worst_case = answers.worst_case(secrets);
        let found_within = |questions: u32| answers.found_within(secrets, questions);
        Ok(Analysis {
            secrets,
            worst_case,
            total_guesses: answers.total(secrets),
            histogram: (1..=worst_case)
                .map(|questions| found_within(questions) - found_within(questions - 1))
                .collect(),
        })
    }
}

impl Answers {
    /// The most questions that a best search of `count` numbers takes.
    pub(super) fn worst_case(self, count: u64) -> u32 {
        let bits = |number: u64| u64::BITS - number.leading_zeros();
        match self {
            Answers::HighLow => bits(count),
            Answers::YesNo => bits(count.saturating_sub(1)),
        }
    }

    /// How many of `count` numbers a best search finds in at most this many questions.
    pub(super) fn found_within(self, count: u64, questions: u32) -> u64 {
        let worst = self.worst_case(count);
        match self {
            _ if questions >= worst => count,
            Answers::HighLow => (1 << questions) - 1,
            Answers::YesNo if questions + 1 == worst => (1 << worst) - count,
            Answers::YesNo => 0,
        }
    }

    /// The questions of a best search, added up over `count` numbers.
    fn total(self, count: u64) -> u128 {
        let still_sought = |questions| u128::from(count - self.found_within(count, questions));
        (0..self.worst_case(count)).map(still_sought).sum()
    }
}

/// Values each question by the questions to be expected, itself included.
///
/// It takes every number that fits as equally likely, and pays no heed to the limit on attempts.
#[derive(Clone, Copy, Debug)]
pub struct Halver {
    rules: GuessNumber,
}

impl Halver {
    /// The solver for these rules.
    pub fn new(rules: GuessNumber) -> Result<Halver, Error> {
        rules.check().map(|()| Halver { rules })
    }

    /// How many candidates are left after each reply that does not end the game.
    pub(super) fn parts(&self, candidates: &Candidates, question: Question) -> [u64; 2] {
        let up_to = candidates.below(question.number().saturating_add(1));
        let above = candidates.count() - up_to;
        match (self.rules.answers, question) {
            (_, Question::Above(_)) => [up_to, above],
            (Answers::HighLow, Question::Is(number)) => [candidates.below(number), above],
            (Answers::YesNo, Question::Is(number)) => [candidates.below(number) + above, 0],
        }
    }

    fn value(&self, candidates: &Candidates, question: Question) -> f64 {
        if self.rules.is_free(candidates, question) {
            return 0.0;
        }
        let later: u128 = self
            .parts(candidates, question)
            .map(|part| self.rules.answers.total(part))
            .iter()
            .sum();
        1.0 + later as f64 / candidates.count() as f64
    }

    fn advice(&self, view: &View, also: Option<Question>) -> Advice<Move> {
        let candidates = self.rules.candidates(view);
        let mut questions = Vec::new();
        if view.awaits_question() && candidates.count() > 0 {
            let ranks = from_the_middle(candidates.count()).take(MAX_ADVISED);
            questions.extend(ranks.map(|rank| self.rules.question_at(&candidates, rank)));
            questions.extend(also.filter(|question| !questions.contains(question)));
        }
        let valued = questions
            .into_iter()
            .map(|question| (Move::Ask(question), self.value(&candidates, question)));
        Advice::new("questions", Better::Lower, valued)
    }
}

/// `0..count` from the middle outwards, so that of equally good questions the plainest comes first.
fn from_the_middle(count: u64) -> impl Iterator<Item = u64> {
    let middle = (count - 1) / 2;
    (0..count).map(move |step| {
        if step % 2 == 0 {
            middle - step / 2
        } else {
            middle + step.div_ceil(2)
        }
    })
}

impl Solver<GuessNumber> for Halver {
    fn advise(&self, view: &View, _budget: &Budget) -> Advice<Move> {
        self.advice(view, None)
    }

    fn appraise(&self, view: &View, mv: &Move, _budget: &Budget) -> Advice<Move> {
        self.advice(
            view,
            if let Move::Ask(question) = mv {
                Some(*question)
            } else {
                None
            },
        )
    }

    fn choose(&self, view: &View, _budget: &Budget, _chance: &mut Chance) -> Option<Move> {
        let candidates = self.rules.candidates(view);
        let middle = candidates.count().checked_sub(1)? / 2;
        view.awaits_question()
            .then(|| Move::Ask(self.rules.question_at(&candidates, middle)))
    }
}
