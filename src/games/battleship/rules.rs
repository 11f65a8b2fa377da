//! The board, the fleet, and what they allow.

use serde::{Deserialize, Serialize};

use super::count::Position;
use super::grid::{Cells, Grid, MAX_SIZE};
use super::layout::{self, Method};
use super::{Cell, Error, Report, Ship, Shot};
use crate::engine::conflict::minimal_subset;
use crate::engine::{Budget, Chance};

pub(super) const MIN_SIZE: usize = 2;

/// How much the result of a shot tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Announce {
    /// A sinking gives its ship's length.
    #[default]
    Sinkings,
    /// So does every hit, as in the boxed game.
    Hits,
    /// A shot only hits or misses.
    Nothing,
}

impl Announce {
    /// What is said of a hit on a ship of `length`.
    pub(super) fn hit(self, length: u8, sinks: bool) -> Report {
        match (self, sinks) {
            (Self::Nothing, _) | (Self::Sinkings, false) => Report::Hit,
            (Self::Hits, false) => Report::HitOn(length),
            (_, true) => Report::Sunk(length),
        }
    }

    /// Refuses a report that says more or less than is announced.
    pub(super) fn check(self, report: Report) -> Result<(), Error> {
        match (self, report) {
            (Self::Hits, Report::Hit) => Err(Error::HitWithoutLength),
            (Self::Sinkings | Self::Nothing, Report::HitOn(_)) => Err(Error::LengthNotAnnounced),
            (Self::Nothing, Report::Sunk(_)) => Err(Error::SinkingNotAnnounced),
            _ => Ok(()),
        }
    }
}

/// The rules of a game of battleship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Battleship {
    size: u8,
    fleet: Vec<u8>,
    no_touch: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) again: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) announce: Announce,
    /// At a real table, the seat's own fleet and the shots at it are kept too.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) own_fleet: bool,
    /// The seas are drawn mirrored on their diagonal, so that a cell's letter is its row.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) row_letters: bool,
    #[serde(skip)]
    method: Method,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Deserialize)]
struct Unchecked {
    size: u8,
    fleet: Vec<u8>,
    no_touch: bool,
    #[serde(default)]
    again: bool,
    #[serde(default)]
    announce: Announce,
    #[serde(default)]
    own_fleet: bool,
    #[serde(default)]
    row_letters: bool,
}

impl TryFrom<Unchecked> for Battleship {
    type Error = Error;

    fn try_from(rules: Unchecked) -> Result<Self, Error> {
        Ok(Self {
            again: rules.again,
            announce: rules.announce,
            own_fleet: rules.own_fleet,
            row_letters: rules.row_letters,
            ..Self::new(rules.size, rules.fleet, !rules.no_touch)?
        })
    }
}

impl Battleship {
    /// A board of `size` × `size` cells, with ships of these lengths. Unless they may be
    /// `touching`, they cannot meet even at a corner.
    pub fn new(size: u8, fleet: impl Into<Vec<u8>>, touching: bool) -> Result<Self, Error> {
        let mut fleet = fleet.into();
        if !(MIN_SIZE..=MAX_SIZE).contains(&size.into()) {
            return Err(Error::Size);
        }
        if fleet.is_empty() || fleet.iter().any(|length| !(1..=size).contains(length)) {
            return Err(Error::Lengths { size });
        }
        fleet.sort_unstable_by(|a, b| b.cmp(a));
        let mut rules = Self {
            size,
            fleet,
            no_touch: !touching,
            ..Self::classic()
        };
        rules.method = layout::method(&rules)?;
        Ok(rules)
    }

    /// 10 × 10, with ships of 5, 4, 3, 3 and 2 cells that may touch.
    pub fn classic() -> Self {
        Self {
            size: 10,
            fleet: vec![5, 4, 3, 3, 2],
            no_touch: false,
            again: false,
            announce: Announce::Sinkings,
            own_fleet: false,
            row_letters: false,
            method: Method::Retry,
        }
    }

    /// 10 × 10, with ten ships from 4 cells down to 1 that may not touch.
    pub fn no_touch() -> Self {
        Self {
            fleet: vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            no_touch: true,
            ..Self::classic()
        }
    }

    /// The same rules, where a hit earns another shot or does not.
    #[must_use]
    pub fn with_again(self, again: bool) -> Self {
        Self { again, ..self }
    }

    /// The same rules, with results that tell this much.
    #[must_use]
    pub fn with_announce(self, announce: Announce) -> Self {
        Self { announce, ..self }
    }

    /// The side of the board.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The lengths of the ships, longest first.
    pub fn fleet(&self) -> &[u8] {
        &self.fleet
    }

    /// Whether ships may touch.
    pub fn touching(&self) -> bool {
        !self.no_touch
    }

    /// A minimal set of `shots`, as indices, whose results no fleet fits; `None` if one fits them
    /// all. The last of the set is the first impossible shot.
    ///
    /// The other shots still count as fired, with their results unknown: otherwise a sinking
    /// would conflict all by itself, once the hits before it were left out.
    pub fn conflict_in(&self, shots: &[Shot]) -> Result<Option<Vec<usize>>, Error> {
        self.check_shots(shots)?;
        let impossible = |believed: &[usize]| {
            let reports = shots.iter().enumerate();
            let reports = reports
                .map(|(index, shot)| (shot.cell, believed.contains(&index).then_some(shot.report)));
            let position = Position::new(self, reports);
            position.is_possible(&Budget::for_move()) == Ok(false)
        };
        let all: Vec<usize> = (0..shots.len()).collect();
        Ok(impossible(&all).then(|| minimal_subset(shots.len(), impossible)))
    }

    pub(super) fn grid(&self) -> &'static Grid {
        Grid::of(self.size.into())
    }

    pub(super) fn position<'a>(&self, shots: impl IntoIterator<Item = &'a Shot>) -> Position {
        let shots = shots.into_iter().map(|shot| (shot.cell, Some(shot.report)));
        Position::new(self, shots)
    }

    pub(super) fn random_fleet(&self, chance: &mut Chance) -> Option<Vec<Ship>> {
        layout::draw(self, self.method, chance)
    }

    /// The cells not yet fired at.
    pub(super) fn targets(&self, shots: &[Shot]) -> Cells {
        let grid = self.grid();
        let on_board = shots.iter().filter(|shot| grid.holds(shot.cell));
        grid.all - on_board.map(|shot| grid.index(shot.cell)).collect()
    }

    /// How many more hits sink the whole fleet.
    pub(super) fn hits_to_go(&self, shots: &[Shot]) -> usize {
        let hulls: usize = self.fleet.iter().map(|&length| usize::from(length)).sum();
        hulls.saturating_sub(
            shots
                .iter()
                .filter(|shot| shot.report != Report::Miss)
                .count(),
        )
    }

    /// Whether `shots` have sunk the whole fleet.
    pub(super) fn is_sunk_by(&self, shots: &[Shot]) -> bool {
        match self.announce {
            Announce::Nothing => self.hits_to_go(shots) == 0,
            _ => sunk(shots).count() >= self.fleet.len(),
        }
    }

    /// The fleet without ships of the `gone` lengths.
    pub(super) fn fleet_without(&self, gone: impl IntoIterator<Item = u8>) -> Vec<u8> {
        let mut left = self.fleet.clone();
        for length in gone {
            if let Some(index) = left.iter().position(|&other| other == length) {
                left.remove(index);
            }
        }
        left
    }

    pub(super) fn check_cell(&self, cell: Cell) -> Result<(), Error> {
        let corner = Cell {
            row: self.size - 1,
            column: self.size - 1,
        };
        if self.grid().holds(cell) {
            Ok(())
        } else {
            Err(Error::OffBoard { cell, corner })
        }
    }

    pub(super) fn check_target(&self, earlier: &[Shot], cell: Cell) -> Result<(), Error> {
        self.check_cell(cell)?;
        if earlier.iter().any(|shot| shot.cell == cell) {
            Err(Error::Repeated(cell))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_shots(&self, shots: &[Shot]) -> Result<(), Error> {
        let mut shots_so_far = shots.iter().enumerate();
        shots_so_far.try_for_each(|(index, shot)| {
            self.check_target(&shots[..index], shot.cell)?;
            self.announce.check(shot.report)
        })
    }

    /// Whether `ship` may join those already `placed`.
    pub(super) fn check_ship(&self, placed: &[Ship], ship: Ship) -> Result<(), Error> {
        self.check_cell(ship.bow)?;
        self.check_cell(ship.cells().last().unwrap_or(ship.bow))?;
        let wanted = self
            .fleet
            .iter()
            .filter(|&&length| length == ship.length)
            .count();
        let present = placed
            .iter()
            .filter(|other| other.length == ship.length)
            .count();
        let grid = self.grid();
        let spot = grid
            .spot(ship)
            .filter(|_| present < wanted)
            .ok_or(Error::NoneToPlace(ship.length))?;
        let meeting = |cells: Cells| {
            placed
                .iter()
                .find(|other| other.cells().any(|cell| cells.contains(grid.index(cell))))
        };
        if let Some(&other) = meeting(grid.cells(spot)) {
            return Err(Error::Overlaps(other));
        }
        meeting(grid.claim(spot, self.touching()))
            .map_or(Ok(()), |&other| Err(Error::Touches(other)))
    }

    /// What is said of a shot at `cell` on `ships`, after the `earlier` ones.
    pub(super) fn report(&self, ships: &[Ship], earlier: &[Shot], cell: Cell) -> Report {
        let is_hit = |own| own == cell || earlier.iter().any(|shot| shot.cell == own);
        let ship = ships
            .iter()
            .find(|ship| ship.cells().any(|own| own == cell));
        ship.map_or(Report::Miss, |ship| {
            self.announce.hit(ship.length, ship.cells().all(is_hit))
        })
    }
}

/// The lengths of the ships that `shots` sank.
pub(super) fn sunk(shots: &[Shot]) -> impl Iterator<Item = u8> {
    shots.iter().filter_map(|shot| match shot.report {
        Report::Sunk(length) => Some(length),
        _ => None,
    })
}
