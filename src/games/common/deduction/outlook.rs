//! What each possible question is expected to reveal about the envelope.

use std::collections::BTreeMap;

use super::cards::{Card, Cards, ENVELOPE, MAX_CARDS, MAX_OWNERS, MAX_PLAYERS, Owner};
use super::deals::Deals;
use super::facts::Setup;

/// A question names at most this many cards: one of each kind.
const NAMED: usize = 3;
/// An answer is a player and the card shown, or silence.
const ANSWERS: usize = MAX_PLAYERS * NAMED + 1;
const SILENCE: usize = ANSWERS - 1;
/// A deal's weight, which splits evenly between one, two or three answers.
const WHOLE: u32 = 6;

/// Up to this many deals are all looked at, which covers every position of a Clueno player.
const ALWAYS_EXACT: usize = 50_000;
/// With fewer deals of each envelope, noise in the sample would pass for information.
const DEALS_PER_ENVELOPE: usize = 300;
/// A bound on deals times questions, which only a very large deck reaches.
const MAX_WORK: usize = 400_000_000;

/// The weight of each answer.
type Tally = [u32; ANSWERS];

/// Each card's owner. The extra last card pads a short question, and is never shown.
type Owners = [u8; MAX_CARDS + 1];

/// What one question is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prospect {
    pub cards: Cards,
    /// The information about the envelope that the answer gives, on average.
    pub bits: f64,
    /// How many envelopes are still possible after the answer, on average.
    pub envelopes_left: f64,
}

/// Every question's prospect, in deck order.
pub(crate) struct Outlook {
    /// False if the deals were too many, and a sample stood in for them.
    pub exact: bool,
    pub prospects: Vec<Prospect>,
}

impl Outlook {
    /// `precedence` says when an owner has to answer: the least goes first, and `None` never does.
    /// Among equals, every card that can be shown is taken to be as likely.
    pub fn new(
        setup: &Setup,
        deals: &Deals,
        envelopes: usize,
        precedence: impl Fn(Owner) -> Option<usize>,
    ) -> Self {
        let questions = setup.selections();
        let size = (envelopes * DEALS_PER_ENVELOPE).clamp(ALWAYS_EXACT, MAX_WORK / questions.len());
        Self::from_sample(&questions, deals, size, precedence)
    }

    pub(super) fn from_sample(
        questions: &[Cards],
        deals: &Deals,
        size: usize,
        precedence: impl Fn(Owner) -> Option<usize>,
    ) -> Self {
        let answers = answer_table(precedence);
        let mut forecasts: Vec<_> = questions
            .iter()
            .map(|&cards| Forecast::new(cards))
            .collect();
        for same_envelope in sample(deals, size).values() {
            for forecast in &mut forecasts {
                forecast.add_envelope(same_envelope, &answers);
            }
        }
        let prospects = forecasts.iter().map(Forecast::prospect).collect();
        Self {
            exact: deals.total() <= size as u128,
            prospects,
        }
    }
}

/// All the deals if there are at most `size`, or that many spread evenly over them, by envelope.
fn sample(deals: &Deals, size: usize) -> BTreeMap<Cards, Vec<Owners>> {
    let total = deals.total();
    // Steps of the golden ratio fall into step with no pattern in the list of deals. A stride with
    // no factor in common with the total visits each deal once before it repeats.
    let golden = (total as f64 / std::f64::consts::GOLDEN_RATIO) as u128;
    let stride = (golden..)
        .find(|&stride| gcd(stride, total) == 1)
        .unwrap_or(1);
    let stride = if total <= size as u128 { 1 } else { stride };

    let mut groups = BTreeMap::<Cards, Vec<Owners>>::new();
    let mut index = 0;
    for _ in 0..total.min(size as u128) {
        let deal = deals.nth(index);
        let mut owners = [ENVELOPE as u8; _];
        for (owner, hand) in deal.iter().enumerate() {
            hand.iter().for_each(|card| owners[card] = owner as u8);
        }
        groups.entry(deal[ENVELOPE]).or_default().push(owners);
        index = (index + stride) % total;
    }
    groups
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The answers that a question gets, for each way in which its cards can be owned.
fn answer_table(precedence: impl Fn(Owner) -> Option<usize>) -> Vec<Tally> {
    let answers_to = |code: usize| {
        let owners = [
            code / MAX_OWNERS / MAX_OWNERS,
            code / MAX_OWNERS % MAX_OWNERS,
            code % MAX_OWNERS,
        ];
        let mut tally = [0; ANSWERS];
        let Some(first) = owners.into_iter().filter_map(&precedence).min() else {
            tally[SILENCE] = WHOLE;
            return tally;
        };
        let showable = (0..NAMED).filter(|&place| precedence(owners[place]) == Some(first));
        let weight = WHOLE / showable.clone().count() as u32;
        showable.for_each(|place| tally[(owners[place] - 1) * NAMED + place] = weight);
        tally
    };
    (0..MAX_OWNERS.pow(NAMED as u32)).map(answers_to).collect()
}

/// The joint spread of one question's answer and the envelope, added up an envelope at a time.
struct Forecast {
    cards: Cards,
    named: [Card; NAMED],
    answers: Tally,
    /// How many envelopes allow each answer.
    envelopes: [u32; ANSWERS],
    /// The entropy of the answer given the envelope, times the total weight.
    noise: f64,
}

impl Forecast {
    fn new(cards: Cards) -> Self {
        let mut named = [MAX_CARDS; NAMED];
        named
            .iter_mut()
            .zip(cards.iter())
            .for_each(|(place, card)| *place = card);
        Self {
            cards,
            named,
            answers: [0; ANSWERS],
            envelopes: [0; ANSWERS],
            noise: 0.0,
        }
    }

    fn add_envelope(&mut self, deals: &[Owners], answer_table: &[Tally]) {
        let mut tally = [0; ANSWERS];
        for owners in deals {
            let [a, b, c] = self.named.map(|card| usize::from(owners[card]));
            let answers = &answer_table[(a * MAX_OWNERS + b) * MAX_OWNERS + c];
            tally
                .iter_mut()
                .zip(answers)
                .for_each(|(sum, weight)| *sum += weight);
        }
        self.noise += weighted_entropy(&tally);
        for (answer, &weight) in tally.iter().enumerate() {
            self.answers[answer] += weight;
            self.envelopes[answer] += u32::from(weight > 0);
        }
    }

    fn prospect(&self) -> Prospect {
        let total = f64::from(self.answers.iter().sum::<u32>());
        let pairs = self.answers.iter().zip(self.envelopes);
        let left: f64 = pairs
            .map(|(&weight, left)| f64::from(weight) * f64::from(left))
            .sum();
        let bits = (weighted_entropy(&self.answers) - self.noise) / total;
        // Rounding lets questions that are worth the same compare equal.
        let bits = (bits * 1e9).round().abs() / 1e9;
        Prospect {
            cards: self.cards,
            bits,
            envelopes_left: left / total,
        }
    }
}

/// A tally's entropy in bits, times its total weight.
fn weighted_entropy(tally: &Tally) -> f64 {
    let term = |weight: u32| f64::from(weight) * f64::from(weight).log2();
    let parts: f64 = tally
        .iter()
        .filter(|&&weight| weight > 0)
        .map(|&weight| term(weight))
        .sum();
    term(tally.iter().sum()) - parts
}
