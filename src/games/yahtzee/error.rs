//! Why rules, a move or a position were refused.

use super::{Category, Dice};
use crate::games::OutOfRange;

/// Why rules, a move or a position were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number of the rules is past its limits.
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    /// Something other than 1 to 6 was given as a die.
    #[error("{0:?} is not the face of a die")]
    NotAFace(String),
    /// There are too many dice, or too few.
    #[error("there are {found} dice, and there should be {expected}")]
    DiceCount {
        /// How many were given.
        found: usize,
        /// How many are due.
        expected: usize,
    },
    /// The text is neither a box nor a choice of dice.
    #[error("{0:?} is not a box")]
    UnknownBox(String),
    /// The text should be a box and its points, as in `chance=22`.
    #[error("{0:?} is not written as BOX=POINTS")]
    NotAnEntry(String),
    /// The box has been used.
    #[error("{0} is already filled")]
    Filled(Category),
    /// The forced joker allows only these boxes.
    #[error("this joker must go in one of {0:?}")]
    ForcedJoker(Vec<Category>),
    /// No roll gives these points in this box.
    #[error("{category} cannot hold {points}")]
    ImpossiblePoints {
        /// The box.
        category: Category,
        /// The points given.
        points: u32,
        /// What it can hold, lowest first.
        possible: Vec<u32>,
    },
    /// Some of the dice named are not on the table.
    #[error("{named} are not all among {dice}")]
    NotOnTheTable {
        /// The dice to keep or to reroll.
        named: Dice,
        /// The dice on the table.
        dice: Dice,
    },
    /// A roll lacks dice that were kept.
    #[error("the roll must include the kept dice {0}")]
    KeptDiceMissing(Dice),
    /// A reroll of no dice.
    #[error("keeping all five dice is no reroll: choose a box")]
    NothingToReroll,
    /// The turn has no more rerolls.
    #[error("no rerolls are left: choose a box")]
    NoRerollsLeft,
    /// Every box is filled.
    #[error("the sheet is full")]
    SheetFull,
    /// The budget ran out, or was cancelled.
    #[error("stopped before the distribution was complete")]
    Stopped,
    /// A box came with its points, though the dice are known.
    #[error("the dice are known, so name the box alone")]
    PointsKnown,
    /// The move belongs to another moment of the turn.
    #[error("that move cannot be made now")]
    NotNow,
}
