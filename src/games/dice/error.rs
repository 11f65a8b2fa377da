//! Why rules or a move were refused.

use super::Cents;
use super::rules::MAX_HANDS;
#[cfg(feature = "ui")]
use super::ui::money;
use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    pub enum Error in "dice" {
        NotAnAmount = "an amount is written 2, 1.50 or 1,50";
        NotPositive = "the amount must be above zero";
        TooLarge = "an amount is at most {most}", most = Cents::MAX => money;
        AboveStake { stake: Cents => money } = "the bet is above the stake of {stake}";
        StakeUnwanted = "a game without a stake cannot be given one";
        Hands = "a game has 1 to 10,000 hands", most = MAX_HANDS;
        NotARoll = "a roll is four faces from 1 to 6";
        NotNow = "that move cannot be made now";
    }
}
