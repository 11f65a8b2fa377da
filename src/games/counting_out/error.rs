//! Why rules, a count or a move were refused.

use super::rules::{MAX_NAME_CHARS, MAX_PLAYED};
use crate::games::common::errors::errors;

errors! {
    /// Why rules, a count or a move were refused.
    pub enum Error in "counting-out" with OutOfRange {
        TooManyToPlay = "a game takes up to {max} people", max = MAX_PLAYED;
        TooManyToList = "the order is listed for up to 10^7 people";
        TooMuchWork = "more than 10^7 people take a step of up to 10^6";
        StepsReversed = "the least step is above the greatest";
        NameCount { names: usize, people: u64 } = "there are {names} names for {people} people";
        BadName(name: String) = "{name:?} cannot be a name", max = MAX_NAME_CHARS;
        SameName(name: String) = "{name:?} is named twice";
        NoSuchPlace { people: u64 } = "expected a name, or a place from 1 to {people}";
        NotNow = "that move cannot be made now";
    }
}
