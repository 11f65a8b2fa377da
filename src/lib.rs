//! The classic games, solved.
//!
//! Every game in [`games`] is a pure state machine (a [`Game`]) with a [`Solver`] behind it. A [`Table`]
//! seats the players, draws chance from a seed and keeps the [`Record`].
//!
//! ```
//! use ludoteca::games::tic_tac_toe::{Minimax, TicTacToe};
//! use ludoteca::{Budget, By, Role, Seat, Setup, Solver, Table};
//!
//! let mut table = Table::new(TicTacToe::default(), Setup::play([Role::Human; 2]), 0)?;
//! table.play_text(By::Seat(Seat(0)), "a1")?;
//! let advice = Minimax::default().advise(&table.view(Some(Seat(1))), &Budget::for_move());
//! assert_eq!(advice.moves[0].mv.to_string(), "b2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game defined outside this crate gets the table, records and [`simulate`] too.
//!
//! # Features
//!
//! - `app` (default): the `ludoteca` program.
//! - `parallel`: solvers and simulations use all cores.
//!
//! With neither, the crate holds rules and solvers alone, and needs no files, clock or threads.

// Without the program, helpers that only its reports call have no user.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
// Without the program, the code must also run in a browser.
#![cfg_attr(
    not(any(feature = "app", test)),
    deny(clippy::disallowed_methods, clippy::disallowed_types)
)]

#[cfg(feature = "ui")]
mod app;
#[cfg(feature = "app")]
mod cli;
#[cfg(all(test, feature = "app"))]
mod conformance;
mod engine;
#[cfg(feature = "ui")]
mod front;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(all(test, feature = "app"))]
mod fuzzing;
pub mod games;
#[cfg(feature = "app")]
mod native;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::run;
pub use engine::{
    Advice, Better, Budget, By, Chance, Exhausted, Game, Key, Mode, Outcome, Player, Record,
    RecordError, Role, Seat, Setup, Solver, Standing, Summary, Table, TableError, Tally, Turn,
    Valued, Verdict, WordListId, simulate,
};
#[cfg(feature = "ui")]
#[doc(hidden)]
pub use front::worker;
