//! What devices ask of a room, and who may ask it.

use super::{Room, Stance, Waiting};
use crate::app::coach::Decision;
use crate::app::session::{Command, Next, Reply, check_name};
use crate::app::{Info, Problem, Session, Viewer, text};
use crate::engine::{Budget, Mode, Role, Seat};
use crate::front::web::charter::{Place, Token};
use crate::front::web::protocol::{Graded, Request, Update};

type Granted = Result<(), Problem>;

impl Room {
    /// Carries out a request of the device at `index`, or changes nothing and says why.
    pub(super) fn grant(&mut self, index: usize, request: Request) -> Granted {
        let for_the_host = matches!(
            request,
            Request::Go { .. }
                | Request::Pace { .. }
                | Request::Start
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

    fn stance_of(&self, index: usize) -> Result<(&Session, Stance), Problem> {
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

    fn session_mut(&mut self) -> Result<&mut Session, Problem> {
        self.session
            .as_mut()
            .ok_or_else(|| Problem(text!("web-not-begun")))
    }

    fn enter_line(&mut self, index: usize, line: &str, stamp: &str) -> Granted {
        let (session, stance) = self.current_stance(index, stamp)?;
        let command = command_in(line);
        let may_command = self.devices[index].token.is_some() && self.allows_coaching();
        if command
            .as_ref()
            .is_some_and(|word| !may_command && !is_fair_command(self.info, word))
        {
            return Err(Problem(text!("web-no-coaching")));
        }
        let speaker = match command {
            Some(word) if word == "undo" => stance.undoer(session),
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

    fn reply(&mut self, index: usize, update: &Update) -> Granted {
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

    pub(super) fn may_hint(&self, stance: &Stance) -> bool {
        let at_table = stance.speaker.seat.is_some()
            || (stance.speaker.host && self.charter.mode == Mode::Assist);
        self.info.decisions && at_table && self.allows_coaching()
    }

    fn hint(&mut self, index: usize) -> Granted {
        let (session, stance) = self.stance_of(index)?;
        if !self.may_hint(&stance) {
            return Err(Problem(text!("web-no-coaching")));
        }
        let stamp = self.stamp(session, stance.speaker.seat);
        let find = self.session_mut()?.hint(stance.viewer.seat);
        self.devices[index].start_job(&self.jobs, Budget::for_move(), |budget| Update::Hint {
            stamp,
            hint: find(budget),
        })
    }

    fn review(&mut self, index: usize) -> Granted {
        let (session, stance) = self.stance_of(index)?;
        if session.table().outcome().is_none() {
            return Err(Problem(text!("web-not-over")));
        }
        let (grade, players, viewer) = (
            session.review(stance.seats),
            session.players().to_vec(),
            stance.viewer,
        );
        self.devices[index].start_job(&self.jobs, Budget::unlimited(), move |budget| {
            let (review, cast) = (grade(budget), viewer.cast(&players));
            let graded = |decision: &Decision| Graded {
                position: decision.position,
                name: cast.label(decision.seat),
                said: decision.said.clone(),
                grade: decision.grade,
                verdict: decision.verdict(),
                why: decision.why.clone(),
            };
            Update::Review {
                summary: review.summary(&cast),
                decisions: review.decisions.iter().map(graded).collect(),
            }
        })
    }

    fn recall(&mut self, index: usize, position: usize) -> Granted {
        let (session, stance) = self.stance_of(index)?;
        if session.table().outcome().is_none() {
            return Err(Problem(text!("web-not-over")));
        }
        let table = session.table().after(position);
        let mover = session
            .table()
            .authors()
            .get(position)
            .and_then(|played| played.seat);
        let seat = mover
            .filter(|seat| stance.seats.contains(seat))
            .or(stance.viewer.seat);
        let seat = seat.filter(|seat: &Seat| seat.0 < table.players().len());
        let mut scene = table.scene(Viewer {
            seat,
            ..stance.viewer
        });
        (scene.prompt, scene.cue, scene.pause, scene.tools) = (None, None, None, Vec::new());
        self.reply(index, &Update::Recall { position, scene })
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

    fn join(&mut self, index: usize, name: &str) -> Granted {
        let held = self.devices[index].token;
        if !self.seats_of(held).is_empty() {
            return Err(Problem(text!("web-already-seated")));
        }
        let (name, token) = (check_name(name)?, held.map_or_else(Token::new, Ok)?);
        let seat = self.seat_for(&name)?;
        self.charter.places[seat].holder = Some(token);
        self.devices[index].token = Some(token);
        self.devices[index].heard = None;
        self.save();
        self.devices[index].tell(&Update::Seated { token });
        self.publish_soon();
        if self.session.is_none() && !self.charter.places.iter().any(Place::is_free) {
            self.begin()?;
        }
        Ok(())
    }

    /// Finds or adds the place of a person who has just come.
    fn seat_for(&mut self, name: &str) -> Result<usize, Problem> {
        let (places, folded) = (&mut self.charter.places, name.to_lowercase());
        let namesake = places.iter().position(|place| {
            place
                .player
                .name
                .as_ref()
                .is_some_and(|known| known.to_lowercase() == folded)
        });
        match (namesake, &mut self.session) {
            // The host wrote their name down before they came.
            (Some(seat), _) if places[seat].is_free() => Ok(seat),
            (Some(_), _) => Err(Problem(text!("web-name-taken", name = name))),
            (None, Some(session)) => {
                let seat = session.welcome(name)?;
                self.charter.follow(session.players());
                Ok(seat.0)
            }
            (None, None) => {
                let seat = places
                    .iter()
                    .position(Place::is_free)
                    .ok_or_else(|| text!("table-no-latecomers"))?;
                places[seat].player.name = Some(name.to_owned());
                Ok(seat)
            }
        }
    }

    /// Gives the free seats to the computer, and begins.
    fn start(&mut self) -> Granted {
        if self.session.is_some() {
            return Err(Problem(text!("web-stale")));
        }
        let waiting = self.charter.places.clone();
        for place in self
            .charter
            .places
            .iter_mut()
            .filter(|place| place.is_free())
        {
            place.player = Role::Casual.into();
        }
        self.begin().inspect_err(|_| self.charter.places = waiting)
    }
}

/// The first word of a command, or `None` for a move.
fn command_in(line: &str) -> Option<String> {
    let command = line
        .trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .strip_prefix(':')?;
    Some(
        command
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .to_lowercase(),
    )
}

/// Whether a command gives no edge over other people: the game's own, and the correcting of one's answers.
fn is_fair_command(info: &Info, word: &str) -> bool {
    ["fix", "drop"].contains(&word)
        || info
            .commands
            .iter()
            .any(|&(english, italian)| word == english || word == italian)
}
