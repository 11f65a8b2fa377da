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
mod rules;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;

pub use error::Error;
pub use game::{State, View};
pub use notation::{Clue, Move, Question, Reply};
pub use rules::{Answers, GuessNumber};
pub use solver::{Analysis, Halver, Halver as Solver};
