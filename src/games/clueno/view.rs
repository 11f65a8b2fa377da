//! What a player or an observer knows.

use serde::{Serialize, Serializer};

use super::call::{Call, DECK, Pair, counted};
use super::notation::Code;
use super::{Clueno, Notebook};
use crate::games::deduction::{Card, Cards, Case, Deal, ENVELOPE, Fact, Owner, Shown};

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
    Accusation {
        player: Owner,
        #[serde(flatten)]
        pair: Pair,
        right: bool,
    },
}

impl Event {
    pub fn facts(self) -> Vec<Fact> {
        match self {
            Self::Hand { player, cards } => vec![
                Fact::has_all(player, cards),
                Fact::lacks(player, DECK - cards),
            ],
            Self::Call {
                call:
                    Call {
                        responder: Some(player),
                        ..
                    },
                shown: Some(Code(card)),
            } => {
                vec![Fact::has_all(player, Cards::one(card))]
            }
            Self::Call { call, .. } => call.facts(),
            Self::Accusation {
                pair, right: true, ..
            } => vec![Fact::has_all(ENVELOPE, pair.cards())],
            Self::Accusation {
                pair, right: false, ..
            } => vec![Fact::not_the_envelope(pair.cards())],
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
    Called {
        asker: Owner,
        #[serde(flatten)]
        pair: Pair,
    },
    /// The responder picks a card.
    Showing {
        asker: Owner,
        responder: Owner,
        #[serde(flatten)]
        pair: Pair,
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

/// Whether a player has accused wrongly.
pub(super) fn is_out(events: &[Event], player: Owner) -> bool {
    events.iter().any(|&event| matches!(event, Event::Accusation { player: accuser, right: false, .. } if accuser == player))
}

fn as_codes<S: Serializer>(cards: &Cards, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cards.iter().map(Code))
}
