//! Each refusal in words.

use crate::app::{Explain, Text, text};
use crate::games::tombola::Error;

impl Explain for Error {
    fn explain(&self) -> Text {
        match self {
            Error::OutOfRange(range) => range.explain(),
            Error::NoShares => text!("tombola-no-shares"),
            Error::NotAMove(given) => text!("tombola-not-a-move", given = given),
            Error::NotNow => text!("tombola-not-now"),
            Error::NotBegun => text!("tombola-not-begun"),
            Error::Paused => text!("tombola-is-paused"),
            Error::NotPaused => text!("tombola-not-paused"),
            Error::RoundOver => text!("tombola-round-is-over"),
            Error::NotANumber(given) => text!("tombola-not-a-number", given = given),
            Error::AlreadyOut(number) => text!("tombola-already-out", number = *number),
            Error::NotAnId(given) => text!("tombola-not-an-id", given = given),
            Error::MistypedId(given) => text!("tombola-mistyped-id", given = given),
            Error::CardTaken(id) => text!("tombola-card-taken", id = Text::plain(id)),
            Error::TooManyCards { most } => text!("tombola-too-many-cards", most = *most),
            Error::RoomFull { most } => text!("tombola-room-full", most = *most),
            Error::BadName { most } => text!("tombola-bad-name", most = *most),
            Error::NoSuchPlayer(given) => text!("tombola-no-such-player", given = given),
            Error::AmbiguousName(given) => text!("tombola-ambiguous-name", given = given),
            Error::PrizeNotDue(prize) => text!("tombola-prize-not-due", prize = prize.name()),
            Error::TooEarly(prize) => text!(
                "tombola-too-early",
                prize = prize.name(),
                count = prize.numbers()
            ),
            Error::AlreadyAwarded(prize) => text!("tombola-already-awarded", prize = prize.name()),
            Error::NotAClaim => text!("tombola-not-a-claim"),
        }
    }
}
