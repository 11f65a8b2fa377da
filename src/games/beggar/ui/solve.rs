//! `solve beggar`: what becomes of one deal, or a search through many.

use std::ops::Range;

use serde_json::{Value, json};

use super::scene;
use crate::app::scene::{Bars, Panel};
use crate::app::{Args, Problem, Report, Text, text};
use crate::engine::Budget;
use crate::games::beggar::{Deal, Deck, Fate, Findings, Search};

const DEFAULT_GAMES: u64 = 1_000_000;
/// Longer games share the last bar.
const BARS: usize = 15;

pub fn one_deal(deal: &Deal) -> Report {
    let fate = deal.fate();
    let length = fate.length();
    let mut data = json!({ "winner": null, "cards": length.cards, "tricks": length.tricks });
    match fate {
        Fate::Won { winner, .. } => data["winner"] = json!(winner),
        Fate::Endless { lead_in, period } => {
            data["loop"] = json!({
                "lead_in_cards": lead_in.cards,
                "lead_in_tricks": lead_in.tricks,
                "period_cards": period.cards,
                "period_tricks": period.tricks,
            });
        }
    }
    Report::new(&data).say(scene::fate(fate))
}

/// The part of a series of deals that the flags ask for.
struct Task {
    deck: Deck,
    seed: u64,
    games: u64,
    /// Which shard, from 1, and of how many.
    shard: (u64, u64),
    skip: u64,
}

impl Task {
    fn new(deck: Deck, args: &Args) -> Result<Self, Problem> {
        let task = Self {
            deck,
            seed: args.optional("seed")?.unwrap_or(0),
            games: args.optional("games")?.unwrap_or(DEFAULT_GAMES),
            shard: args.text("shard").map_or(Ok((1, 1)), parse_shard)?,
            skip: args.optional("skip")?.unwrap_or(0),
        };
        let Range { start, end } = task.whole_shard();
        if task.skip > end - start {
            return Err(Problem(text!("beggar-error-skip", games = end - start)));
        }
        Ok(task)
    }

    fn whole_shard(&self) -> Range<u64> {
        let (shard, shards) = self.shard;
        let edge =
            |shard: u64| (u128::from(self.games) * u128::from(shard) / u128::from(shards)) as u64;
        edge(shard - 1)..edge(shard)
    }

    fn command_after(&self, played: u64) -> String {
        let Self {
            deck,
            seed,
            games,
            shard: (shard, shards),
            skip,
        } = *self;
        let preset = if deck == Deck::French {
            " --preset french"
        } else {
            ""
        };
        let shard = if shards > 1 {
            format!(" --shard {shard}/{shards}")
        } else {
            String::new()
        };
        format!(
            "ludoteca solve beggar{preset} --search --games {games} --seed {seed}{shard} --skip {}",
            skip + played
        )
    }
}

fn parse_shard(text: &str) -> Result<(u64, u64), Problem> {
    let numbers = text.split_once('/').and_then(|(shard, shards)| {
        Some((shard.trim().parse().ok()?, shards.trim().parse().ok()?))
    });
    numbers
        .filter(|(shard, shards)| (1..=*shards).contains(shard))
        .ok_or_else(|| Problem(text!("beggar-error-shard", given = text)))
}

pub fn search(deck: Deck, args: &Args, budget: &Budget) -> Result<Report, Problem> {
    let task = Task::new(deck, args)?;
    let search = Search::new(deck, task.seed);
    let Range { start, end } = task.whole_shard();
    let found = search.run(start + task.skip..end, budget);
    let longest = found
        .longest()
        .map(|number| search.deal(number))
        .map(|deal| (deal, deal.fate().length()));
    let resume = (start + task.skip + found.games < end).then(|| task.command_after(found.games));

    let mut report = Report::new(&json!({
        "games": found.games,
        "mean_cards": found.mean_cards(),
        "first_player_wins": found.first_player_wins,
        "longest": longest.map(|(deal, length)| json!({ "deal": deal, "cards": length.cards, "tricks": length.tricks })),
        "endless": Value::from_iter(found.endless.iter().map(|(_, deal)| deal.to_string())),
        "histogram": { "cards_per_bar": Findings::BUCKET, "games": found.histogram },
        "seed": task.seed.to_string(),
        "complete": resume.is_none(),
        "resume": resume,
    }))
    .say(text!("beggar-searched", games = Text::count(found.games), size = deck.size(), seed = task.seed.to_string()));

    if let (Some(mean), Some((deal, length))) = (found.mean_cards(), longest) {
        let share = Text::percent(found.first_player_wins as f64 / found.games as f64, 2);
        report = report
            .say(text!(
                "beggar-averages",
                mean = Text::decimal(mean, 1),
                wins = Text::count(found.first_player_wins),
                share = share
            ))
            .show(Panel::titled(
                text!("beggar-histogram"),
                histogram(&found.histogram),
            ))
            .say(text!("beggar-longest", length = scene::length(length)))
            .say(Text::plain(deal));
    }
    report = report.say(text!("beggar-endless-found", count = found.endless.len()));
    report = found
        .endless
        .iter()
        .fold(report, |report, (_, deal)| report.say(Text::plain(deal)));
    if let Some(command) = resume {
        report = report.say(text!("beggar-stopped")).say(command.into());
    }
    Ok(report)
}

fn histogram(games: &[u64]) -> Bars {
    let (short, long) = games.split_at(games.len().min(BARS));
    let starts = (0..).step_by(Findings::BUCKET as usize);
    let labels = starts.map(|from| Text::join([from, from + Findings::BUCKET - 1], "–"));
    let or_more = text!("beggar-or-more", cards = BARS as u64 * Findings::BUCKET);
    let rest = (!long.is_empty()).then(|| (or_more, long.iter().sum()));
    Bars::counting(labels.zip(short.iter().copied()).chain(rest))
}
