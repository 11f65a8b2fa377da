//! Why rules or a move were refused.

use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    pub enum Error in "slots" with OutOfRange {
        NotASpin = "a spin is three of $ ! * ?, and chance makes it";
    }
}
