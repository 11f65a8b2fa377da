//! Why rules or a move were refused.

use super::{CardId, Prize};
use crate::games::OutOfRange;

/// Why rules or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "the messages say what each variant and field is"
)]
pub enum Error {
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    #[error("at least one prize must have a share of the pot")]
    NoShares,
    #[error("{0:?} is no move of tombola")]
    NotAMove(String),
    #[error("that move cannot be made now")]
    NotNow,
    #[error("no number is out yet")]
    NotBegun,
    #[error("the draw is paused already")]
    Paused,
    #[error("the draw is not paused")]
    NotPaused,
    #[error("the round is over")]
    RoundOver,
    #[error("{0:?} is not a number from 1 to 90")]
    NotANumber(String),
    #[error("{0} is already out")]
    AlreadyOut(u8),
    #[error("{0:?} is not the id of one of our cards")]
    NotAnId(String),
    #[error("the check digit of {0} does not match")]
    MistypedId(String),
    #[error("card {0} is already in play")]
    CardTaken(CardId),
    #[error("a player holds at most {most} cards")]
    TooManyCards { most: usize },
    #[error("the room holds at most {most} players")]
    RoomFull { most: usize },
    #[error("a name has 1 to {most} printable characters")]
    BadName { most: usize },
    #[error("no player is called {0:?}")]
    NoSuchPlayer(String),
    #[error("several players are called {0:?}")]
    AmbiguousName(String),
    #[error("the {0} is not being played for")]
    PrizeNotDue(Prize),
    #[error("too few numbers are out for the {0}")]
    TooEarly(Prize),
    #[error("that player already has the {0}")]
    AlreadyAwarded(Prize),
    #[error("a claim is a card's id, or 2 to 5 or 15 different numbers")]
    NotAClaim,
}
