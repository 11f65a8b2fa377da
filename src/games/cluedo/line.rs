//! What one line of a log says, and how it is written.

use super::kind::Kind;
use super::log::Log;
use super::names::Name;
use crate::games::common::deduction::{Card, Cards, Fact, Owner};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub name: Name,
    pub hand_size: Option<usize>,
}

/// The lines that a log has at most one of, in the order in which they depend on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    Players,
    Suspects,
    Weapons,
    Rooms,
    FaceUp,
    FaceDown,
    Me,
    Hand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Response {
    /// It is still to come, or was missed.
    Unknown,
    Nobody,
    Shows {
        player: Owner,
        card: Option<Card>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Suggestion {
    pub asker: Owner,
    /// At most one of each kind: the others were not heard.
    pub cards: Cards,
    pub answer: Response,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Players(Vec<Player>),
    Edition(Kind, Vec<Name>),
    FaceUp(Cards),
    /// So many cards are set aside unseen. They count as the hand of one more owner, who never answers.
    FaceDown(usize),
    Me(Owner),
    Hand(Cards),
    Asks(Suggestion),
    Accuses {
        player: Owner,
        cards: Cards,
        right: bool,
    },
    Has(Owner, Cards),
    Lacks(Owner, Cards),
    NobodyHas(Cards),
}

impl Suggestion {
    /// The cards that could be shown: those heard, and any of a kind that was not.
    pub fn showable(self, log: &Log) -> Cards {
        let kinds = Kind::ALL.into_iter().map(|kind| log.deck.cards(kind));
        kinds
            .filter(|kind| !kind.meets(self.cards))
            .fold(self.cards, |cards, kind| cards | kind)
    }

    /// Those who pass lack the card that was not heard, too. That rules out no deal, since it could be
    /// the responder's card or the envelope's.
    fn facts(self, log: &Log) -> Vec<Fact> {
        let (responder, shown) = match self.answer {
            Response::Unknown => return Vec::new(),
            Response::Nobody => (None, None),
            Response::Shows { player, card } => (Some(player), card),
        };
        let passers = log
            .players_after(self.asker)
            .take_while(|&player| Some(player) != responder);
        let held = shown.map_or(self.showable(log), Cards::one);
        let answer = responder.map(|player| Fact::has_any(player, held));
        passers
            .map(|player| Fact::lacks(player, self.cards))
            .chain(answer)
            .collect()
    }
}

impl Line {
    pub fn heading(&self) -> Option<Heading> {
        match self {
            Self::Players(_) => Some(Heading::Players),
            Self::Edition(Kind::Suspect, _) => Some(Heading::Suspects),
            Self::Edition(Kind::Weapon, _) => Some(Heading::Weapons),
            Self::Edition(Kind::Room, _) => Some(Heading::Rooms),
            Self::FaceUp(_) => Some(Heading::FaceUp),
            Self::FaceDown(_) => Some(Heading::FaceDown),
            Self::Me(_) => Some(Heading::Me),
            Self::Hand(_) => Some(Heading::Hand),
            _ => None,
        }
    }

    /// Whether this is the suggestion `earlier`, with the answer that it waited for.
    #[cfg(feature = "ui")]
    pub fn answers(&self, earlier: &Line) -> bool {
        matches!((earlier, self), (Self::Asks(asked), &Self::Asks(answered))
            if answered.answer != Response::Unknown && *asked == Suggestion { answer: Response::Unknown, ..answered })
    }

    /// The cards that the line names. After any, the deck can no longer change.
    pub fn cards(&self) -> Cards {
        match *self {
            Self::Players(_) | Self::Edition(..) | Self::FaceDown(_) | Self::Me(_) => Cards::NONE,
            Self::Asks(Suggestion { cards, answer, .. }) => match answer {
                Response::Shows { card, .. } => cards | card.into_iter().collect(),
                _ => cards,
            },
            Self::FaceUp(cards)
            | Self::Hand(cards)
            | Self::Accuses { cards, .. }
            | Self::Has(_, cards)
            | Self::Lacks(_, cards)
            | Self::NobodyHas(cards) => cards,
        }
    }

    /// What the line says about the deal, beyond how it was dealt.
    pub fn facts(&self, log: &Log) -> Vec<Fact> {
        match (self, log.me) {
            (&Self::Hand(cards), Some(me)) => vec![
                Fact::has_all(me, cards),
                Fact::lacks(me, log.deck.all() - cards),
            ],
            (&Self::Asks(suggestion), _) => suggestion.facts(log),
            (&Self::Accuses { cards, right, .. }, _) => vec![Fact::accusation(cards, right)],
            (&Self::Has(player, cards), _) => vec![Fact::has_all(player, cards)],
            (&Self::Lacks(player, cards), _) => vec![Fact::lacks(player, cards)],
            (&Self::NobodyHas(cards), _) => (1..=log.players.len())
                .map(|player| Fact::lacks(player, cards))
                .collect(),
            _ => Vec::new(),
        }
    }
}
