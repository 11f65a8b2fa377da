//! Why rules or a move were refused.

use super::Cents;

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is no amount of money.
    #[error("an amount is written 2, 1.50 or 1,50")]
    NotAnAmount,
    /// The amount is zero or less.
    #[error("the amount must be above zero")]
    NotPositive,
    /// The amount is past the limit.
    #[error("an amount is at most {}", Cents::MAX)]
    TooLarge,
    /// The bet is more than the player has.
    #[error("the bet is above the stake of {stake}")]
    AboveStake {
        /// What the player has.
        stake: Cents,
    },
    /// The rules give a stake, and also say that there is none.
    #[error("a game without a stake cannot be given one")]
    StakeUnwanted,
    /// The rules allow no hand, or too many.
    #[error("a game has 1 to 10,000 hands")]
    Hands,
    /// The text is not four dice.
    #[error("a roll is four faces from 1 to 6")]
    NotARoll,
    /// The move belongs to another moment of the game.
    #[error("that move cannot be made now")]
    NotNow,
}
