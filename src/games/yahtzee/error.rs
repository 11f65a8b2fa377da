//! Why rules, a move or a position were refused.

#[cfg(feature = "ui")]
use super::ui::words::{faces, name, one_of_boxes, one_of_points};
use super::{Category, Dice};
use crate::games::common::errors::errors;

errors! {
    /// Why rules, a move or a position were refused.
    pub enum Error in "yahtzee" with OutOfRange {
        NotAFace(given: String) = "{given:?} is not the face of a die";
        DiceCount { found: usize, expected: usize }
            = "there are {found} dice, and there should be {expected}";
        UnknownBox(given: String) = "{given:?} is not a box";
        NotAnEntry(given: String) = "{given:?} is not written as BOX=POINTS";
        Filled(category: Category => name) = "{category} is already filled";
        ForcedJoker(boxes: Vec<Category> => one_of_boxes)
            = "this joker must go in one of {boxes:?}";
        ImpossiblePoints { category: Category => name, points: u32, possible: Vec<u32> => one_of_points }
            = "{category} cannot hold {points}";
        NotOnTheTable { named: Dice => faces, dice: Dice => faces }
            = "{named} are not all among {dice}";
        KeptDiceMissing(kept: Dice => faces) = "the roll must include the kept dice {kept}";
        NothingToReroll = "keeping all five dice is no reroll: choose a box";
        NoRerollsLeft = "no rerolls are left: choose a box";
        SheetFull = "the sheet is full";
        Stopped = "stopped before the distribution was complete";
        PointsKnown = "the dice are known, so name the box alone";
        NotNow = "that move cannot be made now";
        NotFiveAlike { category: Category => name, points: u32 }
            = "five alike cannot give {points} in {category}";
        NoSuchPlayer(given: String) = "there is no player {given:?}";
    }
}
