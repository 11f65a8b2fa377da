//! A slot machine that plays itself, and that for once favours the player.
//!
//! ```
//! use ludoteca::games::slots::Slots;
//!
//! assert_eq!(Slots::default().analyse()?.expected_spin, (9, 16));
//! # Ok::<(), ludoteca::games::slots::Error>(())
//! ```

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

pub use error::Error;
pub use game::View;
pub use notation::Spin;
pub use rules::Slots;
pub use solver::Analysis;
