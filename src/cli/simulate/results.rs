//! What a series of games adds up to.

use std::ops::ControlFlow;

use super::decisions::DecisionFile;
use super::histogram::Histogram;
use super::losses::Losses;
use crate::app::Problem;
use crate::engine::{Budget, Seat, Summary, Verdict};
use crate::native::arena::{Arena, Bout, Ending};
use crate::native::bot::{Fault, Forfeit};

/// A run stops after this many games running in which a bot is late or the game would not end: each takes seconds.
pub const MOST_STALLS: usize = 3;

/// The forfeits of one seat for one kind of fault.
pub struct Forfeits {
    pub count: u64,
    /// The first of them, and its game's index.
    pub first: Forfeit,
    pub index: u64,
}

#[derive(Default)]
pub struct Results {
    pub summary: Summary,
    /// The first side's scores.
    pub histogram: Histogram,
    /// The same two, of the scores with which a side won.
    pub won: Summary,
    pub won_histogram: Histogram,
    pub forfeits: Vec<Forfeits>,
    pub losses: Losses,
    /// How many of the latest games stalled.
    stalls: usize,
}

impl Results {
    pub fn of(
        arena: &Arena,
        watch: &Budget,
        mut decisions: Option<DecisionFile>,
    ) -> Result<Results, Problem> {
        let mut results = Results::default();
        arena.run(watch, |bout| {
            if let (Some(file), Some(graded)) = (&mut decisions, &bout.graded) {
                file.add(bout.index, graded)?;
            }
            results.add(bout, arena.setup.seats());
            Ok(if results.has_given_up(arena) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        })?;
        decisions.map(DecisionFile::finish).transpose()?;
        Ok(results)
    }

    /// Whether the bots' stalling cut the run short.
    pub fn has_given_up(&self, arena: &Arena) -> bool {
        self.stalls >= MOST_STALLS && !arena.bots.is_empty() && self.summary.games < arena.games
    }

    pub fn forfeited(&self) -> u64 {
        self.forfeits.iter().map(|forfeits| forfeits.count).sum()
    }

    pub fn forfeited_by(&self, side: usize) -> u64 {
        let own = self
            .forfeits
            .iter()
            .filter(|forfeits| forfeits.first.seat == Seat(side));
        own.map(|forfeits| forfeits.count).sum()
    }

    fn add(&mut self, bout: Bout, seats: usize) {
        let stalls = std::mem::take(&mut self.stalls) + 1;
        match bout.ending {
            Ending::Finished(outcome) => {
                self.summary.add(Some(&outcome));
                for (side, standing) in outcome.standings.iter().enumerate() {
                    let has_won = standing.verdict == Verdict::Win;
                    if has_won {
                        self.won.side(side).score(standing.score);
                    }
                    if side == 0 {
                        self.histogram.add(standing.score);
                    }
                    if side == 0 && has_won {
                        self.won_histogram.add(standing.score);
                    }
                }
            }
            Ending::Abandoned => {
                self.stalls = stalls;
                self.summary.add(None);
            }
            Ending::Forfeited(forfeit) => {
                if matches!(forfeit.fault, Fault::Late | Fault::Stalled) {
                    self.stalls = stalls;
                }
                self.add_forfeit(forfeit, bout.index, seats);
            }
        }
        if let Some(graded) = &bout.graded {
            self.losses.add(bout.index, graded);
        }
    }

    /// A forfeit is a loss, and a win for the others. It has no score.
    fn add_forfeit(&mut self, forfeit: Forfeit, index: u64, seats: usize) {
        self.summary.games += 1;
        for seat in 0..seats {
            self.summary
                .side(seat)
                .count(if Seat(seat) == forfeit.seat {
                    Verdict::Loss
                } else {
                    Verdict::Win
                });
        }
        let is_alike = |known: &&mut Forfeits| {
            (known.first.seat, known.first.fault) == (forfeit.seat, forfeit.fault)
        };
        match self.forfeits.iter_mut().find(is_alike) {
            Some(known) => known.count += 1,
            None => self.forfeits.push(Forfeits {
                count: 1,
                first: forfeit,
                index,
            }),
        }
    }
}
