//! What each client is to the game: whose view it gets, for whom it speaks, and what it may do.
//!
//! The `check_` rules here both fill a frame's `can` and guard the requests, so the two cannot differ.

use super::{Client, Room, Token};
use crate::app::session::{Asked, Entry, Next, Undo};
use crate::app::{Problem, Session, Speaker, Viewer, text};
use crate::engine::{By, Mode, Role, Seat, Turn};

/// What a client is to the game just now.
pub(super) struct ClientContext {
    /// All the seats that it holds.
    pub seats: Vec<Seat>,
    pub speaker: Speaker,
    pub viewer: Viewer,
    /// The kind of move that is awaited from it.
    pub asked: Option<By>,
    /// The seat that is awaited, if its person has yet to take over the device.
    pub pass_to: Option<Seat>,
}

impl ClientContext {
    pub(super) fn may_correct(&self, entry: &Entry) -> bool {
        self.speaker.host || entry.seat.is_some_and(|seat| self.seats.contains(&seat))
    }
}

impl Room {
    pub(super) fn is_host(&self, token: Option<Token>) -> bool {
        token == Some(self.config.host)
    }

    pub(super) fn knows(&self, token: Token) -> bool {
        token == self.config.host || !self.seats_of(Some(token)).is_empty()
    }

    pub(super) fn is_assisted(&self) -> bool {
        self.config.mode == Mode::Assist
    }

    pub(super) fn seats_of(&self, token: Option<Token>) -> Vec<Seat> {
        token.map_or_else(Vec::new, |token| self.config.seats_of(token))
    }

    /// Whether the people's seats are not all at one device. A seat that awaits a device counts as elsewhere.
    pub(super) fn is_between_people(&self) -> bool {
        let places = self.config.places.iter();
        let people = places.filter(|place| place.player.role == Role::Human);
        let mut holders = people.map(|place| place.holder);
        holders
            .next()
            .is_some_and(|first| holders.any(|holder| holder != first))
    }

    /// Whether a person takes the device over before their view is shown, rather than uncover it on the page.
    pub(super) fn hands_over(&self, session: &Session) -> bool {
        self.pacing.in_step && session.needs_cover() && !self.is_sitting()
    }

    /// A client with several seats speaks for the one that is asked. Between their turns it only watches, unless it
    /// is in step: then it keeps the view that it had.
    pub(super) fn context(
        &self,
        session: &Session,
        waiting: &Waiting,
        client: &Client,
        seats: Vec<Seat>,
    ) -> ClientContext {
        let host = self.is_host(client.token);
        let looking = client.looking.filter(|seat| seats.contains(seat));
        let mut candidates = looking.into_iter().chain(seats.iter().copied());
        let at_turn = candidates.find(|seat| waiting.seats.contains(seat));
        let only = seats.first().copied();
        let only = only.filter(|_| seats.len() == 1 || self.is_assisted());
        let (seat, pass_to) = match waiting.next {
            Next::Over(_) => (only, None),
            Next::People(_) if at_turn.is_none() => (only, None),
            Next::People(_) if self.hands_over(session) && at_turn != looking => (looking, at_turn),
            _ if self.hands_over(session) => (looking, None),
            _ => (at_turn.or(only).or(looking), None),
        };
        let speaker = Speaker { seat, host };
        // At a real table the host alone says what happened.
        let may_move = waiting.for_people && pass_to.is_none() && (host || !self.is_assisted());
        let asked = may_move.then(|| session.asked_of(speaker)).flatten();
        ClientContext {
            speaker,
            viewer: Viewer {
                seat,
                alone: seats.len() == 1,
            },
            asked: asked.map(|asked| asked.by),
            pass_to,
            seats,
        }
    }

    /// Names the position on which a person decides. Two seats at one device never share a stamp.
    pub(super) fn stamp(&self, session: &Session, seat: Option<Seat>) -> String {
        format!(
            "{}.{}.{}",
            self.config.games,
            seat.map_or(0, Seat::number),
            session.stamp(seat)
        )
    }

    pub(super) fn check_coaching(&self, context: &ClientContext) -> Result<(), Problem> {
        let takes_part = context.speaker.host || !context.seats.is_empty();
        let allowed = self.is_assisted() || self.config.coaching || !self.is_between_people();
        require(takes_part && allowed, "web-no-coaching")
    }

    pub(super) fn check_hint(&self, next: &Next, context: &ClientContext) -> Result<(), Problem> {
        self.check_coaching(context)?;
        require(self.info.decisions, "coach-no-advice")?;
        require(!matches!(next, Next::Over(_)), "table-over")?;
        require(!matches!(next, Next::Conflict(_)), "table-conflict-first")?;
        // Off turn, the advice would be the opponent's.
        require(context.asked.is_some(), "table-hint-on-turn")
    }

    pub(super) fn check_undo(
        &self,
        session: &Session,
        context: &ClientContext,
    ) -> Result<Undo, Problem> {
        require(context.speaker.host || !self.is_assisted(), "web-host-only")?;
        self.check_coaching(context)?;
        session.next_undo(&context.seats, context.speaker.host)
    }

    pub(super) fn check_review(
        &self,
        session: &Session,
        next: &Next,
        context: &ClientContext,
    ) -> Result<(), Problem> {
        require(matches!(next, Next::Over(_)), "table-review-later")?;
        let is_own = |by: By| matches!(by, By::Seat(seat) if context.seats.contains(&seat));
        let decided = self.info.decisions && session.typed().iter().any(|typed| is_own(typed.by));
        require(decided, "coach-nothing-to-review")
    }
}

pub(super) fn require(holds: bool, otherwise: &'static str) -> Result<(), Problem> {
    holds.then_some(()).ok_or_else(|| Problem(text!(otherwise)))
}

/// What the game waits for, worked out once for all clients.
pub(super) struct Waiting {
    pub next: Next,
    /// The seats whose move or answer is due.
    pub seats: Vec<Seat>,
    pub for_people: bool,
}

impl Room {
    pub(super) fn waiting(&self, session: &Session) -> Waiting {
        // A sitting asks one seat, whoever else could move at the same time.
        let learner = self.sitting.as_ref().map(|sitting| Asked {
            by: By::Seat(sitting.seat()),
            seat: Some(sitting.seat()),
        });
        let next = learner.map_or_else(|| session.next(), |asked| Next::People(vec![asked]));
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
