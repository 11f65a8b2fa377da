//! What only a real table needs: a turn said of any player, and a further yahtzee without its dice.

use std::fmt;

use super::{Category, Dice, Move};
use crate::engine::Seat;

/// Follows the points of a box that was filled with five alike.
const FIVE_ALIKE: &str = "+yahtzee";

/// A move at a real table that names its seat (`2: ones=3`, `2: 22256`), or says that the dice were five alike
/// (`fives=25+yahtzee`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    /// With a seat named, a box that is filled already makes a conflict, so that two can be swapped.
    pub(super) seat: Option<Seat>,
    pub(super) noted: Noted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Noted {
    Roll(Dice),
    Score(Category),
    Entry(Category, u32),
    FiveAlike(Category, u32),
}

impl Note {
    /// Any move but a keep.
    pub(super) fn of(mv: Move) -> Option<Note> {
        let noted = match mv {
            Move::Note(note) => return Some(note),
            Move::Keep(_) => return None,
            Move::Roll(dice) => Noted::Roll(dice),
            Move::Score(category) => Noted::Score(category),
            Move::Entry(category, points) => Noted::Entry(category, points),
        };
        Some(Note { seat: None, noted })
    }
}

impl Noted {
    pub fn by(self, seat: impl Into<Option<Seat>>) -> Move {
        Move::Note(Note {
            seat: seat.into(),
            noted: self,
        })
    }

    pub fn category(self) -> Option<Category> {
        match self {
            Noted::Roll(_) => None,
            Noted::Score(category) | Noted::Entry(category, _) | Noted::FiveAlike(category, _) => {
                Some(category)
            }
        }
    }

    /// The same move, without the word of five alike.
    pub fn plain(self) -> Move {
        match self {
            Noted::Roll(dice) => Move::Roll(dice),
            Noted::Score(category) => Move::Score(category),
            Noted::Entry(category, points) | Noted::FiveAlike(category, points) => {
                Move::Entry(category, points)
            }
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(seat) = self.seat {
            write!(f, "{}: ", seat.number())?;
        }
        self.noted.plain().fmt(f)?;
        match self.noted {
            Noted::FiveAlike(..) => f.write_str(FIVE_ALIKE),
            _ => Ok(()),
        }
    }
}
