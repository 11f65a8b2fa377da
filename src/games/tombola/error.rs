//! Why rules or a move were refused.

use super::{CardId, Prize};
use crate::games::common::errors::errors;

errors! {
    /// Why rules or a move were refused.
    pub enum Error in "tombola" with OutOfRange {
        NoShares = "at least one prize must have a share of the pot";
        NotAMove(given: String) = "{given:?} is no move of tombola";
        NotNow = "that move cannot be made now";
        NotBegun = "no number is out yet";
        Paused = "the draw is paused already";
        NotPaused = "the draw is not paused";
        RoundOver = "the round is over";
        NotANumber(given: String) = "{given:?} is not a number from 1 to 90";
        AlreadyOut(number: u8) = "{number} is already out";
        NotAnId(given: String) = "{given:?} is not the id of one of our cards";
        MistypedId(given: String) = "the check digit of {given} does not match";
        CardTaken(id: CardId => Text::plain) = "card {id} is already in play";
        TooManyCards { most: usize } = "a player holds at most {most} cards";
        RoomFull { most: usize } = "the room holds at most {most} players";
        BadName { most: usize } = "a name has 1 to {most} printable characters";
        NoSuchPlayer(given: String) = "no player is called {given:?}";
        AmbiguousName(given: String) = "several players are called {given:?}";
        PrizeNotDue(prize: Prize => Prize::name) = "the {prize} is not being played for";
        TooEarly(prize: Prize => Prize::name)
            = "too few numbers are out for the {prize}", count = prize.numbers();
        AlreadyAwarded(prize: Prize => Prize::name) = "that player already has the {prize}";
        NotAwarded(prize: Prize => Prize::name) = "that player does not have the {prize}";
        HasWon(prize: Prize => Prize::name) = "the {prize} was won with those cards";
        NotHeld = "that player does not hold those cards";
        NotWaiting = "that player has no card that waits for the next round";
        Removed = "that player has been removed";
        NotAClaim = "a claim is a card's id, or 2 to 5 or 15 different numbers";
    }
}
