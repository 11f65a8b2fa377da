//! A simulation's report.

use serde_json::{Value, json};

use super::histogram::Bin;
use super::losses::{Account, BadGame, Losses, WORST_KEPT};
use super::results::{Forfeits, MOST_STALLS, Results};
use crate::app::scene::{Bar, Bars, Panel, Row, Sheet};
use crate::app::{Explain, Info, Report, Text, text};
use crate::engine::{Better, Role, Tally};
use crate::native::arena::Arena;

/// Which games a mean score is taken over, so that it cannot flatter.
#[derive(Clone, Copy, PartialEq)]
enum Mean {
    OfAll,
    /// Where a low score is good, a lost game ends on one that was never earned.
    OfWins,
}

pub fn report(
    arena: &Arena,
    results: &Results,
    baseline: Option<&Results>,
    is_reviewed: bool,
) -> Report {
    let (info, games) = (arena.rules.info(), results.summary.games);
    let has_lost = |results: &Results| results.summary.seats.iter().any(|tally| tally.losses > 0);
    let mean = if info.score == Some(Better::Lower)
        && (has_lost(results) || baseline.is_some_and(has_lost))
    {
        Mean::OfWins
    } else {
        Mean::OfAll
    };
    let mut report = Report::new(&data(arena, results, baseline, is_reviewed)).say(text!(
        "cli-simulated",
        title = info.title(),
        games = Text::count(games),
        seed = arena.seed.to_string()
    ));
    if results.has_given_up(arena) {
        report = report.say(text!(
            "cli-simulate-given-up",
            count = MOST_STALLS,
            wanted = Text::count(arena.games)
        ));
    }
    if !results.summary.seats.is_empty() {
        report = report.show(table(arena, results, baseline, mean));
    } else if games > results.summary.unfinished {
        report = report.say(text!("cli-simulate-no-scores"));
    }
    if results.forfeited() > 0 {
        report = report.say(text!(
            "cli-simulate-no-mean",
            count = results.forfeited(),
            games = Text::count(games)
        ));
    }
    report = report.show_all(histogram(results, mean));
    for forfeits in &results.forfeits {
        let cause = forfeits.first.explain();
        report = report.say(text!(
            "cli-simulate-forfeits",
            count = forfeits.count,
            game = forfeits.index + 1,
            cause = cause
        ));
    }
    if is_reviewed {
        report = report.show_all(review(info, &results.losses).into_iter().map(Panel::note));
    }
    if results.summary.unfinished > 0 {
        report = report.say(text!(
            "cli-simulate-unfinished",
            count = results.summary.unfinished
        ));
    }
    if games < arena.games && !results.has_given_up(arena) {
        report = report.say(text!(
            "cli-simulate-stopped",
            wanted = Text::count(arena.games)
        ));
    }
    report
}

fn review(info: &Info, losses: &Losses) -> Vec<Text> {
    let mut sentences = Vec::new();
    for (&(seat, unit), account) in &losses.0 {
        sentences.push(text!(
            "cli-simulate-loss",
            seat = seat + 1,
            loss = Text::decimal(account.loss / account.decisions as f64, 4),
            unit = info.message(&format!("unit-{unit}")),
            decisions = Text::count(account.decisions),
            estimated = account.estimated
        ));
        let files = account.worst.iter().filter_map(|game| game.file.as_deref());
        sentences.extend(files.map(|file| {
            text!(
                "cli-simulate-worst",
                file = Text::shell_word(file),
                seat = seat + 1
            )
        }));
    }
    sentences
}

fn data(arena: &Arena, results: &Results, baseline: Option<&Results>, is_reviewed: bool) -> Value {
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
    data["seats"] = seats_data(results);
    data["seed"] = arena.seed.to_string().into();
    data["histogram"] = json!(results.histogram.bins());
    if !arena.bots.is_empty() {
        data["forfeits"] = results.forfeits.iter().map(forfeits).collect();
        data["baseline"] = json!(baseline.map(seats_data));
        data["stopped"] = json!(results.has_given_up(arena));
    }
    if is_reviewed {
        let accounts = &results.losses.0;
        let unit = accounts.keys().next().map(|&(_, unit)| unit);
        let in_unit = accounts.iter().filter(|(key, _)| Some(key.1) == unit);
        data["review"] = review_data(unit, &Vec::from_iter(in_unit.map(|(_, account)| account)));
        let by_seat = accounts.iter().map(|(&(seat, unit), account)| {
            let mut entry = review_data(Some(unit), &[account]);
            entry["seat"] = json!(seat + 1);
            entry
        });
        data["review"]["seats"] = by_seat.collect();
    }
    data
}

fn seats_data(results: &Results) -> Value {
    let entry = |(side, tally): (usize, &Tally)| {
        let mut entry = json!(tally);
        entry["forfeited"] = json!(results.forfeited_by(side));
        entry["mean_score_in_wins"] = json!(results.won.seats.get(side).map(|won| won.mean_score));
        entry
    };
    results
        .summary
        .seats
        .iter()
        .enumerate()
        .map(entry)
        .collect()
}

fn review_data(unit: Option<&str>, accounts: &[&Account]) -> Value {
    let decisions: u64 = accounts.iter().map(|account| account.decisions).sum();
    let loss = accounts
        .iter()
        .fold(0.0, |loss, account| loss + account.loss);
    let mut games: Vec<&BadGame> = accounts.iter().flat_map(|account| &account.worst).collect();
    games.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let mut worst = Vec::new();
    for file in games
        .iter()
        .filter_map(|game| Some(game.file.as_ref()?.to_string_lossy()))
    {
        if worst.len() < WORST_KEPT && !worst.contains(&file) {
            worst.push(file);
        }
    }
    json!({
        "decisions": decisions,
        "mean_loss": loss / decisions.max(1) as f64,
        "unit": unit,
        "exact": accounts.iter().all(|account| !account.estimated),
        "worst": worst,
    })
}

fn table(arena: &Arena, results: &Results, baseline: Option<&Results>, mean: Mean) -> Sheet {
    let has_forfeits = results.forfeited() > 0;
    let row = |label: Text, results: &Results, side: usize| {
        let tally = &results.summary.seats[side];
        let scores = if mean == Mean::OfWins {
            &results.won
        } else {
            &results.summary
        };
        let scores = scores.seats.get(side).filter(|scores| scores.scored > 0);
        let scores = scores.map_or(["-".into(), "-".into()], |scores| {
            [scores.mean_score, scores.score_error].map(|value| Text::decimal(value, 3))
        });
        let counts = [tally.wins, tally.draws, tally.losses].map(Text::count);
        // The games that a bot finishes are no fair sample of those it plays, so forfeits take the place of the mean.
        let rest = if has_forfeits {
            vec![Text::count(results.forfeited_by(side))]
        } else {
            scores.into()
        };
        Row::new(label, counts.into_iter().chain(rest))
    };
    let mut rows = Vec::new();
    for side in 0..results.summary.seats.len() {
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
        rows.push(row(label, results, side));
        if let Some(best) =
            baseline.filter(|best| role == Some(Role::Bot) && side < best.summary.seats.len())
        {
            rows.push(row(
                Text::join(["  ".into(), text!("cli-simulate-baseline")], ""),
                best,
                side,
            ));
        }
    }
    let rest: &[&str] = match mean {
        _ if has_forfeits => &["forfeits"],
        Mean::OfAll => &["mean", "error"],
        Mean::OfWins => &["mean-in-wins", "error"],
    };
    let headings = ["wins", "draws", "losses"].iter().chain(rest);
    Sheet::new(
        headings.map(|name| Text::key(format!("cli-column-{name}"))),
        rows,
    )
}

/// The first side's scores. The games that count in no mean have bars of their own, so that all are there.
fn histogram(results: &Results, mean: Mean) -> Option<Panel> {
    let scores = if mean == Mean::OfWins {
        &results.won_histogram
    } else {
        &results.histogram
    };
    let bins = scores.bins();
    let not_won =
        results.summary.seats.first()?.scored - bins.iter().map(|bin| bin.games).sum::<u64>();
    let others = [
        (text!("cli-simulate-not-won"), not_won),
        (text!("cli-simulate-forfeited"), results.forfeited()),
    ];
    let others = others
        .into_iter()
        .filter(|(_, games)| *games > 0)
        .map(|(label, games)| Bar {
            label,
            size: games as f64,
            caption: Text::count(games),
        });
    let bars = Vec::from_iter(bins.iter().map(bar).chain(others));
    let title = text!(
        "cli-simulate-scores",
        several = results.summary.seats.len() > 1
    );
    (bars.len() > 1).then(|| Panel::titled(title, Bars { bars }))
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
