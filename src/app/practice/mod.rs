//! Getting better: a decision tried again, past mistakes that come back, and the game of the day.

mod daily;
mod day;
mod examples;
mod mistake;
mod schedule;
mod sitting;
mod study;

pub use daily::{DailyResult, DailyStanding, DailyTry, open_daily};
pub use day::Day;
pub use examples::Examples;
pub use mistake::{Findings, learner};
pub use schedule::{Attempt, Schedule, Unreadable};
pub use sitting::{Answer, Sitting};
pub use study::{Due, SITTING_LENGTH, Study};
