//! Guess number.

#[cfg(feature = "app")]
pub(crate) mod listing;
