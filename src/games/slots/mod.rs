//! A slot machine that plays itself, and that for once favours the player.
//!
//! ```
//! use ludoteca::games::slots::Slots;
//!
//! assert_eq!(Slots::default().analyse()?.expected_spin, (9, 16));
//! # Ok::<(), ludoteca::games::slots::Error>(())
//! ```

mod analysis;
mod error;
mod game;
mod spin;
#[cfg(test)]
mod tests;
#[cfg(feature = "ui")]
pub(crate) mod ui;

pub use analysis::Analysis;
pub use error::Error;
pub use game::{Slots, View};
pub use spin::Spin;
