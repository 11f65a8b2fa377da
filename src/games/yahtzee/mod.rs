//! Yahtzee.
