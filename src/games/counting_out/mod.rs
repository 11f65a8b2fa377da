//! Counting out.

#[cfg(feature = "app")]
pub(crate) mod listing;
