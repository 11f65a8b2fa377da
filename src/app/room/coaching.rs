//! Hints during a game, and its review afterwards.

use super::context::require;
use super::requests::Granted;
use super::{Effect, Finished, Job, JobId, Room, Task, Update};
use crate::app::{Problem, Viewer};

/// The hint or the review for which a client waits.
pub(super) struct Awaited {
    job: JobId,
    /// That of the position on which it was asked for.
    stamp: String,
}

impl Room {
    pub(super) fn hint(&mut self, index: usize) -> Granted {
        let (session, context) = self.context_of(index)?;
        self.check_hint(&session.next(), &context)?;
        let (table, seat) = (
            session.table().after(session.position()),
            context.viewer.seat,
        );
        let (task, stamp) = (Task::Hint { seat }, self.stamp(session, seat));
        self.start_job_for(index, Job { table, task }, stamp);
        Ok(())
    }

    pub(super) fn review(&mut self, index: usize) -> Granted {
        let (session, context) = self.context_of(index)?;
        self.check_review(session, &session.next(), &context)?;
        let task = Task::Review {
            seats: context.seats,
            viewer: context.viewer,
        };
        let (table, stamp) = (session.table().copy(), self.stamp(session, None));
        self.start_job_for(index, Job { table, task }, stamp);
        Ok(())
    }

    /// A client has one job at a time: the answer to this one stands for the last one's.
    pub(super) fn start_job_for(&mut self, index: usize, job: Job, stamp: String) {
        self.cancel_job_of(index);
        let job = self.start_job(job);
        self.clients[index].job = Some(Awaited { job, stamp });
    }

    pub(super) fn cancel_job_of(&mut self, index: usize) {
        let awaited = self.clients[index].job.take();
        self.effects
            .extend(awaited.map(|awaited| Effect::Cancel(awaited.job)));
    }

    pub(super) fn finish_job(&mut self, job: JobId, result: Result<Finished, Problem>) {
        let mut clients = self.clients.iter_mut().enumerate();
        let awaited = clients.find_map(|(index, client)| {
            Some((index, client.job.take_if(|known| known.job == job)?.stamp))
        });
        match (result, awaited) {
            (finished, _) if self.daily.job == Some(job) => self.note_daily_result(finished),
            (Ok(Finished::Hint(hint)), Some((index, stamp))) => {
                self.note_hint(index, &stamp);
                self.reply(index, Update::Hint { stamp, hint });
            }
            (Ok(Finished::Review(graded)), Some((index, _))) => {
                self.reply(index, Update::Review(graded))
            }
            (Ok(Finished::Graded { graded, gave_up }), Some((index, _))) => {
                self.judge(index, *graded, gave_up)
            }
            (Err(Problem(reason)), Some((index, _))) => {
                self.reply(index, Update::Refused { reason })
            }
            (Ok(Finished::Decided(text)), _) => self.autoplay.hold(job, Ok(text)),
            (Err(problem), None) => self.autoplay.hold(job, Err(problem)),
            (Ok(_), _) => {}
        }
    }

    /// A hint counts as taken once it arrives in time to be of use.
    fn note_hint(&mut self, index: usize, stamp: &str) {
        let current = self.current_context(index, stamp).ok();
        let seat = current.and_then(|(_, context)| context.viewer.seat);
        if let (Some(seat), false, Some(session)) = (seat, self.is_assisted(), &mut self.session) {
            session.note_hint(seat);
            self.effects.push(Effect::Append(session.take_lines()));
        }
    }

    pub(super) fn recall(&mut self, index: usize, position: usize) -> Granted {
        let (session, context) = self.context_of(index)?;
        require(session.table().outcome().is_some(), "web-not-over")?;
        let table = session.table().after(position);
        let mover = session.table().typed_move(position);
        let seat = mover
            .and_then(|typed| typed.seat)
            .filter(|seat| context.seats.contains(seat))
            .or(context.viewer.seat)
            .filter(|seat| seat.0 < table.players().len());
        let mut scene = table.scene(Viewer {
            seat,
            ..context.viewer
        });
        (scene.prompt, scene.cue, scene.pause, scene.tools) = (None, None, None, Vec::new());
        let scene = Box::new(scene);
        self.reply(index, Update::Recall { position, scene });
        Ok(())
    }
}
