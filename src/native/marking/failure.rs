//! Why a program failed, in words that its author can act on.

use std::time::Duration;

use serde::Serialize;

use super::command::{End, MAX_OUTPUT_MIB, Run};
use crate::app::task::Question;
use crate::app::{Text, text};

/// How much of an output is quoted in a sentence, and how much is kept for the reports.
const QUOTED_CHARS: usize = 160;
const KEPT_CHARS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Fault {
    Wrong,
    Late,
    Crashed,
    Flooded,
    Build,
}

/// Its JSON is that of `mark --json`. A fault of the build has no case.
#[derive(Debug, Serialize)]
pub struct Failure {
    pub fault: Fault,
    pub input: Option<String>,
    pub expected: Option<String>,
    pub got: String,
    pub reason: Text,
}

impl Failure {
    /// `what` goes on from the question's situation.
    pub(super) fn on(question: Question, fault: Fault, got: &str, what: Text) -> Failure {
        Failure {
            fault,
            input: Some(question.input),
            expected: Some(question.expected),
            got: tail(got, KEPT_CHARS),
            reason: question.situation.and(what),
        }
    }

    pub(super) fn unbuilt(reason: Text) -> Failure {
        Failure {
            fault: Fault::Build,
            input: None,
            expected: None,
            got: String::new(),
            reason,
        }
    }

    pub(super) fn of_build(run: &Run, limit: Duration) -> Failure {
        let said = format!("{}\n{}", run.errors, run.output);
        // The first error causes the others, and warnings may come before it.
        let is_error = |line: &&str| {
            let line = line.to_lowercase();
            ["error:", "errore:", "undefined", "non definito"]
                .iter()
                .any(|word| line.contains(word))
        };
        let cause = match (&run.end, said.lines().find(is_error).or(last_line(&said))) {
            (End::Exited(_), Some(line)) => head(line, QUOTED_CHARS).into(),
            (End::Exited(exit), None) => exit.describe(),
            (End::Late, _) => text!(
                "mark-build-late",
                seconds = Text::figure(limit.as_secs_f64())
            ),
            (End::Flooded, _) => text!("mark-build-flooded", limit = MAX_OUTPUT_MIB),
        };
        Failure {
            got: head(&said, KEPT_CHARS),
            ..Failure::unbuilt(text!("mark-unbuilt", cause = cause))
        }
    }

    /// A run that did not end well.
    pub(super) fn of_run(question: Question, run: &Run, limit: Duration) -> Failure {
        let (fault, what) = match (&run.end, last_line(&run.errors)) {
            (End::Exited(exit), Some(line)) => (
                Fault::Crashed,
                Text::join([exit.describe(), head(line, QUOTED_CHARS).into()], ": "),
            ),
            (End::Exited(exit), None) => (Fault::Crashed, exit.describe()),
            (End::Late, _) => (
                Fault::Late,
                text!("mark-late", seconds = Text::figure(limit.as_secs_f64())),
            ),
            (End::Flooded, _) => (
                Fault::Flooded,
                text!("mark-flooded", limit = MAX_OUTPUT_MIB),
            ),
        };
        Failure::on(question, fault, &run.output, what)
    }

    pub(super) fn no_answer(question: Question, output: &str) -> Failure {
        let expected = &question.expected;
        let what = match last_line(output) {
            Some(line) => text!(
                "mark-no-answer",
                got = tail(line, QUOTED_CHARS),
                expected = expected
            ),
            None => text!("mark-silent", expected = expected),
        };
        Failure::on(question, Fault::Wrong, output, what)
    }
}

fn last_line(text: &str) -> Option<&str> {
    text.trim().lines().next_back()
}

fn head(text: &str, most: usize) -> String {
    let text = text.trim();
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

fn tail(text: &str, most: usize) -> String {
    let text = text.trim();
    match text.char_indices().nth_back(most) {
        Some((cut, _)) => format!("…{}", &text[cut..]),
        None => text.to_owned(),
    }
}
