//! The cards of an edition.

use super::error::{Fault, Wanted};
use super::kind::Kind;
use super::names::{self, Matching, Name};
use crate::games::common::deduction::{Card, Cards};

/// Each classic card in English, in Italian, and as other boxes name it.
const SUSPECTS: &[&[&str]] = &[
    &["Scarlet", "Scarlett", "Miss Scarlet", "Miss Scarlett"],
    &[
        "Mustard",
        "Mustard",
        "Colonel Mustard",
        "Colonnello Mustard",
    ],
    &["White", "White", "Mrs White", "Mrs. White", "Signora White"],
    &[
        "Green",
        "Green",
        "Mr Green",
        "Mr. Green",
        "Reverend Green",
        "Reverendo Green",
        "Dottor Green",
    ],
    &[
        "Peacock",
        "Peacock",
        "Mrs Peacock",
        "Mrs. Peacock",
        "Signora Peacock",
    ],
    &["Plum", "Plum", "Professor Plum"],
];
const WEAPONS: &[&[&str]] = &[
    &["Candlestick", "Candeliere", "Candelabro"],
    &["Knife", "Pugnale", "Dagger", "Coltello"],
    &["Pipe", "Tubo", "Lead Pipe", "Tubo di piombo", "Spranga"],
    &["Revolver", "Rivoltella", "Pistol", "Pistola"],
    &["Rope", "Corda"],
    &["Wrench", "Chiave inglese", "Spanner", "Chiave"],
];
const ROOMS: &[&[&str]] = &[
    &["Kitchen", "Cucina"],
    &["Ballroom", "Sala da ballo"],
    &["Conservatory", "Serra", "Veranda"],
    &["Dining Room", "Sala da pranzo"],
    &["Billiard Room", "Sala da biliardo", "Sala del biliardo"],
    &["Library", "Biblioteca"],
    &["Lounge", "Salotto", "Soggiorno"],
    &["Hall", "Ingresso", "Anticamera"],
    &["Study", "Studio"],
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deck {
    /// The names in each kind.
    kinds: [Vec<Name>; 3],
}

impl Default for Deck {
    /// The classic deck.
    fn default() -> Self {
        let names = |cards: &[&[&str]]| {
            cards
                .iter()
                .map(|spellings| Name::spelled(spellings))
                .collect()
        };
        Self {
            kinds: [SUSPECTS, WEAPONS, ROOMS].map(names),
        }
    }
}

impl Deck {
    pub fn replace(&mut self, kind: Kind, names: Vec<Name>) {
        self.kinds[kind as usize] = names;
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

    /// The card that some text names, of one kind or of any.
    pub fn find(&self, text: &str, kind: Option<Kind>, matching: Matching) -> Result<Card, Fault> {
        let allowed = kind.map_or(self.all(), |kind| self.cards(kind));
        let candidates = self
            .names()
            .enumerate()
            .filter(move |&(card, _)| allowed.contains(card));
        names::find(
            text,
            candidates,
            kind.map_or(Wanted::Card, Wanted::CardOf),
            matching,
        )
    }
}
