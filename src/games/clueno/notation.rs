//! Moves, as they are typed and recorded.

use std::fmt;

use super::Error;
use super::call::{Call, Code, DECK, KIND_SIZE, PLAYERS, Pair, SUSPECTS, number};
use super::view::{Accusation, Event};
use crate::games::common::as_text::serialize_as_text;
use crate::games::common::deduction::{Card, Cards, Deal, Owner};

const CALL: &[&str] = &["call", "chiama", "chiamo"];
const ACCUSE: &[&str] = &["accuse", "accuses", "accusa", "accuso"];
const SHOW: &[&str] = &["show", "shows", "mostra", "mostro"];
const HAND: &[&str] = &["hand", "mano"];
const RIGHT: &[&str] = &["right", "giusto", "giusta"];
const WRONG: &[&str] = &["wrong", "sbagliato", "sbagliata"];
const SUSPECT: &[&str] = &["s", "p", "suspect", "sospettato", "personaggio"];
const WEAPON: &[&str] = &["w", "a", "weapon", "arma"];

/// Anything that can happen: `call 3 4`, `accuse 3 4`, `show s3`, the deal, or an entry from a real table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub(super) Action);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Deal(Deal),
    Call(Pair),
    Accuse(Pair),
    Respond(Option<Owner>),
    Show(Card),
    /// What happened on a real table.
    Note(Event),
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if SUSPECTS.contains(self.0) { 's' } else { 'w' };
        write!(f, "{kind}{}", number(self.0))
    }
}

serialize_as_text!(Code);

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.suspect(), self.weapon())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Action::Deal(deal) => {
                f.write_str("deal ")?;
                let mut owners = DECK
                    .iter()
                    .filter_map(|card| deal.iter().position(|hand| hand.contains(card)));
                owners.try_for_each(|owner| write!(f, "{owner}"))
            }
            Action::Call(pair) => write!(f, "call {pair}"),
            Action::Accuse(pair) => write!(f, "accuse {pair}"),
            Action::Respond(player) => write!(f, "responder {}", player.unwrap_or(0)),
            Action::Show(card) => write!(f, "show {}", Code(card)),
            Action::Note(Event::Hand { player, cards }) => {
                write!(f, "hand {player}")?;
                cards
                    .iter()
                    .try_for_each(|card| write!(f, " {}", Code(card)))
            }
            Action::Note(Event::Call { call, shown }) => {
                write!(
                    f,
                    "{} {} {}",
                    call.asker,
                    call.responder.unwrap_or(0),
                    call.pair
                )?;
                shown.iter().try_for_each(|card| write!(f, " {card}"))
            }
            Action::Note(Event::Accusation(Accusation {
                player,
                pair,
                right,
            })) => {
                write!(
                    f,
                    "{player} accuses {pair} {}",
                    if right { "right" } else { "wrong" }
                )
            }
        }
    }
}

/// `call 3 4` (or just `3 4`) or `accuse 3 4`.
pub(super) fn parse_turn(text: &str) -> Result<Action, Error> {
    Words::read(text, |words| {
        if words.accept(ACCUSE) {
            return words.pair().map(Action::Accuse);
        }
        words.accept(CALL);
        words.pair().map(Action::Call)
    })
    .ok_or(Error::NotATurn)
}

/// `show s3`, or as little as tells the two cards of the call apart: `s` or `w`.
pub(super) fn parse_showing(text: &str, called: Pair) -> Result<Action, Error> {
    Words::read(text, |words| {
        words.accept(SHOW);
        words.card_of(called).map(Action::Show)
    })
    .ok_or(Error::NotACard)
}

/// `deal` and each card's owner, or `responder` and a player.
pub(super) fn parse_chance(text: &str) -> Result<Action, Error> {
    Words::read(text, |words| {
        if words.accept(&["responder"]) {
            return words.responder().map(Action::Respond);
        }
        words.accept(&["deal"]);
        let mut deal = Deal::default();
        for card in DECK.iter() {
            deal[words.digit(0, PLAYERS)?] |= Cards::one(card);
        }
        Some(Action::Deal(deal))
    })
    .ok_or(Error::BadDeal)
}

/// `hand 2 s1 w3`, `1 2 3 4` with the card if it was seen, or `2 accuses 3 4 wrong`.
pub(super) fn parse_note(text: &str) -> Result<Action, Error> {
    Words::read(text, |words| {
        if words.accept(HAND) {
            let player = words.digit(1, PLAYERS)?;
            let mut cards = Cards::NONE;
            while !words.is_empty() {
                cards |= Cards::one(words.card()?);
            }
            return Some(Event::Hand { player, cards });
        }
        words.accept(&["risposta"]);
        let player = words.digit(1, PLAYERS)?;
        if words.accept(ACCUSE) {
            let pair = words.pair()?;
            let right = !words.accept(WRONG) && words.accept(RIGHT);
            return Some(Event::Accusation(Accusation {
                player,
                pair,
                right,
            }));
        }
        let call = Call {
            asker: player,
            responder: words.responder()?,
            pair: words.pair()?,
        };
        let shown = if words.is_empty() {
            None
        } else {
            Some(Code(words.card_of(call.pair)?))
        };
        Some(Event::Call { call, shown })
    })
    .map(Action::Note)
    .ok_or(Error::NotAnEntry)
}

/// What is left of a typed line. Each digit is a word of its own, and punctuation only separates.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// Runs a reader, which must use up the text.
    fn read<T>(text: &str, reader: impl FnOnce(&mut Words) -> Option<T>) -> Option<T> {
        let text = text.to_lowercase();
        let mut words = Words(&text);
        reader(&mut words).filter(|_| words.is_empty())
    }

    /// The next word, and what follows it.
    fn peek(&self) -> (&'a str, &'a str) {
        let text = self
            .0
            .trim_start_matches(|c: char| c.is_whitespace() || ",.:()".contains(c));
        let letters = text
            .find(|c: char| !c.is_alphabetic())
            .unwrap_or(text.len());
        text.split_at(text.ceil_char_boundary(letters.max(1)))
    }

    fn is_empty(&self) -> bool {
        self.peek().0.is_empty()
    }

    fn accept(&mut self, spellings: &[&str]) -> bool {
        let (word, rest) = self.peek();
        let found = spellings.contains(&word);
        if found {
            self.0 = rest;
        }
        found
    }

    fn digit(&mut self, least: usize, most: usize) -> Option<usize> {
        let (word, rest) = self.peek();
        self.0 = rest;
        word.parse()
            .ok()
            .filter(|digit| (least..=most).contains(digit))
    }

    fn responder(&mut self) -> Option<Option<Owner>> {
        self.digit(0, PLAYERS)
            .map(|player| (player > 0).then_some(player))
    }

    fn pair(&mut self) -> Option<Pair> {
        self.accept(SUSPECT);
        let suspect = self.digit(1, KIND_SIZE)?;
        self.accept(WEAPON);
        Some(Pair::numbered(suspect, self.digit(1, KIND_SIZE)?))
    }

    /// The first card of the kind that is named.
    fn kind(&mut self) -> Option<Card> {
        if self.accept(SUSPECT) {
            Some(0)
        } else {
            self.accept(WEAPON).then_some(KIND_SIZE)
        }
    }

    fn card(&mut self) -> Option<Card> {
        Some(self.kind()? + self.digit(1, KIND_SIZE)? - 1)
    }

    /// A card, whose number may be left out if it is one of the pair.
    fn card_of(&mut self, pair: Pair) -> Option<Card> {
        let first = self.kind()?;
        if self.is_empty() {
            return pair.cards().iter().find(|&card| card >= first);
        }
        Some(first + self.digit(1, KIND_SIZE)? - 1)
    }
}
