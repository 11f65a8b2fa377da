//! Reads one line of a log, looking up its names.

use super::classic;
use super::error::{Fault, Wanted};
use super::kind::Kind;
use super::line::{Heading, Line, Player, Response, Suggestion};
use super::log::Log;
use super::names::{self, Matching, Name, Variant, check_distinct, excerpt};
use super::shape::{
    HEADINGS, SHOWS, Shape, VERBS, VERDICTS, Verb, is_nobody, meaning, next_word, split_at_keyword,
};
use crate::games::common::deduction::{Card, Cards, MAX_CARDS, MAX_PLAYERS, Owner};

const MIN_PLAYERS: usize = 2;
const UNHEARD: &str = "?";

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',')
        .map(str::trim)
        .filter(|item| !item.is_empty())
}

/// Looks up a line's names in a log.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub log: &'a Log,
    pub matching: Matching,
    /// A card that goes by one of its two names alone.
    only: Option<(Card, Variant)>,
}

/// A line, and which of their two names it gave to cards that had not been named before.
pub(super) struct Reading {
    pub line: Line,
    pub variants: Vec<(Card, Variant)>,
}

impl<'a> Reader<'a> {
    pub fn new(log: &'a Log, matching: Matching) -> Self {
        Self {
            log,
            matching,
            only: None,
        }
    }

    /// Reads a line with `read`, and refuses to take two cards of some boxes for one.
    pub fn reading(self, read: impl Fn(Self) -> Result<Line, Fault>) -> Result<Reading, Fault> {
        let line = read(self);
        let named = line.as_ref().map_or(self.log.deck.all(), Line::cards);
        let mut variants = Vec::new();
        for card in named.iter() {
            let name = self.log.deck.name(card);
            let Some([usual, other]) = name.variants() else {
                continue;
            };
            let fits = |&variant: &Variant| {
                let only = Some((card, variant));
                match (read(Self { only, ..self }), &line) {
                    (Err(Fault::Unknown { .. }), Err(Fault::Twice { .. })) => false,
                    (_, Err(_)) => true,
                    (narrowed, _) => narrowed == line,
                }
            };
            let open = name
                .variant
                .map_or(vec![Variant::Usual, Variant::Other], |known| vec![known]);
            let Some(variant) = open.into_iter().find(fits) else {
                let (usual, other) = (usual.to_owned(), other.to_owned());
                return Err(Fault::TwoNames { usual, other });
            };
            variants.extend(name.variant.is_none().then_some((card, variant)));
        }
        Ok(Reading {
            line: line?,
            variants,
        })
    }

    pub fn line(self, shape: Shape) -> Result<Line, Fault> {
        match shape {
            Shape::Heading(Heading::Players, list) => players(list).map(Line::Players),
            Shape::Heading(Heading::Suspects, list) => edition(Kind::Suspect, list),
            Shape::Heading(Heading::Weapons, list) => edition(Kind::Weapon, list),
            Shape::Heading(Heading::Rooms, list) => edition(Kind::Room, list),
            Shape::Heading(Heading::FaceUp, list) if list.trim().is_empty() => {
                Ok(Line::FaceUp(Cards::NONE))
            }
            Shape::Heading(Heading::FaceUp, list) => self.cards(list).map(Line::FaceUp),
            Shape::Heading(Heading::FaceDown, count) => {
                let number = count
                    .trim()
                    .parse()
                    .ok()
                    .filter(|count| (1..MAX_CARDS).contains(count));
                let refusal = || Fault::FaceDownCount {
                    text: excerpt(count),
                };
                number.map(Line::FaceDown).ok_or_else(refusal)
            }
            Shape::Sentence {
                subject,
                verb: Verb::Has,
                rest,
            } if is_nobody(subject) => self.cards(rest).map(Line::NobodyHas),
            Shape::Sentence {
                subject,
                verb: verb @ (Verb::Has | Verb::Lacks),
                rest,
            } if self.log.face_down > 0
                && meaning(subject, HEADINGS) == Some(Heading::FaceDown) =>
            {
                self.sentence(self.log.players.len() + 1, verb, rest)
            }
            Shape::Heading(Heading::Me, name) => self.player(name).map(Line::Me),
            Shape::Heading(Heading::Hand, list) => self.cards(list).map(Line::Hand),
            Shape::Sentence {
                subject,
                verb,
                rest,
            } => self.sentence(self.player(subject)?, verb, rest),
        }
    }

    fn sentence(self, player: Owner, verb: Verb, rest: &str) -> Result<Line, Fault> {
        let (named, outcome) = rest
            .split_once(':')
            .map_or((rest, None), |(named, outcome)| (named, Some(outcome)));
        let may_omit = self.matching == Matching::FirstLetters;
        match verb {
            Verb::Has => Ok(Line::Has(player, self.cards(rest)?)),
            Verb::Lacks => Ok(Line::Lacks(player, self.cards(rest)?)),
            Verb::Asks => {
                let outcome = outcome
                    .or(may_omit.then_some(UNHEARD))
                    .ok_or(Fault::NotAnAnswer)?;
                let asked = Suggestion {
                    asker: player,
                    cards: self.one_of_each(&self.items(named))?,
                    answer: Response::Unknown,
                };
                self.answered(asked, outcome).map(Line::Asks)
            }
            Verb::Accuses => {
                let (named, outcome) = match named.trim_end().rsplit_once(char::is_whitespace) {
                    Some((cards, last))
                        if may_omit && outcome.is_none() && self.is_verdict(last) =>
                    {
                        (cards, Some(last))
                    }
                    _ => (named, outcome),
                };
                let verdict =
                    outcome.map_or(may_omit.then_some(false), |word| meaning(word, VERDICTS));
                let right = verdict.ok_or(Fault::NotAVerdict)?;
                let cards = self.one_of_each(&self.items(named))?;
                if cards.len() < Kind::ALL.len() {
                    return Err(Fault::NotOneOfEach);
                }
                Ok(Line::Accuses {
                    player,
                    cards,
                    right,
                })
            }
        }
    }

    /// Whether a word is `right` or `wrong`, and not the start of a card's name as well.
    fn is_verdict(self, word: &str) -> bool {
        meaning(word, VERDICTS).is_some() && self.card(word, None).is_err()
    }

    /// A suggestion with its answer: `nobody`, `NAME shows`, `NAME shows CARD` or `?`.
    pub fn answered(self, asked: Suggestion, text: &str) -> Result<Suggestion, Fault> {
        let (responder, shown) = match split_at_keyword(text.trim(), SHOWS) {
            Some((responder, (), shown)) => (responder, shown),
            None if text.trim() == UNHEARD => return Ok(asked),
            None if is_nobody(text) => (text, ""),
            None if self.matching == Matching::FirstLetters => match self.names_in(text)[..] {
                [responder] => (responder, ""),
                [responder, shown] => (responder, shown),
                _ => return Err(Fault::NotAnAnswer),
            },
            None => return Err(Fault::NotAnAnswer),
        };
        if is_nobody(responder) {
            let answered = Suggestion {
                answer: Response::Nobody,
                ..asked
            };
            return if shown.is_empty() {
                Ok(answered)
            } else {
                Err(Fault::NotAnAnswer)
            };
        }
        let player = self.player(responder)?;
        if player == asked.asker {
            return Err(Fault::OwnSuggestion);
        }
        let card = (!["", UNHEARD].contains(&shown))
            .then(|| self.shown_card(asked, shown))
            .transpose()?;
        Ok(Suggestion {
            answer: Response::Shows { player, card },
            ..asked
        })
    }

    /// Only the cards asked for are in the running, so that one letter is usually enough.
    fn shown_card(self, asked: Suggestion, text: &str) -> Result<Card, Fault> {
        let showable = asked.showable(self.log);
        let candidates = self
            .log
            .deck
            .names()
            .enumerate()
            .filter(|&(card, _)| showable.contains(card));
        names::find(text, candidates, Wanted::Card, (self.matching, self.only)).or_else(|fault| {
            match fault {
                Fault::Unknown { .. } => self.card(text, None).and(Err(Fault::NotAsked {
                    name: excerpt(text),
                })),
                fault => Err(fault),
            }
        })
    }

    pub fn player(self, text: &str) -> Result<Owner, Fault> {
        if self.log.players.is_empty() {
            return Err(Fault::NoPlayers);
        }
        let names = (1..).zip(self.log.players.iter().map(|player| &player.name));
        let find = |matching| names::find(text, names.clone(), Wanted::Player, (matching, None));
        let myself = || {
            self.log
                .me
                .filter(|_| meaning(text, HEADINGS) == Some(Heading::Me))
        };
        find(Matching::Whole).or_else(|_| myself().map_or_else(|| find(self.matching), Ok))
    }

    /// The card that some text names, of one kind or of any.
    pub fn card(self, text: &str, kind: Option<Kind>) -> Result<Card, Fault> {
        let deck = &self.log.deck;
        let allowed = kind.map_or(deck.all(), |kind| deck.cards(kind));
        let candidates = deck.names().enumerate();
        let candidates = candidates.filter(move |&(card, _)| allowed.contains(card));
        let wanted = kind.map_or(Wanted::Card, Wanted::CardOf);
        names::find(text, candidates, wanted, (self.matching, self.only))
    }

    pub fn cards(self, list: &str) -> Result<Cards, Fault> {
        let mut cards = Cards::NONE;
        for item in self.items(list) {
            let card = self.card(item, None)?;
            if cards.contains(card) {
                return Err(Fault::Twice {
                    name: excerpt(item),
                });
            }
            cards |= Cards::one(card);
        }
        if cards.is_empty() {
            Err(Fault::NoCards)
        } else {
            Ok(cards)
        }
    }

    /// The cards heard among three, which are looked up first as a suspect, a weapon and a room.
    pub fn one_of_each(self, items: &[&str]) -> Result<Cards, Fault> {
        if items.len() != Kind::ALL.len() {
            return Err(Fault::NotOneOfEach);
        }
        let heard = || {
            items
                .iter()
                .zip(Kind::ALL)
                .filter(|&(&item, _)| item != UNHEARD)
        };
        let in_order: Result<Cards, Fault> = heard()
            .map(|(item, kind)| self.card(item, Some(kind)))
            .collect();
        in_order.or_else(|fault| {
            let in_any_order: Result<Cards, Fault> =
                heard().map(|(item, _)| self.card(item, None)).collect();
            let cards = in_any_order.map_err(|other| {
                if other.name() == fault.name() {
                    fault
                } else {
                    other
                }
            })?;
            let kinds = Kind::ALL
                .into_iter()
                .filter(|&kind| cards.meets(self.log.deck.cards(kind)));
            if kinds.count() == heard().count() {
                Ok(cards)
            } else {
                Err(Fault::NotOneOfEach)
            }
        })
    }

    /// The names in a list. At the table, spaces will do for commas.
    fn items(self, list: &str) -> Vec<&str> {
        match self.matching {
            Matching::Whole => items(list).collect(),
            Matching::FirstLetters => items(list).flat_map(|item| self.names_in(item)).collect(),
        }
    }

    /// Cuts text at its spaces, except within the whole name of a card or a player.
    pub fn names_in(self, text: &str) -> Vec<&str> {
        let whole = Self {
            matching: Matching::Whole,
            ..self
        };
        let is_name = |text: &str| {
            whole.card(text, None).is_ok() || whole.player(text).is_ok() || is_nobody(text)
        };
        let mut names = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let word = next_word(rest).0;
            let ends = rest
                .match_indices(char::is_whitespace)
                .map(|(end, _)| end)
                .chain([rest.len()]);
            let longer = ends
                .take(names::MAX_NAME_WORDS)
                .skip(1)
                .map(|end| rest[..end].trim_end());
            let name = longer.filter(|&name| is_name(name)).last().unwrap_or(word);
            names.push(name);
            rest = rest[name.len()..].trim_start();
        }
        names
    }
}

pub(super) fn players(list: &str) -> Result<Vec<Player>, Fault> {
    let count = items(list).count();
    if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&count) {
        return Err(Fault::PlayerCount { count });
    }
    let players: Vec<Player> = items(list).map(player).collect::<Result<_, _>>()?;
    check_distinct(players.iter().map(|player| &player.name))?;
    Ok(players)
}

/// `Anna` or `Anna (6)`.
fn player(text: &str) -> Result<Player, Fault> {
    let (name, hand_size) = match text.split_once('(') {
        Some((name, size)) => {
            let size = size
                .strip_suffix(')')
                .and_then(|size| size.trim().parse().ok());
            let size = size.filter(|size| (1..=MAX_CARDS).contains(size));
            (
                name,
                Some(size.ok_or_else(|| Fault::BadSize {
                    text: excerpt(text),
                })?),
            )
        }
        None => (text, None),
    };
    let has_keyword =
        split_at_keyword(name, VERBS).is_some() || split_at_keyword(name, SHOWS).is_some();
    if has_keyword || is_nobody(name) {
        return Err(Fault::BadName {
            name: excerpt(name),
        });
    }
    Ok(Player {
        name: Name::given(name)?,
        hand_size,
    })
}

fn edition(kind: Kind, list: &str) -> Result<Line, Fault> {
    match items(list).count() {
        0 => return Err(Fault::NoCards),
        count if count > MAX_CARDS => return Err(Fault::TooManyCards),
        _ => {}
    }
    let names: Vec<Name> = items(list).map(Name::given).collect::<Result<_, _>>()?;
    check_distinct(&names)?;
    let classic = classic::names(kind);
    let like_classic = |name: Name| classic.iter().fold(name, Name::like);
    Ok(Line::Edition(
        kind,
        names.into_iter().map(like_classic).collect(),
    ))
}
