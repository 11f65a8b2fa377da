//! Mastermind: find a secret row of pegs from the marks that each guess earns.
//!
//! The first seat breaks the code. The second, if there is one, makes it; otherwise it is drawn.
//!
//! ```
//! use ludoteca::games::mastermind::{Codebreaker, Mastermind};
//!
//! let rules = Mastermind::default();
//! let clues = [rules.clue("1122:1,0")?, rules.clue("1344:0,1")?];
//! assert_eq!(Codebreaker::new(&rules).candidates(&clues).len(), 44);
//! # Ok::<(), ludoteca::games::mastermind::Error>(())
//! ```

mod code;
mod colour;
mod error;
mod game;
mod notation;
mod rules;
mod shape;
mod solver;
mod space;
#[cfg(feature = "app")]
mod tasks;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;

pub use code::{Clue, Code, Marking, Marks, Sign};
pub use error::Error;
use game::Source;
pub use game::{Move, Phase, State, View};
pub use rules::Mastermind;
pub use solver::{Codebreaker, Codebreaker as Solver, Finding, Limits, OneStep, Tree};
