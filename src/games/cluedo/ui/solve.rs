//! `solve cluedo`: the notebook of a log, and advice for the player who keeps it.

use std::path::PathBuf;

use serde::Serialize;

use super::super::kind::Kind;
use super::super::solver::{analyse, by_room, card_to_show};
use super::super::{Cluedo, Detective, Error, Log, Move};
use super::{bits, deduced, labels, when_to_accuse, written};
use crate::app::scene::{Panel, Row, Sheet, Value};
use crate::app::{Args, Explain, Problem, Report, Text, coach, text};
use crate::engine::{Advice, Valued};
use crate::games::common::deduction::Cards;
use crate::games::common::deduction::report::{Findings, Labels, listed};
use crate::native::files;

#[derive(Serialize)]
struct Solution<'a> {
    #[serde(flatten)]
    findings: Findings,
    players: Vec<&'a str>,
    /// The keeper's next turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<&'a Advice<Move>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_room: Vec<InRoom<'a>>,
    /// The answers to a suggestion that waits for the keeper's.
    #[serde(skip_serializing_if = "Option::is_none")]
    show: Option<Advice<Move>>,
}

#[derive(Serialize)]
struct InRoom<'a> {
    room: &'a str,
    #[serde(flatten)]
    best: &'a Valued<Move>,
}

pub(super) fn solve(args: &Args) -> Result<Report, Problem> {
    let path = &args.value::<PathBuf>("file")?;
    let text = files::read_text(path)?;
    let report = text
        .parse()
        .and_then(|log| report(&log, args.switch("explain")));
    report.map_err(|error: Error| match error.line {
        Some(line) => Problem(error.explain()).at(path, line),
        None => Problem(error.explain()).in_file(path),
    })
}

fn report(log: &Log, explain: bool) -> Result<Report, Error> {
    let case = log.case()?;
    let (notebook, advice) = analyse(log)?;
    let labels = labels(log, case.setup.clone());
    let mut solution = Solution {
        findings: Findings::new(&case.setup, &notebook, |card| log.deck.key(card).to_owned()),
        players: log.players().collect(),
        advice: advice.as_ref(),
        by_room: advice
            .as_ref()
            .map(|advice| rooms(advice, log))
            .unwrap_or_default(),
        show: None,
    };
    if notebook.deals() == 0 {
        let lines = case.conflict()?.unwrap_or_default();
        let conflicting = listed(
            text!("cluedo-conflict"),
            quoted(log, |number| lines.contains(&number)),
        );
        solution.findings.conflict = Some(lines);
        return Ok(Report::new(&solution)
            .say(text!("deduction-no-deal"))
            .show(conflicting)
            .contradictory());
    }

    solution.show = card_to_show(log);
    solution.findings.solved_at_line = case.solved_by(&notebook)?;
    let solved_at = solution
        .findings
        .solved_at_line
        .map(|line| text!("cluedo-solved-at", line = line));
    let verdict = Text::join(
        std::iter::once(labels.verdict(&notebook)).chain(solved_at),
        " ",
    );
    let mut panels = vec![Panel::note(verdict), labels.notebook(&notebook)];
    panels.extend(labels.likeliest(&notebook));
    if explain {
        let certainties = case.certainties(&notebook)?;
        solution.findings.explain(&certainties, |line| line);
        let certainties = deduced(certainties, log);
        panels.push(listed(
            text!("deduction-reasons"),
            labels.reasons(&certainties, "cluedo-by-lines"),
        ));
        let cited = quoted(log, |number| {
            certainties
                .iter()
                .any(|certainty| certainty.clues.contains(&number))
        });
        panels.extend((!cited.is_empty()).then(|| listed(text!("cluedo-cited-lines"), cited)));
    }
    panels.extend(
        advice
            .as_ref()
            .and_then(|advice| suggestions(advice, log, &labels)),
    );
    panels.extend(when_to_accuse(log, &labels, &notebook).map(Panel::note));
    match &solution.show {
        Some(show) => panels.extend(coach::advice_panels(
            &Cluedo::default(),
            &Detective,
            log,
            show,
        )),
        None => panels.extend(already_shown(log, &labels)),
    }
    Ok(Report::new(&solution).show_all(panels))
}

fn quoted(log: &Log, is_wanted: impl Fn(usize) -> bool) -> Vec<Text> {
    let mut lines: Vec<_> = log
        .lines
        .iter()
        .filter(|&&(number, _)| is_wanted(number))
        .collect();
    lines.sort_by_key(|&&(number, _)| number);
    let quote = |(number, line): &(usize, _)| {
        text!("cluedo-quoted", line = *number, text = written(line, log))
    };
    lines.into_iter().map(quote).collect()
}

fn rooms<'a>(advice: &'a Advice<Move>, log: &'a Log) -> Vec<InRoom<'a>> {
    let in_room = |(cards, best): (Cards, _)| {
        let room = (cards & log.deck.cards(Kind::Room)).first()?;
        Some(InRoom {
            room: log.deck.key(room),
            best,
        })
    };
    by_room(advice, log)
        .into_iter()
        .filter_map(in_room)
        .collect()
}

/// The best suggestion in each room. The first row is the best of all.
fn suggestions(advice: &Advice<Move>, log: &Log, labels: &Labels) -> Option<Panel> {
    let best = by_room(advice, log);
    let title = text!(
        "cluedo-by-room",
        exact = advice.exact,
        best = labels.list(best.first()?.0)
    );
    let rows = best.iter().map(|&(cards, valued)| {
        let [suspect, weapon, room] =
            Kind::ALL.map(|kind| labels.list(cards & log.deck.cards(kind)));
        Row::new(
            room,
            [
                Value::Words(suspect),
                Value::Words(weapon),
                Value::Figure(bits(valued.value)),
            ],
        )
    });
    let kinds =
        [Kind::Suspect, Kind::Weapon].map(|kind| text!("cluedo-field-kind", kind = kind.name()));
    Some(Panel::titled(
        title,
        Sheet::new(kinds.into_iter().chain([text!("cluedo-reveals")]), rows),
    ))
}

/// Which card to show to whom, for whatever they ask next.
fn already_shown(log: &Log, labels: &Labels) -> Option<Panel> {
    let shown = log.shown();
    let witnesses = log
        .players_after(log.me?)
        .filter(|&player| !shown.to(player).is_empty());
    let rows: Vec<Row> = witnesses
        .map(|player| {
            Row::new(
                log.player(player),
                [Value::Words(labels.list(shown.to(player)))],
            )
        })
        .collect();
    (!rows.is_empty()).then(|| Panel::titled(text!("cluedo-show-again"), Sheet::new([], rows)))
}
