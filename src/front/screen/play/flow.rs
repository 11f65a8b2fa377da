//! Moving a game along: automatic moves, their animation, and whose view is on show.

use std::time::{Duration, Instant};

use super::{Handover, Message, Play};
use crate::app::scene::{Pause, Scene, Widget};
use crate::app::session::Next;
use crate::app::{Problem, Viewer, text};
use crate::engine::{Budget, Turn};
use crate::front::screen::job::Job;
use crate::front::screen::widgets;

const FRAME: Duration = Duration::from_millis(40);

/// A computer that answers at once is hard to follow.
const HESITATION_MS: u64 = 450;

/// How many automatic moves are made before keys get a turn.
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

enum Step {
    Made,
    /// Until this moment; without one, until a key or a job wakes the screen.
    Wait(Option<Instant>),
}

impl Play {
    /// Does all that is due at `now`, and says when more will be.
    pub(super) fn advance(&mut self, now: Instant) -> Option<Instant> {
        self.still_since.get_or_insert(now);
        self.advice.collect(&mut self.hand);
        for _ in 0..MOVES_AT_ONCE {
            if let Some(motion) = &self.motion {
                if motion.progress(now) < 1.0 {
                    return Some(now + FRAME);
                }
                self.skip_motion(now);
            }
            let step = match self.next {
                Next::Automatic if self.failure.is_none() => self.move_automatically(now),
                _ => self.wait_for_people(now),
            };
            if let Step::Wait(until) = step {
                return until;
            }
        }
        Some(now)
    }

    pub(super) fn skip_motion(&mut self, now: Instant) {
        if self.motion.take().is_some() {
            self.still_since = Some(now);
        }
    }

    fn move_automatically(&mut self, now: Instant) -> Step {
        let since = self.still_since.unwrap_or(now);
        if let Some(pause) = self.scene.pause.as_ref().filter(|_| !self.pace.released) {
            self.pace.hurried = false;
            let due = since + self.pace.pause(pause.pace_ms);
            // Whoever is typing a claim must not have the game run away from them.
            let running = self.pace.running
                && self.editor.is_empty()
                && self.filling.is_none()
                && !self.tools_open;
            if !running || now < due {
                return Step::Wait(running.then_some(due));
            }
            self.pass_pause();
        }
        let first = self.session.position() + 1;
        let made = if self.thinking.is_some() {
            let due = since
                + self
                    .pace
                    .flourish(if self.pace.released { 0 } else { HESITATION_MS });
            if now < due {
                return Step::Wait(Some(due));
            }
            match Job::finish(&mut self.thinking) {
                Some(decided) => self.session.commit(decided),
                None => return Step::Wait(None),
            }
        } else if let Some(thought) = self.session.thought() {
            self.thinking = Some(Job::start(Budget::for_move(), &self.worker, |budget| {
                thought.run(budget)
            }));
            return Step::Made;
        } else {
            self.session.step()
        };
        match made {
            Ok(()) => self.moved(first, now),
            Err(problem) => self.fail(problem),
        }
        Step::Made
    }

    pub(super) fn pass_pause(&mut self) {
        self.pace.released = true;
        self.unread_from = self.session.position() + 1;
        self.timing.begin();
    }

    fn fail(&mut self, problem: Problem) {
        self.message = Some(Message::Refused(problem.0.clone()));
        self.failure = Some(problem);
    }

    fn wait_for_people(&mut self, now: Instant) -> Step {
        self.pace.hurried = false;
        if !std::mem::replace(&mut self.arrived, true) {
            self.face_the_asked();
        }
        if self.handover.is_some() || !matches!(self.next, Next::People(_)) {
            self.queued.clear();
            return Step::Wait(None);
        }
        if let Some(line) = self.queued.pop_front() {
            self.enter(&line, now);
            return Step::Made;
        }
        let Some(cue) = &self.scene.cue else {
            return Step::Wait(None);
        };
        match self.timing.tick(cue, now) {
            Ok(due) => Step::Wait(due),
            Err(line) => {
                self.enter(line, now);
                Step::Made
            }
        }
    }

    /// Turns the screen to whoever is asked, behind a cover if others must look away.
    fn face_the_asked(&mut self) {
        let viewer = match &self.next {
            Next::People(asked) => {
                let present = asked.iter().find(|asked| asked.seat == self.viewer.seat);
                self.session
                    .viewer_at(present.or(asked.first()).and_then(|asked| asked.seat))
            }
            Next::Over(_) => self.session.shared_viewer(),
            _ => self.viewer,
        };
        if viewer != self.viewer && viewer.seat.is_some() && self.session.needs_cover() {
            let someone_looks = self.viewer.seat.is_some();
            self.handover = Some(if someone_looks {
                Handover::Lingering(viewer)
            } else {
                Handover::Covered(viewer)
            });
            self.editor = Default::default();
            return;
        }
        if viewer != self.viewer {
            self.look_as(viewer);
        }
        if self.is_assisting() && matches!(self.next, Next::People(_)) {
            self.ask_for_advice();
        } else {
            self.advice.close(&mut self.hand);
        }
    }

    pub(super) fn hand_over(&mut self, handover: Handover) {
        self.cursor.reset();
        self.advice.close(&mut self.hand);
        match handover {
            Handover::Lingering(viewer) => self.handover = Some(Handover::Covered(viewer)),
            Handover::Covered(viewer) => {
                let moves = self.session.table().authors();
                let own_last = moves
                    .iter()
                    .rposition(|played| played.typed && played.seat == viewer.seat);
                self.unread_from = own_last.map_or(0, |index| index + 2);
                self.handover = None;
                self.look_as(viewer);
            }
        }
    }

    pub(super) fn look_as(&mut self, viewer: Viewer) {
        self.viewer = viewer;
        self.story.clear();
        let mut position = 0;
        self.session.table().walk(&mut |shown| {
            self.story
                .extend(shown.news(viewer).into_iter().map(|news| (position, news)));
            position += 1;
        });
        self.show_scene();
    }

    fn show_scene(&mut self) -> Scene {
        let mut scene = self.session.scene(self.viewer);
        // Computers left to themselves are watched like any game that plays itself.
        if self.session.humans().is_empty() && matches!(self.session.table().turn(), Turn::Seats(_))
        {
            scene.pause.get_or_insert_with(|| Pause {
                label: text!("screen-next-move"),
                pace_ms: HESITATION_MS as u32,
            });
        }
        let holdable = scene.panels.iter().find_map(|panel| match &panel.widget {
            Widget::Dice(dice) if dice.hold.is_some() => Some(&dice.dice),
            _ => None,
        });
        let kept = holdable
            .into_iter()
            .flatten()
            .enumerate()
            .filter(|(_, die)| die.held);
        self.hand.held = kept.map(|(place, _)| place).collect();
        std::mem::replace(&mut self.scene, scene)
    }

    /// Takes in the moves that led to the positions from `first` on.
    pub(super) fn moved(&mut self, first: usize, now: Instant) {
        let position = self.session.position();
        self.story.extend(
            self.session
                .news_from(first, self.viewer)
                .into_iter()
                .map(|news| (position, news)),
        );
        self.position_changed(now);
        let before = self.show_scene();
        let fresh = self.scene.panels.iter().filter(|panel| panel.fresh);
        let length = self.pace.flourish(
            fresh
                .map(|panel| widgets::animation_ms(&panel.widget))
                .max()
                .unwrap_or(0),
        );
        // What happened on a real table has been seen already, and nothing may delay a timed signal.
        if length > FRAME && !self.is_assisting() && !self.session.info().is_timed() {
            self.motion = Some(Motion {
                before,
                position,
                start: now,
                length,
            });
        }
    }

    /// Starts afresh after moves were taken back or changed.
    pub(super) fn rewound(&mut self, now: Instant) {
        self.position_changed(now);
        // A line typed ahead was meant for a position that will not come now.
        self.queued.clear();
        self.unread_from = self.session.position();
        (self.failure, self.entries, self.pace.running) = (None, None, false);
        self.look_as(self.viewer);
    }

    fn position_changed(&mut self, now: Instant) {
        self.next = self.session.next();
        self.still_since = Some(now);
        (self.arrived, self.pace.released, self.tools_open) = (false, false, false);
        (self.thinking, self.motion, self.handover, self.filling) = (None, None, None, None);
        if self.is_over() {
            self.unread_from = self.session.position();
        }
        self.timing.clear();
        self.cursor.unsettle();
        if self.is_assisting() {
            self.advice.outdate(&mut self.hand);
        } else {
            self.advice.close(&mut self.hand);
        }
        let notices = self.session.take_notices();
        self.tell(notices);
    }
}
