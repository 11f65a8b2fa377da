//! What turns rules into a program: text, scenes, flags, saving and coaching.
//!
//! Games implement [`Listed`]; front ends drive a [`Session`] and draw its [`scene::Scene`]. Neither sees the other.

mod any_table;
pub mod arena;
pub mod bot;
mod cast;
pub mod coach;
mod correction;
pub mod files;
mod flags;
mod info;
mod listed;
mod listing;
mod locale;
pub mod pdf;
mod problem;
mod report;
pub mod scene;
pub mod session;
pub mod store;
mod text;

pub use any_table::{AnyTable, Viewer};
pub use cast::{Cast, level_name, role_about, role_title};
pub use flags::{Args, Flag, FlagKind, whole_number};
pub use info::{Family, Info, Preset, Verb};
pub use listed::{Answer, Listed, NoSolver, Speaker};
pub use listing::{Listing, Rules, Words, listing};
pub use locale::Lang;
pub use problem::{Explain, Problem, nearest};
pub use report::Report;
pub use session::Session;
pub use text::Text;
pub(crate) use text::text;
