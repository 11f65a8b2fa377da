//! What devices ask of a room, and who may ask it.

use super::Room;
use super::stance::{Stance, Waiting};
use crate::app::session::{Command, Next, Reply};
use crate::app::{Problem, Session, text};
use crate::front::server::protocol::{Request, Update};

pub(super) type Granted = Result<(), Problem>;

impl Room {
    /// Carries out a request of the device at `index`, or changes nothing and says why.
    pub(super) fn grant(&mut self, index: usize, request: Request) -> Granted {
        let for_the_host = matches!(
            request,
            Request::Go { .. }
                | Request::Pace { .. }
                | Request::Start
                | Request::Release { .. }
                | Request::Seats
                | Request::Again { .. }
                | Request::Coaching { .. }
        );
        if for_the_host && !self.is_host(self.devices[index].token) {
            return Err(Problem(text!("web-host-only")));
        }
        match request {
            Request::Line { line, stamp } => self.enter_line(index, &line, &stamp),
            Request::Hint => self.hint(index),
            Request::Review => self.review(index),
            Request::Recall { position } => self.recall(index, position),
            Request::Entries => self.list_entries(index),
            Request::Join { name } => self.join(index, &name),
            Request::Claim { seat } => self.claim(index, seat),
            Request::Release { seat } => self.release(seat),
            Request::Seats => self.list_seats(index),
            Request::Start => self.start(),
            Request::Go { stamp } => {
                self.current_stance(index, &stamp)?;
                let released = self
                    .session
                    .as_ref()
                    .is_some_and(|session| self.autoplay.release(session));
                if released {
                    Ok(())
                } else {
                    Err(Problem(text!("web-stale")))
                }
            }
            Request::Again { stamp } => match self.current_stance(index, &stamp)?.0.next() {
                Next::Over(_) => self.begin(),
                _ => Err(Problem(text!("web-not-over"))),
            },
            Request::Pace { pace } => {
                self.autoplay.pace = pace;
                self.publish_now();
                Ok(())
            }
            Request::Coaching { allowed } => {
                self.charter.coaching = allowed;
                self.save();
                self.publish_now();
                Ok(())
            }
        }
    }

    pub(super) fn stance_of(&self, index: usize) -> Result<(&Session, Stance), Problem> {
        let session = self
            .session
            .as_ref()
            .ok_or_else(|| text!("web-not-begun"))?;
        Ok((
            session,
            self.stance(session, &Waiting::of(session), self.devices[index].token),
        ))
    }

    /// The device's stance, if `stamp` shows that it has seen all that matters to it.
    fn current_stance(&self, index: usize, stamp: &str) -> Result<(&Session, Stance), Problem> {
        let (session, stance) = self.stance_of(index)?;
        if stamp != self.stamp(session, stance.speaker.seat) {
            return Err(Problem(text!("web-stale")));
        }
        Ok((session, stance))
    }

    pub(super) fn session_mut(&mut self) -> Result<&mut Session, Problem> {
        self.session
            .as_mut()
            .ok_or_else(|| Problem(text!("web-not-begun")))
    }

    fn enter_line(&mut self, index: usize, line: &str, stamp: &str) -> Granted {
        let (session, stance) = self.current_stance(index, stamp)?;
        let command = session.command_in(line)?;
        self.check_line(index, command)?;
        let speaker = match command {
            Some("undo") => stance.undoer(session),
            _ => stance.speaker,
        };
        let reply = self.session_mut()?.enter(speaker, stance.viewer, line)?;
        let update = match reply {
            Reply::Moved => None,
            Reply::Rewound(told) => {
                self.retell();
                Some(Update::Told { lines: vec![told] })
            }
            Reply::Told(lines) => return self.reply(index, &Update::Told { lines }),
            Reply::Export { name, contents } => {
                return self.reply(index, &Update::Export { name, contents });
            }
            Reply::Asked(Command::Hint) => return self.hint(index),
            Reply::Asked(Command::Review) => return self.review(index),
            Reply::Asked(_) => return Err(Problem(text!("web-terminal-command"))),
        };
        self.autoplay.moved();
        self.follow_players();
        self.publish_now();
        update.map_or(Ok(()), |update| self.reply(index, &update))
    }

    /// Whether the device may enter this command or, without one, a move. The game judges its own commands.
    fn check_line(&self, index: usize, command: Option<&str>) -> Granted {
        let token = self.devices[index].token;
        let is_own = |name| self.info.commands.iter().any(|&(own, _)| own == name);
        match command {
            Some(name) if is_own(name) => Ok(()),
            _ if self.is_assisted() && !self.is_host(token) => Err(Problem(text!("web-host-only"))),
            None => Ok(()),
            // Correcting one's own answers gives no edge over other people.
            Some("fix" | "drop") => Ok(()),
            Some(_) if token.is_some() && self.allows_coaching() => Ok(()),
            Some(_) => Err(Problem(text!("web-no-coaching"))),
        }
    }

    pub(super) fn reply(&mut self, index: usize, update: &Update) -> Granted {
        self.devices[index].tell(update);
        Ok(())
    }

    fn follow_players(&mut self) {
        if self
            .session
            .as_ref()
            .is_some_and(|session| self.charter.follow(session.players()))
        {
            self.save();
        }
    }

    fn list_entries(&mut self, index: usize) -> Granted {
        let (session, stance) = self.stance_of(index)?;
        let entries = session
            .entries()
            .into_iter()
            .filter(|entry| stance.may_correct(entry))
            .collect();
        self.reply(index, &Update::Entries { entries })
    }
}
