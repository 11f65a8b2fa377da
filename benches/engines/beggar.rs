//! The beggar engine.
