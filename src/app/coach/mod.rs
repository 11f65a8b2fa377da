//! Advice in words: hints during a game, and its review afterwards.

mod grade;
mod hint;
mod review;

pub use grade::Grade;
pub use hint::{Hint, Suggestion, advice_panels};
pub(super) use review::review;
pub use review::{Decision, Review};
