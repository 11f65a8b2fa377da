//! Following the room: taking in its updates, animating its moves, and telling it when they have been seen.

use std::path::Path;
use std::time::{Duration, Instant};

use super::{Handover, Message, Play};
use crate::app::room::{Phase, Request, TableFrame, Update};
use crate::app::scene::{Scene, Widget};
use crate::app::text;
use crate::front::screen::app::Goto;
use crate::front::screen::review::ReviewPage;
use crate::front::screen::widgets;
use crate::native::files;

const FRAME: Duration = Duration::from_millis(40);
const PROGRESS_FRAME: Duration = Duration::from_millis(150);

/// How many automatic moves are shown before keys get a turn.
const MOVES_AT_ONCE: usize = 50;

/// The animation of the last move.
pub struct Motion {
    /// What was on show before it. The parts that would give the result away stay as they were until it ends.
    pub before: Scene,
    /// The first position that it shows.
    pub position: usize,
    start: Instant,
    length: Duration,
}

impl Motion {
    pub fn progress(&self, now: Instant) -> f64 {
        now.saturating_duration_since(self.start)
            .div_duration_f64(self.length)
            .min(1.0)
    }
}

impl Play {
    /// Does all that is due at `now`, and says when more will be.
    pub(super) fn advance(&mut self, now: Instant) -> Option<Instant> {
        // Whoever is typing a claim must not have the game run away from them.
        let held = !self.editor.is_empty() || self.filling.is_some() || self.tools_open;
        if let Some(pace) = self.speed.change_of_pace(held) {
            self.room.request(Request::Pace { pace }, now);
        }
        self.take_updates(now);
        self.speed.running &= self.table.scene.caution.is_none();
        for _ in 0..MOVES_AT_ONCE {
            if let Some(motion) = &self.motion {
                if motion.progress(now) < 1.0 {
                    return Some(now + FRAME);
                }
                self.skip_motion(now);
            }
            if self.table.phase != Phase::Automatic {
                match self.serve_people(now) {
                    Ok(due) => return due,
                    Err(line) => self.enter(&line, now),
                }
                continue;
            }
            self.speed.hurried &= !self.is_paused();
            let hurried = self.speed.hurried;
            self.room.request(Request::Shown { hurried }, now);
            if !self.take_updates(now) {
                return self.room.host().wake_at();
            }
        }
        Some(now)
    }

    pub(super) fn skip_motion(&mut self, now: Instant) {
        if self.motion.take().is_some() {
            self.still_since = now;
        }
    }

    pub(super) fn pass_pause(&mut self, now: Instant) {
        self.speed.released = true;
        self.room.decide(|stamp| Request::Go { stamp }, now);
    }

    /// When something is next due; or, as an error, a line to enter now.
    fn serve_people(&mut self, now: Instant) -> Result<Option<Instant>, String> {
        self.speed.hurried = false;
        if self.handover.is_some() || self.table.phase != Phase::People {
            self.queued.clear();
            return Ok(self.grading.then(|| now + PROGRESS_FRAME));
        }
        match (self.queued.pop_front(), &self.table.scene.cue) {
            (Some(line), _) => Err(line),
            (None, Some(cue)) => Ok(self.timing.tick(cue, now)?),
            (None, None) => Ok(None),
        }
    }

    pub(super) fn hand_over(&mut self, handover: Handover, now: Instant) {
        self.cursor.reset();
        match handover {
            Handover::Lingering => self.handover = Some(Handover::Covered),
            Handover::Covered => self.room.request(Request::TakeOver, now),
        }
    }

    /// Takes in all that the room has sent, and says whether there was anything.
    pub(super) fn take_updates(&mut self, now: Instant) -> bool {
        let mut any = false;
        while let Some(update) = self.room.next_update(now) {
            any = true;
            match update {
                Update::State(frame) => self.follow(frame.table.unwrap_or_default(), now),
                Update::Told { lines } | Update::Ruled { lines, .. } => self.show_reply(lines),
                Update::Warned { lines } => self.tell(lines),
                Update::Refused { reason } => self.refuse(reason),
                Update::Hint { stamp, hint } if stamp == self.table.stamp => {
                    self.advice.receive(hint, &mut self.hand)
                }
                Update::Review(graded) if std::mem::take(&mut self.grading) => {
                    let (game, worker) = (self.room.session().copy(), self.room.worker());
                    let page = ReviewPage::new(game, graded.review, self.style, worker);
                    self.goto = Some(Goto::Open(Box::new(page)));
                }
                Update::Export { name, contents } => {
                    match files::write_new(Path::new(&name), &contents.render(self.style.lang)) {
                        Ok(()) => self.tell(vec![text!("common-written", file = name)]),
                        Err(problem) => self.refuse(problem.0),
                    }
                }
                Update::Command(command) => self.goto = self.command(command),
                _ => {}
            }
        }
        any
    }

    fn follow(&mut self, mut table: TableFrame, now: Instant) {
        if table.retold {
            self.story.clear();
            // A line typed ahead was meant for a position that will not come now.
            self.queued.clear();
            (self.unread_from, self.speed.running) = (table.unread_from, false);
        }
        for news in table.news.drain(..) {
            // The moves of one line are shown as one.
            let position = if table.retold {
                news.position
            } else {
                table.position
            };
            let sentences = news.sentences.into_iter();
            self.story
                .extend(sentences.map(|sentence| (position, sentence)));
        }
        if let Some(failure) = &table.failure {
            self.message = Some(Message::Refused(failure.clone()));
        }
        let before = std::mem::replace(&mut self.table, table);
        if let Some(exercise) = &self.table.exercise
            && before.exercise.is_none()
        {
            self.tell(vec![exercise.opening.clone()]);
        }
        if let (None, Some(result)) = (before.daily_result(), self.table.daily_result()) {
            let told = vec![result.skill.clone(), result.standing.clone()];
            let position = self.table.position;
            (self.story).extend(told.iter().map(|text| (position, text.clone())));
            self.tell(told);
        }
        if self.table.retold {
            self.position_changed(now);
        } else if self.table.position != before.position {
            // What follows a person's move, or a pause, is news to them.
            if std::mem::take(&mut self.entered) || before.scene.pause.is_some() {
                self.unread_from = before.position + 1;
                self.timing.begin();
            }
            self.position_changed(now);
            self.animate(before.scene, now);
        }
    }

    fn animate(&mut self, before: Scene, now: Instant) {
        let fresh = self.table.scene.panels.iter().filter(|panel| panel.fresh);
        let longest = fresh
            .map(|panel| widgets::animation_ms(&panel.widget))
            .max();
        let length = self.speed.animation(longest.unwrap_or(0));
        // What happened on a real table has been seen already, and nothing may delay a timed signal.
        if length > FRAME && !self.is_assisting() && !self.room.session().info().is_timed() {
            self.motion = Some(Motion {
                before,
                position: self.table.position,
                start: now,
                length,
            });
        }
    }

    fn position_changed(&mut self, now: Instant) {
        self.still_since = now;
        (self.speed.released, self.tools_open, self.grading) = (false, false, false);
        (self.motion, self.filling, self.entries) = (None, None, None);
        self.handover = self.table.pass_to.is_some().then(|| {
            self.editor = Default::default();
            self.table
                .seat
                .map_or(Handover::Covered, |_| Handover::Lingering)
        });
        if self.is_over() {
            self.unread_from = self.table.position;
        }
        self.timing.clear();
        self.cursor.unsettle();
        let holdable = self
            .table
            .scene
            .panels
            .iter()
            .find_map(|panel| match &panel.widget {
                Widget::Dice(dice) if dice.hold.is_some() => Some(&dice.dice),
                _ => None,
            });
        let dice = holdable.into_iter().flatten().enumerate();
        self.hand.held = dice
            .filter(|(_, die)| die.held)
            .map(|(place, _)| place)
            .collect();
        if self.is_assisting() && self.table.phase == Phase::People {
            self.advice.outdate(&mut self.hand);
        } else {
            self.advice.close(&mut self.hand);
        }
        if self.table.advise {
            self.ask_for_advice(now);
        }
    }
}
