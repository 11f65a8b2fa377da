//! A player's results over time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{AnyTable, Info, Session, Text, text};
use crate::engine::{Better, Budget, Mode, Seat, Standing, Tally, Verdict};

/// Accuracy over time is given for at most this many equal runs of games.
const SPANS: usize = 6;

/// How many of a game's real choices were graded best or good.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Accuracy {
    accurate: usize,
    decisions: usize,
    /// The [`Accuracy::RULE`] by which they were counted.
    #[serde(default)]
    rule: u32,
}

impl Accuracy {
    /// Raise it when the way of counting changes, and remembered accuracies are worked out again.
    const RULE: u32 = 1;

    /// Takes as long as a review. A game that cannot be opened for one has no decisions.
    pub fn grade(table: Option<&dyn AnyTable>, seat: Seat) -> Accuracy {
        let review = table.map(|table| table.review(&[seat], &Budget::unlimited()));
        let (accurate, decisions) = review.unwrap_or_default().accuracy(seat);
        Accuracy {
            accurate,
            decisions,
            rule: Accuracy::RULE,
        }
    }

    pub fn is_current(&self) -> bool {
        self.rule == Accuracy::RULE
    }

    /// The share of accurate decisions in these games, if they had any.
    fn share(games: impl Iterator<Item = Accuracy>) -> Option<f64> {
        let (accurate, decisions) = games.fold((0, 0), |sum, game| {
            (sum.0 + game.accurate, sum.1 + game.decisions)
        });
        (decisions > 0).then(|| accurate as f64 / decisions as f64)
    }
}

/// One finished game, for one person at its table.
pub struct GameResult {
    pub seat: Seat,
    pub info: &'static Info,
    pub accuracy: Option<Accuracy>,
    preset: Option<String>,
    aided: bool,
    started: u64,
    standing: Standing,
}

/// The games of one preset, played either with help or without.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Group {
    #[serde(skip)]
    pub info: &'static Info,
    pub game: &'static str,
    /// `None` where flags changed the rules.
    pub preset: Option<String>,
    /// Played with hints, undo or a chosen secret, or on from another game.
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
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Span {
    pub first_game: usize,
    pub last_game: usize,
    pub accuracy: f64,
}

impl GameResult {
    /// There is none at a real table, or for whoever only kept the secret.
    pub fn of(session: &Session, seat: Seat) -> Option<GameResult> {
        let (info, table) = (session.info(), session.table());
        let has_result = table.mode() == Mode::Play && info.keeper != Some(seat.0);
        let standing = *table
            .outcome()
            .filter(|_| has_result)?
            .standings
            .get(seat.0)?;
        let header = session.header();
        Some(GameResult {
            seat,
            info,
            accuracy: None,
            preset: header.preset.filter(|_| !header.custom),
            aided: session.is_aided(seat),
            started: header.started.unwrap_or(0),
            standing,
        })
    }

    pub fn needs_grading(&self) -> bool {
        self.info.decisions && !self.info.is_timed() && self.accuracy.is_none()
    }
}

impl Group {
    /// Its preset, and whether it was played with help.
    pub fn label(&self) -> Text {
        let preset = self.preset.as_ref().map_or_else(
            || text!("stats-custom"),
            |name| self.info.preset_title(name),
        );
        if self.aided {
            text!("stats-aided", preset = preset)
        } else {
            preset
        }
    }
}

/// Sums up `games` by game and preset.
pub fn groups(mut games: Vec<GameResult>) -> Vec<Group> {
    games.sort_by_key(|game| game.started);
    let mut sorted: BTreeMap<_, Vec<&GameResult>> = BTreeMap::new();
    for game in &games {
        sorted
            .entry((game.info.name, &game.preset, game.aided))
            .or_default()
            .push(game);
    }
    sorted.values().map(|games| group(games)).collect()
}

fn group(games: &[&GameResult]) -> Group {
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
        |game: &&&GameResult| game.standing.verdict != Verdict::Loss || first.info.is_timed();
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
        |games: &[&GameResult]| Accuracy::share(games.iter().filter_map(|game| game.accuracy));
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
