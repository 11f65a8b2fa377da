//! The exercise for `mark`: what a spin pays.

use std::sync::Arc;

use super::{Slots, Spin};
use crate::app::task::{Question, Task, Tasks, Verdict, answer, spaced};
use crate::app::{Text, text};

pub(super) fn all(rules: &Slots) -> Tasks {
    vec![Arc::new(Payout(*rules))]
}

struct Payout(Slots);

impl Task for Payout {
    const NAME: &'static str = "payout";

    type Case = Spin;

    fn statement(&self) -> Text {
        let [dollars, marks, stars, queries, two_dollars, two_marks] = self.0.prizes;
        text!(
            "mark-slots-payout",
            dollars = dollars,
            marks = marks,
            stars = stars,
            queries = queries,
            two_dollars = two_dollars,
            two_marks = two_marks,
            cost = self.0.cost
        )
    }

    fn every(&self) -> Option<impl Iterator<Item = Spin>> {
        Some(Spin::all())
    }

    fn kind(&self, spin: &Spin) -> impl Ord + use<> {
        let [first, second, third] = spin.symbols();
        (
            spin.line(),
            first == second,
            second == third,
            first == third,
        )
    }

    fn question(&self, &spin: &Spin) -> Question {
        let reels = spaced(spin.symbols());
        let situation = text!("mark-slots-reels", reels = &reels);
        Question::new(reels, self.0.gain(spin).to_string(), situation)
    }

    fn judge(&self, spin: &Spin, output: &str) -> Verdict<Spin> {
        self.question(spin).compare(answer::amount(output))
    }
}
