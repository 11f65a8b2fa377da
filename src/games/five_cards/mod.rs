//! Five cards.

#[cfg(feature = "app")]
pub(crate) mod listing;
