//! What a seat knows.

use serde::Serialize;

use super::{Cell, Ship, Shot};
use crate::engine::{Mode, Seat};

/// What the last move did, as far as everybody knows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    Placed(Seat),
    Removed(Seat),
    AskedChance,
    Ready(Seat),
    Tossed(Seat),
    Aimed,
    Reported(Seat, Shot),
    Passed,
}

/// The stage that a game is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Phase {
    /// The fleets are being laid out.
    Placing,
    /// The shots have begun.
    Firing,
    /// A fleet has been sunk.
    Over,
}

/// What a seat knows. A spectator looks from the side of seat 1, without seeing its ships.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is.
    pub seat: Option<Seat>,
    /// The stage that the game is at.
    pub phase: Phase,
    /// The viewer's ships.
    pub ships: Vec<Ship>,
    /// The lengths of those still to place.
    pub to_place: Vec<u8>,
    /// The viewer's shots, in order of firing.
    pub shots: Vec<Shot>,
    /// The lengths of the other side's ships that are not known to be sunk.
    pub afloat: Vec<u8>,
    /// The other side's shots, in order of firing.
    pub incoming: Vec<Shot>,
    /// The other side's ships, once the game is over.
    pub revealed: Vec<Ship>,
    #[serde(skip)]
    pub(super) mode: Mode,
    #[serde(skip)]
    pub(super) seats: usize,
    /// Whether the seat keeps its own fleet at a real table. The other side is then seat 2.
    #[serde(skip)]
    pub(super) own_fleet: bool,
    #[serde(skip)]
    pub(super) gunner: Option<Seat>,
    #[serde(skip)]
    pub(super) aimed: Option<Cell>,
    #[serde(skip)]
    pub(super) last: Option<Event>,
}

impl View {
    /// Whether the other side's shot at a real table is to be noted.
    pub(super) fn awaits_incoming(&self) -> bool {
        self.own_fleet && self.phase == Phase::Firing && self.gunner == Some(Seat(1))
    }

    pub(super) fn may_fire(&self) -> bool {
        self.phase == Phase::Firing && self.aimed.is_none() && self.gunner == self.seat
    }
}
