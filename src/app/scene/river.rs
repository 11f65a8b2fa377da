//! A boat that is loaded from one bank of a river.

use serde::Serialize;

use crate::app::Text;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct River {
    /// What the near bank is called, and all that waited on it for this crossing.
    pub bank: Text,
    pub passengers: Vec<Passenger>,
    /// The boat's left side, and its right.
    pub decks: [Deck; 2],
    /// By how much the right outweighs the left, and the most that either may.
    pub lean: i8,
    pub limit: u8,
    /// The lean in words.
    pub caption: Text,
    /// The boat has left for the far bank.
    pub across: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Passenger {
    /// From 1 to 6, or 0 while it is not known.
    pub weight: u8,
    /// It has boarded. Its place on the bank stays empty, so that the others do not move.
    pub aboard: bool,
    /// The line that boards it, when its side is forced or makes no difference.
    pub play: Option<String>,
    /// The line that boards it on each deck that can take it.
    pub play_on: [Option<String>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Deck {
    pub label: Text,
    /// In order of boarding.
    pub weights: Vec<u8>,
}

impl River {
    pub fn waiting(&self) -> impl Iterator<Item = &Passenger> {
        self.passengers.iter().filter(|passenger| !passenger.aboard)
    }

    /// The bank, the decks and the lean, a line each.
    pub fn lines(&self) -> Vec<Text> {
        let weights = self
            .waiting()
            .map(|passenger| passenger.weight)
            .filter(|&weight| weight > 0);
        let weights: Vec<u8> = weights.collect();
        let bank = (!weights.is_empty())
            .then(|| Text::join([self.bank.clone(), Text::join(weights, " ")], ": "));
        let decks = self
            .decks
            .iter()
            .map(|deck| Text::join([deck.label.clone(), deck.sum()], ": "));
        bank.into_iter()
            .chain([Text::join(decks, "; "), self.caption.clone()])
            .collect()
    }
}

impl Deck {
    /// `3 + 2 = 5`.
    pub fn sum(&self) -> Text {
        let total: u8 = self.weights.iter().sum();
        if self.weights.len() < 2 {
            return total.into();
        }
        Text::join(
            [Text::join(self.weights.clone(), " + "), total.into()],
            " = ",
        )
    }
}
