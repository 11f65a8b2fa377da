//! What clients ask of a room, and who may ask it. Every request is answered, by a reply or by a new state.

use super::context::{ClientContext, require};
use super::{Effect, Request, Room, Update};
use crate::app::scene::Ruling;
use crate::app::session::Reply;
use crate::app::{Problem, Session, Text, text};

pub(super) type Granted = Result<(), Problem>;

impl Room {
    /// Carries out a request of the client at `index`, or changes nothing and says why.
    pub(super) fn grant(&mut self, index: usize, request: Request) -> Granted {
        if self.is_sitting() && !matches!(request, Request::Ping) {
            return self.grant_in_sitting(index, request);
        }
        let for_the_host = matches!(
            request,
            Request::Go { .. }
                | Request::Pace { .. }
                | Request::Hold { .. }
                | Request::Start
                | Request::Release { .. }
                | Request::Seats
                | Request::Again { .. }
                | Request::Coaching { .. }
        );
        let is_host = self.is_host(self.clients[index].token);
        require(is_host || !for_the_host, "web-host-only")?;
        match request {
            Request::Line { line, stamp } => self.enter_line(index, &line, &stamp)?,
            Request::Hint => self.hint(index)?,
            Request::Review => self.review(index)?,
            Request::Recall { position } => self.recall(index, position)?,
            Request::Entries => self.list_entries(index)?,
            Request::Reopen { number } => {
                let (session, context) = self.context_of(index)?;
                let reopened = session.reopen_entry(number, |entry| context.may_correct(entry))?;
                self.reply(index, Update::Reopened(Box::new(reopened)));
            }
            Request::Join { name, careful } => self.join(index, &name, careful)?,
            Request::Claim { seat } => self.claim(index, seat)?,
            Request::Release { seat } => self.release(seat)?,
            Request::Seats => self.list_seats(index),
            Request::Start => self.start()?,
            Request::Go { stamp } => {
                self.current_context(index, &stamp)?;
                let session = self.session.as_ref();
                let released =
                    session.is_some_and(|session| self.autoplay.release(session, self.pacing));
                require(released, "web-stale")?;
                self.autoplay.held = false;
            }
            Request::Again { stamp } => {
                let (session, _) = self.current_context(index, &stamp)?;
                require(session.table().outcome().is_some(), "web-not-over")?;
                self.begin(session.again()?);
            }
            Request::Pace { pace } => {
                (self.autoplay.pace, self.autoplay.held) = (pace, false);
                self.publish_now();
            }
            Request::Hold { held } => {
                self.autoplay.set_held(held, self.now);
                self.reply(index, Update::Pong);
            }
            Request::Coaching { allowed } => {
                self.config.coaching = allowed;
                self.effects.push(Effect::SaveRoom);
                self.publish_now();
            }
            Request::Rematch => {
                let (session, context) = self.context_of(index)?;
                require(session.table().outcome().is_some(), "web-not-over")?;
                let seat = *context
                    .seats
                    .first()
                    .ok_or_else(|| text!("web-players-only"))?;
                self.rematch.insert(seat);
                self.publish_now();
            }
            Request::Ping => {
                self.clients[index].pinged = Some(self.now);
                self.reply(index, Update::Pong);
            }
            Request::Shown { hurried } => self.autoplay.shown(self.now, hurried),
            Request::TakeOver => self.take_over(index)?,
        }
        Ok(())
    }

    pub(super) fn context_of(&self, index: usize) -> Result<(&Session, ClientContext), Problem> {
        let session = self.session().ok_or_else(|| text!("web-not-begun"))?;
        let client = &self.clients[index];
        let seats = self.seats_of(client.token);
        let context = self.context(session, &self.waiting(session), client, seats);
        Ok((session, context))
    }

    /// The client's context, if `stamp` shows that it has seen all that matters to it.
    pub(super) fn current_context(
        &self,
        index: usize,
        stamp: &str,
    ) -> Result<(&Session, ClientContext), Problem> {
        let (session, context) = self.context_of(index)?;
        require(
            stamp == self.stamp(session, context.speaker.seat),
            "web-stale",
        )?;
        Ok((session, context))
    }

    fn session_mut(&mut self) -> Result<&mut Session, Problem> {
        Ok(self
            .session
            .as_mut()
            .ok_or_else(|| text!("web-not-begun"))?)
    }

    fn enter_line(&mut self, index: usize, line: &str, stamp: &str) -> Granted {
        let (session, context) = self.current_context(index, stamp)?;
        self.check_line(&context, session.command_in(line)?)?;
        let session = self.session_mut()?;
        match session.enter(context.speaker, context.viewer, line)? {
            Reply::Moved => {
                self.autoplay.held &= !context.speaker.host;
                self.moved();
            }
            Reply::Ruled(ruling) => self.rule(index, ruling),
            Reply::Rewound(told) => self.rewound(index, told),
            Reply::Undo => {
                let undo = self.check_undo(self.context_of(index)?.0, &context)?;
                let told = self.session_mut()?.undo(undo)?;
                self.rewound(index, told);
            }
            Reply::Renamed(told) => {
                let players = self.session_mut()?.players().to_vec();
                self.config.rename(&players);
                self.effects.push(Effect::SaveRoom);
                self.rewound(index, told);
            }
            Reply::Hint => self.hint(index)?,
            Reply::Review => self.review(index)?,
            Reply::Told(lines) => self.reply(index, Update::Told { lines }),
            Reply::Export { name, contents } => {
                self.reply(index, Update::Export { name, contents })
            }
            Reply::Asked(command) => self.reply(index, Update::Command(command)),
        }
        Ok(())
    }

    /// The host's rulings hold the game, and are shown to those who watch, such as a television.
    fn rule(&mut self, index: usize, ruling: Box<Ruling>) {
        let lines = ruling.lines();
        // A terminal stops its own pace for whoever types.
        if !self.pacing.in_step && self.is_host(self.clients[index].token) {
            self.autoplay.set_held(true, self.now);
            let watchers = self.clients.iter().filter(|client| client.token.is_none());
            let (lines, mut ruling) = (lines.clone(), ruling.clone());
            ruling.offers.clear();
            let watchers: Vec<_> = watchers.map(|client| client.id).collect();
            let shown = Update::Ruled { lines, ruling };
            self.effects
                .extend((!watchers.is_empty()).then_some(Effect::Send(watchers, shown)));
        }
        self.reply(index, Update::Ruled { lines, ruling });
    }

    fn rewound(&mut self, index: usize, told: Text) {
        self.moved();
        self.retell();
        self.reply(index, Update::Told { lines: vec![told] });
    }

    /// Whether the client may enter this command or, without one, a move.
    fn check_line(&self, context: &ClientContext, command: Option<&str>) -> Granted {
        match command {
            // The game judges its own commands, and these have rules of their own.
            Some(name)
                if self.info.has_command(name)
                    || matches!(name, "hint" | "undo" | "review" | "rename") =>
            {
                Ok(())
            }
            _ if self.is_assisted() => require(context.speaker.host, "web-host-only"),
            // Correcting one's own answers gives no edge over other people.
            None | Some("fix" | "drop") => Ok(()),
            Some(_) => self.check_coaching(context),
        }
    }

    fn list_entries(&mut self, index: usize) -> Granted {
        let (session, context) = self.context_of(index)?;
        let mut entries = session.entries();
        entries.retain(|entry| context.may_correct(entry));
        self.reply(index, Update::Entries { entries });
        Ok(())
    }

    /// Shows the view of the person to whom the device was passed, with all that happened since their last move.
    fn take_over(&mut self, index: usize) -> Granted {
        let (session, context) = self.context_of(index)?;
        let seat = Some(context.pass_to.ok_or_else(|| text!("web-stale"))?);
        let own_last = session.typed().iter().rfind(|typed| typed.seat == seat);
        let unread_from = own_last.map_or(0, |typed| typed.index + 2);
        let client = &mut self.clients[index];
        (client.looking, client.unread_from) = (seat, Some(unread_from));
        self.retell();
        Ok(())
    }
}
