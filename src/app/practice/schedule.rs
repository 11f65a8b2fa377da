//! When each practised position comes back. This is a stored format: see `docs/formats.md`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Day;

/// The newest format that this release reads, and the one it writes.
const FORMAT: u64 = 1;

/// Days until a position returns that was solved at first sight.
const FIRST_GAP: u32 = 3;
const LONGEST_GAP: u32 = 3650;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    format: u64,
    /// By record, and then by the number of moves before the position.
    records: BTreeMap<String, BTreeMap<usize, Return>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Return {
    due: Day,
    /// The days waited for it: 0 after a miss.
    gap: u32,
}

/// A person's first answer to a position in a sitting.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub record: String,
    pub position: usize,
    pub solved: bool,
    pub day: Day,
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it, so it must be left as it is.
    Newer,
}

impl Default for Schedule {
    fn default() -> Schedule {
        Schedule {
            format: FORMAT,
            records: BTreeMap::new(),
        }
    }
}

impl Schedule {
    pub fn parse(json: &str) -> Result<Schedule, Unreadable> {
        let value: serde_json::Value = serde_json::from_str(json).or(Err(Unreadable::Damaged))?;
        match value["format"].as_u64() {
            Some(format) if format > FORMAT => Err(Unreadable::Newer),
            _ => serde_json::from_value(value).or(Err(Unreadable::Damaged)),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a schedule is plain JSON") + "\n"
    }

    /// When the position comes back, if it has been practised.
    pub(super) fn due(&self, record: &str, position: usize) -> Option<Day> {
        Some(self.records.get(record)?.get(&position)?.due)
    }

    pub fn note(&mut self, attempt: &Attempt) {
        let returns = self.records.entry(attempt.record.clone()).or_default();
        let gap = match (attempt.solved, returns.get(&attempt.position)) {
            (false, _) => 0,
            (true, None) => FIRST_GAP,
            (true, Some(last)) => (2 * last.gap.min(LONGEST_GAP) + 1).min(LONGEST_GAP),
        };
        let due = attempt.day.later(gap);
        returns.insert(attempt.position, Return { due, gap });
    }

    /// Forgets the records that no longer exist, and says how many.
    pub fn forget_gone(&mut self, exists: impl Fn(&str) -> bool) -> usize {
        let before = self.records.len();
        self.records.retain(|record, _| exists(record));
        before - self.records.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/practice/format-1.json");

    /// The days on which a position is due, if it is answered so on each.
    fn returns(answers: &[bool]) -> Vec<String> {
        let (mut schedule, mut day) = (Schedule::default(), Day::parse("2024-02-26").unwrap());
        let answer = |&solved| {
            schedule.note(&Attempt {
                record: "game".into(),
                position: 4,
                solved,
                day,
            });
            day = schedule.due("game", 4).unwrap();
            day.to_string()
        };
        answers.iter().map(answer).collect()
    }

    #[test]
    fn a_solved_position_returns_after_longer_and_longer_gaps() {
        assert_eq!(
            returns(&[true; 4]),
            ["2024-02-29", "2024-03-07", "2024-03-22", "2024-04-22"]
        );
    }

    #[test]
    fn a_missed_position_is_due_at_once_and_starts_again() {
        assert_eq!(
            returns(&[true, false, true, true]),
            ["2024-02-29", "2024-02-29", "2024-03-01", "2024-03-04"]
        );
    }

    #[test]
    fn the_sample_opens_and_is_what_this_release_writes() {
        let schedule = Schedule::parse(SAMPLE).unwrap();
        let due = schedule.due("1766000000000-matches-1a2b.jsonl", 2);
        assert_eq!(due, Day::parse("2026-01-08").ok());
        assert_eq!(schedule.to_json(), SAMPLE);
    }

    #[test]
    fn damage_and_a_later_format_are_told_apart() {
        for cut in 0..SAMPLE.len() - 1 {
            assert_eq!(Schedule::parse(&SAMPLE[..cut]), Err(Unreadable::Damaged));
        }
        let no_such_day = SAMPLE.replace("01-08", "02-30");
        assert_eq!(Schedule::parse(&no_such_day), Err(Unreadable::Damaged));
        assert_eq!(Schedule::parse(r#"{"format":2}"#), Err(Unreadable::Newer));
    }
}
