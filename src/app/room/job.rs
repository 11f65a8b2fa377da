//! Work too long for the room to do itself. Its host runs it elsewhere, and hands back what came of it.

use serde::{Deserialize, Serialize};

use super::{Graded, GradedGame};
use crate::app::coach::{Decision, Hint};
use crate::app::practice::DailyResult;
use crate::app::{AnyTable, PlayerNames, Problem, Viewer, text};
use crate::engine::record::Daily;
use crate::engine::{Budget, Role, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobId(pub u32);

pub struct Job {
    pub table: Box<dyn AnyTable>,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Builds the solver, so that it is ready when first needed.
    Prepare,
    /// A `bot` seat's decision is the host's to fetch.
    Decide {
        seat: Seat,
        role: Role,
    },
    Hint {
        seat: Option<Seat>,
    },
    Review {
        seats: Vec<Seat>,
        viewer: Viewer,
    },
    /// Grades a move without making it. `gave_up` comes back with the grade.
    Grade {
        seat: Seat,
        line: String,
        gave_up: bool,
    },
    /// The result of the game of the day.
    SumUp {
        daily: Daily,
        aided: bool,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Finished {
    Prepared,
    Decided(String),
    Hint(Hint),
    Review(GradedGame),
    Graded { graded: Box<Graded>, gave_up: bool },
    SummedUp(DailyResult),
}

impl Task {
    pub fn budget(&self) -> Budget {
        match self {
            Task::Review { .. } | Task::SumUp { .. } => Budget::unlimited(),
            _ => Budget::for_move(),
        }
    }
}

impl Job {
    pub fn run(self, budget: &Budget) -> Result<Finished, Problem> {
        let table = self.table;
        Ok(match self.task {
            Task::Prepare => {
                table.rules().prepare();
                Finished::Prepared
            }
            Task::Decide {
                role: Role::Bot, ..
            } => return Err(Problem(text!("table-needs-bot"))),
            Task::Decide { seat, role } => {
                let chosen = table.choose(seat, role, budget);
                Finished::Decided(chosen.ok_or_else(|| text!("table-stuck"))?)
            }
            Task::Hint { seat } => Finished::Hint(table.hint(seat, budget)),
            Task::Review { seats, viewer } => {
                let (review, names) = (table.review(&seats, budget), viewer.names(table.players()));
                let graded = |decision| Graded::new(decision, &names);
                Finished::Review(GradedGame {
                    summary: review.summary(&names),
                    decisions: review.decisions.iter().map(graded).collect(),
                    review,
                })
            }
            Task::Grade {
                seat,
                line,
                gave_up,
            } => {
                let names = Viewer::alone(seat).names(table.players());
                let graded = Box::new(Graded::new(&table.grade(seat, &line)?, &names));
                Finished::Graded { graded, gave_up }
            }
            Task::SumUp { daily, aided } => {
                let result = DailyResult::of(&*table, &daily, aided, budget);
                Finished::SummedUp(result.ok_or_else(|| text!("coach-review-stopped"))?)
            }
        })
    }
}

impl Graded {
    fn new(decision: &Decision, names: &PlayerNames) -> Graded {
        Graded {
            position: decision.position,
            name: names.label(decision.seat),
            said: decision.said.clone(),
            grade: decision.grade,
            verdict: decision.verdict(),
            why: decision.why.clone(),
            play: decision.played.clone(),
            best: decision.best.clone(),
            best_said: decision.best_said.clone(),
            value: decision.value,
            best_value: decision.best_value,
            loss: decision.loss,
            unit: decision.unit.to_owned(),
            counts: decision.counts,
        }
    }
}
