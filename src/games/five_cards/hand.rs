//! Five cards, and what they are worth.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::Error;
use crate::games::common::as_text::serialize_as_text;

const RANKS: &str = "A23456789TJQK";
const SUITS: &str = "hdcs";

/// A card, numbered from 0 to 51 by rank and then by suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Card(pub u8);

impl Card {
    /// From 1, the ace, to 13, the king.
    pub fn rank(self) -> u8 {
        self.0 / 4 + 1
    }

    /// Hearts, diamonds, clubs or spades, from 0.
    pub fn suit(self) -> usize {
        usize::from(self.0 % 4)
    }

    fn read(text: &str) -> Option<Card> {
        match text.as_bytes() {
            &[rank, suit] => Some(Card(
                (4 * RANKS.find(char::from(rank))? + SUITS.find(char::from(suit))?) as u8,
            )),
            _ => None,
        }
    }
}

/// What a hand is worth, weakest first. Ranks go from 1, the ace, to 13, the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// No two cards of a rank.
    Nothing,
    /// A pair of this rank, or the higher of two pairs.
    Pair(u8),
    /// Three of this rank, in a full house too.
    Three(u8),
    /// Four of this rank.
    Four(u8),
}

impl Strength {
    /// What `count` cards of one rank are worth.
    pub(super) fn of(count: usize, rank: u8) -> Strength {
        match count {
            0 | 1 => Strength::Nothing,
            2 => Strength::Pair(rank),
            3 => Strength::Three(rank),
            _ => Strength::Four(rank),
        }
    }

    pub(super) fn rank(self) -> Option<u8> {
        match self {
            Strength::Nothing => None,
            Strength::Pair(rank) | Strength::Three(rank) | Strength::Four(rank) => Some(rank),
        }
    }
}

/// Five different cards, written `Ah 2d Tc Js Kh`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand([Card; 5]);

impl Hand {
    pub(super) fn new(mut cards: [Card; 5]) -> Hand {
        cards.sort_unstable();
        Hand(cards)
    }

    /// The cards, lowest first.
    pub(super) fn cards(&self) -> [Card; 5] {
        self.0
    }

    /// The best set of one rank in the hand.
    pub fn strength(&self) -> Strength {
        let sets = self.0.chunk_by(|a, b| a.rank() == b.rank());
        sets.map(|set| Strength::of(set.len(), set[0].rank()))
            .fold(Strength::Nothing, Strength::max)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.0.into_iter().enumerate() {
            let (rank, suit) = (usize::from(card.rank() - 1), card.suit());
            let gap = if place == 0 { "" } else { " " };
            write!(f, "{gap}{}{}", &RANKS[rank..=rank], &SUITS[suit..=suit])?;
        }
        Ok(())
    }
}

impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Hand, Error> {
        let cards: Option<Vec<Card>> = text.split_whitespace().map(Card::read).collect();
        let hand = cards.and_then(|cards| cards.try_into().ok()).map(Hand::new);
        hand.filter(|hand| hand.0.is_sorted_by(|a, b| a < b))
            .ok_or(Error::NotADeal)
    }
}

serialize_as_text!(Hand);
