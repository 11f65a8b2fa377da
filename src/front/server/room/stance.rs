//! What each device is to the game: whose view it gets, and for whom it speaks.

use super::Room;
use crate::app::session::{Entry, Next};
use crate::app::{Session, Speaker, Viewer};
use crate::engine::{Mode, Role, Seat, Turn};
use crate::front::server::keys::Token;

/// What a device is to the game just now.
pub(super) struct Stance {
    /// All the seats that it holds.
    pub seats: Vec<Seat>,
    pub speaker: Speaker,
    pub viewer: Viewer,
    /// Whether a move is awaited from it.
    pub asked: bool,
}

impl Stance {
    pub(super) fn may_correct(&self, entry: &Entry) -> bool {
        self.speaker.host || entry.seat.is_some_and(|seat| self.seats.contains(&seat))
    }

    /// People who share a device take back the last move made at it, whoever's turn it now is.
    pub(super) fn undoer(&self, session: &Session) -> Speaker {
        if self.seats.len() < 2 {
            return self.speaker;
        }
        let typists = session
            .table()
            .authors()
            .into_iter()
            .filter(|played| played.typed);
        let last = typists
            .filter_map(|played| played.seat)
            .rfind(|seat| self.seats.contains(seat));
        Speaker {
            seat: last.or(self.speaker.seat),
            ..self.speaker
        }
    }
}

impl Room {
    pub(super) fn is_host(&self, token: Option<Token>) -> bool {
        token == Some(self.charter.host)
    }

    pub(super) fn knows(&self, token: Token) -> bool {
        token == self.charter.host || !self.seats_of(Some(token)).is_empty()
    }

    pub(super) fn is_assisted(&self) -> bool {
        self.charter.mode == Mode::Assist
    }

    pub(super) fn seats_of(&self, token: Option<Token>) -> Vec<Seat> {
        let places = self.charter.places.iter().enumerate();
        places
            .filter(|(_, place)| token.is_some() && place.holder == token)
            .map(|(seat, _)| Seat(seat))
            .collect()
    }

    /// Whether the people's seats are not all at one device. A seat that awaits a device counts as elsewhere.
    pub(super) fn is_between_people(&self) -> bool {
        let places = self.charter.places.iter();
        let people = places.filter(|place| place.player.role == Role::Human);
        let mut holders = people.map(|place| place.holder);
        holders
            .next()
            .is_some_and(|first| holders.any(|holder| holder != first))
    }

    pub(super) fn allows_coaching(&self) -> bool {
        self.is_assisted() || self.charter.coaching || !self.is_between_people()
    }

    /// A device with several seats speaks for the one that is asked, and between their turns it only watches.
    pub(super) fn stance(
        &self,
        session: &Session,
        waiting: &Waiting,
        token: Option<Token>,
    ) -> Stance {
        let (seats, host) = (self.seats_of(token), self.is_host(token));
        let at_turn = seats
            .iter()
            .copied()
            .find(|&seat| waiting.seats.contains(&seat));
        let only = seats
            .first()
            .copied()
            .filter(|_| seats.len() == 1 || self.is_assisted());
        let seat = at_turn.or(only);
        let speaker = Speaker { seat, host };
        // At a real table the host alone says what happened.
        let may_move = waiting.for_people && (host || !self.is_assisted());
        Stance {
            speaker,
            viewer: Viewer {
                seat,
                alone: seats.len() == 1,
            },
            asked: may_move && session.asked_of(speaker).is_some(),
            seats,
        }
    }

    /// Names the position on which a person decides. Two seats at one device never share a stamp.
    pub(super) fn stamp(&self, session: &Session, seat: Option<Seat>) -> String {
        format!(
            "{}.{}.{}",
            self.charter.games,
            seat.map_or(0, Seat::number),
            session.stamp(seat)
        )
    }
}

/// What the game waits for, worked out once for all devices.
pub(super) struct Waiting {
    pub next: Next,
    /// The seats whose move or answer is due.
    pub seats: Vec<Seat>,
    pub for_people: bool,
}

impl Waiting {
    pub(super) fn of(session: &Session) -> Waiting {
        let next = session.next();
        let seats = match (&next, session.table().turn()) {
            (Next::People(asked), _) => asked.iter().filter_map(|asked| asked.seat).collect(),
            (Next::Automatic, Turn::Seats(seats)) => seats,
            _ => Vec::new(),
        };
        Waiting {
            for_people: matches!(next, Next::People(_)) || !seats.is_empty(),
            next,
            seats,
        }
    }
}
