//! Writes a line of a log in full, so that reading it gives the same line.

use super::kind::Kind;
use super::line::{Heading, Line, Player, Response, Suggestion};
use super::log::Log;
use super::names::Name;
use super::shape::{HEADINGS, NOBODY, SHOWS, VERBS, VERDICTS, Verb};
use super::tidy::closed;
use crate::games::common::deduction::{Card, Cards};

/// One language's notation.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    /// Where the language stands among a keyword's spellings.
    place: usize,
    name: fn(&Name) -> &str,
}

pub(super) const ENGLISH: Notation = Notation {
    place: 0,
    name: Name::text,
};
pub(super) const ITALIAN: Notation = Notation {
    place: 1,
    name: Name::italian,
};

impl Notation {
    pub fn line(self, line: &Line, log: &Log) -> String {
        let list = |cards: Cards| joined(cards.iter().map(|card| self.card(card, log)));
        let said_of =
            |subject: &str, verb, rest| format!("{subject} {} {rest}", self.keyword(verb, VERBS));
        let sentence = |owner, verb, rest| match log.players.get(owner - 1) {
            Some(Player { name, .. }) => said_of(name.text(), verb, rest),
            None => said_of(self.keyword(Heading::FaceDown, HEADINGS), verb, rest),
        };
        let body = match *line {
            Line::Players(ref players) => closed(joined(players.iter().map(with_hand_size))),
            Line::Edition(_, ref names) => closed(joined(names.iter().map(self.name))),
            Line::FaceUp(cards) | Line::Hand(cards) => list(cards),
            Line::FaceDown(count) => count.to_string(),
            Line::NobodyHas(cards) => said_of(self.keyword((), NOBODY), Verb::Has, list(cards)),
            Line::Me(player) => log.player(player).to_owned(),
            Line::Asks(suggestion) => sentence(
                suggestion.asker,
                Verb::Asks,
                self.suggestion(suggestion, log),
            ),
            Line::Accuses {
                player,
                cards,
                right,
            } => sentence(
                player,
                Verb::Accuses,
                format!("{}: {}", list(cards), self.keyword(right, VERDICTS)),
            ),
            Line::Has(player, cards) => sentence(player, Verb::Has, list(cards)),
            Line::Lacks(player, cards) => sentence(player, Verb::Lacks, list(cards)),
        };
        match line.heading() {
            Some(heading) => format!("{}: {body}", self.keyword(heading, HEADINGS)),
            None => body,
        }
    }

    fn suggestion(self, Suggestion { cards, answer, .. }: Suggestion, log: &Log) -> String {
        let heard = |kind| {
            (cards & log.deck.cards(kind))
                .first()
                .map_or("?", |card| self.card(card, log))
        };
        let answer = match answer {
            Response::Unknown => "?".to_owned(),
            Response::Nobody => self.keyword((), NOBODY).to_owned(),
            Response::Shows { player, card } => {
                let words = [log.player(player), self.keyword((), SHOWS)].into_iter();
                words
                    .chain(card.map(|card| self.card(card, log)))
                    .collect::<Vec<_>>()
                    .join(" ")
            }
        };
        format!("{}: {answer}", joined(Kind::ALL.map(heard)))
    }

    fn card(self, card: Card, log: &Log) -> &str {
        (self.name)(log.deck.name(card))
    }

    fn keyword<T: PartialEq>(self, meaning: T, table: &[(T, &[&'static str])]) -> &'static str {
        table
            .iter()
            .find(|entry| entry.0 == meaning)
            .map_or("", |entry| entry.1[self.place])
    }
}

fn with_hand_size(player: &Player) -> String {
    match player.hand_size {
        Some(size) => format!("{} ({size})", player.name.text()),
        None => player.name.text().to_owned(),
    }
}

pub(super) fn joined<S: std::borrow::Borrow<str>>(items: impl IntoIterator<Item = S>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}
