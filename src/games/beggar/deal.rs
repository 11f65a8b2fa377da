//! Decks and deals. Suits play no part, so a card is just its cost: 0 for a plain card.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Error;
use crate::engine::Chance;
use crate::games::common::as_text::serialize_as_text;

const SUITS: usize = 4;

/// The pack of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Deck {
    /// 40 cards; the 1, 2 and 3 cost their number.
    #[default]
    Italian,
    /// 52 cards; jack, queen, king and ace cost 1, 2, 3 and 4.
    French,
}

impl Deck {
    /// The number of cards.
    pub(super) const fn size(self) -> usize {
        match self {
            Self::Italian => 40,
            Self::French => 52,
        }
    }

    /// How a card of each cost is written, from the plain card up.
    const fn symbols(self) -> &'static [char] {
        match self {
            Self::Italian => &['0', '1', '2', '3'],
            Self::French => &['-', 'J', 'Q', 'K', 'A'],
        }
    }

    pub(super) const fn penalty_cards(self) -> usize {
        (self.symbols().len() - 1) * SUITS
    }

    pub(super) fn symbol(self, cost: u8) -> char {
        self.symbols()[usize::from(cost)]
    }
}

/// Both hands, written top card first as `A/B` with `-JQKA` or `0123`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    deck: Deck,
    /// A's hand, then B's, then zeros.
    costs: [u8; Deck::French.size()],
    /// The places in `costs` that hold a penalty card, one bit each.
    penalties: u64,
}

impl Deal {
    /// The deck that was dealt.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// The hands of A and B as the cost of each card, top card first.
    pub fn hands(&self) -> [&[u8]; 2] {
        let (a, b) = self.costs[..self.deck.size()].split_at(self.deck.size() / 2);
        [a, b]
    }

    /// The place and cost of each penalty card, counting through A's hand and then B's.
    #[inline(always)]
    pub(super) fn penalties(&self) -> impl Iterator<Item = (usize, u8)> {
        let mut left = self.penalties;
        (0..self.deck.penalty_cards()).map(move |_| {
            let place = left.trailing_zeros() as usize;
            left &= left - 1;
            (place, self.costs[place])
        })
    }

    /// The places of the penalty cards, one bit each.
    pub(super) fn penalty_places(&self) -> u64 {
        self.penalties
    }

    /// A uniform deal.
    #[inline(always)]
    pub(super) fn shuffled(deck: Deck, chance: &mut Chance) -> Self {
        // One copy for each deck turns every division into a multiplication.
        match deck {
            Deck::Italian => Self::place_penalties(Deck::Italian, chance),
            Deck::French => Self::place_penalties(Deck::French, chance),
        }
    }

    /// Gives each penalty card a free place, cheapest first. One number, read in a mixed
    /// radix, places all four suits of a rank. Seeds depend on this: it must never change.
    #[inline(always)]
    fn place_penalties(deck: Deck, chance: &mut Chance) -> Self {
        let mut deal = Self {
            deck,
            costs: [0; _],
            penalties: 0,
        };
        let mut free: [u8; Deck::French.size()] = std::array::from_fn(|place| place as u8);
        // Written out, since a loop would hide the constants.
        deal.place_rank(deck, 1, &mut free, chance);
        deal.place_rank(deck, 2, &mut free, chance);
        deal.place_rank(deck, 3, &mut free, chance);
        if deck == Deck::French {
            deal.place_rank(deck, 4, &mut free, chance);
        }
        deal
    }

    #[inline(always)]
    fn place_rank(
        &mut self,
        deck: Deck,
        cost: u8,
        free: &mut [u8; Deck::French.size()],
        chance: &mut Chance,
    ) {
        let left = (deck.size() - usize::from(cost - 1) * SUITS) as u32;
        let choices = [left, left - 1, left - 2, left - 3];
        let mut digits = chance.below(choices.iter().product::<u32>().into()) as u32;
        for choices in choices {
            let pick = (digits % choices) as usize;
            digits /= choices;
            let place = free[pick];
            free[pick] = free[choices as usize - 1];
            self.costs[usize::from(place)] = cost;
            self.penalties |= 1 << place;
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b] = self
            .hands()
            .map(|hand| String::from_iter(hand.iter().map(|&cost| self.deck.symbol(cost))));
        write!(f, "{a}/{b}")
    }
}

serialize_as_text!(Deal);

impl FromStr for Deal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (a, b) = text.split_once('/').ok_or(Error::NotADeal)?;
        let (a, b) = (costs(a)?, costs(b)?);
        let deck = [Deck::Italian, Deck::French]
            .into_iter()
            .find(|deck| a.len() == b.len() && a.len() + b.len() == deck.size())
            .ok_or(Error::HandSizes {
                a: a.len(),
                b: b.len(),
            })?;

        let mut deal = Self {
            deck,
            costs: [0; _],
            penalties: 0,
        };
        for (place, (card, cost)) in a.into_iter().chain(b).enumerate() {
            if usize::from(cost) >= deck.symbols().len() {
                return Err(Error::NotInDeck { card, deck });
            }
            deal.costs[place] = cost;
            deal.penalties |= u64::from(cost > 0) << place;
        }
        for cost in 1..deck.symbols().len() as u8 {
            let found = deal.costs.iter().filter(|&&other| other == cost).count();
            if found != SUITS {
                return Err(Error::NotFourOfARank {
                    card: deck.symbol(cost),
                    found,
                });
            }
        }
        Ok(deal)
    }
}

/// Each card of a written hand, with its cost.
fn costs(hand: &str) -> Result<Vec<(char, u8)>, Error> {
    let cost = |card: char| match card.to_ascii_uppercase() {
        '-' | '0' => Ok((card, 0)),
        'J' | '1' => Ok((card, 1)),
        'Q' | '2' => Ok((card, 2)),
        'K' | '3' => Ok((card, 3)),
        'A' | '4' => Ok((card, 4)),
        _ => Err(Error::UnknownCard(card)),
    };
    hand.chars()
        .filter(|card| !card.is_whitespace())
        .map(cost)
        .collect()
}
