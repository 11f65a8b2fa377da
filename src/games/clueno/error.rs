//! Why something was refused.

use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    #[derive(Copy)]
    pub enum Error in "clueno" {
        HandSizes = "two players hold three cards, and two hold two";
        NotATurn = "expected a call such as `3 4`, or `accuse 3 4`";
        NotACard = "expected a card such as `s3` or `w4`";
        NotAnEntry = "expected `1 2 3 4`, `hand 2 s1 w3` or `2 accuses 3 4 wrong`";
        BadDeal = "chance cannot give that";
        NotCalled = "that card was not called";
        NotHeld = "that card is not in the hand";
        OwnCall = "a player cannot answer their own call";
        NobodyShowed = "nobody answered, so no card was shown";
        WrongHandSize = "that player cannot hold that many cards";
        SecondHand = "the hand has been entered already";
        NotDue = "that move is not due";
    }
}
