//! Thirty seconds.

#[cfg(feature = "app")]
pub(crate) mod listing;
