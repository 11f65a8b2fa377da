//! What can be known about a deal.

use std::ops::RangeInclusive;

use super::cards::{Cards, ENVELOPE, MAX_CARDS, MAX_PLAYERS, Owner};

/// An owner holds between `least` and `most` of some cards.
///
/// Hand sizes, passes, unseen answers and wrong accusations all have this one shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Fact {
    pub owner: Owner,
    pub cards: Cards,
    pub least: usize,
    pub most: usize,
}

impl Fact {
    pub fn holds(owner: Owner, cards: Cards, count: RangeInclusive<usize>) -> Self {
        let (least, most) = count.into_inner();
        Self {
            owner,
            cards,
            least,
            most,
        }
    }

    pub fn has_all(owner: Owner, cards: Cards) -> Self {
        Self::holds(owner, cards, cards.len()..=cards.len())
    }

    pub fn has_any(owner: Owner, cards: Cards) -> Self {
        Self::holds(owner, cards, 1..=cards.len())
    }

    pub fn lacks(owner: Owner, cards: Cards) -> Self {
        Self::holds(owner, cards, 0..=0)
    }

    pub fn accusation(cards: Cards, right: bool) -> Self {
        if right {
            Self::has_all(ENVELOPE, cards)
        } else {
            Self::not_the_envelope(cards)
        }
    }

    /// What a wrong accusation tells: the envelope lacks at least one of these cards.
    pub fn not_the_envelope(cards: Cards) -> Self {
        Self::holds(ENVELOPE, cards, 0..=cards.len() - 1)
    }
}

/// What everybody knows before the first turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// The cards of each kind. The envelope holds one of each.
    pub kinds: Vec<Cards>,
    /// How many cards each player may hold.
    pub hand_sizes: Vec<RangeInclusive<usize>>,
    /// Cards that nobody holds.
    pub face_up: Cards,
}

impl Setup {
    pub fn deck(&self) -> Cards {
        self.kinds.iter().flat_map(|kind| kind.iter()).collect()
    }

    /// The cards that are in a hand or in the envelope.
    pub fn in_play(&self) -> Cards {
        self.deck() - self.face_up
    }

    pub fn players(&self) -> RangeInclusive<Owner> {
        1..=self.hand_sizes.len()
    }

    /// How many owners there are, with the envelope.
    pub fn owners(&self) -> usize {
        self.hand_sizes.len() + 1
    }

    /// Every way to choose one card of each kind, in deck order.
    pub fn selections(&self) -> Vec<Cards> {
        self.kinds.iter().fold(vec![Cards::NONE], |chosen, kind| {
            let extend = |cards: Cards| kind.iter().map(move |card| cards | Cards::one(card));
            chosen.into_iter().flat_map(extend).collect()
        })
    }

    /// The rules of dealing, as facts.
    pub(super) fn facts(&self) -> Vec<Fact> {
        debug_assert!(self.deck().len() <= MAX_CARDS && self.hand_sizes.len() <= MAX_PLAYERS);
        let deck = self.deck();
        let envelope = self
            .kinds
            .iter()
            .map(|&kind| Fact::holds(ENVELOPE, kind, 1..=1));
        let sizes = self.players().zip(&self.hand_sizes);
        let hands = sizes.map(|(player, size)| Fact::holds(player, deck, size.clone()));
        let face_up = (0..self.owners()).map(|owner| Fact::lacks(owner, self.face_up));
        envelope.chain(hands).chain(face_up).collect()
    }
}
