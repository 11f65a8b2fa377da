//! Reflex letters.

#[cfg(feature = "app")]
pub(crate) mod listing;
