//! The yahtzee engine.
