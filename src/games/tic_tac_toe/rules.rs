//! The parameters of a game.

use serde::{Deserialize, Serialize};

/// The rules, which have no parameters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TicTacToe {}
