//! Counts every deal, a rank at a time.

use std::collections::BTreeMap;

use super::Strength;
use crate::games::common::combinations::choose;

/// A hand that holds cards of the lower ranks only.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Partial {
    cards: usize,
    strength: Strength,
}

impl Partial {
    const EMPTY: Partial = Partial {
        cards: 0,
        strength: Strength::Nothing,
    };

    fn with(self, count: usize, rank: u8) -> Partial {
        Partial {
            cards: self.cards + count,
            strength: self.strength.max(Strength::of(count, rank)),
        }
    }

    fn room(self) -> usize {
        5 - self.cards
    }
}

/// How many hands of each kind a deck holds, and how many deals tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Odds {
    /// The hands with four of a kind.
    pub four: u64,
    /// The hands with three of a kind.
    pub three: u64,
    /// The hands with a pair, or two.
    pub pair: u64,
    /// The other hands.
    pub nothing: u64,
    /// The deals of two hands.
    pub deals: u64,
    /// The deals that tie.
    pub ties: u64,
}

impl Odds {
    /// Counts them all.
    pub fn count() -> Odds {
        let mut odds = Odds::default();
        let second_hands = choose(47, 5);
        let mut by_first_hand: BTreeMap<Strength, u64> = BTreeMap::new();
        for ((a, b), ways) in (1..=13).fold(
            BTreeMap::from([((Partial::EMPTY, Partial::EMPTY), 1)]),
            deal_rank,
        ) {
            if a.room() + b.room() == 0 {
                *by_first_hand.entry(a.strength).or_default() += ways;
                odds.deals += ways;
                odds.ties += if a.strength == b.strength { ways } else { 0 };
            }
        }
        for (strength, deals) in by_first_hand {
            let kind = match strength {
                Strength::Four(_) => &mut odds.four,
                Strength::Three(_) => &mut odds.three,
                Strength::Pair(_) => &mut odds.pair,
                Strength::Nothing => &mut odds.nothing,
            };
            *kind += deals / second_hands;
        }
        odds
    }

    /// How many hands there are.
    pub fn hands(&self) -> u64 {
        self.four + self.three + self.pair + self.nothing
    }
}

type Ways = BTreeMap<(Partial, Partial), u64>;

/// Shares the four cards of `rank` between the two hands and the deck, in every way.
fn deal_rank(before: Ways, rank: u8) -> Ways {
    let mut after = Ways::new();
    for ((a, b), ways) in before {
        for to_a in 0..=a.room().min(4) {
            for to_b in 0..=b.room().min(4 - to_a) {
                let suits = choose(4, to_a) * choose(4 - to_a, to_b);
                *after
                    .entry((a.with(to_a, rank), b.with(to_b, rank)))
                    .or_default() += ways * suits;
            }
        }
    }
    after
}
