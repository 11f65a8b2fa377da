//! The exact counter and the notebook that Clueno and Cluedo share.
//!
//! Everything known about a deal is a [`Fact`] about one owner. Each owner's legal hands become a
//! minimal automaton over the cards (`hands`). Dealing the cards one at a time, with one node per
//! owner as the state (`dealer`), gives a layered graph whose paths are the deals that fit
//! (`deals`). Sweeps over that graph count them by card, owner and envelope.

mod cards;
mod case;
mod dealer;
mod deals;
mod facts;
mod hands;
mod notebook;
#[cfg(test)]
pub(crate) mod oracle;
mod order;
mod outlook;
#[cfg(feature = "ui")]
pub(crate) mod report;
mod settle;
mod showing;
#[cfg(test)]
mod tests;

pub(crate) use cards::{Card, Cards, Deal, ENVELOPE, MAX_CARDS, MAX_PLAYERS, Owner};
pub(crate) use case::{Case, Certainty};
pub(crate) use facts::{Fact, Setup};
pub use notebook::Notebook;
pub(crate) use outlook::Outlook;
pub(crate) use showing::Shown;

/// A count may keep this many states, which bounds its memory.
pub(crate) const MAX_STATES: usize = 2_000_000;

/// The position is past the limit of what can be counted. Only very large decks come near it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("counting this position takes more than {MAX_STATES} states")]
pub(crate) struct TooHard;
