//! `solve --batch`: a position's flags on each line of standard input, and a line of JSON for each.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Instant;

use clap::Command;
use clap::error::ErrorKind;
use serde::Serialize;

use super::watch::watched;
use super::{Call, Shell, grammar, seconds, usage};
use crate::app::{Problem, Rules, Text, Verb, text};
use crate::engine::Budget;
use crate::front::line::{MAX_LINE_BYTES, next_line};
use crate::native::process;

#[derive(Serialize)]
struct Refusal {
    error: Text,
}

struct Batch {
    /// The command line, which each line goes on from.
    words: Vec<OsString>,
    grammar: Command,
    /// The latest rules, which hold their word list and tables, with the flags that gave them.
    rules: (Vec<String>, Arc<dyn Rules>),
    is_interrupted: bool,
}

pub fn run(shell: &mut Shell, call: &Call) -> Result<(), Problem> {
    seconds(call.matches, "time-limit")?;
    let words: Vec<OsString> = std::env::args_os().collect();
    let mut batch = Batch {
        grammar: grammar::for_words(&words, shell.lang()),
        words,
        rules: (rule_flags(call), shell.rules(call)?),
        is_interrupted: false,
    };
    while !shell.console.is_closed()
        && !batch.is_interrupted
        && let Some(line) = next_line()
    {
        let refusal = |Problem(error)| shell.lang().to_json(&Refusal { error });
        let json = batch.answer(shell, &line).unwrap_or_else(refusal);
        shell.console.write(&format!("{json}\n"));
    }
    Ok(())
}

impl Batch {
    fn answer(&mut self, shell: &Shell, line: &str) -> Result<String, Problem> {
        if line.len() as u64 >= MAX_LINE_BYTES {
            return Err(Problem(text!(
                "cli-batch-long-line",
                limit = MAX_LINE_BYTES
            )));
        }
        let more = process::split(line).ok_or_else(|| text!("cli-batch-open-quote"))?;
        let words = self
            .words
            .iter()
            .cloned()
            .chain(more.into_iter().map(OsString::from));
        let all = match self.grammar.try_get_matches_from_mut(words) {
            Ok(all) => all,
            // The help would break the stream of JSON.
            Err(error) if error.kind() == ErrorKind::DisplayHelp => {
                return Err(Problem(text!("cli-unexpected", given = "--help")));
            }
            Err(error) => return usage::answer(&error, &self.words).map(|()| String::new()),
        };
        let matches = all.subcommand_matches(Verb::Solve.name()).unwrap_or(&all);
        let mut call = Call::new(Verb::Solve, matches, shell.lang())?;
        call.args.in_batch = true;
        let mut paths = call
            .entry
            .info()
            .flags_for(Verb::Solve)
            .filter(|flag| flag.is_path());
        if paths.any(|flag| call.args.text(flag.name) == Some("-")) {
            return Err(Problem(text!("cli-batch-no-input")));
        }
        let flags = rule_flags(&call);
        if flags != self.rules.0 {
            self.rules = (flags, shell.rules(&call)?);
        }
        let solve = |budget: &Budget| self.rules.1.solve(&call.args, budget);
        // Watching costs a thread, so without a limit Ctrl-C simply ends the program.
        let Some(limit) = seconds(call.matches, "time-limit")? else {
            return Ok(solve(&Budget::unlimited())?.json);
        };
        let started = Instant::now();
        let (report, was_cancelled) = watched(shell.lang(), Some(limit), |budget| {
            (solve(budget), budget.is_cancelled())
        });
        self.is_interrupted = was_cancelled && started.elapsed() < limit;
        Ok(report?.json)
    }
}

/// The preset, and the flags that are no part of a position.
fn rule_flags(call: &Call) -> Vec<String> {
    let flags = call.entry.info().flags_for(Verb::Solve);
    let rules = flags.filter(|flag| flag.verbs != [Verb::Solve]);
    let given = rules.flat_map(|flag| {
        call.args
            .all(flag.name)
            .map(|value| format!("{}={value}", flag.name))
    });
    given.chain([call.args.preset.name.to_owned()]).collect()
}
