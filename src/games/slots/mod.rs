//! Slots.

#[cfg(feature = "app")]
pub(crate) mod listing;
