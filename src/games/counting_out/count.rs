//! Who survives a count, and in what order the others leave.

use serde::Serialize;

use super::Error;
use crate::engine::Budget;
use crate::games::common::limits::within;

pub(super) const MAX_NUMBER: u64 = 1_000_000_000_000_000_000;

/// The most people whose order is listed, or who are counted with any step.
const MAX_ONE_BY_ONE: u64 = 10_000_000;

/// The longest step in a larger circle.
const MAX_STEP_OF_A_CROWD: u64 = 1_000_000;

/// How many steps are paid for at a time, and the work of adding people to the circle and of counting one out.
const BATCH: u64 = 1 << 14;
const ADDING_WORK: u64 = 15;
const LEAVING_WORK: u64 = 150;

/// A circle and the way in which it is counted. Places count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Count {
    people: u64,
    step: u64,
    start: u64,
}

impl Count {
    /// Of `people`, every `step`-th leaves, and `start` is counted as "one". Each is at most 10¹⁸.
    pub fn new(people: u64, step: u64, start: u64) -> Result<Count, Error> {
        within("people", people, 1..=MAX_NUMBER)?;
        within("step", step, 1..=MAX_NUMBER)?;
        within("start", start, 1..=people)?;
        Ok(Count {
            people,
            step,
            start,
        })
    }

    /// The number on which a person leaves.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The place that is counted first.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// The last one left, in O(step · log people). More than 10⁷ people take a step of up to 10⁶.
    pub fn survivor(&self) -> Result<u64, Error> {
        self.survivor_within(&Budget::unlimited())?
            .ok_or(Error::TooMuchWork)
    }

    /// The same, or `None` if the budget ends first.
    pub(super) fn survivor_within(&self, budget: &Budget) -> Result<Option<u64>, Error> {
        if self.people > MAX_ONE_BY_ONE && self.step > MAX_STEP_OF_A_CROWD {
            return Err(Error::TooMuchWork);
        }
        // With one more person, the survivor stands a step further from the start. Until that wraps round the
        // circle, many people can be added at once.
        let (mut size, mut offset, mut steps) = (1, 0, 0);
        while size < self.people {
            steps += 1;
            if steps % BATCH == 0 && !self.goes_on(budget, size, ADDING_WORK) {
                return Ok(None);
            }
            let without_wrapping = (size - offset - 1)
                .checked_div(self.step - 1)
                .unwrap_or(self.people);
            let added = (without_wrapping + 1).min(self.people - size);
            size += added;
            offset = (offset + added * self.step) % size;
        }
        Ok(Some((self.start - 1 + offset) % self.people + 1))
    }

    /// Those who leave, in order, in O(people · log people). There may be up to 10⁷ people.
    pub fn order(&self) -> Result<Vec<u64>, Error> {
        self.order_within(&Budget::unlimited())
    }

    /// The same, or the first of them if the budget ends first.
    pub(super) fn order_within(&self, budget: &Budget) -> Result<Vec<u64>, Error> {
        if self.people > MAX_ONE_BY_ONE {
            return Err(Error::TooManyToList);
        }
        let mut circle = Standing::all(self.people as usize);
        let mut rank = self.start - 1;
        let outs = (1..self.people)
            .take_while(|&out| out % BATCH != 0 || self.goes_on(budget, out, LEAVING_WORK));
        let leavers = outs.map(|out| {
            let size = self.people + 1 - out;
            rank = (rank + self.step - 1) % size;
            circle.remove(rank as u32)
        });
        Ok(leavers.collect())
    }

    /// Pays for a batch of steps of this `work`, after which `done` people are dealt with.
    fn goes_on(&self, budget: &Budget, done: u64, work: u64) -> bool {
        budget.report_steps(done, self.people);
        budget.spend(BATCH * work).is_ok()
    }
}

/// A Fenwick tree: entry `i` counts those standing among the `lowest_bit(i)` places that end at place `i`.
struct Standing(Vec<u32>);

impl Standing {
    /// The circle is padded to a power of two. Nobody counts as far as the padding.
    fn all(people: usize) -> Standing {
        Standing(
            (0..people.next_power_of_two() as u32)
                .map(|place| place & place.wrapping_neg())
                .collect(),
        )
    }

    /// Removes the person who has `rank` others before them, and returns their place.
    fn remove(&mut self, mut rank: u32) -> u64 {
        let (mut passed, mut span) = (0, self.0.len() / 2);
        while span > 0 {
            let standing = &mut self.0[passed + span];
            if *standing <= rank {
                rank -= *standing;
                passed += span;
            } else {
                *standing -= 1;
            }
            span /= 2;
        }
        passed as u64 + 1
    }
}
