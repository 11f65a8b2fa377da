//! Why a deal or a move was refused.

use super::Deck;

/// Why a deal or a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not two hands with a slash between them.
    #[error("a deal is two hands, written A/B")]
    NotADeal,
    /// The symbol stands for no card.
    #[error("{0:?} is not a card: use -JQKA or 0123")]
    UnknownCard(char),
    /// The hands are not two halves of a deck.
    #[error("the hands have {a} and {b} cards, and should have 20 each or 26 each")]
    HandSizes {
        /// The cards of A.
        a: usize,
        /// The cards of B.
        b: usize,
    },
    /// The card belongs to another deck.
    #[error("the deck of {} cards has no {card}", deck.size())]
    NotInDeck {
        /// The card as it was written.
        card: char,
        /// The deck that has as many cards as the deal.
        deck: Deck,
    },
    /// A penalty card does not come once in each suit.
    #[error("the deal has {found} of {card}, and a deck has 4")]
    NotFourOfARank {
        /// The rank.
        card: char,
        /// How many the deal has.
        found: usize,
    },
    /// The move belongs to another moment of the game.
    #[error("that move cannot be made now")]
    NotNow,
}
