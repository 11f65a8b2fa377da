//! `solve clueno`: an observer's notebook from a file of calls.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::Serialize;

use super::super::call::{Call, counted, number};
use super::super::prolog::{Fault, Field};
use super::super::{Calls, Clueno};
use super::{card_names, labels, numbered_players};
use crate::app::{Args, Explain, Problem, Report, Text, text};
use crate::games::common::deduction::report::{Findings, listed};
use crate::native::files;

#[derive(Serialize)]
struct Solution {
    #[serde(flatten)]
    findings: Findings,
    /// The first call after which the envelope was certain.
    solved_at_call: Option<usize>,
}

pub(super) fn solve(rules: &Clueno, args: &Args) -> Result<Report, Problem> {
    let path = &args.value::<PathBuf>("file")?;
    let calls = Calls::from_prolog(&files::read_text(path)?);
    let calls = calls.map_err(|error| Problem::from(error.fault).at(path, error.line))?;
    let case = calls.case(rules);
    let notebook = counted(case.notebook());
    let mut findings = Findings::new(&case.setup, &notebook, |card| number(card).to_string());
    let line_of = |call: usize| calls.by_line[call - 1].0;
    let cite = |call: usize| {
        text!(
            "clueno-cited",
            call = call,
            line = line_of(call),
            heard = heard(calls.by_line[call - 1].1)
        )
    };

    if notebook.deals() == 0 {
        let lines = calls.conflict(rules).unwrap_or_default();
        let conflicting = calls.conflict_within(&lines, rules).into_iter();
        let conflicting = listed(
            text!("clueno-conflict", known = rules.hands.is_some()),
            conflicting.map(cite),
        );
        findings.conflict = Some(lines);
        let report = Report::new(&Solution {
            findings,
            solved_at_call: None,
        });
        return Ok(report
            .say(text!("deduction-no-deal"))
            .show(conflicting)
            .contradictory());
    }

    let labels = labels(rules, numbered_players());
    let solved_at_call = counted(case.solved_by(&notebook));
    findings.solved_at_line = solved_at_call.map(line_of);
    let progress = match solved_at_call {
        Some(call) => text!(
            "clueno-solved-at",
            call = call,
            calls = calls.by_line.len(),
            line = line_of(call)
        ),
        None => text!("clueno-unsolved", calls = calls.by_line.len()),
    };
    let mut panels = vec![labels.notebook(&notebook)];
    panels.extend(labels.likeliest(&notebook));

    if args.switch("explain") {
        let certainties = counted(case.certainties(&notebook));
        findings.explain(&certainties, line_of);
        panels.push(listed(
            text!("deduction-reasons"),
            labels.reasons(&certainties, "clueno-by-calls"),
        ));
        let cited: BTreeSet<usize> = certainties
            .into_iter()
            .flat_map(|certainty| certainty.clues)
            .collect();
        panels.extend(
            (!cited.is_empty())
                .then(|| listed(text!("clueno-cited-calls"), cited.into_iter().map(cite))),
        );
    }
    let report = Report::new(&Solution {
        findings,
        solved_at_call,
    });
    let no_calls = calls.by_line.is_empty().then(|| {
        text!("clueno-file-no-calls", file = path.as_path()).and(text!("clueno-file-form"))
    });
    let mut report = report.say(labels.verdict(&notebook).and(progress));
    report.notices.extend(no_calls);
    Ok(report.show_all(panels))
}

/// What a call tells an observer.
pub(super) fn heard(call: Call) -> Text {
    let cards = call.pair.cards();
    match call.responder {
        Some(player) => text!(
            "clueno-heard-answer",
            player = player,
            cards = Text::one_of(cards.iter().map(super::card_name))
        ),
        None => text!(
            "clueno-heard-silence",
            player = call.asker,
            cards = card_names(cards)
        ),
    }
}

impl Explain for Fault {
    fn explain(&self) -> Text {
        let quoted = |found: &String| match found.as_str() {
            "" => text!("clueno-file-end"),
            token => text!("clueno-file-token", token = token),
        };
        let cause = match self {
            Fault::NotAFact { found } => text!("clueno-file-not-a-fact", found = quoted(found)),
            Fault::Missing { symbol, found } => text!(
                "clueno-file-missing",
                symbol = *symbol,
                found = quoted(found)
            ),
            Fault::BadValue { field, found } => {
                let name = match field {
                    Field::Asker => "asker",
                    Field::Responder => "responder",
                    Field::Suspect => "suspect",
                    Field::Weapon => "weapon",
                };
                let (least, most) = field.range().into_inner();
                text!(
                    "clueno-file-value",
                    field = name,
                    least = least,
                    most = most,
                    found = quoted(found)
                )
            }
            Fault::OwnCall { .. } => text!("clueno-error-own-call"),
            Fault::OpenComment => return text!("clueno-file-open-comment"),
            Fault::OpenDirective => return text!("clueno-file-open-directive"),
            Fault::ChangesFacts { name } => {
                return text!("clueno-file-changes-facts", directive = name);
            }
        };
        cause.and(text!("clueno-file-form"))
    }
}
