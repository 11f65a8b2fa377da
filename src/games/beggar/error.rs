//! Why a deal or a move was refused.

use super::Deck;
use crate::games::common::errors::errors;

errors! {
    /// Why a deal or a move was refused.
    pub enum Error in "beggar" {
        NotADeal = "a deal is two hands, written A/B";
        UnknownCard(card: char) = "{card:?} is not a card: use -JQKA or 0123";
        HandSizes { a: usize, b: usize }
            = "the hands have {a} and {b} cards, and should have 20 each or 26 each";
        NotInDeck { card: char, deck: Deck => Deck::size }
            = "the deck of {size} cards has no {card}", size = deck.size();
        NotFourOfARank { card: char, found: usize }
            = "the deal has {found} of {card}, and a deck has 4";
        NotNow = "that move cannot be made now";
    }
}
