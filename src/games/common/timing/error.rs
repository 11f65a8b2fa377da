//! Why rules or a move were refused.

use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    pub enum Error in "timing" with OutOfRange {
        GapsReversed = "the shortest gap is longer than the longest";
        NotAMove = "expected the milliseconds from the signal to the key";
        NotNow = "that move cannot be made now";
    }
}
