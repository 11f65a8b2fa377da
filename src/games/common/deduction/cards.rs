//! Sets of cards, and who can own one.

use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub};

/// A card's place in its deck, from 0.
pub(crate) type Card = usize;

/// The envelope, or a player counted from 1.
pub(crate) type Owner = usize;

pub(crate) const ENVELOPE: Owner = 0;
pub(crate) const MAX_PLAYERS: usize = 6;
pub(crate) const MAX_OWNERS: usize = MAX_PLAYERS + 1;

/// Seven owners to the power of 45 cards is below 2¹²⁸, so no count can overflow.
pub(crate) const MAX_CARDS: usize = 45;

/// What each owner holds.
pub(crate) type Deal = [Cards; MAX_OWNERS];

/// A set of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cards(u64);

impl Cards {
    pub const NONE: Self = Self(0);

    pub const fn one(card: Card) -> Self {
        Self(1 << card)
    }

    pub const fn range(cards: Range<Card>) -> Self {
        Self((1 << cards.end) - (1 << cards.start))
    }

    pub fn contains(self, card: Card) -> bool {
        self.0 >> card & 1 == 1
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Card> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as Card)
    }

    /// The cards in deck order.
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = self.first()?;
            self = self - Self::one(card);
            Some(card)
        })
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards
            .into_iter()
            .map(Self::one)
            .fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cards {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
