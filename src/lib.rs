//! The classic games, solved.
//!
//! Every game in [`games`] is a pure state machine (a [`Game`]) with a [`Solver`] behind it. A [`Table`]
//! seats the players, draws chance from a seed and keeps the [`Record`].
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

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod cli;
mod engine;
#[cfg(feature = "app")]
mod front;
pub mod games;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::run;
pub use engine::{
    Advice, Better, Budget, By, Chance, Exhausted, Game, Key, Mode, Outcome, Player, Record,
    RecordError, Role, Seat, Setup, Solver, Standing, Summary, Table, TableError, Tally, Turn,
    Valued, Verdict, WordListId, simulate,
};
