//! The result of a shot as people call it out, and the report that it stands for.

use super::rules::sunk;
use super::{Announce, Battleship, Cell, Error, Report, Shot};
use crate::engine::Budget;

/// The words that only join the others: "colpito e affondato", "you sank my battleship".
const FILLERS: [&str; 18] = [
    "a", "aircraft", "and", "boat", "da", "e", "hai", "il", "l", "la", "mia", "mio", "my", "nave",
    "of", "ship", "the", "you",
];

/// A ship, by its length or by a name.
#[derive(Clone, Copy)]
pub(super) enum Named {
    Length(u8),
    /// It has three cells in the boxed game, and one in the fleets that have such ships.
    Submarine,
}

/// What was said. It may leave the ship's length to be worked out.
#[derive(Clone, Copy)]
pub(super) enum Call {
    Miss,
    Hit(Option<Named>),
    Sunk(Option<Named>),
}

impl Named {
    fn read(word: &str) -> Option<Self> {
        Some(Self::Length(match word {
            "carrier" | "portaerei" => 5,
            "battleship" | "corazzata" => 4,
            "cruiser" | "incrociatore" => 3,
            "destroyer" | "patrol" | "cacciatorpediniere" | "motovedetta" | "pattugliatore" => 2,
            "submarine" | "sub" | "sottomarino" | "sommergibile" => return Some(Self::Submarine),
            _ => word.parse().ok()?,
        }))
    }

    fn length(self, fleet: &[u8]) -> u8 {
        match self {
            Self::Length(length) => length,
            Self::Submarine if fleet.contains(&1) => 1,
            Self::Submarine => 3,
        }
    }
}

impl Call {
    /// Reads words in lower case.
    pub fn read(words: &[&str]) -> Option<Self> {
        // With a number, any other single letter is a cell.
        match *words {
            ["miss" | "m" | "acqua" | "a" | "mancato"] => return Some(Self::Miss),
            ["h" | "c"] => return Some(Self::Hit(None)),
            _ => {}
        }
        let (mut hit, mut sunk, mut ship) = (false, false, None);
        for &word in words.iter().filter(|word| !FILLERS.contains(word)) {
            match word {
                "hit" | "colpito" | "colpita" => hit = true,
                "sunk" | "sank" | "s" | "affondato" | "affondata" => sunk = true,
                _ if ship.is_some() => return None,
                _ => {
                    ship = Some(Named::read(word)?);
                    // A name alone is a hit, and a number alone is nothing.
                    hit |= word.starts_with(char::is_alphabetic);
                }
            }
        }
        if sunk {
            Some(Self::Sunk(ship))
        } else {
            hit.then_some(Self::Hit(ship))
        }
    }

    /// The report, if the call gives all of it. `fleet` says how long a submarine is.
    pub fn as_said(self, fleet: &[u8]) -> Result<Report, Error> {
        match self {
            Self::Miss => Ok(Report::Miss),
            Self::Hit(None) => Ok(Report::Hit),
            Self::Hit(Some(ship)) => Ok(Report::HitOn(ship.length(fleet))),
            Self::Sunk(Some(ship)) => Ok(Report::Sunk(ship.length(fleet))),
            Self::Sunk(None) => Err(Error::SunkWithoutLength),
        }
    }
}

impl Battleship {
    /// What `call` reports of a shot at `cell`, after the `earlier` ones.
    pub(super) fn understand(
        &self,
        earlier: &[Shot],
        cell: Cell,
        call: Call,
    ) -> Result<Report, Error> {
        match (call, self.announce) {
            // The last ship's sinking is announced under any rule, and is just the last hit.
            (Call::Sunk(_), Announce::Nothing) if self.hits_to_go(earlier) == 1 => Ok(Report::Hit),
            (Call::Sunk(_), Announce::Nothing) => Err(Error::SinkingNotAnnounced),
            (Call::Sunk(None), _) => self
                .only_fitting(earlier, cell, Report::Sunk)
                .ok_or(Error::SunkWithoutLength),
            (Call::Hit(None), Announce::Hits) => self
                .only_fitting(earlier, cell, Report::HitOn)
                .ok_or(Error::HitWithoutLength),
            _ => call.as_said(self.fleet()),
        }
    }

    /// The report of this `kind`, if just one length can be meant.
    fn only_fitting(&self, earlier: &[Shot], cell: Cell, kind: fn(u8) -> Report) -> Option<Report> {
        let mut lengths = self.fleet_without(sunk(earlier));
        lengths.dedup();
        if lengths.len() > 1 {
            lengths.retain(|&length| {
                let report = kind(length);
                let position = self.position(earlier.iter().chain([&Shot { cell, report }]));
                position.is_possible(&Budget::for_move()) != Ok(false)
            });
        }
        match lengths[..] {
            [only] => Some(kind(only)),
            _ => None,
        }
    }
}
