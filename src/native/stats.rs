//! A player's results over time, from the records in the data folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::accuracy::{Accuracy, Grades};
use super::records::open_record;
use super::store;
use crate::app::{Info, Text, Words, text};
use crate::engine::record::Event;
use crate::engine::{Better, By, Mode, Role, Seat, Standing, Tally, Verdict, parallel};

/// Accuracy over time is given for at most this many equal runs of games.
const SPANS: usize = 6;

/// One finished game, for the first person at its table.
pub struct Finished {
    pub file: PathBuf,
    pub seat: Seat,
    pub info: &'static Info,
    preset: Option<String>,
    aided: bool,
    started: u64,
    standing: Standing,
}

/// The games of one preset, played either with help or without.
#[derive(Serialize)]
pub struct Group {
    #[serde(skip)]
    pub info: &'static Info,
    pub game: &'static str,
    /// `None` where flags changed the rules.
    pub preset: Option<String>,
    /// Played with hints, undo or a chosen secret.
    pub aided: bool,
    pub games: usize,
    #[serde(flatten)]
    pub tally: Tally,
    pub best_score: Option<f64>,
    /// Wins in a row, up to the latest game, and at most.
    pub streak: usize,
    pub best_streak: usize,
    /// The share of decisions graded best or good.
    pub accuracy: Option<f64>,
    /// The same for successive runs of games, oldest first.
    pub accuracy_over_time: Vec<Span>,
}

#[derive(Serialize)]
pub struct Span {
    pub first_game: usize,
    pub last_game: usize,
    pub accuracy: f64,
}

/// The finished games that a person played, oldest first, and a notice for each damaged record.
pub fn finished_games() -> (Vec<Finished>, Vec<Text>) {
    let files = store::records();
    let (mut games, mut notices) = (Vec::new(), Vec::new());
    for read in parallel::map(files.len(), |index| read(&files[index])) {
        match read {
            Ok(game) => games.extend(game),
            Err(cause) => notices.push(text!("stats-passed-over", cause = cause)),
        }
    }
    games.sort_by(|a, b| (a.started, &a.file).cmp(&(b.started, &b.file)));
    (games, notices)
}

fn read(file: &Path) -> Result<Option<Finished>, Text> {
    let (record, table) =
        open_record(file, Words::Unneeded, &mut Vec::new()).map_err(|problem| problem.0)?;
    let header = record.header;
    let person = table
        .players()
        .iter()
        .position(|player| player.role == Role::Human)
        .map(Seat);
    let (Some(seat), Some(outcome), Mode::Play) = (person, table.outcome(), header.setup.mode)
    else {
        return Ok(None);
    };
    let info = table.rules().info();
    let is_keeper = info.keeper == Some(seat.0);
    let took_help = table.events().iter().any(|event| match event {
        Event::Hint { hint } => *hint == seat,
        // Correcting an answer is no help, but taking a decision back is.
        Event::Rewind { then, .. } => {
            !is_keeper && then.iter().all(|written| written.by != By::Answer)
        }
        Event::Move(_) => false,
    });
    // Whoever only kept the secret has no result of their own.
    Ok(outcome
        .standings
        .get(seat.0)
        .filter(|_| !is_keeper)
        .map(|&standing| Finished {
            file: file.to_owned(),
            seat,
            info,
            preset: header.preset.filter(|_| !header.custom),
            aided: took_help || !header.setup.supplied.is_empty(),
            started: header.started.unwrap_or(0),
            standing,
        }))
}

/// Sums up `games` by game and preset.
pub fn groups(games: &[Finished], grades: &Grades) -> Vec<Group> {
    let mut sorted: BTreeMap<_, Vec<&Finished>> = BTreeMap::new();
    for game in games {
        sorted
            .entry((game.info.name, &game.preset, game.aided))
            .or_default()
            .push(game);
    }
    sorted.values().map(|games| group(games, grades)).collect()
}

fn group(games: &[&Finished], grades: &Grades) -> Group {
    let first = games[0];
    let (mut tally, mut streak, mut best_streak) = (Tally::default(), 0, 0);
    for game in games {
        tally.count(game.standing.verdict);
        tally.score(game.standing.score);
        streak = if game.standing.verdict == Verdict::Win {
            streak + 1
        } else {
            0
        };
        best_streak = best_streak.max(streak);
    }
    // Running out of attempts early is no low score to be proud of.
    let counted =
        |game: &&&Finished| game.standing.verdict != Verdict::Loss || first.info.is_timed();
    let best_score = first.info.score.and_then(|better| match better {
        Better::Higher => games
            .iter()
            .map(|game| game.standing.score)
            .reduce(f64::max),
        Better::Lower => games
            .iter()
            .filter(counted)
            .map(|game| game.standing.score)
            .reduce(f64::min),
    });
    let accuracy =
        |games: &[&Finished]| Accuracy::share(games.iter().filter_map(|game| grades.of(game)));
    let length = games.len().div_ceil(SPANS);
    let spans = games
        .chunks(length)
        .enumerate()
        .filter_map(|(number, run)| {
            Some(Span {
                first_game: number * length + 1,
                last_game: number * length + run.len(),
                accuracy: accuracy(run)?,
            })
        });
    Group {
        info: first.info,
        game: first.info.name,
        preset: first.preset.clone(),
        aided: first.aided,
        games: games.len(),
        tally,
        best_score,
        streak,
        best_streak,
        accuracy: accuracy(games),
        accuracy_over_time: spans.collect(),
    }
}
