//! `stats`: the player's own results.

use std::time::Duration;

use clap::ArgMatches;
use serde_json::json;

use super::watch::watched;
use super::{Shell, last_text};
use crate::app::scene::{Bar, Bars, Panel, Row, Sheet};
use crate::app::stats::{self, Group, Span};
use crate::app::{Problem, Report, Text, text};
use crate::games;
use crate::native::{accuracy, records};

/// How long new games are graded for, unless `--grade` asks for all of them.
const GRADING_TIME: Duration = Duration::from_millis(400);

pub fn run(shell: &mut Shell, matches: &ArgMatches) -> Result<(), Problem> {
    let only = last_text(matches, "game")
        .map(games::find)
        .transpose()?
        .map(|entry| entry.info().name);
    let (mut finished, damaged) = records::finished_games();
    shell.warn_all(&damaged);
    finished.retain(|(_, game)| only.is_none_or(|name| game.info.name == name));
    let limit = (!matches.get_flag("grade")).then_some(GRADING_TIME);
    watched(shell.lang(), limit, |watch| {
        accuracy::fill_in(&mut finished, |done, total| {
            watch.report_steps(done as u64, total as u64);
            !watch.is_cancelled()
        })
    });
    let results = Vec::from_iter(finished.into_iter().map(|(_, result)| result));
    let ungraded = results.iter().filter(|game| game.needs_grading()).count();
    let groups = stats::groups(results);
    let mut report =
        Report::new(&json!({"games": groups, "ungraded": ungraded, "damaged": damaged.len()}));
    report = if groups.is_empty() {
        report.say(text!("stats-none"))
    } else {
        report.show(table(&groups))
    };
    for group in groups
        .iter()
        .filter(|group| only.is_some() && group.accuracy_over_time.len() > 1)
    {
        let bars = Bars {
            bars: group.accuracy_over_time.iter().map(bar).collect(),
        };
        report = report.show(Panel::titled(
            text!("stats-over-time", group = group.label()),
            bars,
        ));
    }
    if groups.iter().any(|group| group.aided) {
        report = report.say(text!("stats-aided-means"));
    }
    if ungraded > 0 {
        report = report.say(text!("stats-ungraded", count = ungraded));
    }
    shell.report(&report);
    Ok(())
}

fn table(groups: &[Group]) -> Sheet {
    let mut rows = Vec::new();
    for of_one_game in groups.chunk_by(|a, b| a.game == b.game) {
        rows.push(Row::heading(of_one_game[0].info.title()));
        rows.extend(of_one_game.iter().map(row));
    }
    let headings = ["games", "results", "streak", "mean", "best", "accuracy"];
    Sheet::new(
        headings.map(|name| Text::key(format!("stats-column-{name}"))),
        rows,
    )
}

fn row(group: &Group) -> Row {
    let tally = &group.tally;

    let cells = [
        Some(group.games.into()),
        Some(Text::join([tally.wins, tally.draws, tally.losses], "/")),
        Some(format!("{} ({})", group.streak, group.best_streak).into()),
        Some(Text::decimal(tally.mean_score, 2)),
        group.best_score.map(Text::figure),
        group.accuracy.map(|share| Text::percent(share, 0)),
    ];
    Row::new(
        group.label(),
        cells.map(|cell| cell.unwrap_or_else(|| "-".into())),
    )
}

fn bar(span: &Span) -> Bar {
    let label = text!(
        "stats-span",
        first = span.first_game,
        last = span.last_game,
        single = span.first_game == span.last_game
    );
    Bar {
        label,
        size: span.accuracy,
        caption: Text::percent(span.accuracy, 0),
    }
}
