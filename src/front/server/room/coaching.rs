//! Hints during a game, and its review afterwards.

use super::Room;
use super::requests::Granted;
use super::stance::Stance;
use crate::app::coach::Decision;
use crate::app::{Problem, Session, Viewer, text};
use crate::engine::{Budget, Seat};
use crate::front::server::protocol::{Graded, Update};

impl Room {
    pub(super) fn may_hint(&self, stance: &Stance) -> bool {
        let at_table = stance.speaker.seat.is_some() || (stance.speaker.host && self.is_assisted());
        self.info.decisions && at_table && self.allows_coaching()
    }

    pub(super) fn hint(&mut self, index: usize) -> Granted {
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

    pub(super) fn review(&mut self, index: usize) -> Granted {
        let (session, stance) = self.final_stance(index)?;
        let (grade, players, viewer) = (
            session.review(stance.seats),
            session.players().to_vec(),
            stance.viewer,
        );
        self.devices[index].start_job(&self.jobs, Budget::unlimited(), move |budget| {
            let (review, names) = (grade(budget), viewer.names(&players));
            let graded = |decision: &Decision| Graded {
                position: decision.position,
                name: names.label(decision.seat),
                said: decision.said.clone(),
                grade: decision.grade,
                verdict: decision.verdict(),
                why: decision.why.clone(),
            };
            Update::Review {
                summary: review.summary(&names),
                decisions: review.decisions.iter().map(graded).collect(),
            }
        })
    }

    pub(super) fn recall(&mut self, index: usize, position: usize) -> Granted {
        let (session, stance) = self.final_stance(index)?;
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

    /// The device's stance, if the game is over.
    fn final_stance(&self, index: usize) -> Result<(&Session, Stance), Problem> {
        let (session, stance) = self.stance_of(index)?;
        if session.table().outcome().is_none() {
            return Err(Problem(text!("web-not-over")));
        }
        Ok((session, stance))
    }
}
