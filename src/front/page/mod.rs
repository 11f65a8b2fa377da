//! What the browser page is sent and may ask for, whichever backend carries it.

mod create;
mod ftl;
#[cfg(any(test, fuzzing))]
mod fuzz_driver;
pub mod history;
pub mod practice;
pub mod shelf;
#[cfg(test)]
mod types;
mod wording;
pub mod words;

pub use create::CreateRoom;
#[cfg(fuzzing)]
pub use fuzz_driver::take_messages;
pub use wording::{for_the_page, render, to_json};
