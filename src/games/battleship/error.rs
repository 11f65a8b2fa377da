//! Why rules, a move or a list of shots were refused.

use super::grid::MAX_SIZE;
use super::notation::{Cell, Ship};
use super::rules::MIN_SIZE;
use crate::games::common::errors::errors;

errors! {
    /// Why rules, a move or a list of shots were refused.
    pub enum Error in "battleship" {
        Size = "the side of the board must be from {min} to {max}", min = MIN_SIZE, max = MAX_SIZE;
        Lengths { size: u8 } = "a fleet needs at least one ship, each from 1 to {size} cells long";
        CannotFit = "the fleet cannot fit on the board";
        TooCrowded = "the fleet is too crowded to be laid out at random";
        NotAMove(given: String) = "{given:?} is not a move";
        NotAShot(given: String) = "{given:?} is not a shot like E5:miss, F6:hit or F7:sunk2";
        SunkWithoutLength = "a sinking needs the ship's length, like sunk3";
        HitWithoutLength = "a hit needs the ship's length, like hit3";
        LengthNotAnnounced = "under these rules a hit does not give the ship's length";
        SinkingNotAnnounced = "under these rules a sinking is not announced";
        Crooked(one: Cell, other: Cell) = "{one} and {other} are not in one row or column";
        OffBoard { cell: Cell, corner: Cell } = "{cell} is off the board, which ends at {corner}";
        NoneToPlace(length: u8) = "no ship of length {length} is left to place";
        NoSuchLength(length: u8) = "the fleet has no ship of length {length}";
        Overlaps(ship: Ship => Text::plain) = "it would overlap the ship at {ship}";
        Touches(ship: Ship => Text::plain) = "it would touch the ship at {ship}";
        NoShipThere(cell: Cell) = "there is no ship at {cell}";
        Repeated(cell: Cell) = "{cell} was fired at already";
        ShipDue = "a ship is due, like A1-A5, or random";
        ShotDue = "a shot is due, like E5";
        TheirShotDue = "the other side's shot is due, like they E5";
        NoRandomFleet = "at a real table the fleet is not laid out at random";
        ReportDue(cell: Cell) = "the result of the shot at {cell} is due: miss, hit or sunk3";
        Impossible = "that is not what can have happened";
        TooHard = "the fleets are too hard to count exactly";
    }
}
