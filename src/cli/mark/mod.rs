//! `mark`: a game's exercises, their statements, and the marks of a class.

mod csv;
mod shown;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::watch::watched;
use super::{Call, Shell, last_text, number, path, seconds};
use crate::app::task::{AnyTask, MOST_CASES, USUAL_CASES, Wanted};
use crate::app::{Problem, Text, text};
use crate::native::marking::{Marked, Marker, Template};

/// Unless it is given, the seed is always the same: a student then meets the teacher's cases.
const USUAL_SEED: u64 = 1;
const USUAL_TIMEOUT: Duration = Duration::from_secs(5);

/// The marks of a class.
struct Register {
    cases: usize,
    /// In the order of the command line.
    programs: Vec<(PathBuf, Marked)>,
    /// How many programs Ctrl-C left unmarked.
    unmarked: usize,
}

pub fn run(shell: &mut Shell, call: &Call) -> Result<(), Problem> {
    let (info, tasks) = (call.entry.info(), shell.rules(call)?.tasks()?);
    let files = call.matches.get_many::<PathBuf>("programs");
    let files: Vec<PathBuf> = files.into_iter().flatten().cloned().collect();
    let names: Vec<&str> = tasks.iter().map(|task| task.name()).collect();
    let Some(name) = last_text(call.matches, "task") else {
        if !files.is_empty() {
            return Err(Problem(text!(
                "mark-which-task",
                tasks = Text::one_of(names)
            )));
        }
        shell.report(&shown::tasks(info, &names));
        return Ok(());
    };
    let task = tasks
        .iter()
        .find(|task| task.name().eq_ignore_ascii_case(name));
    let task = task.ok_or_else(|| Problem::unknown(text!("mark-a-task"), name, &names))?;
    let csv = path(call.matches, "csv");
    csv.map(csv::check).transpose()?;
    if files.is_empty() {
        if csv.is_some() {
            return Err(Problem(text!("mark-no-files")));
        }
        shell.report(&shown::statement(info, &**task));
        return Ok(());
    }

    let seed = number(call.matches, "seed", 0, u64::MAX)?.unwrap_or(USUAL_SEED);
    let register = mark(shell, call, Arc::clone(task), seed, files)?;
    shell.report(&shown::marks(info, task.name(), seed, &register));
    match csv {
        // The marks of half a class must not replace those of a whole one.
        Some(file) if register.unmarked > 0 => shell
            .console
            .warn(&text!("mark-csv-unwritten", file = file)),
        Some(file) => csv::write(file, &register, shell.lang())?,
        None => {}
    }
    Ok(())
}

fn mark(
    shell: &Shell,
    call: &Call,
    task: Arc<dyn AnyTask>,
    seed: u64,
    files: Vec<PathBuf>,
) -> Result<Register, Problem> {
    let given = |flag: &str| last_text(call.matches, flag);
    let build = given("build")
        .map(|line| Template::new("build", line))
        .transpose()?;
    let run = Template::new("run", given("run").unwrap_or("./{}"))?;
    let timeout = seconds(call.matches, "timeout")?.unwrap_or(USUAL_TIMEOUT);
    let wanted = given("cases").map_or(Ok(Wanted::Count(USUAL_CASES)), wanted)?;
    watched(shell.lang(), None, |watch| {
        let cases = task.cases(wanted, seed, watch);
        let cases = cases
            .ok_or_else(|| text!("mark-too-many-cases", most = Text::count(MOST_CASES as u64)))?;
        let marker = Marker {
            build,
            run,
            timeout,
            cases,
        };
        let marks = marker.mark_all(&files, watch)?;
        let pairs = files.iter().cloned().zip(marks);
        let programs = Vec::from_iter(pairs.filter_map(|(file, marked)| Some((file, marked?))));
        Ok(Register {
            cases: marker.cases.len(),
            unmarked: files.len() - programs.len(),
            programs,
        })
    })
}

fn wanted(given: &str) -> Result<Wanted, Problem> {
    match given.parse() {
        Ok(count @ 1..=MOST_CASES) => Ok(Wanted::Count(count)),
        _ if matches!(given.to_lowercase().as_str(), "all" | "tutti") => Ok(Wanted::All),
        _ => Err(Problem(text!(
            "mark-bad-cases",
            given = given,
            most = Text::count(MOST_CASES as u64)
        ))),
    }
}
