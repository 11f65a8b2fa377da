//! Why rules or a move were refused.

use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    pub enum Error in "guess-number" {
        EmptyRange { min: u64, max: u64 } = "the least number, {min}, is above the greatest, {max}";
        TooLarge = "numbers go up to 10^18";
        NoAttempts = "there must be at least one attempt";
        NotInRange { min: u64, max: u64 } = "expected a whole number from {min} to {max}";
        NotAQuestion { min: u64, max: u64 } = "expected >N or N, for a number from {min} to {max}";
        Repeated = "that was asked before";
        NotHighOrLow = "answer high, low or correct";
        NotYesOrNo = "answer yes or no";
        NotNow = "that move cannot be made now";
    }
}
