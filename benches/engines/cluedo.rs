//! The cluedo engine.
