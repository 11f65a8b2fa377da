//! Counts the deals that fit what is known.
