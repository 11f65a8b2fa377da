//! Runs a class's programs on a task's cases. It knows no game.

mod command;
mod failure;
mod folder;

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use command::End;
pub use command::Template;
pub use failure::{Failure, Fault};
use folder::Folder;
use rayon::prelude::*;

use super::process;
use crate::app::task::{AnyCase, Verdict};
use crate::app::{Explain, Problem, Text, text};
use crate::engine::Budget;

/// After this many time-outs running, a program's other cases are skipped.
pub const MOST_LATE: usize = 3;
/// A build has this long, or a case's time if that is longer.
const BUILD_TIME: Duration = Duration::from_secs(60);

pub struct Marker {
    pub build: Option<Template>,
    pub run: Template,
    pub timeout: Duration,
    /// Least first.
    pub cases: Vec<AnyCase>,
}

/// How one program did.
#[derive(Default)]
pub struct Marked {
    pub passed: usize,
    /// The cases that were not run, after time-outs.
    pub skipped: usize,
    /// That of the least case.
    pub failure: Option<Failure>,
}

/// Why a program's marking ends before its last case.
enum Halt {
    Unbuilt(Failure),
    Cancelled,
    /// The fault is not the student's, and would be everyone's.
    Refused(Problem),
}

impl Marker {
    /// Marks a program on each core at a time. Those that `watch` cancels are `None`.
    pub fn mark_all(
        &self,
        files: &[PathBuf],
        watch: &Budget,
    ) -> Result<Vec<Option<Marked>>, Problem> {
        // All are copied first: a file that is open for writing while another thread starts a process cannot be run.
        let folders = files.iter().map(|file| Folder::with_copy_of(file));
        let folders = folders.collect::<Result<Vec<_>, _>>()?;
        let (done, total) = (AtomicU64::new(0), (files.len() * self.cases.len()) as u64);
        let advance = |cases: usize| {
            watch.report_steps(done.fetch_add(cases as u64, Relaxed) + cases as u64, total);
        };
        advance(0);
        let mark = |folder: &Folder| match self.mark(folder, watch, &advance) {
            Ok(marked) => Ok(Some(marked)),
            Err(Halt::Unbuilt(failure)) => {
                advance(self.cases.len());
                Ok(Some(Marked {
                    failure: Some(failure),
                    ..Marked::default()
                }))
            }
            Err(Halt::Cancelled) => Ok(None),
            Err(Halt::Refused(problem)) => Err(problem),
        };
        process::leaving_no_strays(|| folders.par_iter().with_max_len(1).map(mark).collect())
    }

    fn mark(
        &self,
        folder: &Folder,
        watch: &Budget,
        advance: &dyn Fn(usize),
    ) -> Result<Marked, Halt> {
        if watch.is_cancelled() {
            return Err(Halt::Cancelled);
        }
        if let Some(build) = &self.build {
            let limit = self.timeout.max(BUILD_TIME);
            let run = execute(build, "build", folder, String::new(), limit, watch)?;
            if !matches!(run.end, End::Exited(exit) if exit.is_success()) {
                return Err(Halt::Unbuilt(Failure::of_build(&run, limit)));
            }
        }
        let (mut marked, mut late) = (Marked::default(), 0);
        for (index, case) in self.cases.iter().enumerate() {
            if late == MOST_LATE {
                marked.skipped = self.cases.len() - index;
                advance(marked.skipped);
                break;
            }
            let failure = match self.examine(case, folder, watch) {
                // It ran before, so it has removed or damaged its own files.
                Err(Halt::Unbuilt(failure)) if index > 0 => Some(failure),
                other => other?,
            };
            let is_late = failure
                .as_ref()
                .is_some_and(|failure| failure.fault == Fault::Late);
            late = if is_late { late + 1 } else { 0 };
            marked.passed += usize::from(failure.is_none());
            marked.failure = marked.failure.or(failure);
            advance(1);
        }
        Ok(marked)
    }

    /// Runs one case to its end, and gives its failure if it has one.
    fn examine(
        &self,
        case: &AnyCase,
        folder: &Folder,
        watch: &Budget,
    ) -> Result<Option<Failure>, Halt> {
        let mut sequel = None;
        loop {
            let case = sequel.as_ref().unwrap_or(case);
            let question = case.question();
            let mut input = format!("{}\n", question.input);
            if let Some(file) = question.file {
                if folder.name.eq_ignore_ascii_case(file) {
                    return Err(unbuilt(text!("mark-name-taken", file = file)));
                }
                let written = folder.put(file, &std::mem::take(&mut input));
                written.map_err(|problem| unbuilt(problem.0))?;
            }
            let run = execute(&self.run, "run", folder, input, self.timeout, watch)?;
            let broken = |question| Ok(Some(Failure::of_run(question, &run, self.timeout)));
            let End::Exited(exit) = run.end else {
                return broken(question);
            };
            // C's `void main` exits with any status, so that alone is no crash: not with an answer and no complaint.
            let is_quiet = run.errors.trim().is_empty() && !run.output.trim().is_empty();
            if exit.is_crash() || !(exit.is_success() || is_quiet) {
                return broken(question);
            }
            return Ok(Some(match case.judge(&run.output) {
                Verdict::Next(next) => {
                    sequel = Some(next);
                    continue;
                }
                Verdict::Right => return Ok(None),
                Verdict::Wrong { got, why } => Failure::on(question, Fault::Wrong, &got, why),
                Verdict::NoAnswer if exit.is_success() => Failure::no_answer(question, &run.output),
                Verdict::NoAnswer => return broken(question),
            }));
        }
    }
}

fn unbuilt(reason: Text) -> Halt {
    Halt::Unbuilt(Failure::unbuilt(reason))
}

/// Runs the command that `flag` gave.
fn execute(
    template: &Template,
    flag: &str,
    folder: &Folder,
    input: String,
    limit: Duration,
    watch: &Budget,
) -> Result<command::Run, Halt> {
    let cannot_start = |error: io::Error| {
        let (program, cause) = (template.program(), error.explain());
        if template.runs_from_folder() || folder.is_gone() {
            let program = program.replace("{}", &folder.name.to_string_lossy());
            unbuilt(text!("mark-not-runnable", program = program, cause = cause))
        } else {
            Halt::Refused(Problem(text!(
                "mark-cannot-start",
                flag = flag,
                program = program,
                cause = cause
            )))
        }
    };
    let run = folder
        .run(template, input, limit, watch)
        .map_err(cannot_start)?;
    if watch.is_cancelled() {
        return Err(Halt::Cancelled);
    }
    Ok(run)
}
