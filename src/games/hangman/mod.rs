//! Hangman: find a word, a letter at a time, before the attempts run out.
//!
//! The first seat guesses. The word is drawn from a [`WordList`], or chosen by a second seat.
//!
//! ```
//! use ludoteca::games::hangman::{Guesser, Hangman, WordList};
//! use ludoteca::{Budget, Solver};
//!
//! let words = WordList::parse("rhymes", "cat\nbat\nrat\nhat")?;
//! let mut rules = Hangman::classic().with_words(words)?;
//! rules.attempts = 4;
//! let view = rules.position("-at".parse()?, "s")?;
//! let advice = Guesser::new(&rules).advise(&view, &Budget::for_move());
//! assert_eq!(advice.best().unwrap().value, 0.75);
//! # Ok::<(), ludoteca::games::hangman::Error>(())
//! ```

mod error;
#[cfg(feature = "app")]
pub(crate) mod forms;
mod game;
mod letter;
mod list;
mod notation;
mod pattern;
mod rules;
mod solver;
mod state;
#[cfg(feature = "app")]
mod tasks;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;
mod view;
mod word;

pub use error::Error;
pub use letter::Letter;
pub use list::WordList;
pub use notation::{Guess, Move, Reply};
pub use pattern::Pattern;
pub use rules::{Cost, Figure, Hangman};
pub use solver::{Guesser, Guesser as Solver};
pub use state::State;
use view::Source;
pub use view::{Phase, Tried, View};
pub use word::Word;

use crate::engine::Seat;

const GUESSER: Seat = Seat(0);
const SETTER: Seat = Seat(1);
