//! A room that holds a sitting. Its game never moves: a line is graded in place of being played.

use serde::Serialize;

use super::context::require;
use super::frame::{Abilities, News};
use super::requests::Granted;
use super::{Effect, Graded, Job, Pacing, Phase, Request, Room, TableFrame, Task, Token, Update};
use crate::app::practice::{Answer, Sitting};
use crate::app::scene::Stat;
use crate::app::session::Reply;
use crate::app::{Problem, Text, text};
use crate::engine::By;

/// What a frame says of the sitting.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExerciseFrame {
    /// Which position this is, from 1, and of how many.
    pub number: usize,
    pub count: usize,
    /// Whether it is a decision from a review, which can be tried any number of times.
    pub retry: bool,
    /// What the sitting is made of.
    pub opening: Text,
    /// What `again` does, if anything follows the verdict.
    pub sequel: Option<Text>,
    /// With the verdict: the lines that play the move that was graded, and the best one.
    pub played: Option<String>,
    pub best: Option<String>,
}

impl Room {
    /// A room in which `host` decides each position of the sitting. Nothing of it is saved.
    pub fn for_sitting(mut sitting: Sitting, pacing: Pacing, host: Token) -> Room {
        let first = sitting.take_first().expect("a sitting has one room");
        let mut room = Room::without_entry(&first, host, pacing);
        room.notices.append(&mut sitting.notices);
        room.sitting = Some(sitting);
        room.seat_session(first);
        room
    }

    pub fn is_sitting(&self) -> bool {
        self.sitting.is_some()
    }

    /// Leaves the host the one seat that decides, and so no other's secrets.
    pub(super) fn seat_learner(&mut self) {
        let Some(sitting) = &self.sitting else { return };
        for (seat, place) in self.config.places.iter_mut().enumerate() {
            place.holder = (seat == sitting.seat().0).then_some(self.config.host);
        }
    }

    pub(super) fn grant_in_sitting(&mut self, index: usize, request: Request) -> Granted {
        require(self.is_host(self.clients[index].token), "web-host-only")?;
        match request {
            Request::Line { line, stamp } => self.take_line(index, &line, &stamp),
            Request::Hint => self.grade(index, None),
            Request::Again { stamp } => {
                self.current_context(index, &stamp)?;
                let sitting = self.sitting.as_mut();
                let answered = |sitting: &&mut Sitting| {
                    sitting.verdict().is_some() && sitting.sequel().is_some()
                };
                let sitting = sitting.filter(answered).ok_or_else(|| text!("web-stale"))?;
                self.config.games += 1;
                match sitting.advance() {
                    Some(session) => self.seat_session(session),
                    None => self.retell(),
                }
                Ok(())
            }
            _ => Err(Problem(text!("practice-not-here"))),
        }
    }

    fn take_line(&mut self, index: usize, line: &str, stamp: &str) -> Granted {
        let (session, context) = self.current_context(index, stamp)?;
        let (speaker, viewer) = (context.speaker, context.viewer);
        // Whatever the line does, it does to a copy.
        let mut copy = session.copy();
        match copy.enter(speaker, viewer, line)? {
            Reply::Moved => {
                let (position, table) = (session.position(), copy.table());
                let by = table.typed_move(position).map(|typed| typed.by);
                let is_one = copy.position() == position + 1 && by == viewer.seat.map(By::Seat);
                require(is_one, "practice-one-move")?;
                self.grade(index, Some(table.written(position)))?;
            }
            Reply::Hint => self.grade(index, None)?,
            Reply::Asked(command) => self.reply(index, Update::Command(command)),
            Reply::Told(lines) => self.reply(index, Update::Told { lines }),
            _ => return Err(Problem(text!("practice-not-here"))),
        }
        Ok(())
    }

    /// Has `mv` graded. Without one the person gives up, and the game's own move shows the answer.
    fn grade(&mut self, index: usize, mv: Option<String>) -> Granted {
        let (session, _) = self.context_of(index)?;
        let sitting = self.sitting.as_ref();
        let sitting = sitting.filter(|sitting| sitting.verdict().is_none());
        let sitting = sitting.ok_or_else(|| text!("practice-answered"))?;
        let task = Task::Grade {
            seat: sitting.seat(),
            gave_up: mv.is_none(),
            line: mv.unwrap_or_else(|| sitting.played_then().to_owned()),
        };
        let table = session.table().after(session.position());
        self.start_job_for(index, Job { table, task }, String::new());
        Ok(())
    }

    pub(super) fn judge(&mut self, index: usize, graded: Graded, gave_up: bool) {
        let sitting = self.sitting.as_mut();
        let Some(sitting) = sitting.filter(|sitting| sitting.verdict().is_none()) else {
            return;
        };
        let (answer, attempt) = sitting.answer(graded, gave_up);
        self.effects.extend(attempt.map(Effect::Practised));
        self.config.games += 1;
        match answer {
            Answer::TryAgain(why) => {
                self.reply(index, Update::Told { lines: vec![why] });
                self.publish_now();
            }
            Answer::Final => self.retell(),
        }
    }

    /// Turns the frame of the stopped game into that of the exercise.
    pub(super) fn with_exercise(&self, mut frame: TableFrame) -> TableFrame {
        let Some(sitting) = &self.sitting else {
            return frame;
        };
        let (number, count, verdict) = (sitting.number(), sitting.count, sitting.verdict());
        let place = Stat {
            label: text!("practice-position"),
            value: format!("{number}/{count}").into(),
        };
        let scene = &mut frame.scene;
        scene.status.splice(..0, (count > 1).then_some(place));
        scene.tools.clear();
        (frame.thinking, frame.can) = (None, Abilities::default());
        frame.can.hint = frame.asked && verdict.is_none();
        match sitting.tries {
            0 if number == 1 => frame.goal.insert(0, sitting.opening.clone()),
            0 => {}
            _ => frame.goal.clear(),
        }
        if let Some((ending, _)) = verdict {
            let sentences = std::iter::once(&ending.headline).chain(&ending.detail);
            frame.unread_from = frame.position + 1;
            frame.news.push(News {
                position: frame.unread_from,
                sentences: sentences.cloned().map(Text::typed_only).collect(),
            });
            (frame.phase, frame.asked) = (Phase::Over, false);
            (scene.prompt, scene.ending) = (None, Some(ending.clone()));
        }
        frame.exercise = Some(ExerciseFrame {
            number,
            count,
            retry: sitting.is_retry(),
            opening: sitting.opening.clone(),
            sequel: sitting.sequel(),
            played: verdict.map(|(_, graded)| graded.play.clone()),
            best: verdict.map(|(_, graded)| graded.best.clone()),
        });
        frame
    }
}
