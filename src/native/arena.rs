//! Many games between computer seats and bots, on all cores.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;

use serde_json::Value;

use super::bot::{Bot, BotCommand, Fault, Forfeit};
use crate::app::coach::Decision;
use crate::app::{AnyTable, Problem, Rules, text};
use crate::engine::{Budget, By, Chance, MAX_MOVES, Outcome, Role, Seat, Setup, Turn, parallel};

/// A series of games, of which number `i` depends on the seed and `i` alone.
#[derive(Clone)]
pub struct Arena {
    pub rules: Arc<dyn Rules>,
    pub setup: Setup,
    pub bots: Vec<BotCommand>,
    pub seed: u64,
    pub games: u64,
    /// The seats whose decisions are graded.
    pub reviewed: Vec<Seat>,
    /// Whether the view of each such decision is kept.
    pub keeps_views: bool,
}

pub enum Ending {
    Finished(Outcome),
    Forfeited(Forfeit),
    /// It would not end.
    Abandoned,
}

/// One game of a series.
pub struct Bout {
    pub index: u64,
    pub ending: Ending,
    pub graded: Option<Graded>,
}

/// What the reviewed seats' decisions cost in one game.
pub struct Graded {
    pub table: Box<dyn AnyTable>,
    pub decisions: Vec<Decision>,
    /// For each decision, graded or not: how many moves came before it, its seat, and what that seat saw.
    pub views: Vec<(usize, Seat, Value)>,
}

impl Arena {
    /// Plays the games and hands them to `take` in order, until they are done, it breaks off or `watch` is cancelled.
    pub fn run(
        &self,
        watch: &Budget,
        mut take: impl FnMut(Bout) -> Result<ControlFlow<()>, Problem>,
    ) -> Result<(), Problem> {
        let needs_solver = self
            .setup
            .players
            .iter()
            .any(|player| matches!(player.role, Role::Best | Role::Casual));
        if needs_solver || !self.reviewed.is_empty() {
            self.rules.prepare();
        }
        let workers = (parallel::threads() as u64).min(self.games);
        let crews: Vec<Vec<Bot>> = (0..workers)
            .map(|_| Bot::start_all(&self.setup.players, &self.bots))
            .collect::<Result<_, _>>()?;
        let next = AtomicU64::new(0);
        // These are threads of their own rather than the pool's, so a solver can use the pool while they wait for it.
        thread::scope(|scope| {
            let (finished, bouts) = mpsc::sync_channel(256);
            for mut bots in crews {
                let (finished, next) = (finished.clone(), &next);
                scope.spawn(move || {
                    let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    let mut wanted =
                        indices.take_while(|&index| index < self.games && !watch.is_cancelled());
                    wanted.try_for_each(|index| {
                        finished.send(self.play(index, &mut bots, watch)).ok()
                    })
                });
            }
            drop(finished);
            let (mut early, mut done) = (BTreeMap::new(), 0);
            for bout in bouts {
                early.extend(bout?.map(|bout| (bout.index, bout)));
                while let Some(bout) = early.remove(&done) {
                    if take(bout)?.is_break() {
                        return Ok(());
                    }
                    done += 1;
                }
                watch.report_steps(done, self.games);
            }
            Ok(())
        })
    }

    /// Plays game number `index`, unless it is cancelled.
    fn play(&self, index: u64, bots: &mut [Bot], watch: &Budget) -> Result<Option<Bout>, Problem> {
        let mut table = Arc::clone(&self.rules)
            .open(self.setup.clone(), Chance::game_seed(self.seed, index))?;
        let mut views = Vec::new();
        for bot in &mut *bots {
            bot.skip_to(index);
        }
        let ending = loop {
            if watch.is_cancelled() {
                return Ok(None);
            }
            match table.turn() {
                Turn::Over(outcome) => break Ending::Finished(outcome),
                _ if table.move_count() >= MAX_MOVES => break Ending::Abandoned,
                Turn::Seats(seats) => {
                    let (position, seat) = (table.move_count(), seats[0]);
                    let is_kept = self.keeps_views && self.reviewed.contains(&seat);
                    let view = is_kept.then(|| (position, seat, table.view_json(Some(seat))));
                    if let Some(forfeit) = decide(&mut *table, seat, bots)? {
                        break Ending::Forfeited(forfeit);
                    }
                    views.extend(view);
                }
                Turn::Chance(_) | Turn::Answer(_) => {
                    if !table.play_automatic()? {
                        return Err(Problem(text!("table-stuck")));
                    }
                }
            }
        };
        for bot in bots {
            bot.end_game(&*table, table.outcome().as_ref());
        }
        // A game that would not end has too many decisions to grade.
        let is_endless = match &ending {
            Ending::Finished(_) => false,
            Ending::Forfeited(forfeit) => forfeit.fault == Fault::Stalled,
            Ending::Abandoned => true,
        };
        let graded = (!self.reviewed.is_empty() && !is_endless).then(|| Graded {
            decisions: table.review(&self.reviewed, &Budget::unlimited()).decisions,
            table,
            views,
        });
        Ok(Some(Bout {
            index,
            ending,
            graded,
        }))
    }
}

/// Makes the move of `seat`, or returns its bot's forfeit.
fn decide(
    table: &mut dyn AnyTable,
    seat: Seat,
    bots: &mut [Bot],
) -> Result<Option<Forfeit>, Problem> {
    if let Some(bot) = bots.iter_mut().find(|bot| bot.seat() == seat) {
        let played = bot.ask(table).and_then(|text| {
            table
                .play(By::Seat(seat), &text)
                .map_err(|why| bot.refused(&text, why))
        });
        return Ok(played.err());
    }
    let text = table.choose(seat, table.players()[seat.0].role, &Budget::for_move());
    table
        .play(By::Seat(seat), &text.ok_or_else(|| text!("table-stuck"))?)
        .map(|()| None)
}
