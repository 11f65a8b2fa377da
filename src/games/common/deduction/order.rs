//! The order in which to deal the cards, which decides how many states a count needs.
//!
//! A fact with cards on both sides of a cut in the order has to be remembered across it. The order
//! changes no result, only the work.

use std::cmp::Reverse;

use super::cards::{Card, Cards, MAX_OWNERS};
use super::facts::Fact;

/// Up to this many cards, any order is counted sooner than a better one is found.
const FEW_CARDS: usize = 12;
const ROUNDS: usize = 3;

/// The most talked-about cards first, then each card moved to where it costs least.
pub(super) fn dealing_order(open: Cards, facts: &[Fact]) -> Vec<Card> {
    let mentions = |card| {
        facts
            .iter()
            .filter(|f| is_answer(f) && f.cards.contains(card))
            .count()
    };
    let mut order: Vec<Card> = open.iter().collect();
    order.sort_by_cached_key(|&card| Reverse(mentions(card)));
    if order.len() <= FEW_CARDS {
        return order;
    }
    for _ in 0..ROUNDS {
        let before = order.clone();
        for &card in &before {
            order.retain(|&other| other != card);
            order.insert(cheapest_place(card, &order, facts), card);
        }
        if order == before {
            break;
        }
    }
    order
}

/// Whether a fact says "at least one of these", as an unseen answer does.
fn is_answer(fact: &Fact) -> bool {
    fact.most == fact.cards.len()
}

fn cheapest_place(card: Card, others: &[Card], facts: &[Fact]) -> usize {
    let (mut best_place, mut best_cost) = (0, 0.0);
    let mut cost = 0.0;
    let mut dealt = Cards::NONE;
    // Moving the card one place later changes a single cut.
    for (place, &other) in others.iter().enumerate() {
        cost -= states_after(dealt | Cards::one(card), facts);
        dealt |= Cards::one(other);
        cost += states_after(dealt, facts);
        if cost < best_cost {
            (best_place, best_cost) = (place + 1, cost);
        }
    }
    best_place
}

/// A rough measure of the states needed once some cards are dealt.
fn states_after(dealt: Cards, facts: &[Fact]) -> f64 {
    /// Answers overlap and hands are small, so each adds to an owner's nodes rather than doubling them.
    const NODES_PER_ANSWER: f64 = 0.7;

    let mut nodes = [1.0; MAX_OWNERS];
    let mut tallies = 1.0;
    for fact in facts {
        let before = (fact.cards & dealt).len();
        let after = fact.cards.len() - before;
        if before == 0 || after == 0 {
            continue;
        }
        if is_answer(fact) {
            nodes[fact.owner] += NODES_PER_ANSWER;
        } else {
            tallies *= (fact.most.min(before) + 1 - fact.least.saturating_sub(after)) as f64;
        }
    }
    // The owners' tallies add up to the cards dealt, so most of their combinations never occur.
    f64::sqrt(tallies) * nodes.iter().product::<f64>()
}
