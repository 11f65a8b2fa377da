//! Why rules or a move were refused.

use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    pub enum Error in "five-cards" with OutOfRange {
        NotADeal = "a deal is two hands of five different cards, and chance makes it";
    }
}
