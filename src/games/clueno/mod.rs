//! Clueno.
