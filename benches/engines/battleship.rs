//! The battleship engine.
