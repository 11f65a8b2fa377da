//! A run of positions to decide, and what is said of each answer.

use std::collections::VecDeque;

use super::{Attempt, Day};
use crate::app::room::Graded;
use crate::app::scene::{Ending, Tone};
use crate::app::{Problem, Session, Text, text};
use crate::engine::Seat;

/// A game stopped just before one of its decisions.
pub(super) struct Exercise {
    session: Session,
    question: Question,
}

struct Question {
    seat: Seat,
    position: usize,
    /// The move that was made in the game.
    played: String,
    /// The record under whose name the schedule knows it.
    record: Option<String>,
}

impl Exercise {
    pub(super) fn at(game: &Session, position: usize) -> Result<Exercise, Problem> {
        let (seat, session) = game.before_decision(position)?;
        let question = Question {
            seat,
            position,
            played: game.table().written(position),
            record: None,
        };
        Ok(Exercise { session, question })
    }

    pub(super) fn remembered_in(mut self, record: &str) -> Exercise {
        self.question.record = Some(record.to_owned());
        self
    }
}

/// What a graded move leads to.
pub enum Answer {
    /// It was wrong, as this says, and there is another try.
    TryAgain(Text),
    Final,
}

pub struct Sitting {
    waiting: VecDeque<Exercise>,
    question: Question,
    /// `None` for a decision from a review. Its answer is known, so each move is graded at once, as often as is liked.
    day: Option<Day>,
    pub count: usize,
    /// The tries at this position, and the positions solved at the first.
    pub tries: usize,
    solved: usize,
    verdict: Option<(Ending, Graded)>,
    /// The first position, until a room takes it.
    first: Option<Session>,
    pub opening: Text,
    pub notices: Vec<Text>,
}

impl Sitting {
    fn new(mut waiting: VecDeque<Exercise>, day: Option<Day>, opening: Text) -> Sitting {
        let count = waiting.len();
        let first = waiting.pop_front().expect("a sitting has a position");
        Sitting {
            waiting,
            question: first.question,
            day,
            count,
            tries: 0,
            solved: 0,
            verdict: None,
            first: Some(first.session),
            opening,
            notices: Vec::new(),
        }
    }

    pub(super) fn practice(
        exercises: Vec<Exercise>,
        today: Day,
        opening: Text,
        notices: Vec<Text>,
    ) -> Sitting {
        Sitting {
            notices,
            ..Sitting::new(exercises.into(), Some(today), opening)
        }
    }

    /// The decision made after `position` moves of `game`, to be made again.
    pub fn retry(game: &Session, position: usize) -> Result<Sitting, Problem> {
        let exercise = Exercise::at(game, position)?;
        let opening = text!("practice-retry-opening");
        Ok(Sitting::new([exercise].into(), None, opening))
    }

    pub fn take_first(&mut self) -> Option<Session> {
        self.first.take()
    }

    pub fn is_retry(&self) -> bool {
        self.day.is_none()
    }

    /// Which position this is, from 1.
    pub fn number(&self) -> usize {
        self.count - self.waiting.len()
    }

    pub fn seat(&self) -> Seat {
        self.question.seat
    }

    /// The move whose grade gives the answer away.
    pub fn played_then(&self) -> &str {
        &self.question.played
    }

    pub fn verdict(&self) -> Option<&(Ending, Graded)> {
        self.verdict.as_ref()
    }

    /// What follows the verdict, if anything does.
    pub fn sequel(&self) -> Option<Text> {
        match self.day {
            None => Some(text!("practice-another-move")),
            Some(_) => (!self.waiting.is_empty()).then(|| text!("practice-next")),
        }
    }

    /// Moves on from a verdict. Returns the next position, unless the same one is asked again.
    pub fn advance(&mut self) -> Option<Session> {
        (self.verdict, self.tries) = (None, 0);
        let next = self.waiting.pop_front()?;
        self.question = next.question;
        Some(next.session)
    }

    /// Takes the grade of the person's move or, if they `gave_up`, of the one made in the game.
    pub fn answer(&mut self, graded: Graded, gave_up: bool) -> (Answer, Option<Attempt>) {
        let is_right = graded.grade.is_accurate() && !gave_up;
        self.tries += 1;
        self.solved += usize::from(is_right && self.tries == 1);
        let record = self.question.record.clone().filter(|_| self.tries == 1);
        let attempt = record.zip(self.day).map(|(record, day)| Attempt {
            record,
            position: self.question.position,
            solved: is_right,
            day,
        });
        let graded_as = |key| text!(key, said = &graded.said, verdict = &graded.verdict);
        if !(is_right || gave_up || self.is_retry() || self.tries > 1) {
            return (Answer::TryAgain(graded_as("practice-try-again")), attempt);
        }
        let ending = match (gave_up, is_right) {
            (true, _) => Ending::new(
                text!("practice-answer", best = &graded.best_said),
                Tone::Neutral,
            ),
            (_, true) => Ending::new(graded_as("practice-right"), Tone::Win),
            (_, false) => Ending::new(graded_as("practice-wrong"), Tone::Loss),
        };
        let tally = text!("practice-tally", solved = self.solved, count = self.count);
        let tally = self.sequel().is_none().then_some(tally);
        let why = match gave_up {
            true => text!("practice-in-the-game", why = &graded.why),
            false => graded.why.clone(),
        };
        let detail = Text::join(std::iter::once(why).chain(tally), " ");
        self.verdict = Some((ending.detail(detail), graded));
        (Answer::Final, attempt)
    }
}
