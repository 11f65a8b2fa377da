//! What several games share.

pub mod as_text;
pub mod combinations;
pub mod deduction;
#[cfg(test)]
pub mod duel;
pub mod errors;
pub mod limits;
pub mod timing;
