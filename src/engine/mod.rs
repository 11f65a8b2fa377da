//! What every game stands on. Nothing here does I/O, reads a clock or names a game.

mod advice;
mod budget;
pub(crate) mod chance;
mod checkpoints;
pub(crate) mod conflict;
pub(crate) mod corrections;
mod game;
mod line;
pub(crate) mod parallel;
pub(crate) mod record;
mod refusal;
mod seat;
pub(crate) mod simd;
mod simulation;
mod table;

pub use advice::{Advice, Better, Solver, Valued};
pub(crate) use budget::Progress;
pub use budget::{Budget, Exhausted};
pub use chance::{Chance, Key};
pub use game::{Game, Outcome, Standing, Turn, Verdict};
pub(crate) use line::Played;
pub use record::{Record, RecordError, WordListId};
pub use refusal::TableError;
pub(crate) use seat::seats_of;
pub use seat::{By, Mode, Player, Role, Seat, Setup};
pub(crate) use simulation::MAX_MOVES;
pub use simulation::{Summary, Tally, simulate};
pub use table::Table;
