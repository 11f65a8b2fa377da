//! Why something was refused.

/// Why rules or a move were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The hand sizes are not two threes and two twos.
    #[error("two players hold three cards, and two hold two")]
    HandSizes,
    /// The text is neither a call nor an accusation.
    #[error("expected a call such as `3 4`, or `accuse 3 4`")]
    NotATurn,
    /// The text is not a card.
    #[error("expected a card such as `s3` or `w4`")]
    NotACard,
    /// The text is not an entry from a real table.
    #[error("expected `1 2 3 4`, `hand 2 s1 w3` or `2 accuses 3 4 wrong`")]
    NotAnEntry,
    /// The deal, or the choice of responder, breaks the rules.
    #[error("chance cannot give that")]
    BadDeal,
    /// The card shown was not one of the call.
    #[error("that card was not called")]
    NotCalled,
    /// The card shown is not in the player's hand.
    #[error("that card is not in the hand")]
    NotHeld,
    /// A player answers their own call.
    #[error("a player cannot answer their own call")]
    OwnCall,
    /// A card is shown although nobody answered.
    #[error("nobody answered, so no card was shown")]
    NobodyShowed,
    /// The hand entered has a size that the player cannot hold.
    #[error("that player cannot hold that many cards")]
    WrongHandSize,
    /// A second hand is entered.
    #[error("the hand has been entered already")]
    SecondHand,
    /// The move does not belong to this point of the game.
    #[error("that move is not due")]
    NotDue,
}
