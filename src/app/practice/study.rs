//! Which of a player's mistakes are due, and the sitting that they make.

use std::collections::HashSet;

use super::mistake::Mistake;
use super::sitting::Exercise;
use super::{Day, Examples, Findings, Schedule, Sitting, Unreadable};
use crate::app::{Problem, Session, Text, text};

pub const SITTING_LENGTH: usize = 10;

/// What is known of a player's games.
pub struct Study {
    /// By record, the latest first.
    findings: Vec<(String, Findings)>,
    /// How many more records have yet to be reviewed.
    pub ungraded: usize,
    pub schedule: Schedule,
    /// Whether the stored schedule was damaged, or named records that are gone.
    pub schedule_changed: bool,
    pub notices: Vec<Text>,
}

pub struct Due<'a> {
    pub game: &'a str,
    pub record: &'a str,
    pub mistake: &'a Mistake,
}

impl Study {
    /// `records` are the latest first, each with its findings if it has been reviewed.
    pub fn new(
        records: impl Iterator<Item = (String, Option<Findings>)>,
        stored: Result<Schedule, Unreadable>,
        exists: impl Fn(&str) -> bool,
    ) -> Study {
        let (mut findings, mut ungraded, mut notices) = (Vec::new(), 0, Vec::new());
        for (record, mut found) in records {
            ungraded += usize::from(found.is_none());
            notices.extend(found.as_mut().and_then(|found| found.trouble.take()));
            findings.extend(found.map(|found| (record, found)));
        }
        notices.extend(stored.as_ref().err().map(|why| match why {
            Unreadable::Damaged => text!("practice-schedule-damaged"),
            Unreadable::Newer => text!("practice-schedule-newer"),
        }));
        let was_damaged = stored == Err(Unreadable::Damaged);
        let mut schedule = stored.unwrap_or_default();
        let gone = schedule.forget_gone(exists);
        notices.extend((gone > 0).then(|| text!("practice-records-gone", count = gone)));
        Study {
            findings,
            ungraded,
            schedule,
            schedule_changed: was_damaged || gone > 0,
            notices,
        }
    }

    /// Each position once, with the day on which it returns. The latest game stands for it, so a mistake that is made
    /// again is due again.
    fn positions(&self) -> impl Iterator<Item = (Due<'_>, Option<Day>)> {
        let all = self.findings.iter().flat_map(|(record, findings)| {
            findings.mistakes.iter().map(|mistake| Due {
                game: &findings.game,
                record,
                mistake,
            })
        });
        let mut seen = HashSet::new();
        let distinct = all.filter(move |due| seen.insert(&due.mistake.fingerprint));
        distinct.map(|due| {
            let day = self.schedule.due(due.record, due.mistake.position);
            (due, day)
        })
    }

    /// How many positions are due, for a shelf.
    pub fn words(&self, today: Day) -> Text {
        match self.due(today).len() {
            0 if self.ungraded > 0 => text!("practice-new-games", count = self.ungraded),
            count => text!("practice-due", count = count),
        }
    }

    /// The costliest first.
    pub fn due(&self, today: Day) -> Vec<Due<'_>> {
        let due = self.positions().filter(|(_, day)| *day <= Some(today));
        let mut due: Vec<Due> = due.map(|(due, _)| due).collect();
        due.sort_by(|a, b| b.mistake.compare(a.mistake));
        due
    }

    /// The positions that are due or, without any, some of the `examples`. `open` finds a record by its name.
    pub fn sitting(
        &self,
        today: Day,
        open: impl Fn(&str) -> Result<Session, Problem>,
        examples: &Examples,
    ) -> Result<Sitting, Problem> {
        let (mut notices, mut failed) = (self.notices.clone(), HashSet::new());
        let exercise = |Due {
                            record, mistake, ..
                        }| {
            let opened = (!failed.contains(record)).then(|| open(record))?;
            match opened.and_then(|session| Exercise::at(&session, mistake.position)) {
                Ok(exercise) => Some(exercise.remembered_in(record)),
                Err(Problem(cause)) => {
                    failed.insert(record);
                    notices.push(text!("stats-passed-over", cause = cause));
                    None
                }
            }
        };
        let own = self.due(today).into_iter().filter_map(exercise);
        let own: Vec<Exercise> = own.take(SITTING_LENGTH).collect();
        let (opening, exercises) = if own.is_empty() {
            let next = self.positions().filter_map(|(_, day)| day);
            let opening = match next.filter(|&day| day > today).min() {
                Some(day) => text!("practice-none-due", days = today.days_until(day)),
                None => text!("practice-no-mistakes"),
            };
            (opening, examples.exercises()?)
        } else {
            (text!("practice-opening", count = own.len()), own)
        };
        Ok(Sitting::practice(exercises, today, opening, notices))
    }
}
