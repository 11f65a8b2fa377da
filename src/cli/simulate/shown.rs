//! A simulation's report.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::histogram::Bin;
use super::results::{Forfeits, Results};
use crate::app::scene::{Bar, Bars, Panel, Row, Sheet};
use crate::app::{Explain, Report, Text, text};
use crate::engine::{Role, Tally};
use crate::native::arena::Arena;

pub fn report(
    arena: &Arena,
    results: &Results,
    baseline: Option<&Results>,
    worst: &[PathBuf],
) -> Report {
    let info = arena.rules.info();
    let (games, bins) = (results.summary.games, results.histogram.bins());
    let mut report = Report::new(&data(arena, results, baseline, worst)).say(text!(
        "cli-simulated",
        title = info.title(),
        games = Text::count(games),
        seed = arena.seed.to_string()
    ));
    if !results.summary.seats.is_empty() {
        report = report.show(table(arena, results, baseline));
    } else if games > 0 {
        report = report.say(text!("cli-simulate-no-scores"));
    }
    if bins.len() > 1 {
        let title = text!(
            "cli-simulate-scores",
            several = results.summary.seats.len() > 1
        );
        report = report.show(Panel::titled(
            title,
            Bars {
                bars: bins.iter().map(bar).collect(),
            },
        ));
    }
    for forfeits in &results.forfeits {
        let cause = forfeits.first.explain();
        report = report.say(text!(
            "cli-simulate-forfeits",
            count = forfeits.count,
            game = forfeits.index + 1,
            cause = cause
        ));
    }
    if let Some(unit) = results.unit {
        report = report.say(text!(
            "cli-simulate-loss",
            loss = Text::decimal(results.loss / results.decisions as f64, 4),
            unit = info.message(&format!("unit-{unit}")),
            decisions = Text::count(results.decisions),
            estimated = results.estimated
        ));
    }
    for file in worst {
        report = report.say(text!("cli-simulate-worst", file = Text::shell_word(file)));
    }
    if results.summary.unfinished > 0 {
        report = report.say(text!(
            "cli-simulate-unfinished",
            count = results.summary.unfinished
        ));
    }
    if games < arena.games {
        report = report.say(text!(
            "cli-simulate-stopped",
            wanted = Text::count(arena.games)
        ));
    }
    report
}

fn data(arena: &Arena, results: &Results, baseline: Option<&Results>, worst: &[PathBuf]) -> Value {
    let forfeits = |forfeits: &Forfeits| {
        let first = &forfeits.first;
        json!({
            "seat": first.seat,
            "fault": first.fault,
            "games": forfeits.count,
            "first_game": forfeits.index + 1,
            "reason": first.reason,
            "stderr": first.stderr,
        })
    };
    let mut data = json!(results.summary);
    data["seed"] = arena.seed.to_string().into();
    data["histogram"] = json!(results.histogram.bins());
    if !arena.bots.is_empty() {
        data["forfeits"] = results.forfeits.iter().map(forfeits).collect();
        data["baseline"] = json!(baseline.map(|baseline| &baseline.summary.seats));
    }
    if !arena.reviewed.is_empty() {
        data["review"] = json!({
            "decisions": results.decisions,
            "mean_loss": results.loss / results.decisions.max(1) as f64,
            "unit": results.unit,
            "exact": !results.estimated,
            "worst": worst.iter().map(|file| file.to_string_lossy()).collect::<Vec<_>>(),
        });
    }
    data
}

fn table(arena: &Arena, results: &Results, baseline: Option<&Results>) -> Sheet {
    let mut rows = Vec::new();
    for (side, tally) in results.summary.seats.iter().enumerate() {
        let role = arena.setup.players.get(side).map(|player| player.role);
        let label = match role {
            Some(role) => format!("{} {role}", side + 1).into(),
            None => {
                let name = arena.rules.info().sides.get(side);
                text!(
                    "cli-simulate-side",
                    side = name.map_or((side + 1).into(), |&name| Text::from(name))
                )
            }
        };
        rows.push(row(label, tally));
        if let Some(best) = baseline
            .filter(|_| role == Some(Role::Bot))
            .and_then(|best| best.summary.seats.get(side))
        {
            rows.push(row(
                Text::join(["  ".into(), text!("cli-simulate-baseline")], ""),
                best,
            ));
        }
    }
    let headings = ["wins", "draws", "losses", "mean", "error"]
        .map(|name| Text::key(format!("cli-column-{name}")));
    Sheet::new(headings, rows)
}

fn row(label: Text, tally: &Tally) -> Row {
    let score = |value: f64| {
        if tally.scored == 0 {
            "-".into()
        } else {
            Text::decimal(value, 3)
        }
    };
    let counts = [tally.wins, tally.draws, tally.losses].map(Text::count);
    Row::new(
        label,
        counts
            .into_iter()
            .chain([score(tally.mean_score), score(tally.score_error)]),
    )
}

fn bar(bin: &Bin) -> Bar {
    let label = if bin.from == bin.to {
        Text::figure(bin.from)
    } else {
        text!(
            "cli-range",
            from = Text::figure(bin.from),
            to = Text::figure(bin.to)
        )
    };
    Bar {
        label,
        size: bin.games as f64,
        caption: Text::count(bin.games),
    }
}
