//! Makes the moves that are nobody's to enter, slowly enough for people to follow.

use std::time::{Duration, Instant};

use super::{Event, Room};
use crate::app::session::{Decided, Next};
use crate::app::{Problem, Session, Text};
use crate::engine::{Budget, By, Turn};
use crate::front::server::protocol::Pace;

/// How long a position stays in view before the computer, or chance for a second time, changes it.
const BEAT: Duration = Duration::from_millis(800);

/// After so many moves without a wait the room looks at its inbox.
const MOVES_AT_A_GO: usize = 200;

pub(super) struct Autoplay {
    pub pace: Pace,
    /// Why the game cannot go on.
    pub failure: Option<Text>,
    /// When the last move was made.
    since: Instant,
    /// Whether the host has ended the pause.
    released: bool,
    /// The wait before the next move, with the stamp of the position for which it was worked out.
    wait: Option<(usize, Wait)>,
    thinking: bool,
    decided: Option<Decided>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wait {
    For(Duration),
    /// For the host, or for about this long when the game runs by itself.
    Pause(Duration),
}

impl Wait {
    fn before_next_move(session: &Session) -> Wait {
        let table = session.table();
        let scene = session.scene(session.shared_viewer());
        if let Some(pause) = scene.pause {
            return Wait::Pause(Duration::from_millis(pause.pace_ms.into()));
        }
        let worth_a_look = match table.turn() {
            Turn::Seats(seats) => seats.len() == 1 && session.position() > 0,
            Turn::Chance(_) => {
                scene.panels.iter().any(|panel| panel.fresh)
                    && table
                        .authors()
                        .last()
                        .is_some_and(|last| last.by == By::Chance)
            }
            _ => false,
        };
        Wait::For(if worth_a_look { BEAT } else { Duration::ZERO })
    }
}

impl Autoplay {
    pub fn new() -> Autoplay {
        Autoplay {
            pace: Pace::Manual,
            failure: None,
            since: Instant::now(),
            released: false,
            wait: None,
            thinking: false,
            decided: None,
        }
    }

    pub fn hold(&mut self, decided: Decided) {
        (self.thinking, self.decided) = (false, Some(decided));
    }

    pub fn moved(&mut self) {
        (self.since, self.released, self.failure) = (Instant::now(), false, None);
    }

    /// Nothing is drawn to an empty room, or as soon as someone comes back to it.
    pub fn stop(&mut self) {
        self.pace = Pace::Manual;
    }

    /// Ends the pause, if there is one that has not been ended yet.
    pub fn release(&mut self, session: &Session) -> bool {
        let paused = !self.released
            && session.next() == Next::Automatic
            && matches!(self.wait(session), Wait::Pause(_));
        self.released |= paused;
        paused
    }

    fn wait(&mut self, session: &Session) -> Wait {
        let stamp = session.stamp(None);
        self.wait.take_if(|(known, _)| *known != stamp);
        self.wait
            .get_or_insert_with(|| (stamp, Wait::before_next_move(session)))
            .1
    }

    /// When the next move is due, unless it waits for the host.
    fn due(&mut self, session: &Session) -> Option<Instant> {
        let wait = match (self.wait(session), self.pace) {
            (Wait::Pause(_), _) if self.released => Duration::ZERO,
            (Wait::Pause(_), Pace::Manual) => return None,
            (Wait::Pause(usual), Pace::Slow) => usual * 7 / 4,
            (Wait::Pause(usual), Pace::Fast) => usual / 2,
            (Wait::Pause(wait) | Wait::For(wait), _) => wait,
        };
        Some(self.since + wait)
    }
}

impl Room {
    /// Makes the moves that are due, and says when to come back for the next.
    pub(super) fn advance(&mut self) -> Option<Instant> {
        for _ in 0..MOVES_AT_A_GO {
            let (session, autoplay) = (self.session.as_mut()?, &mut self.autoplay);
            if self.devices.is_empty()
                || autoplay.failure.is_some()
                || autoplay.thinking
                || session.next() != Next::Automatic
            {
                return None;
            }
            if autoplay.decided.is_none()
                && let Some(thought) = session.thought()
            {
                autoplay.thinking = true;
                let (inbox, game) = (self.inbox.clone(), self.charter.games);
                std::thread::spawn(move || {
                    let _ = inbox.send(Event::Decided {
                        game,
                        decided: thought.run(&Budget::for_move()),
                    });
                });
                return None;
            }
            let due = autoplay.due(session)?;
            if due > Instant::now() {
                return Some(due);
            }
            let before = session.position();
            let played = match autoplay.decided.take() {
                Some(decided) => session.commit(decided),
                None => session.step(),
            };
            match played {
                Ok(()) if session.position() == before => continue,
                Ok(()) => autoplay.moved(),
                Err(Problem(reason)) => autoplay.failure = Some(reason),
            }
            self.publish_now();
        }
        Some(Instant::now())
    }
}
