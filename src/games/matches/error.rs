//! Why rules or a move were refused.

use super::rules::MAX_TAKE;
use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    pub enum Error in "matches" {
        Pile(limit: u64 => Text::count) = "the pile must hold 1 to {limit} matches";
        TakeLimit = "the most that a turn takes must be 1 to {limit}", limit = MAX_TAKE;
        EvenPile = "the pile must be odd for the even-wins goal";
        Take(most: u64) = "take 1 to {most} matches";
    }
}
