//! The result of a count: who can hold what.

use super::TooHard;
use super::cards::{Cards, MAX_OWNERS};
use super::deals::Deals;
use super::facts::Setup;

/// Exact counts of the deals that fit what is known.
///
/// Cards are numbered from 0 in deck order. Owner 0 is the envelope, and players count from 1.
/// Every deal weighs the same, whatever the players' habits. If no deal fits, every count is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    pub(super) deals: u128,
    pub(super) owners: usize,
    pub(super) by_owner: Vec<[u128; MAX_OWNERS]>,
    /// In deck order, and only those that some deal has.
    pub(super) by_envelope: Vec<(Cards, u128)>,
}

impl Notebook {
    pub(crate) fn new(setup: &Setup, deals: Option<&Deals>) -> Result<Self, TooHard> {
        let mut notebook = Self::blank(setup);
        if let Some(deals) = deals {
            notebook.deals = deals.total();
            notebook.by_owner = deals.by_owner(setup.deck());
            notebook.by_envelope = deals.by_envelope()?;
        }
        Ok(notebook)
    }

    pub(super) fn blank(setup: &Setup) -> Self {
        Self {
            deals: 0,
            owners: setup.owners(),
            by_owner: vec![[0; MAX_OWNERS]; setup.deck().len()],
            by_envelope: Vec::new(),
        }
    }

    /// How many deals fit.
    pub fn deals(&self) -> u128 {
        self.deals
    }

    /// In how many of those deals each owner holds a card. Empty for a card that the deck lacks.
    pub fn owners(&self, card: usize) -> &[u128] {
        self.by_owner
            .get(card)
            .map_or(&[], |counts| &counts[..self.owners])
    }

    /// A card's owner, if it is certain.
    pub fn owner(&self, card: usize) -> Option<usize> {
        self.owners(card)
            .iter()
            .position(|&count| count > 0 && count == self.deals)
    }

    /// The cards of each possible envelope, in deck order, with its number of deals.
    pub fn envelopes(&self) -> impl ExactSizeIterator<Item = (Vec<usize>, u128)> {
        self.by_envelope
            .iter()
            .map(|&(cards, deals)| (cards.iter().collect(), deals))
    }

    /// The envelope, if it is certain.
    pub(crate) fn solution(&self) -> Option<Cards> {
        match self.by_envelope[..] {
            [(cards, _)] => Some(cards),
            _ => None,
        }
    }

    /// The possible envelopes with their shares of the deals, the largest first.
    pub(crate) fn likeliest(&self) -> Vec<(Cards, f64)> {
        let mut envelopes = self.by_envelope.clone();
        envelopes.sort_by_key(|&(_, deals)| std::cmp::Reverse(deals));
        envelopes
            .into_iter()
            .map(|(cards, deals)| (cards, self.share(deals)))
            .collect()
    }

    /// The share of the deals that have this envelope.
    pub(crate) fn share_of(&self, envelope: Cards) -> f64 {
        let found = self
            .by_envelope
            .iter()
            .find(|&&(cards, _)| cards == envelope);
        found.map_or(0.0, |&(_, deals)| self.share(deals))
    }

    pub(crate) fn share(&self, deals: u128) -> f64 {
        deals as f64 / self.deals.max(1) as f64
    }
}
