//! The parameters of a game.

use serde::{Deserialize, Serialize};

/// Follows a game of Cluedo. It has one seat, whose every move is an answer: a line of the [`Log`](super::Log).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cluedo {}
