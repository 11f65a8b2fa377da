//! Why rules or a move were refused.

use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    pub enum Error in "ferry" with OutOfRange {
        NotALoad = "a move is a crate and a side, such as 3 left";
        NoSuchCrate(weight: u8) = "there is no {weight} on the quay";
        Capsizes { lean: u8, limit: u8 }
            = "the ferry would lean by {lean}, and the limit is {limit}";
        NotARoll = "a roll is a face from 1 to 6 for each crate";
        NotNow = "that move cannot be made now";
    }
}
