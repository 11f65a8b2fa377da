//! Cells, ships, shots and moves, and how they are typed.

use std::fmt;
use std::str::FromStr;

use super::call::Call;
use super::{Battleship, Error};
use crate::engine::Seat;
use crate::games::common::as_text::serialize_as_text;

/// A cell of the board, written `A1`: the letter is the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: u8,
    /// The column, from 0 at the left.
    pub column: u8,
}

/// Which way a ship lies from its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Along a row.
    Across,
    /// Along a column.
    Down,
}

impl Direction {
    pub(super) const BOTH: [Self; 2] = [Self::Across, Self::Down];
}

/// A ship on the board, written by its two ends: `A1-A5`, or `C3-C3` for a single cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ship {
    /// The top left cell.
    pub bow: Cell,
    /// How many cells it covers.
    pub length: u8,
    /// Which way it lies.
    pub direction: Direction,
}

impl Ship {
    /// The ship with these two ends, if they share a row or a column.
    pub(super) fn between(one: Cell, other: Cell) -> Option<Self> {
        let (bow, stern) = (one.min(other), one.max(other));
        let (direction, span) = if bow.row == stern.row {
            (Direction::Across, stern.column - bow.column)
        } else if bow.column == stern.column {
            (Direction::Down, stern.row - bow.row)
        } else {
            return None;
        };
        Some(Self {
            bow,
            length: span.checked_add(1)?,
            direction,
        })
    }

    /// Its cells, from the bow.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { row, column } = self.bow;
        (0..self.length).map(move |along| match self.direction {
            Direction::Across => Cell {
                row,
                column: column.saturating_add(along),
            },
            Direction::Down => Cell {
                row: row.saturating_add(along),
                column,
            },
        })
    }
}

/// What a shot did, written `miss`, `hit`, `hit3` or `sunk3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Report {
    /// It fell in the water.
    Miss,
    /// It hit a ship, which is still afloat if sinkings are announced.
    Hit,
    /// It sank a ship of this length.
    Sunk(u8),
    /// It hit a ship of this length, which is still afloat.
    HitOn(u8),
}

/// A shot and what it did, written `E5:miss`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    /// Where it fell.
    pub cell: Cell,
    /// What it did.
    pub report: Report,
}

/// A move of battleship.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// A seat places one ship: `A1-A5`.
    Place(Ship),
    /// A seat takes back the ship that it placed on a cell: `remove A1`.
    Remove(Cell),
    /// A seat leaves its whole fleet to chance: `random`.
    Random,
    /// Chance lays out a fleet: `fleet A1-A5 C3-F3 …`.
    Fleet(Vec<Ship>),
    /// Chance picks the seat that fires first: `first 2`.
    First(Seat),
    /// A seat fires: `E5`.
    Fire(Cell),
    /// The answer to a shot: `miss`, `hit` or `sunk3`.
    Report(Report),
    /// At a real table, the other side fires at the seat's own fleet: `they E5`.
    Incoming(Cell),
    /// At a real table, the next shot is not of the side whose turn it seemed: `pass`.
    Pass,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('A'..='Z').nth(self.column.into()).unwrap_or('?');
        write!(f, "{letter}{}", u16::from(self.row) + 1)
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}-{}",
            self.bow,
            self.cells().last().unwrap_or(self.bow)
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Miss => f.write_str("miss"),
            Self::Hit => f.write_str("hit"),
            Self::HitOn(length) => write!(f, "hit{length}"),
            Self::Sunk(length) => write!(f, "sunk{length}"),
        }
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.cell, self.report)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(ship) => ship.fmt(f),
            Self::Remove(cell) => write!(f, "remove {cell}"),
            Self::Random => f.write_str("random"),
            Self::Fleet(ships) => {
                f.write_str("fleet")?;
                ships.iter().try_for_each(|ship| write!(f, " {ship}"))
            }
            Self::First(seat) => write!(f, "first {}", seat.number()),
            Self::Fire(cell) => cell.fmt(f),
            Self::Report(report) => report.fmt(f),
            Self::Incoming(cell) => write!(f, "they {cell}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

serialize_as_text!(Cell, Ship, Report, Shot);

/// The words and numbers of a move, in lower case: `a1-A 5` is `a`, `1`, `a`, `5`.
fn tokens(text: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let mut in_number = None;
    for symbol in text.to_lowercase().chars() {
        let is_separator = symbol.is_whitespace() || "-–,;:!.'’".contains(symbol);
        let kind = (!is_separator).then(|| symbol.is_ascii_digit());
        match tokens.last_mut() {
            _ if is_separator => {}
            Some(token) if kind == in_number => token.push(symbol),
            _ => tokens.push(symbol.into()),
        }
        in_number = kind;
    }
    tokens
}

fn cell(letter: &str, number: &str) -> Option<Cell> {
    let &[letter @ b'a'..=b'z'] = letter.as_bytes() else {
        return None;
    };
    Some(Cell {
        row: number.parse::<u8>().ok()?.checked_sub(1)?,
        column: letter - b'a',
    })
}

fn ship(words: &[&str]) -> Option<Result<Ship, Error>> {
    let &[a, b, c, d] = words else { return None };
    let (one, other) = (cell(a, b)?, cell(c, d)?);
    Some(Ship::between(one, other).ok_or(Error::Crooked(one, other)))
}

fn read<T>(text: &str, reader: impl Fn(&[&str]) -> Option<T>) -> Option<T> {
    reader(&tokens(text).iter().map(String::as_str).collect::<Vec<_>>())
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let reader = |words: &[&str]| match *words {
            ["random" | "r" | "caso" | "casuale"] | ["a", "caso"] => Some(Ok(Self::Random)),
            ["remove" | "togli", letter, number] => Some(Ok(Self::Remove(cell(letter, number)?))),
            ["they" | "loro", letter, number] => Some(Ok(Self::Incoming(cell(letter, number)?))),
            ["pass" | "passo"] => Some(Ok(Self::Pass)),
            ["first", seat] => Some(Ok(Self::First(Seat(
                seat.parse::<usize>().ok()?.checked_sub(1)?,
            )))),
            ["fleet", ref ends @ ..] => {
                let ships: Option<Result<_, _>> = ends.chunks(4).map(ship).collect();
                Some(ships?.map(Self::Fleet))
            }
            _ if let Some(ship) = ship(words) => Some(ship.map(Self::Place)),
            _ if let Some(call) = Call::read(words) => Some(call.as_said(&[]).map(Self::Report)),
            [letter, number] => Some(Ok(Self::Fire(cell(letter, number)?))),
            _ => None,
        };
        read(text, reader).unwrap_or_else(|| Err(Error::NotAMove(text.trim().to_owned())))
    }
}

impl FromStr for Shot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (cell, call) = read_called_shot(text)?;
        let report = call.as_said(&[])?;
        Ok(Self { cell, report })
    }
}

pub(super) fn read_call(text: &str) -> Option<Call> {
    read(text, Call::read)
}

fn read_called_shot(text: &str) -> Result<(Cell, Call), Error> {
    let reader = |words: &[&str]| {
        let [letter, number, result @ ..] = words else {
            return None;
        };
        cell(letter, number).zip(Call::read(result))
    };
    read(text, reader).ok_or_else(|| Error::NotAShot(text.trim().to_owned()))
}

impl Battleship {
    /// Reads shots with their results, such as `E5:miss F6:hit` or `e5 acqua, f6 affondato`, that
    /// follow the `earlier` ones.
    pub(super) fn read_shots(&self, earlier: &[Shot], text: &str) -> Result<Vec<Shot>, Error> {
        let mut shots = earlier.to_vec();
        for written in each_shot(text) {
            let (cell, call) = read_called_shot(&written)?;
            self.check_target(&shots, cell)?;
            let report = self.understand(&shots, cell, call)?;
            shots.push(Shot { cell, report });
        }
        Ok(shots.split_off(earlier.len()))
    }
}

fn each_shot(text: &str) -> Vec<String> {
    // Columns end at L, so `s3` is a sinking.
    let begins_a_shot = |word: &str| {
        matches!(
            word.as_bytes(),
            [b'a'..=b'l' | b'A'..=b'L', b'0'..=b'9', ..]
        ) || word.find(':').is_some_and(|colon| colon > 0)
    };
    let words: Vec<&str> = text
        .split(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol))
        .filter(|word| !word.is_empty())
        .collect();
    words
        .chunk_by(|_, next| !begins_a_shot(next))
        .map(|shot| shot.join(" "))
        .collect()
}
