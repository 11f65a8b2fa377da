//! A notebook for Cluedo.
