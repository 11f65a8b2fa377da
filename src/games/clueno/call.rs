//! The deck, and what a call tells those who hear it.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::engine::Chance;
use crate::games::common::deduction::{Card, Cards, Deal, Fact, Owner, Setup, TooHard};

pub(super) const PLAYERS: usize = 4;
pub(super) const KIND_SIZE: usize = 6;
pub(super) const SUSPECTS: Cards = Cards::range(0..KIND_SIZE);
pub(super) const WEAPONS: Cards = Cards::range(KIND_SIZE..2 * KIND_SIZE);
pub(super) const DECK: Cards = Cards::range(0..2 * KIND_SIZE);
/// The sizes of the hands, in some order.
pub(super) const HAND_SIZES: [usize; PLAYERS] = [3, 3, 2, 2];

pub(super) fn setup(hand_sizes: [RangeInclusive<usize>; PLAYERS]) -> Setup {
    Setup {
        kinds: vec![SUSPECTS, WEAPONS],
        hand_sizes: hand_sizes.to_vec(),
        face_up: Cards::NONE,
    }
}

/// The result of a count, which for this deck is always within the counter's limits.
pub(super) fn counted<T>(result: Result<T, TooHard>) -> T {
    result.expect("twelve cards need a few thousand states at most")
}

/// A card's number within its kind, from 1.
pub(super) fn number(card: Card) -> usize {
    card % KIND_SIZE + 1
}

/// Deals the cards. Seeds rely on the method, so it must never change.
pub(super) fn deal(sizes: Option<[usize; PLAYERS]>, chance: &mut Chance) -> Deal {
    let envelope = Pair::numbered(1 + chance.index(KIND_SIZE), 1 + chance.index(KIND_SIZE));
    let mut rest: Vec<Card> = (DECK - envelope.cards()).iter().collect();
    chance.shuffle(&mut rest);
    let sizes = sizes.unwrap_or_else(|| {
        let mut sizes = HAND_SIZES;
        chance.shuffle(&mut sizes);
        sizes
    });
    let mut deal = [Cards::NONE; _];
    deal[0] = envelope.cards();
    for (hand, size) in deal[1..].iter_mut().zip(sizes) {
        *hand = rest.drain(..size).collect();
    }
    deal
}

/// The players who could answer a call.
pub(super) fn responders(deal: &Deal, Question { asker, pair }: Question) -> Vec<Owner> {
    (1..=PLAYERS)
        .filter(|&player| player != asker && deal[player].meets(pair.cards()))
        .collect()
}

/// A suspect and a weapon, each numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Pair {
    suspect: usize,
    weapon: usize,
}

impl Pair {
    pub fn numbered(suspect: usize, weapon: usize) -> Self {
        Self { suspect, weapon }
    }

    /// The pair in a set of one suspect and one weapon.
    pub fn of(cards: Cards) -> Self {
        let number_in = |kind| (cards & kind).first().map_or(1, number);
        Self::numbered(number_in(SUSPECTS), number_in(WEAPONS))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=KIND_SIZE)
            .flat_map(|suspect| (1..=KIND_SIZE).map(move |weapon| Self { suspect, weapon }))
    }

    pub fn suspect(self) -> usize {
        self.suspect
    }

    pub fn weapon(self) -> usize {
        self.weapon
    }

    pub fn cards(self) -> Cards {
        Cards::one(self.suspect - 1) | Cards::one(KIND_SIZE + self.weapon - 1)
    }
}

/// A call that has not been answered yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Question {
    pub asker: Owner,
    #[serde(flatten)]
    pub pair: Pair,
}

impl Question {
    pub fn answered_by(self, responder: Option<Owner>) -> Call {
        let Self { asker, pair } = self;
        Call {
            asker,
            responder,
            pair,
        }
    }
}

/// A call and who answered it, as everybody hears them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Call {
    pub asker: Owner,
    pub responder: Option<Owner>,
    #[serde(flatten)]
    pub pair: Pair,
}

impl Call {
    pub fn facts(self) -> Vec<Fact> {
        let cards = self.pair.cards();
        match self.responder {
            Some(responder) => vec![Fact::has_any(responder, cards)],
            None => {
                let others = (1..=PLAYERS).filter(|&player| player != self.asker);
                others.map(|player| Fact::lacks(player, cards)).collect()
            }
        }
    }
}

/// A card as it is typed: `s3` or `w4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Code(pub Card);
