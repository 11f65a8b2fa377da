//! Tombola.
