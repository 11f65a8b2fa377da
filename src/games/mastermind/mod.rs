//! Mastermind.
