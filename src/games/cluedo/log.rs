//! All that has been noted of one game.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::deck::Deck;
use super::error::{Error, Fault};
use super::kind::Kind;
use super::line::{Heading, Line, Player, Response, Suggestion};
use super::names::{Matching, Variant, check_distinct};
use super::read::{Reader, Reading};
use super::shape::shape_of;
use super::tidy;
use super::write::ENGLISH;
use crate::games::common::deduction::{
    Card, Cards, Case, MAX_CARDS, MAX_PLAYERS, Notebook, Owner, Setup, Shown,
};

/// The notes of one game: who plays, with which cards, and all that was heard and seen.
///
/// It is read from text with [`str::parse`], and is also the state and the view of [`Cluedo`](super::Cluedo).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub(super) players: Vec<Player>,
    pub(super) deck: Deck,
    pub(super) face_up: Cards,
    pub(super) face_down: usize,
    pub(super) me: Option<Owner>,
    pub(super) hand: Option<Cards>,
    /// Each with its number.
    pub(super) lines: Vec<(usize, Line)>,
}

impl FromStr for Log {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lines = Vec::from_iter(text.lines().map(tidy::from_file));
        let mut shapes = Vec::new();
        for (number, line) in (1..).zip(&lines) {
            shapes.extend(
                shape_of(line)
                    .map_err(|fault| fault.on_line(number))?
                    .map(|shape| (number, shape)),
            );
        }
        // Headings may stand anywhere in a file, but the other lines depend on them.
        shapes.sort_by_key(|(_, shape)| (shape.heading().is_none(), shape.heading()));

        let mut log = Self::default();
        for (number, shape) in shapes {
            let reader = Reader::new(&log, Matching::Whole);
            let listed = tidy::last_two(reader, shape);
            let shape = listed
                .as_deref()
                .map_or(shape, |list| shape.with_rest(list));
            let reading = reader.reading(|reader| reader.line(shape));
            log.push(number, reading.map_err(|fault| fault.on_line(number))?)?;
        }
        log.check()?;
        Ok(log)
    }
}

impl Serialize for Log {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lines: Vec<String> = self
            .lines
            .iter()
            .map(|(_, line)| ENGLISH.line(line, self))
            .collect();
        serializer.collect_map([("lines", lines)])
    }
}

impl Log {
    /// The players' names, in seat order.
    pub fn players(&self) -> impl Iterator<Item = &str> {
        self.players.iter().map(|player| player.name.text())
    }

    /// The cards' names in deck order: suspects, weapons, rooms. Classic cards are named in English.
    pub fn cards(&self) -> impl Iterator<Item = &str> {
        self.deck.all().iter().map(|card| self.deck.key(card))
    }

    /// Counts the deals that fit.
    pub fn notebook(&self) -> Result<Notebook, Error> {
        Ok(self.case()?.notebook()?)
    }

    /// If no deal fits, lines that contradict each other, and would not without any one of them.
    pub fn conflict(&self) -> Result<Option<Vec<usize>>, Error> {
        Ok(self.case()?.conflict()?)
    }

    pub(super) fn case(&self) -> Result<Case, Error> {
        self.check()?;
        let kinds = Kind::ALL.map(|kind| self.deck.cards(kind)).to_vec();
        let setup = Setup {
            kinds,
            hand_sizes: self.hand_sizes()?,
            face_up: self.face_up,
        };
        Ok(Case::new(
            setup,
            self.lines
                .iter()
                .map(|(number, line)| (*number, line.facts(self))),
        ))
    }

    pub(super) fn player(&self, player: Owner) -> &str {
        self.players[player - 1].name.text()
    }

    /// The other players, in the order in which they answer one.
    pub(super) fn players_after(&self, asker: Owner) -> impl Iterator<Item = Owner> + use<> {
        let count = self.players.len();
        (asker..asker + count - 1).map(move |before| before % count + 1)
    }

    /// The last line, if it is a suggestion that still waits for its answer.
    pub(super) fn pending(&self) -> Option<Suggestion> {
        match self.lines.last()? {
            &(_, Line::Asks(suggestion)) if suggestion.answer == Response::Unknown => {
                Some(suggestion)
            }
            _ => None,
        }
    }

    /// The player who accused rightly.
    pub(super) fn winner(&self) -> Option<Owner> {
        self.accusers(true).next()
    }

    /// The log's keeper, while they have turns to take.
    pub(super) fn player_to_advise(&self) -> Option<Owner> {
        let is_in_game = |&me: &Owner| self.accusers(false).all(|player| player != me);
        self.me
            .filter(is_in_game)
            .filter(|_| self.has_begun() && self.winner().is_none())
    }

    pub(super) fn accusers(&self, rightly: bool) -> impl Iterator<Item = Owner> {
        self.lines.iter().filter_map(move |(_, line)| match *line {
            Line::Accuses { player, right, .. } if right == rightly => Some(player),
            _ => None,
        })
    }

    /// What the log's keeper has shown to the others.
    pub(super) fn shown(&self) -> Shown {
        let showing = |(_, line): &(usize, Line)| match *line {
            Line::Asks(Suggestion {
                asker,
                cards,
                answer: Response::Shows { player, card },
            }) if Some(player) == self.me => {
                // Where the card was not noted, the hand may still tell which it was.
                let options = self
                    .hand
                    .filter(|_| cards.len() == Kind::ALL.len())
                    .unwrap_or_default()
                    & cards;
                Some((
                    asker,
                    card.or(options.first().filter(|_| options.len() == 1))?,
                ))
            }
            _ => None,
        };
        self.lines.iter().filter_map(showing).collect()
    }

    /// Whether any line says more than who plays and with what.
    pub(super) fn has_begun(&self) -> bool {
        self.hand.is_some() || self.lines.iter().any(|(_, line)| line.heading().is_none())
    }

    /// Adds a line, or leaves the log as it was.
    pub(super) fn push(&mut self, number: usize, reading: Reading) -> Result<(), Error> {
        self.push_line(number, reading.line)?;
        self.settle(&reading.variants);
        Ok(())
    }

    /// Fixes which of their two names these cards go by.
    pub(super) fn settle(&mut self, variants: &[(Card, Variant)]) {
        for &(card, variant) in variants {
            self.deck.name_mut(card).variant = Some(variant);
        }
    }

    /// Two people can play only with some cards set aside.
    pub(super) fn lacks_face_down(&self) -> bool {
        self.players.len() == 2 && self.face_down == 0
    }

    fn push_line(&mut self, number: usize, line: Line) -> Result<(), Error> {
        let had_begun = self.has_begun();
        if line.heading().is_none() && had_begun {
            self.lines.push((number, line));
            return Ok(());
        }
        let mut next = self.clone();
        next.take_in(&line).map_err(|fault| fault.on_line(number))?;
        next.lines.push((number, line));
        // Until play begins, a heading that is still to come may make the cards add up.
        if next.has_begun() {
            next.check()?;
        }
        *self = next;
        Ok(())
    }

    fn take_in(&mut self, line: &Line) -> Result<(), Fault> {
        if let Some(first) = line.heading().and_then(|heading| self.number_of(heading)) {
            return Err(Fault::Repeated { first });
        }
        match *line {
            Line::Players(ref players) => self.players.clone_from(players),
            Line::Edition(..) if self.lines.iter().any(|(_, line)| !line.cards().is_empty()) => {
                return Err(Fault::LateDeck);
            }
            Line::Edition(kind, ref names) => {
                self.deck.replace(kind, names.clone());
                if self.deck.len() > MAX_CARDS {
                    return Err(Fault::TooManyCards);
                }
            }
            Line::FaceUp(cards) => {
                if let Some(kind) = Kind::ALL
                    .into_iter()
                    .find(|&kind| (self.deck.cards(kind) - cards).is_empty())
                {
                    return Err(Fault::AllFaceUp { kind });
                }
                self.face_up = cards;
            }
            Line::FaceDown(count) => self.face_down = count,
            Line::Me(player) => self.me = Some(player),
            Line::Hand(_) if self.me.is_none() => return Err(Fault::HandWithoutMe),
            Line::Hand(cards) => self.hand = Some(cards),
            _ => {}
        }
        Ok(())
    }

    /// Checks the headings against each other.
    fn check(&self) -> Result<(), Error> {
        let blame = |heading, fault| Error {
            line: self.number_of(heading),
            fault,
        };
        if self.players.is_empty() {
            return Err(Fault::NoPlayers.on_line(1));
        }
        if self.lacks_face_down() {
            return Err(blame(Heading::Players, Fault::TwoPlayers));
        }
        if self.face_down > 0 && self.players.len() == MAX_PLAYERS {
            return Err(blame(Heading::FaceDown, Fault::FullTable));
        }
        check_distinct(self.deck.names()).map_err(|fault| {
            let edition = self
                .lines
                .iter()
                .rfind(|(_, line)| matches!(line, Line::Edition(..)));
            Error {
                line: edition.map(|&(number, _)| number),
                fault,
            }
        })?;
        let sizes = self
            .hand_sizes()
            .map_err(|fault| blame(Heading::Players, fault))?;
        if let (Some(me), Some(hand)) = (self.me, self.hand)
            && !sizes[me - 1].contains(&hand.len())
        {
            let (least, most) = sizes[me - 1].clone().into_inner();
            return Err(blame(
                Heading::Hand,
                Fault::HandLength {
                    listed: hand.len(),
                    least,
                    most,
                },
            ));
        }
        Ok(())
    }

    /// How many cards the players hold between them.
    pub(super) fn dealt(&self) -> usize {
        (self.deck.len() - Kind::ALL.len()).saturating_sub(self.face_up.len() + self.face_down)
    }

    /// The sizes given, with the other cards spread as evenly as possible over the other hands.
    fn hand_sizes(&self) -> Result<Vec<RangeInclusive<usize>>, Fault> {
        let dealt = self.dealt();
        let given: usize = self
            .players
            .iter()
            .filter_map(|player| player.hand_size)
            .sum();
        let others = self
            .players
            .iter()
            .filter(|player| player.hand_size.is_none())
            .count();
        let even = match dealt.checked_sub(given) {
            Some(0) if others == 0 => 0..=0,
            Some(rest) if others > 0 && rest >= others => rest / others..=rest.div_ceil(others),
            _ => return Err(Fault::HandSizes { dealt }),
        };
        Ok(self
            .players
            .iter()
            .map(|player| player.hand_size.map_or(even.clone(), |size| size..=size))
            .chain((self.face_down > 0).then_some(self.face_down..=self.face_down))
            .collect())
    }

    pub(super) fn number_of(&self, heading: Heading) -> Option<usize> {
        self.lines
            .iter()
            .find(|(_, line)| line.heading() == Some(heading))
            .map(|&(number, _)| number)
    }
}
