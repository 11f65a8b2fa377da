//! Exercises for `mark`. A game says what to ask and what is right; it starts no program itself.

pub mod answer;
mod choice;

use std::sync::Arc;

pub use choice::{MOST_CASES, USUAL_CASES, Wanted};

use super::{Text, text};
use crate::engine::{Budget, Chance};

/// One exercise under some rules. Its one-line description is the message `mark-GAME-NAME-about`.
pub trait Task: Send + Sync + Sized + 'static {
    const NAME: &'static str;

    /// How many cases are looked through for each that is kept. With more, rarer kinds are found.
    const DRAWS: usize = 100;

    /// The order is that of size: a student is shown the least that fails.
    type Case: Clone + Ord + Send + Sync;

    /// What the program reads and must print, with the rules in force.
    fn statement(&self) -> Text;

    /// Every case, or `None` if there is no end to them.
    fn every(&self) -> Option<impl Iterator<Item = Self::Case>> {
        None::<std::iter::Empty<_>>
    }

    /// A case at random. A task that never has more than a few thousand needs none.
    fn draw(&self, _chance: &mut Chance) -> Option<Self::Case> {
        None
    }

    /// What sets a case apart for a program that slips. Each kind is asked about equally often, however rare it is.
    fn kind(&self, case: &Self::Case) -> impl Ord + use<Self>;

    fn question(&self, case: &Self::Case) -> Question;

    /// Judges all that the program printed.
    fn judge(&self, case: &Self::Case, output: &str) -> Verdict<Self::Case>;

    /// The case as a statement shows it.
    fn example(&self, case: Self::Case) -> Self::Case {
        case
    }
}

/// What one run of a program is asked.
pub struct Question {
    /// Its lines, without the last line's end.
    pub input: String,
    /// The file that holds the input, if standard input does not.
    pub file: Option<&'static str>,
    /// A right answer.
    pub expected: String,
    /// The input in words, to begin a sentence about a failure: "with 7 left".
    pub situation: Text,
}

impl Question {
    pub fn new(input: String, expected: String, situation: Text) -> Question {
        Question {
            input,
            file: None,
            expected,
            situation,
        }
    }

    /// Compares the answer that was read, if any was, with the only right one.
    pub fn compare<C>(self, got: Option<String>) -> Verdict<C> {
        match got {
            None => Verdict::NoAnswer,
            Some(got) if got == self.expected => Verdict::Right,
            Some(got) => Verdict::Wrong {
                why: text!("mark-differs", got = &got, expected = self.expected),
                got,
            },
        }
    }
}

pub enum Verdict<C> {
    Right,
    /// `why` goes on from the question's situation: "took 3; 2 wins".
    Wrong {
        got: String,
        why: Text,
    },
    /// The output does not end in anything shaped like an answer.
    NoAnswer,
    /// The case goes on, with another run.
    Next(C),
}

/// A [`Task`] with its types hidden.
pub trait AnyTask {
    fn name(&self) -> &'static str;
    fn statement(&self) -> Text;
    /// The cases, least first; `None` if all are wanted and they are too many. Cancelling leaves fewer.
    fn cases(self: Arc<Self>, wanted: Wanted, seed: u64, watch: &Budget) -> Option<Vec<AnyCase>>;
    /// A few questions with different answers.
    fn examples(&self) -> Vec<Question>;
}

pub type Tasks = Vec<Arc<dyn AnyTask>>;
pub type AnyCase = Box<dyn Case>;

/// A case with its task.
pub trait Case: Send + Sync {
    fn question(&self) -> Question;
    fn judge(&self, output: &str) -> Verdict<AnyCase>;
}

impl<T: Task> AnyTask for T {
    fn name(&self) -> &'static str {
        T::NAME
    }

    fn statement(&self) -> Text {
        Task::statement(self)
    }

    fn cases(self: Arc<Self>, wanted: Wanted, seed: u64, watch: &Budget) -> Option<Vec<AnyCase>> {
        let chosen = choice::choose(&*self, wanted, seed, watch)?;
        let erased = |case| Box::new((Arc::clone(&self), case)) as AnyCase;
        Some(chosen.into_iter().map(erased).collect())
    }

    fn examples(&self) -> Vec<Question> {
        const SHOWN: usize = 3;
        let some = choice::choose(self, Wanted::Count(8 * SHOWN), 0, &Budget::unlimited())
            .unwrap_or_default();
        let mut shown: Vec<Question> = Vec::new();
        for part in 0..SHOWN {
            // From the middle of each part on, so that they go from small to large.
            let onward = some
                .iter()
                .cycle()
                .skip(some.len() * (2 * part + 1) / (2 * SHOWN));
            let mut questions = onward
                .take(some.len())
                .map(|case| self.question(&self.example(case.clone())));
            let is_new = |new: &Question| shown.iter().all(|known| known.expected != new.expected);
            let next = questions.find(is_new);
            shown.extend(next);
        }
        shown
    }
}

impl<T: Task> Case for (Arc<T>, T::Case) {
    fn question(&self) -> Question {
        self.0.question(&self.1)
    }

    fn judge(&self, output: &str) -> Verdict<AnyCase> {
        match self.0.judge(&self.1, &answer::without_colours(output)) {
            Verdict::Right => Verdict::Right,
            Verdict::Wrong { got, why } => Verdict::Wrong { got, why },
            Verdict::NoAnswer => Verdict::NoAnswer,
            Verdict::Next(case) => Verdict::Next(Box::new((Arc::clone(&self.0), case))),
        }
    }
}

/// Values with a space between them, as inputs and answers are written.
pub fn spaced(values: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    words.join(" ")
}
