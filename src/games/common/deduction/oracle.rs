//! The slow and obvious count that the tests compare with.

use std::collections::BTreeMap;

use super::cards::{Card, Cards, Deal, ENVELOPE};
use super::facts::{Fact, Setup};
use super::notebook::Notebook;

pub(crate) fn agrees(deal: &Deal, fact: &Fact) -> bool {
    (fact.least..=fact.most).contains(&(deal[fact.owner] & fact.cards).len())
}

/// Tries every owner for every card, and keeps the deals that fit.
pub(crate) fn all_deals(setup: &Setup, facts: &[Fact]) -> Vec<Deal> {
    fn deal_rest(cards: &[Card], deal: Deal, setup: &Setup, found: &mut impl FnMut(Deal)) {
        let Some((&card, rest)) = cards.split_first() else {
            return found(deal);
        };
        for owner in 0..setup.owners() {
            let room = match owner {
                ENVELOPE => setup.kinds.len(),
                player => *setup.hand_sizes[player - 1].end(),
            };
            if deal[owner].len() < room {
                let mut next = deal;
                next[owner] |= Cards::one(card);
                deal_rest(rest, next, setup, found);
            }
        }
    }

    let mut deals = Vec::new();
    let cards: Vec<Card> = setup.in_play().iter().collect();
    deal_rest(&cards, Deal::default(), setup, &mut |deal| {
        let sealed = setup
            .kinds
            .iter()
            .all(|&kind| (deal[ENVELOPE] & kind).len() == 1);
        let dealt = setup
            .players()
            .all(|p| setup.hand_sizes[p - 1].contains(&deal[p].len()));
        if sealed && dealt && facts.iter().all(|fact| agrees(&deal, fact)) {
            deals.push(deal);
        }
    });
    deals
}

pub(crate) fn notebook_of(setup: &Setup, deals: &[Deal]) -> Notebook {
    let mut notebook = Notebook::blank(setup);
    let mut envelopes = BTreeMap::<Vec<Card>, u128>::new();
    for deal in deals {
        notebook.deals += 1;
        *envelopes
            .entry(deal[ENVELOPE].iter().collect())
            .or_default() += 1;
        for (owner, hand) in deal.iter().enumerate() {
            hand.iter()
                .for_each(|card| notebook.by_owner[card][owner] += 1);
        }
    }
    let as_set = |(cards, deals): (Vec<Card>, u128)| (cards.into_iter().collect(), deals);
    notebook.by_envelope = envelopes.into_iter().map(as_set).collect();
    notebook
}
