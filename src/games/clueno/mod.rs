//! Clueno: a small Cluedo, with six suspects, six weapons and four players.
//!
//! One card of each kind goes in the envelope, and the other ten are dealt. A call names a suspect and a
//! weapon; if other players hold either, one of them shows the caller one card. Whoever names the
//! envelope wins.
//!
//! ```
//! use ludoteca::games::clueno::{Calls, Clueno};
//!
//! // Nobody answers player 1 or player 2 about suspect 5 and weapon 3.
//! let calls = Calls::from_prolog("risposta(1,0,5,3). risposta(2,0,5,3).")?;
//! let notebook = calls.notebook(&Clueno::default());
//! assert_eq!(notebook.deals(), 151_200);
//! assert_eq!(notebook.owner(4), Some(0)); // the fifth card is in the envelope
//! # Ok::<(), ludoteca::games::clueno::ReadError>(())
//! ```

mod call;
mod calls;
mod error;
mod exam;
mod game;
mod notation;
mod prolog;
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

pub use super::common::deduction::Notebook;
pub use calls::Calls;
pub use error::Error;
pub use notation::Move;
pub use prolog::ReadError;
pub use rules::Clueno;
pub use solver::{Detective, Detective as Solver};
pub use state::State;
pub use view::View;
