//! Which card to show, when there is a choice.

use super::cards::{Card, Cards, MAX_OWNERS, Owner};
use crate::engine::{Advice, Better};

/// The cards that a player has shown to each of the others.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shown([Cards; MAX_OWNERS]);

impl FromIterator<(Owner, Card)> for Shown {
    fn from_iter<I: IntoIterator<Item = (Owner, Card)>>(showings: I) -> Self {
        let mut shown = Self::default();
        for (player, card) in showings {
            shown.0[player] |= Cards::one(card);
        }
        shown
    }
}

impl Shown {
    pub fn to(&self, player: Owner) -> Cards {
        self.0[player]
    }

    /// The options in order of preference: a card that the asker has seen tells them nothing, and
    /// one that others have seen keeps the rest of the hand secret. Then deck order, which gives
    /// rooms away last, as they are the hardest to ask about.
    pub fn ranked(&self, options: Cards, asker: Owner) -> Vec<Card> {
        let witnesses = |card| self.0.iter().filter(|seen| seen.contains(card)).count();
        let mut cards: Vec<Card> = options.iter().collect();
        cards.sort_by_key(|&card| {
            std::cmp::Reverse((self.to(asker).contains(card), witnesses(card)))
        });
        cards
    }

    /// The options, valued by whether the asker would see a new card.
    pub fn advice<M>(&self, options: Cards, asker: Owner, show: impl Fn(Card) -> M) -> Advice<M> {
        let valued = |card| (show(card), f64::from(!self.to(asker).contains(card)));
        Advice::new(
            "cards",
            Better::Lower,
            self.ranked(options, asker).into_iter().map(valued),
        )
        .one_step()
    }
}
