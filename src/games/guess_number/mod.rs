//! Guess the number: by guesses that are too high or too low, or by questions answered yes or no.
//!
//! ```
//! use ludoteca::games::guess_number::GuessNumber;
//!
//! let analysis = GuessNumber::high_low(1, 1000).analyse()?;
//! assert_eq!((analysis.worst_case, analysis.total_guesses), (10, 8987));
//! # Ok::<(), ludoteca::games::guess_number::Error>(())
//! ```

mod candidates;
mod error;
mod game;
mod notation;
#[cfg(feature = "ui")]
mod scene;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
pub(crate) mod ui;

pub use error::Error;
pub use game::{Answers, Clue, GuessNumber, State, View};
pub use notation::{Move, Question, Reply};
pub use solver::{Analysis, Halver};
