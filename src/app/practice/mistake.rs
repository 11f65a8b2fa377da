//! The mistakes in one game that are worth meeting again.

use serde::{Deserialize, Serialize};

use crate::app::coach::{Decision, Grade};
use crate::app::{AnyTable, Problem, Session, Text, text};
use crate::engine::chance::fnv1a;
use crate::engine::{Budget, Mode, Seat};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub position: usize,
    pub played: String,
    pub best: String,
    pub loss: f64,
    pub unit: String,
    grade: Grade,
    weight: f64,
    /// The same wherever the player has the same view under the same rules.
    pub(super) fingerprint: String,
}

impl Mistake {
    /// Only an exact value can call a move wrong.
    pub(super) fn is(decision: &Decision) -> bool {
        decision.exact && decision.counts && !decision.grade.is_accurate()
    }

    /// Orders mistakes by cost, across games whose units differ.
    pub(super) fn compare(&self, other: &Mistake) -> std::cmp::Ordering {
        (self.grade.cmp(&other.grade)).then(self.weight.total_cmp(&other.weight))
    }
}

/// What `seat` knows after `position` moves, as a hash.
pub(super) fn fingerprint(table: &dyn AnyTable, position: usize, seat: Seat) -> String {
    let (header, view) = (table.header(), table.after(position).view_json(Some(seat)));
    let known = format!("{} {} {view}", header.game, header.rules);
    format!("{:016x}", fnv1a(known.as_bytes()))
}

/// All that practice needs to know of a record, which takes a review to find out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    /// The [`Findings::RULE`] by which they were made.
    rule: u32,
    pub(super) game: String,
    pub(super) mistakes: Vec<Mistake>,
    /// Why the record cannot be opened. It is not remembered, and so is said once.
    #[serde(skip)]
    pub(super) trouble: Option<Text>,
}

impl Findings {
    /// Raise it when grades change, and remembered findings are made again.
    const RULE: u32 = 1;

    fn none() -> Findings {
        Findings {
            rule: Findings::RULE,
            game: String::new(),
            mistakes: Vec::new(),
            trouble: None,
        }
    }

    pub fn unreadable(Problem(cause): Problem) -> Findings {
        Findings {
            trouble: Some(text!("stats-passed-over", cause = cause)),
            ..Findings::none()
        }
    }

    /// The mistakes of the [`learner`] among `seats`.
    pub fn of(session: &Session, seats: &[Seat]) -> Findings {
        let table = session.table();
        let Some(seat) = learner(session, seats) else {
            return Findings::none();
        };
        let decisions = table.review(&[seat], &Budget::unlimited()).decisions;
        let mistake = |decision: Decision| Mistake {
            fingerprint: fingerprint(table, decision.position, seat),
            position: decision.position,
            played: decision.played,
            best: decision.best,
            loss: decision.loss,
            unit: decision.unit.to_owned(),
            grade: decision.grade,
            weight: decision.weight,
        };
        // Moves that were taken from another game were not made a second time.
        let first = session.header().continued.unwrap_or(0);
        let own = (decisions.into_iter()).filter(|decision| decision.position >= first);
        let mistakes = own.filter(Mistake::is);
        Findings {
            game: session.info().name.to_owned(),
            mistakes: mistakes.map(mistake).collect(),
            ..Findings::none()
        }
    }

    pub fn is_current(&self) -> bool {
        self.rule == Findings::RULE
    }

    pub fn has_mistakes(&self) -> bool {
        !self.mistakes.is_empty()
    }
}

/// The first of `seats` whose decisions can be practised. A game that is still a contest must get no advice this way.
pub fn learner(session: &Session, seats: &[Seat]) -> Option<Seat> {
    let (info, table) = (session.info(), session.table());
    let is_contest = session.daily().is_some() || session.humans().len() > 1;
    let is_open = table.outcome().is_some() || !is_contest;
    let decides = info.decisions && !info.is_timed() && table.mode() == Mode::Play;
    let seat = seats.iter().find(|seat| info.keeper != Some(seat.0));
    seat.copied().filter(|_| decides && is_open)
}
