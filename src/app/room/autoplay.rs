//! Makes the moves that are nobody's to enter, slowly enough for people to follow.

use std::time::Duration;

use super::{Effect, Job, JobId, Pace, Room, Task};
use crate::app::scene::{Pause, Scene};
use crate::app::session::Next;
use crate::app::{Problem, Session, Text, Viewer, text};
use crate::engine::record::Event;
use crate::engine::{By, Seat, Turn};

/// After so many moves without a wait, the host gets its turn.
const MOVES_AT_A_GO: usize = 200;

/// A page checks its link every few seconds. One that has not for so long is asleep, or out of reach.
const HOST_SILENCE: Duration = Duration::from_secs(12);

/// How a room's clients follow its game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pacing {
    /// How long a position stays in view before the computer changes it.
    pub beat: Duration,
    /// The one client is sent every position, and says when it has shown each.
    pub in_step: bool,
    /// Whether computers left to themselves wait at each move, like a game that plays itself.
    pub steps_computers: bool,
}

impl Pacing {
    pub const PAGE: Pacing = Pacing {
        beat: Duration::from_millis(800),
        in_step: false,
        steps_computers: false,
    };

    /// What `viewer` sees, with the pause that this pacing adds.
    pub(super) fn scene(self, session: &Session, viewer: Viewer) -> Scene {
        let mut scene = session.scene(viewer);
        if self.steps_computers
            && session.computer_to_move().is_some()
            && session.humans().is_empty()
        {
            scene.pause.get_or_insert_with(|| Pause {
                label: text!("table-next-move"),
                pace_ms: self.beat.as_millis() as u32,
            });
        }
        scene
    }

    fn wait(self, session: &Session) -> Wait {
        let (table, scene) = (
            session.table(),
            self.scene(session, session.shared_viewer()),
        );
        if let Some(pause) = scene.pause {
            let usual = Duration::from_millis(pause.pace_ms.into());
            return Wait::Pause(scene.caution.is_none().then_some(usual));
        }
        let worth_a_look = match table.turn() {
            Turn::Seats(seats) => seats.len() == 1 && session.position() > 0,
            // A client in step takes its own time over what chance has just done.
            Turn::Chance(_) if !self.in_step => {
                let by_chance =
                    |event: &Event| matches!(event, Event::Move(last) if last.by == By::Chance);
                scene.panels.iter().any(|panel| panel.fresh)
                    && table.events().last().is_some_and(by_chance)
            }
            _ => false,
        };
        Wait::Beat(if worth_a_look {
            self.beat
        } else {
            Duration::ZERO
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wait {
    Beat(Duration),
    /// For the host, or for about this long when the game runs by itself and going on costs nothing.
    Pause(Option<Duration>),
}

/// A computer's decision, on its way.
struct Thinking {
    job: JobId,
    seat: Seat,
    stamp: usize,
    decided: Option<Result<String, Problem>>,
}

#[derive(Default)]
pub(super) struct Autoplay {
    pub pace: Pace,
    /// Whether the pace waits for a host who is busy.
    pub held: bool,
    /// Why the game cannot go on.
    pub failure: Option<Text>,
    /// When the next move is due, unless it waits for a person or a job.
    pub due: Option<Duration>,
    /// When the position was first on show.
    since: Option<Duration>,
    /// Whether the host has ended the pause, or the beat.
    released: bool,
    hurried: bool,
    wait: Option<Wait>,
    thinking: Option<Thinking>,
}

impl Autoplay {
    pub fn moved(&mut self, now: Duration, pacing: Pacing) {
        *self = Autoplay {
            pace: self.pace,
            held: self.held,
            since: (!pacing.in_step).then_some(now),
            thinking: self.thinking.take(),
            ..Autoplay::default()
        };
    }

    /// After a hold, the whole wait begins again.
    pub fn set_held(&mut self, held: bool, now: Duration) {
        self.held = held;
        self.since = self.since.map(|_| now);
    }

    pub fn shown(&mut self, now: Duration, hurried: bool) {
        self.since.get_or_insert(now);
        self.hurried |= hurried;
    }

    /// Keeps the result of `job` if it is the decision that is awaited.
    pub fn hold(&mut self, job: JobId, decided: Result<String, Problem>) {
        if let Some(thinking) = self.thinking.as_mut().filter(|known| known.job == job) {
            thinking.decided = Some(decided);
        }
    }

    /// Ends the pause, if there is one that has not been ended yet.
    pub fn release(&mut self, session: &Session, pacing: Pacing) -> bool {
        let paused = !self.released
            && self.failure.is_none()
            && session.next() == Next::Automatic
            && matches!(self.wait(session, pacing), Wait::Pause(_));
        self.released |= paused;
        paused
    }

    fn wait(&mut self, session: &Session, pacing: Pacing) -> Wait {
        *self.wait.get_or_insert_with(|| pacing.wait(session))
    }

    /// When the wait ends, if it ends by itself.
    fn end_of_wait(&mut self, session: &Session, pacing: Pacing) -> Option<Duration> {
        let (since, speed) = (self.since?, self.pace.speed());
        let wait = match self.wait(session, pacing) {
            Wait::Pause(_) if self.released => Duration::ZERO,
            Wait::Pause(_) if self.held => return None,
            Wait::Pause(usual) => usual?.div_f64(speed?),
            Wait::Beat(_) if self.hurried => Duration::ZERO,
            Wait::Beat(usual) => usual.div_f64(speed.unwrap_or(1.0).max(1.0)),
        };
        Some(since + wait)
    }
}

impl Room {
    /// Makes the moves that are due.
    pub(super) fn advance(&mut self) {
        self.autoplay.due = None;
        if self.autoplay.pace != Pace::Manual && !self.is_host_in_reach() {
            self.autoplay.pace = Pace::Manual;
            self.publish_now();
        }
        for _ in 0..MOVES_AT_A_GO {
            match self.move_if_due() {
                Some(Ok(())) => self.moved(),
                Some(Err(Problem(reason))) => {
                    self.autoplay.failure = Some(reason);
                    self.publish_now();
                }
                None => return,
            }
        }
        self.autoplay.due = Some(self.now);
    }

    /// Nobody else could stop a game that runs by itself.
    fn is_host_in_reach(&self) -> bool {
        let mut hosts = self
            .clients
            .iter()
            .filter(|client| self.is_host(client.token));
        hosts.any(|host| {
            host.pinged
                .is_none_or(|time| self.now < time + HOST_SILENCE)
        })
    }

    fn move_if_due(&mut self) -> Option<Result<(), Problem>> {
        let may_move = !self.clients.is_empty()
            && !self.is_sitting()
            && self.autoplay.failure.is_none()
            && self.session.as_ref()?.next() == Next::Automatic;
        self.follow_computer(may_move);
        let (session, autoplay) = (self.session.as_mut()?, &mut self.autoplay);
        if !may_move {
            return None;
        }
        let due = autoplay.end_of_wait(session, self.pacing)?;
        if due > self.now {
            autoplay.due = Some(due);
            return None;
        }
        if autoplay.thinking.is_none() {
            return Some(session.play_automatic());
        }
        let done = autoplay.thinking.take_if(|known| known.decided.is_some())?;
        Some(
            done.decided?
                .and_then(|text| session.play_for(done.seat, &text)),
        )
    }

    /// Has the computer think about the position as it is now, and about no other.
    fn follow_computer(&mut self, may_move: bool) {
        let Some(session) = &self.session else { return };
        let computer = session.computer_to_move().filter(|_| may_move);
        let wanted = computer.map(|(seat, _)| (seat, session.stamp(Some(seat))));
        let thinking = self.autoplay.thinking.as_ref();
        if thinking.map(|known| (known.seat, known.stamp)) == wanted {
            return;
        }
        let job = computer.map(|(seat, role)| Job {
            table: session.table().after(session.position()),
            task: Task::Decide { seat, role },
        });
        self.stop_thinking();
        self.autoplay.thinking = job.zip(wanted).map(|(job, (seat, stamp))| Thinking {
            job: self.start_job(job),
            seat,
            stamp,
            decided: None,
        });
    }

    pub(super) fn stop_thinking(&mut self) {
        let unfinished = self.autoplay.thinking.take();
        let unfinished = unfinished.filter(|thinking| thinking.decided.is_none());
        self.effects
            .extend(unfinished.map(|thinking| Effect::Cancel(thinking.job)));
    }
}
