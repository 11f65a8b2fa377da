//! Counting out, the problem of Josephus: every M-th person leaves a circle, and the last one left wins.
//!
//! ```
//! use ludoteca::games::counting_out::Count;
//!
//! assert_eq!(Count::new(41, 3, 1)?.survivor()?, 31);
//! assert_eq!(Count::new(7, 3, 1)?.order()?, [3, 6, 2, 7, 5, 1]);
//! # Ok::<(), ludoteca::games::counting_out::Error>(())
//! ```

mod count;
mod error;
mod game;
mod notation;
mod rules;
mod solver;
#[cfg(feature = "app")]
mod tasks;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
mod ui;

pub use count::Count;
pub use error::Error;
pub use game::View;
pub use notation::Move;
pub use rules::CountingOut;
pub use solver::{Picker, Picker as Solver};
