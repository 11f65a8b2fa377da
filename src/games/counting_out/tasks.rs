//! The exercise for `mark`: the order in which people leave.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Count, CountingOut};
use crate::app::task::{Question, Task, Tasks, Verdict, answer, spaced};
use crate::app::{Text, text};
use crate::engine::Chance;

pub(super) fn all(rules: &CountingOut) -> Tasks {
    vec![Arc::new(Order(rules.clone()))]
}

/// Its circles have up to as many people as the rules.
struct Order(CountingOut);

/// People, step and start.
type Circle = [u64; 3];

impl Order {
    fn sizes(&self) -> RangeInclusive<u64> {
        self.0.start.unwrap_or(1)..=self.0.people
    }

    fn steps(&self) -> RangeInclusive<u64> {
        self.0.min_step..=self.0.max_step
    }

    fn starts(&self, people: u64) -> RangeInclusive<u64> {
        self.0.start.map_or(1..=people, |start| start..=start)
    }
}

impl Task for Order {
    const NAME: &'static str = "order";

    type Case = Circle;

    fn statement(&self) -> Text {
        let rules = &self.0;
        text!(
            "mark-counting-out-order",
            people = rules.people,
            least = rules.min_step,
            most = rules.max_step
        )
    }

    fn every(&self) -> Option<impl Iterator<Item = Circle>> {
        let counts = move |people| {
            self.steps()
                .flat_map(move |step| self.starts(people).map(move |start| [people, step, start]))
        };
        Some(self.sizes().flat_map(counts))
    }

    fn draw(&self, chance: &mut Chance) -> Option<Circle> {
        // Half the draws are an end of their range.
        let mut within = |range: RangeInclusive<u64>| match chance.below(4) {
            0 => *range.start(),
            1 => *range.end(),
            _ => range.start() + chance.below(range.end() - range.start() + 1),
        };
        let people = within(self.sizes());
        Some([people, within(self.steps()), within(self.starts(people))])
    }

    fn kind(&self, &[people, step, start]: &Circle) -> impl Ord + use<> {
        let size = (people.min(4), people == self.0.people);
        (
            size,
            step.cmp(&people),
            (step % people).min(2),
            start == 1,
            start == people,
        )
    }

    fn question(&self, &[people, step, start]: &Circle) -> Question {
        let order = Count::new(people, step, start)
            .and_then(|count| Ok([count.order()?, vec![count.survivor()?]].concat()));
        let order = order.expect("checked rules allow only circles that can be listed");
        let situation = text!(
            "mark-counting-out-circle",
            people = people,
            step = step,
            start = start
        );
        Question::new(spaced([people, step, start]), spaced(order), situation)
    }

    fn judge(&self, circle: &Circle, output: &str) -> Verdict<Circle> {
        self.question(circle)
            .compare(answer::numbers(output, circle[0] as usize))
    }
}
