//! What a series of games adds up to.

use super::histogram::Histogram;
use crate::app::Problem;
use crate::engine::{Budget, Seat, Summary, Verdict};
use crate::native::arena::{Arena, Bout, Ending, Graded};
use crate::native::bot::Forfeit;

const WORST_KEPT: usize = 3;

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
    pub forfeits: Vec<Forfeits>,
    pub decisions: u64,
    pub loss: f64,
    pub estimated: bool,
    pub unit: Option<&'static str>,
    /// The reviewed games that lost most, with their indices, worst first.
    pub worst: Vec<(u64, Graded)>,
}

impl Results {
    pub fn of(arena: &Arena, watch: &Budget) -> Result<Results, Problem> {
        let mut results = Results::default();
        arena.run(watch, |bout| results.add(bout, arena.setup.seats()))?;
        Ok(results)
    }

    fn add(&mut self, bout: Bout, seats: usize) {
        match bout.ending {
            Ending::Finished(outcome) => {
                self.summary.add(Some(&outcome));
                if let Some(first) = outcome.standings.first() {
                    self.histogram.add(first.score);
                }
            }
            Ending::Abandoned => self.summary.add(None),
            Ending::Forfeited(forfeit) => self.add_forfeit(forfeit, bout.index, seats),
        }
        if let Some(graded) = bout.graded {
            self.add_graded(graded, bout.index);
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

    fn add_graded(&mut self, graded: Graded, index: u64) {
        self.decisions += graded.decisions as u64;
        self.loss += graded.loss;
        self.estimated |= !graded.exact;
        self.unit = self.unit.or(graded.unit);
        if graded.loss > 0.0 {
            let place = self
                .worst
                .partition_point(|(_, worse)| worse.loss >= graded.loss);
            self.worst.insert(place, (index, graded));
            self.worst.truncate(WORST_KEPT);
        }
    }
}
