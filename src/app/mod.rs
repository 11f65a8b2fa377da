//! What turns rules into a program: text, scenes, flags, coaching and the controller. None of it does I/O.
//!
//! Games implement [`GameUi`]; front ends send requests to a [`room::Room`] and draw its [`scene::Scene`]s. Neither
//! sees the other.

mod any_table;
mod articles;
mod catalogue;
pub mod coach;
pub mod correction;
mod flags;
mod game_ui;
mod info;
mod locale;
pub mod pdf;
mod player_names;
pub mod practice;
mod problem;
mod record_file;
mod report;
pub mod room;
pub mod sample;
pub mod scene;
pub mod session;
pub mod stats;
#[cfg(feature = "app")]
pub mod task;
mod text;

pub use any_table::{AnyTable, Viewer};
pub use catalogue::{CatalogueEntry, Rules, Words, catalogue_entry, shared_solver};
pub use flags::{Args, Flag, FlagKind, Split, whole_number};
pub use game_ui::{CommandResult, GameUi, NoSolver, Speaker};
pub use info::{Family, Info, Preset, Verb};
pub use locale::Lang;
pub use player_names::{PlayerNames, level_name, old_and_new_name, role_about, role_title};
pub use problem::{Explain, Problem, nearest};
pub use record_file::{parse_record, whole_lines};
pub use report::Report;
pub use session::Session;
pub use text::Text;
pub(crate) use text::text;
