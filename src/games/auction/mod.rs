//! Auction.

#[cfg(feature = "app")]
pub(crate) mod listing;
