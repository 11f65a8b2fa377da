//! Advice in words: hints during a game, and its review afterwards.

mod grade;
mod hint;
mod review;

pub use grade::Grade;
pub use hint::{Hint, Suggestion, advice_panels};
pub use review::{Decision, Review};
pub(super) use review::{grade, review};
