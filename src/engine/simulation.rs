//! Many games between computer seats, and what they add up to.

use std::sync::Arc;

use serde::Serialize;

use super::{
    By, Chance, Game, Outcome, Role, Seat, Setup, Table, TableError, Turn, Verdict, parallel,
};

/// A simulated game is abandoned after this many moves.
pub(crate) const MAX_MOVES: usize = 200_000;

/// Games are played in batches of this size, which bounds the memory that their outcomes take.
const BATCH: u64 = 4096;

/// One side's results over many games.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub wins: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games lost, forfeits included.
    pub losses: u64,
    /// The mean score of the games played to the end; not a number if there were none.
    pub mean_score: f64,
    /// The standard error of that mean.
    pub score_error: f64,
    /// Games that gave a score, which a forfeit does not.
    pub scored: u64,
    /// The sum of squared distances from the mean, kept by Welford's method.
    #[serde(skip)]
    spread: f64,
}

impl Default for Tally {
    fn default() -> Tally {
        Tally {
            wins: 0,
            draws: 0,
            losses: 0,
            mean_score: f64::NAN,
            score_error: f64::NAN,
            scored: 0,
            spread: 0.0,
        }
    }
}

impl Tally {
    pub(crate) fn count(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win => self.wins += 1,
            Verdict::Draw => self.draws += 1,
            Verdict::Loss => self.losses += 1,
        }
    }

    pub(crate) fn score(&mut self, score: f64) {
        if self.scored == 0 {
            (self.mean_score, self.score_error) = (0.0, 0.0);
        }
        self.scored += 1;
        let games = self.scored as f64;
        let distance = score - self.mean_score;
        self.mean_score += distance / games;
        self.spread += distance * (score - self.mean_score);
        if self.scored > 1 {
            self.score_error = (self.spread / (games - 1.0) / games).sqrt();
        }
    }
}

/// The results of many games.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// How many games were played.
    pub games: u64,
    /// How many of them were abandoned, since they would not end. They count for no side.
    pub unfinished: u64,
    /// Each side's results.
    pub seats: Vec<Tally>,
}

impl Summary {
    pub(crate) fn add(&mut self, outcome: Option<&Outcome>) {
        self.games += 1;
        let Some(outcome) = outcome else {
            self.unfinished += 1;
            return;
        };
        for (side, standing) in outcome.standings.iter().enumerate() {
            let tally = self.side(side);
            tally.count(standing.verdict);
            tally.score(standing.score);
        }
    }

    pub(crate) fn side(&mut self, side: usize) -> &mut Tally {
        if self.seats.len() <= side {
            self.seats.resize_with(side + 1, Tally::default);
        }
        &mut self.seats[side]
    }
}

/// Plays `games` games of `seats` players, whose decisions `choose` makes from their views.
///
/// Game number `i` depends on `seed` and `i` alone, so two strategies meet the same dice, and the
/// result is the same on any number of cores. A game is abandoned when `choose` returns `None`.
pub fn simulate<G: Game>(
    game: G,
    seats: usize,
    games: u64,
    seed: u64,
    choose: impl Fn(Seat, &G::View, &mut Chance) -> Option<G::Move> + Send + Sync,
) -> Result<Summary, TableError<G::Error>> {
    game.check().map_err(TableError::Game)?;
    let game = Arc::new(game);
    let setup = Setup::play(vec![Role::Best; seats]);
    let play = |index: u64| -> Result<Option<Outcome>, TableError<G::Error>> {
        let mut table = Table::with_checked_rules(
            Arc::clone(&game),
            setup.clone(),
            Chance::game_seed(seed, index),
        )?;
        while table.moves().len() < MAX_MOVES {
            let due = match table.turn() {
                Turn::Seats(seats) => seats.first().and_then(|&seat| {
                    let mv = choose(seat, &table.view(Some(seat)), &mut table.chance_for(seat))?;
                    Some((By::Seat(seat), mv))
                }),
                _ => table.automatic_move()?,
            };
            let Some((by, mv)) = due else { break };
            table.play(by, mv)?;
        }
        Ok(table.outcome())
    };
    let mut summary = Summary::default();
    while summary.games < games {
        let first = summary.games;
        for outcome in parallel::map((games - first).min(BATCH) as usize, |offset| {
            play(first + offset as u64)
        }) {
            summary.add(outcome?.as_ref());
        }
    }
    Ok(summary)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_gives_the_mean_and_its_standard_error() {
        let mut tally = Tally::default();
        for score in [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0] {
            tally.score(score);
        }
        assert!((tally.mean_score - 5.0).abs() < 1e-12);
        assert!((tally.score_error - (32.0_f64 / 7.0 / 8.0).sqrt()).abs() < 1e-12);
    }
}
