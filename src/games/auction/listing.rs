//! Not in the catalogue yet.

pub(crate) const LISTING: Option<&dyn crate::app::Listing> = None;
