//! The mastermind engine.
