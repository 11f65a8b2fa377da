//! Why rules, a count or a move were refused.

use crate::games::OutOfRange;

/// Why rules, a count or a move were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number is outside its limits.
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    /// The circle is too large to be played.
    #[error("a game takes up to 1000 people")]
    TooManyToPlay,
    /// The circle is too large for its order to be listed.
    #[error("the order is listed for up to 10^7 people")]
    TooManyToList,
    /// The circle and the step are both large.
    #[error("more than 10^7 people take a step of up to 10^6")]
    TooMuchWork,
    /// The limits of the step are the wrong way round.
    #[error("the least step is above the greatest")]
    StepsReversed,
    /// The names are not as many as the people.
    #[error("there are {names} names for {people} people")]
    NameCount {
        /// How many names there are.
        names: usize,
        /// How many people there are.
        people: u64,
    },
    /// A name is empty, long, a number, or unfit to print.
    #[error("{0:?} cannot be a name")]
    BadName(String),
    /// Two people have one name.
    #[error("{0:?} is named twice")]
    SameName(String),
    /// The text names nobody in the circle.
    #[error("expected a name, or a place from 1 to {people}")]
    NoSuchPlace {
        /// How many people there are.
        people: u64,
    },
    /// The move belongs to another moment of the game, or to other rules.
    #[error("that move cannot be made now")]
    NotNow,
}
