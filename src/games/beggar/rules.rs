//! The parameters of a game.

use serde::{Deserialize, Serialize};

use super::Deck;

/// The rules of a game. The default has the Italian deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Beggar {
    /// The deck that chance deals. A deal that is supplied brings its own.
    pub deck: Deck,
}

impl Beggar {
    /// The game with this deck.
    pub const fn new(deck: Deck) -> Self {
        Self { deck }
    }
}
