//! Moves, as they are typed in either language and written in records.

use std::fmt;

use super::note::{Note, Noted};
use super::{Category, Dice, Error, dice::DICE};
use crate::engine::{By, Seat};

const KEEP: [&str; 4] = ["keep", "hold", "tieni", "tengo"];
const REROLL: [&str; 5] = ["reroll", "roll", "rilancia", "rilancio", "tira"];
const SCORE: [&str; 2] = ["score", "segna"];
const NONE: [&str; 5] = ["none", "nothing", "nessuno", "niente", "0"];
const ALL: [&str; 3] = ["all", "tutti", "tutto"];

/// Anything that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The five dice after a roll, the kept ones included: `22256`.
    Roll(Dice),
    /// Keep these dice and roll the others: `keep 222`, `keep none`.
    Keep(Dice),
    /// End the turn in this box: `three-kind`.
    Score(Category),
    /// At a real table, a whole turn given by its result in place of its first roll: `chance=22`.
    Entry(Category, u32),
    /// At a real table, one of those with more said of it: `2: chance=22`, `fives=25+yahtzee`.
    Note(Note),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll(dice) => write!(f, "{dice}"),
            Self::Keep(dice) if dice.is_empty() => f.write_str("keep none"),
            Self::Keep(dice) => write!(f, "keep {dice}"),
            Self::Score(category) => write!(f, "{category}"),
            Self::Entry(category, points) => write!(f, "{category}={points}"),
            Self::Note(note) => note.fmt(f),
        }
    }
}

pub(super) fn parse(dice: Option<Dice>, kept: Dice, by: By, text: &str) -> Result<Move, Error> {
    let (seat, text) = seat_first(text);
    let mv = parse_unnamed(dice, kept, by, text)?;
    Ok(match (seat, Note::of(mv)) {
        (Some(seat), Some(note)) => note.noted.by(seat),
        _ => mv,
    })
}

/// The seat with which a line such as `2: ones=3` begins, and the rest.
pub(super) fn seat_first(line: &str) -> (Option<Seat>, &str) {
    let seat = |(number, rest): (&str, _)| {
        Some((
            Seat(number.trim().parse::<usize>().ok()?.checked_sub(1)?),
            rest,
        ))
    };
    match line.split_once(':').and_then(seat) {
        Some((seat, rest)) => (Some(seat), str::trim_start(rest)),
        None => (None, line),
    }
}

fn parse_unnamed(dice: Option<Dice>, kept: Dice, by: By, text: &str) -> Result<Move, Error> {
    if let Some((name, _)) = text.split_once(':').filter(|_| text.contains('=')) {
        return Err(Error::NoSuchPlayer(name.trim().to_owned()));
    }
    let text = text.trim().to_lowercase();
    match (by, dice) {
        (By::Chance, _) => parse_chance(kept, &text),
        (By::Seat(_), Some(_)) if text.contains('=') => Err(Error::PointsKnown),
        (By::Seat(_), Some(dice)) => parse_decision(dice, &text),
        _ => Err(Error::NotNow),
    }
}

/// A box and its points: `chance=22`, or `chance 22`.
pub(super) fn parse_entry(text: &str) -> Result<(Category, u32), Error> {
    let malformed = || Error::NotAnEntry(text.trim().to_owned());
    let (name, points) = text
        .split_once('=')
        .or(text.trim().rsplit_once(' '))
        .ok_or_else(malformed)?;
    Ok((
        name.parse()?,
        points.trim().parse().map_err(|_| malformed())?,
    ))
}

/// The same, and whether it ends with the bonus for a further yahtzee: `fives=25+100`.
pub(super) fn parse_result(text: &str) -> Result<(Category, u32, bool), Error> {
    // On paper the bonus is written by its points.
    let is_bonus = |more: &str| more.eq_ignore_ascii_case("yahtzee") || more == "100";
    let with_bonus = text
        .split_once('+')
        .filter(|(_, more)| is_bonus(more.trim()));
    let (category, points) = parse_entry(with_bonus.map_or(text, |(entry, _)| entry))?;
    Ok((category, points, with_bonus.is_some()))
}

/// After a reroll, the new dice alone will do.
fn parse_chance(kept: Dice, text: &str) -> Result<Move, Error> {
    if text.starts_with(char::is_alphabetic) {
        let about_dice = KEEP
            .iter()
            .chain(&REROLL)
            .any(|word| text.starts_with(word));
        if about_dice || text.parse::<Category>().is_ok() {
            return Err(Error::NotNow);
        }
        return Ok(match parse_result(text)? {
            (category, points, true) => Noted::FiveAlike(category, points).by(None),
            (category, points, false) => Move::Entry(category, points),
        });
    }
    let dice: Dice = text.parse()?;
    match dice.len() {
        DICE => Ok(Move::Roll(dice)),
        found if found + kept.len() == DICE => Ok(Move::Roll(kept.plus(dice))),
        found => Err(Error::DiceCount {
            found,
            expected: DICE - kept.len(),
        }),
    }
}

/// Bare faces are the dice to keep, and a bare `reroll` rolls all five.
fn parse_decision(dice: Dice, text: &str) -> Result<Move, Error> {
    let (word, rest) = text.split_at(
        text.find(|c: char| !c.is_alphabetic())
            .unwrap_or(text.len()),
    );
    let named = |if_blank: Dice| match rest.trim() {
        "" => Ok(if_blank),
        rest if NONE.contains(&rest) => Ok(Dice::default()),
        rest if ALL.contains(&rest) => Ok(dice),
        rest => rest.parse(),
    };
    if KEEP.contains(&word) || text.starts_with(|c: char| c.is_ascii_digit()) {
        named(Dice::default()).map(Move::Keep)
    } else if REROLL.contains(&word) {
        let named = named(dice)?;
        dice.minus(named)
            .map(Move::Keep)
            .ok_or(Error::NotOnTheTable { named, dice })
    } else if SCORE.contains(&word) {
        rest.parse().map(Move::Score)
    } else {
        text.parse().map(Move::Score)
    }
}
