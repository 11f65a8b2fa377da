//! Two hands from one deck.

use std::cmp::Ordering;
use std::str::FromStr;
use std::{array, fmt};

use serde::Serialize;

use super::hand::Card;
use super::{Error, Hand};
use crate::engine::Chance;

/// The hands of A and B, written with ` / ` between them. It is the game's only move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Deal(pub(super) [Hand; 2]);

impl Deal {
    pub(super) fn random(chance: &mut Chance) -> Deal {
        let mut deck: [Card; 52] = array::from_fn(|number| Card(number as u8));
        chance.shuffle(&mut deck);
        Deal([0, 5].map(|first| Hand::new(array::from_fn(|place| deck[first + place]))))
    }

    /// The hands of A and B.
    pub fn hands(&self) -> [Hand; 2] {
        self.0
    }

    /// 0 if A has the stronger hand, 1 if B has, and `None` on a tie.
    pub(super) fn winner(&self) -> Option<usize> {
        match self.0[0].strength().cmp(&self.0[1].strength()) {
            Ordering::Greater => Some(0),
            Ordering::Equal => None,
            Ordering::Less => Some(1),
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} / {}", self.0[0], self.0[1])
    }
}

impl FromStr for Deal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Deal, Error> {
        let (a, b) = text.split_once('/').ok_or(Error::NotADeal)?;
        let (a, b): (Hand, Hand) = (a.parse()?, b.parse()?);
        if a.cards().iter().any(|card| b.cards().contains(card)) {
            Err(Error::NotADeal)
        } else {
            Ok(Deal([a, b]))
        }
    }
}
