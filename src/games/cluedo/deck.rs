//! The cards of an edition.

use super::classic;
use super::kind::Kind;
use super::names::Name;
use crate::games::common::deduction::{Card, Cards};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deck {
    /// The names in each kind.
    kinds: [Vec<Name>; 3],
}

impl Default for Deck {
    /// The classic deck.
    fn default() -> Self {
        Self {
            kinds: Kind::ALL.map(classic::names),
        }
    }
}

impl Deck {
    pub fn replace(&mut self, kind: Kind, names: Vec<Name>) {
        self.kinds[kind as usize] = names;
    }

    pub fn kind_of(&self, card: Card) -> Kind {
        let holds = |&kind: &Kind| self.cards(kind).contains(card);
        Kind::ALL.into_iter().find(holds).unwrap_or(Kind::Room)
    }

    pub fn name_mut(&mut self, card: Card) -> &mut Name {
        let name = self.kinds.iter_mut().flatten().nth(card);
        name.expect("cards come from this deck")
    }

    /// What programs call a card: a room keeps its English name whatever its box says.
    pub fn key(&self, card: Card) -> &str {
        match self.kind_of(card) {
            Kind::Room => self.name(card).primary(),
            _ => self.name(card).text(),
        }
    }

    /// The names in deck order.
    pub fn names(&self) -> impl Iterator<Item = &Name> + Clone {
        self.kinds.iter().flatten()
    }

    pub fn len(&self) -> usize {
        self.kinds.iter().map(Vec::len).sum()
    }

    pub fn all(&self) -> Cards {
        Cards::range(0..self.len())
    }

    pub fn cards(&self, kind: Kind) -> Cards {
        let first = self.kinds[..kind as usize].iter().map(Vec::len).sum();
        Cards::range(first..first + self.kinds[kind as usize].len())
    }

    pub fn name(&self, card: Card) -> &Name {
        self.names().nth(card).expect("cards come from this deck")
    }
}
