//! The cards that one player holds.

use super::{Card, CardId, Cards, Error};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Held {
    /// `None` for a shop-bought card.
    pub card: Option<(CardId, Card)>,
    /// It is not paid for, and plays from the next round.
    pub waits: bool,
    /// Its holder came after the draw had begun.
    pub is_late: bool,
}

impl Held {
    pub fn id(&self) -> Option<CardId> {
        self.card.map(|(id, _)| id)
    }
}

/// In the order in which they were taken.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Hand(pub Vec<Held>);

impl Hand {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn waiting(&self) -> usize {
        self.0.iter().filter(|held| held.waits).count()
    }

    pub fn playing(&self) -> usize {
        self.count() - self.waiting()
    }

    pub fn ids(&self) -> impl Iterator<Item = CardId> {
        self.0.iter().filter_map(Held::id)
    }

    pub fn let_in(&mut self) {
        self.0.iter_mut().for_each(|held| held.waits = false);
    }

    /// What is left without `cards`. Of those that are only counted, the latest go.
    pub fn without(&self, cards: &Cards) -> Result<Hand, Error> {
        let (ids, mut left, mut wanted) = (cards.ids(), self.0.clone(), cards.count());
        for at in (0..left.len()).rev() {
            let is_meant = match cards {
                Cards::Screen(_) => true,
                Cards::Shop(_) => left[at].card.is_none(),
                _ => left[at].id().is_some_and(|id| ids.contains(&id)),
            };
            if is_meant && wanted > 0 {
                left.remove(at);
                wanted -= 1;
            }
        }
        let is_done = wanted == 0 && left.len() < self.count();
        is_done.then_some(Hand(left)).ok_or(Error::NotHeld)
    }
}
