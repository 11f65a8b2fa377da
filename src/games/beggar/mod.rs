//! Beggar-my-neighbour.
