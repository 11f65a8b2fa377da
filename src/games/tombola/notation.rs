//! The moves of chance and of the host, and their notation.

use std::{fmt, str::FromStr};

use super::{CardId, Error, NUMBERS, Prize};
use crate::engine::Seat;

/// Anything that happens in an evening of tombola.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `series 4711`: chance picks the series from which cards on screen are dealt, one after another.
    Series(u32),
    /// `17`: a number comes out of the bag.
    Number(u8),
    /// `join Anna: 2`: a player arrives, and takes these cards.
    Join(String, Cards),
    /// `give Anna: 1A7 1B5`: a player takes more cards.
    Give(Who, Cards),
    /// `return Anna`: a player hands back all their cards.
    Return(Who),
    /// `shout Anna`, or `shout` alone: the draw pauses while a claim is checked.
    Shout(Option<Who>),
    /// `resume`: the draw goes on.
    Resume,
    /// `award ambo Anna`: the host gives the prize that is due, or a share of one already won.
    Award(Prize, Who),
    /// `round`: the numbers go back in the bag, and everyone pays for their cards again.
    Round,
    /// `arrive Anna: 2`: as `join`, but once the draw has begun the cards wait for the next round.
    Arrive(String, Cards),
    /// `admit Anna`: the cards that wait are paid for, and play at once.
    Admit(Who),
    /// `refund Anna: 1`: a purchase is taken back. A bare number stands for the latest cards of any kind.
    Refund(Who, Cards),
    /// `remove Anna`: a player leaves, and gets back what they paid for this round.
    Remove(Who),
    /// `revoke ambo Anna`: the host takes back one share of a prize of this round.
    Revoke(Prize, Who),
}

/// Cards that a player takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cards {
    /// `2`: so many of our cards, dealt on screen.
    Screen(usize),
    /// `1A7 1B5`: our cards on paper.
    Printed(Vec<CardId>),
    /// `shop 2`: so many cards whose numbers the program does not know.
    Shop(usize),
    /// `board`: the caller's board, as six cards.
    Board,
}

/// A player, as the host names them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Who {
    /// By the number of their seat.
    Seat(Seat),
    /// By name, in any letter case.
    Name(String),
}

/// A name followed by cards, where the colon between them was left out.
fn trailing_cards(text: &str) -> Option<(&str, Cards)> {
    let mut splits = text
        .match_indices(' ')
        .map(|(space, _)| text.split_at(space));
    splits.find_map(|(name, cards)| Some((name.trim(), cards.parse().ok()?)))
}

impl Move {
    /// Reads a move in either language. Someone who joins without naming cards gets `usual` on screen.
    pub(super) fn parse(text: &str, usual: usize) -> Result<Self, Error> {
        let not_a_move = || Error::NotAMove(text.to_owned());
        let (verb, rest) = first_word(text);
        let with_cards = |usual| match rest.rsplit_once(':') {
            Some((name, cards)) => Ok((name.trim(), cards.parse()?)),
            None => Ok::<_, Error>(trailing_cards(rest).unwrap_or((rest, Cards::Screen(usual)))),
        };
        let with_prize = |kind: fn(Prize, Who) -> Self| {
            let (name, who) = first_word(rest);
            let prize = Prize::ALL.into_iter().find(|prize| prize.name() == name);
            let prize = prize.filter(|_| !who.is_empty()).ok_or_else(not_a_move)?;
            Ok::<_, Error>(kind(prize, Who::from_text(who)))
        };
        Ok(match (verb.as_str(), rest) {
            ("resume" | "riprendi", "") => Self::Resume,
            ("round" | "giro", "") => Self::Round,
            ("shout" | "grida", "") => Self::Shout(None),
            (_, "") if verb.starts_with(|c: char| c.is_ascii_digit()) => {
                Self::Number(number(text)?)
            }
            (_, "") => return Err(not_a_move()),
            ("series", _) => Self::Series(rest.parse().map_err(|_| not_a_move())?),
            ("shout" | "grida", _) => Self::Shout(Some(Who::from_text(rest))),
            ("return" | "ritira", _) => Self::Return(Who::from_text(rest)),
            ("join" | "entra", _) => {
                let (name, cards) = with_cards(usual)?;
                Self::Join(name.to_owned(), cards)
            }
            ("give" | "dai", _) => {
                let (name, cards) = with_cards(1)?;
                Self::Give(Who::from_text(name), cards)
            }
            ("arrive", _) => {
                let (name, cards) = with_cards(usual)?;
                Self::Arrive(name.to_owned(), cards)
            }
            ("refund" | "rimborsa", _) => {
                let (name, cards) = with_cards(1)?;
                Self::Refund(Who::from_text(name), cards)
            }
            ("admit" | "ammetti", _) => Self::Admit(Who::from_text(rest)),
            ("remove" | "elimina", _) => Self::Remove(Who::from_text(rest)),
            ("award" | "premia", _) => with_prize(Self::Award)?,
            ("revoke" | "revoca", _) => with_prize(Self::Revoke)?,
            _ => return Err(not_a_move()),
        })
    }
}

/// The first word in lower case, and what follows it.
fn first_word(text: &str) -> (String, &str) {
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (first.to_lowercase(), rest.trim())
}

/// The items of a list written with spaces or commas.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|item| !item.is_empty())
}

pub(super) fn number(text: &str) -> Result<u8, Error> {
    let number = text
        .parse()
        .ok()
        .filter(|number| (1..=NUMBERS).contains(number));
    number.ok_or_else(|| Error::NotANumber(text.to_owned()))
}

impl Who {
    pub(super) fn from_text(text: &str) -> Self {
        match text.parse::<usize>() {
            Ok(number @ 1..) => Self::Seat(Seat(number - 1)),
            _ => Self::Name(text.to_owned()),
        }
    }

    /// The seat that is meant, where the players have these names.
    pub(super) fn among<'a>(
        &self,
        names: impl ExactSizeIterator<Item = Option<&'a str>>,
    ) -> Result<Seat, Error> {
        let name = match self {
            Self::Seat(seat) if seat.0 < names.len() => return Ok(*seat),
            Self::Seat(_) => return Err(Error::NoSuchPlayer(self.to_string())),
            Self::Name(name) => name,
        };
        let wanted = name.to_lowercase();
        let is_wanted = |known: &str| match known.is_ascii() {
            true => known.eq_ignore_ascii_case(&wanted),
            false => known.to_lowercase() == wanted,
        };
        let mut found = names
            .enumerate()
            .filter(|(_, known)| known.is_some_and(is_wanted));
        match (found.next(), found.next()) {
            (Some((seat, _)), None) => Ok(Seat(seat)),
            (None, _) => Err(Error::NoSuchPlayer(name.clone())),
            _ => Err(Error::AmbiguousName(name.clone())),
        }
    }
}

impl Cards {
    pub(super) fn count(&self) -> usize {
        match self {
            Self::Screen(count) | Self::Shop(count) => *count,
            Self::Printed(ids) => ids.len(),
            Self::Board => CardId::SERIES_LEN as usize,
        }
    }

    /// The cards that are named one by one.
    pub(super) fn ids(&self) -> Vec<CardId> {
        match self {
            Self::Printed(ids) => ids.clone(),
            Self::Board => CardId::of_the_board().collect(),
            Self::Screen(_) | Self::Shop(_) => Vec::new(),
        }
    }
}

impl FromStr for Cards {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        if let Ok(count) = text.parse() {
            return Ok(Self::Screen(count));
        }
        let (first, rest) = first_word(text);
        match (first.as_str(), rest.parse()) {
            ("", _) => Err(Error::NotAnId(String::new())),
            ("shop" | "negozio", Ok(count)) => Ok(Self::Shop(count)),
            ("shop" | "negozio", _) if rest.is_empty() => Ok(Self::Shop(1)),
            ("board" | "tabellone" | "cartellone", _) if rest.is_empty() => Ok(Self::Board),
            _ => items(text)
                .map(str::parse)
                .collect::<Result<_, _>>()
                .map(Self::Printed),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Series(series) => write!(f, "series {series}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Join(name, cards) => write!(f, "join {name}: {cards}"),
            Self::Give(who, cards) => write!(f, "give {who}: {cards}"),
            Self::Return(who) => write!(f, "return {who}"),
            Self::Shout(Some(who)) => write!(f, "shout {who}"),
            Self::Shout(None) => f.write_str("shout"),
            Self::Resume => f.write_str("resume"),
            Self::Award(prize, who) => write!(f, "award {prize} {who}"),
            Self::Round => f.write_str("round"),
            Self::Arrive(name, cards) => write!(f, "arrive {name}: {cards}"),
            Self::Admit(who) => write!(f, "admit {who}"),
            Self::Refund(who, cards) => write!(f, "refund {who}: {cards}"),
            Self::Remove(who) => write!(f, "remove {who}"),
            Self::Revoke(prize, who) => write!(f, "revoke {prize} {who}"),
        }
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Screen(count) => write!(f, "{count}"),
            Self::Shop(count) => write!(f, "shop {count}"),
            Self::Board => f.write_str("board"),
            Self::Printed(ids) if ids.is_empty() => f.write_str("0"),
            Self::Printed(ids) => {
                let ids: Vec<_> = ids.iter().map(CardId::to_string).collect();
                f.write_str(&ids.join(" "))
            }
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seat(seat) => write!(f, "{}", seat.number()),
            Self::Name(name) => f.write_str(name),
        }
    }
}
