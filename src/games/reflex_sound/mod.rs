//! Reflex sound.

#[cfg(feature = "app")]
pub(crate) mod listing;
