//! Sets exams: lists of calls from which an observer can work out the deal.

use super::Clueno;
use super::call::{self, Call, DECK, KIND_SIZE, PLAYERS, Pair, Question, counted, responders};
use super::calls::case_of;
use crate::engine::Chance;
use crate::games::common::deduction::{Deal, ENVELOPE, Owner, Setup};

pub(super) const MOST_CALLS: usize = 60;
/// As many as the real exam has.
pub(super) const USUAL_CALLS: usize = 14;

/// What the calls must leave in no doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unique {
    Deal,
    Envelope,
}

/// What a teacher asks of an exam.
#[derive(Clone, Copy, Debug)]
pub(super) struct Brief {
    pub unique: Unique,
    /// From [`Brief::fewest_calls`] to [`MOST_CALLS`].
    pub calls: usize,
    /// Whoever forgets that each player holds two or three cards must be left in doubt.
    pub needs_hand_sizes: bool,
}

pub(super) struct Exam {
    pub deal: Deal,
    pub calls: Vec<Call>,
}

/// The owner of each card, suspects first.
pub(super) type Owners = [Owner; 2 * KIND_SIZE];

pub(super) fn owners(deal: &Deal) -> Owners {
    std::array::from_fn(|card| {
        deal.iter()
            .position(|hand| hand.contains(card))
            .unwrap_or(ENVELOPE)
    })
}

impl Exam {
    /// The calls so far with each new one that the next player can make, in random order.
    pub fn extensions(&self, chance: &mut Chance) -> impl Iterator<Item = Vec<Call>> {
        let asker = self.calls.len() % PLAYERS + 1;
        let is_new = |&pair: &Pair| {
            !self
                .calls
                .iter()
                .any(|call| (call.asker, call.pair) == (asker, pair))
        };
        let mut pairs: Vec<Pair> = Pair::all().filter(is_new).collect();
        chance.shuffle(&mut pairs);
        pairs.into_iter().map(move |pair| {
            let question = Question { asker, pair };
            let responder = chance.pick(&responders(&self.deal, question)).copied();
            [&self.calls[..], &[question.answered_by(responder)]].concat()
        })
    }
}

impl Brief {
    /// With fewer calls than this, an exam takes too long to find, if there is one at all.
    pub fn fewest_calls(&self) -> usize {
        match self.unique {
            Unique::Deal => 8,
            Unique::Envelope if self.needs_hand_sizes => 6,
            Unique::Envelope => 3,
        }
    }

    /// An exam whose last call is needed, unless it is so long that random calls solve it sooner.
    ///
    /// Each call is the most telling of a few drawn at random. How many are drawn rises after a try that
    /// came out too long, and falls after one too short.
    pub fn set_exam(&self, chance: &mut Chance) -> Exam {
        let mut breadth = 6;
        loop {
            let mut exam = Exam {
                deal: call::deal(None, chance),
                calls: Vec::new(),
            };
            let mut solved = false;
            while !solved && self.add_call(&mut exam, breadth, chance) {
                solved = self.is_solved(Clueno::default().setup(), &exam.calls);
            }
            if solved && breadth == 1 {
                while self.add_call(&mut exam, 1, chance) {}
            }
            breadth = match solved {
                true if exam.calls.len() == self.calls => return exam,
                true => (breadth * 2 / 3).max(1),
                false => (breadth * 3 / 2 + 1).min(Pair::all().count()),
            };
        }
    }

    /// Adds the best of `breadth` calls, unless the exam is full or no call is allowed.
    fn add_call(&self, exam: &mut Exam, breadth: usize, chance: &mut Chance) -> bool {
        if exam.calls.len() == self.calls {
            return false;
        }
        let extended = exam.extensions(chance);
        let allowed = extended
            .filter(|calls| !self.needs_hand_sizes || !self.is_solved(any_hand_sizes(), calls));
        let best = allowed
            .take(breadth)
            .min_by_key(|calls| deals_left(Clueno::default().setup(), calls));
        best.map(|calls| exam.calls = calls).is_some()
    }

    fn is_solved(&self, setup: Setup, calls: &[Call]) -> bool {
        match self.unique {
            Unique::Deal => deals_left(setup, calls) == 1,
            Unique::Envelope => counted(case_of(setup, calls.iter().copied()).notebook())
                .solution()
                .is_some(),
        }
    }
}

pub(super) fn any_hand_sizes() -> Setup {
    call::setup(std::array::repeat(0..=DECK.len()))
}

pub(super) fn deals_left(setup: Setup, calls: &[Call]) -> u128 {
    counted(case_of(setup, calls.iter().copied()).deals()).map_or(0, |deals| deals.total())
}
