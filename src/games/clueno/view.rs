//! What a player or an observer knows.

use serde::{Serialize, Serializer};

use super::call::{Call, Code, DECK, Pair, Question, counted};
use super::{Clueno, Notebook};
use crate::games::common::deduction::{Card, Cards, Case, Deal, Fact, Owner, Shown};

/// Something that the viewer learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Event {
    /// The viewer's own cards.
    Hand {
        player: Owner,
        #[serde(serialize_with = "as_codes")]
        cards: Cards,
    },
    Call {
        #[serde(flatten)]
        call: Call,
        /// Known to the asker and the responder alone.
        shown: Option<Code>,
    },
    Accusation(Accusation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Accusation {
    pub player: Owner,
    #[serde(flatten)]
    pub pair: Pair,
    pub right: bool,
}

impl Event {
    pub fn facts(self) -> Vec<Fact> {
        match self {
            Self::Hand { player, cards } => vec![
                Fact::has_all(player, cards),
                Fact::lacks(player, DECK - cards),
            ],
            Self::Call { call, shown } => match call.responder.zip(shown) {
                Some((player, Code(card))) => vec![Fact::has_all(player, Cards::one(card))],
                None => call.facts(),
            },
            Self::Accusation(Accusation { pair, right, .. }) => {
                vec![Fact::accusation(pair.cards(), right)]
            }
        }
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Phase {
    Dealing,
    /// A player calls or accuses.
    Turn {
        player: Owner,
    },
    /// Chance picks who answers.
    Called(Question),
    /// The responder picks a card.
    Showing {
        #[serde(flatten)]
        question: Question,
        #[serde(rename = "responder")]
        player: Owner,
    },
    /// The game is on a real table, and a person types what happens.
    Listening,
    Over {
        winner: Option<Owner>,
    },
}

/// What one player, or an observer, knows.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    #[serde(flatten)]
    pub(super) rules: Clueno,
    /// Whose view it is.
    pub(super) player: Option<Owner>,
    #[serde(serialize_with = "as_codes")]
    pub(super) hand: Cards,
    pub(super) events: Vec<Event>,
    pub(super) phase: Phase,
    /// Every hand, once the game is over.
    #[serde(skip)]
    pub(super) deal: Option<Deal>,
}

impl View {
    /// Counts the deals that fit. The six suspects come first in the deck, then the six weapons.
    pub fn notebook(&self) -> Notebook {
        counted(self.case().notebook())
    }

    /// A case whose clues are the events, numbered from 0.
    pub(super) fn case(&self) -> Case {
        Case::new(
            self.rules.setup(),
            self.events.iter().map(|event| event.facts()).enumerate(),
        )
    }

    /// Each call, with the card shown if the viewer saw it.
    pub(super) fn calls(&self) -> impl Iterator<Item = (Call, Option<Card>)> {
        self.events.iter().filter_map(|&event| match event {
            Event::Call { call, shown } => Some((call, shown.map(|code| code.0))),
            _ => None,
        })
    }

    /// The call that the viewer has to answer now, and the cards with which they can.
    pub(super) fn asked_to_show(&self) -> Option<(Question, Cards)> {
        match self.phase {
            Phase::Showing { question, player } if self.player == Some(player) => {
                Some((question, self.hand & question.pair.cards()))
            }
            _ => None,
        }
    }

    pub(super) fn is_on_real_table(&self) -> bool {
        matches!(self.phase, Phase::Listening | Phase::Over { .. }) && self.deal.is_none()
    }

    /// What the viewer has shown to the others.
    pub(super) fn shown(&self) -> Shown {
        let answered = self
            .calls()
            .filter(|(call, _)| call.responder == self.player);
        answered
            .filter_map(|(call, shown)| Some((call.asker, shown?)))
            .collect()
    }
}

fn as_codes<S: Serializer>(cards: &Cards, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cards.iter().map(Code))
}
