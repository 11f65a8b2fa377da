//! A date in the calendar, with no time or place.

use std::fmt;

use chrono::{Datelike, Days, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::app::{Problem, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct Day(NaiveDate);

impl Day {
    /// Reads `YYYY-MM-DD`. Any other order of the numbers is refused, since 03-04 is not the same day everywhere.
    pub fn parse(text: &str) -> Result<Day, Problem> {
        let read = || match text.trim().split('-').collect::<Vec<_>>()[..] {
            [year, month, day] if year.len() == 4 => {
                NaiveDate::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            }
            _ => None,
        };
        Ok(Day(
            read().ok_or_else(|| text!("practice-bad-date", given = text))?
        ))
    }

    /// By this machine's clock, in its time zone.
    #[cfg(feature = "app")]
    pub fn today() -> Day {
        Day(chrono::Local::now().date_naive())
    }

    #[must_use]
    pub fn later(self, days: u32) -> Day {
        Day(self.0 + Days::new(days.into()))
    }

    #[must_use]
    pub fn before(self) -> Day {
        Day(self.0 - Days::new(1))
    }

    pub fn days_until(self, later: Day) -> i64 {
        (later.0 - self.0).num_days()
    }

    pub(super) fn numbers(self) -> [usize; 3] {
        [self.0.year() as u32, self.0.month(), self.0.day()].map(|number| number as usize)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> String {
        day.to_string()
    }
}

impl From<Day> for Text {
    fn from(day: Day) -> Text {
        Text::plain(day)
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Day, &'static str> {
        Day::parse(&text).map_err(|_| "a date is YYYY-MM-DD")
    }
}
