//! Plays, hints and reviews: by proof where the budget allows one, and by estimate elsewhere.

use std::sync::PoisonError;

use super::Codebreaker;
use super::best_chance::BestChance;
use super::floor::{Attempts, Floor, UNLIMITED, after_a_guess};
use super::memo::IMPOSSIBLE;
use super::partition::{Partition, member_that_tells_all_apart};
use super::search::Worker;
use super::symmetry::Symmetry;
use crate::engine::{Advice, Better, Budget, Chance, Exhausted, Game, Solver};
use crate::games::mastermind::code::Clue;
use crate::games::mastermind::space::Id;
use crate::games::mastermind::{Mastermind, Move, Phase, View};

/// The guesses still to come on average, this one included.
pub(crate) const GUESSES: &str = "guesses";
/// The share of the candidates that are found in time.
pub(crate) const WIN_CHANCE: &str = "win-chance";

/// How many guesses a hint lists.
pub(super) const LISTED: usize = 5;
/// The work that a hint may spend on the guesses after the best.
const RUNNERS_UP_WORK: u64 = 200_000_000;
/// The memory for one move's search.
pub(super) const MEMORY: u64 = 256 << 20;
/// How many choices are remembered for simulations, which meet the same positions again and again.
const MOST_CHOICES: usize = 200_000;

/// All that a choice depends on: the clues, the attempts left, and the work allowed.
pub(super) type Situation = (Vec<Clue>, Attempts, u64);

/// Which guesses to value besides the best.
#[derive(Clone, Copy)]
pub(super) enum Also {
    Nothing,
    RunnersUp,
    This(Id),
}

pub(super) struct Question<'a> {
    pub clues: &'a [Clue],
    pub set: Vec<Id>,
    pub attempts: Attempts,
    pub also: Also,
}

/// Guesses with a count over all candidates, the best first.
enum Proven {
    Totals(Vec<(Id, u32)>),
    Wins(Vec<(Id, u32)>),
}

impl Solver<Mastermind> for Codebreaker {
    fn advise(&self, view: &View, budget: &Budget) -> Advice<Move> {
        self.advise_view(view, Also::RunnersUp, budget)
    }

    fn appraise(&self, view: &View, mv: &Move, budget: &Budget) -> Advice<Move> {
        let played = match mv {
            Move::Guess(code) => self.space().id(*code),
            _ => None,
        };
        self.advise_view(view, played.map_or(Also::Nothing, Also::This), budget)
    }

    fn choose(&self, view: &View, budget: &Budget, chance: &mut Chance) -> Option<Move> {
        if view.phase != Phase::Guessing {
            // A secret that follows any rule could be learned.
            return self.rules.random(view, chance);
        }
        let situation = (
            view.clues.clone(),
            view.attempts_left.unwrap_or(UNLIMITED),
            budget.remaining(),
        );
        let choices = || self.choices.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = choices().get(&situation) {
            return Some(known.clone());
        }
        let choice = self
            .advise_view(view, Also::Nothing, budget)
            .best()?
            .mv
            .clone();
        let mut choices = choices();
        if !budget.is_cancelled() && choices.len() < MOST_CHOICES {
            choices.insert(situation, choice.clone());
        }
        Some(choice)
    }
}

impl Codebreaker {
    /// The best guesses after `clues`, with `attempts` left if they are limited.
    pub(crate) fn advise_after(
        &self,
        clues: &[Clue],
        attempts: Option<u32>,
        budget: &Budget,
    ) -> Advice<Move> {
        self.answer(clues, attempts, Also::RunnersUp, budget)
    }

    fn advise_view(&self, view: &View, also: Also, budget: &Budget) -> Advice<Move> {
        if view.phase != Phase::Guessing {
            return Advice::new(GUESSES, Better::Lower, []);
        }
        self.answer(&view.clues, view.attempts_left, also, budget)
    }

    fn answer(
        &self,
        clues: &[Clue],
        attempts: Option<u32>,
        also: Also,
        budget: &Budget,
    ) -> Advice<Move> {
        let space = self.space();
        let question = Question {
            clues,
            set: space.fitting(clues),
            attempts: attempts.unwrap_or(UNLIMITED),
            also,
        };
        if question.set.is_empty() || question.attempts == 0 {
            return Advice::new(GUESSES, Better::Lower, []);
        }
        let guess = |id: Id| Move::Guess(space.code(id));
        let mean =
            |(id, count): (Id, u32)| (guess(id), f64::from(count) / question.set.len() as f64);
        match self.prove(&question, budget) {
            Ok(Proven::Totals(totals)) => {
                Advice::new(GUESSES, Better::Lower, totals.into_iter().map(mean))
            }
            Ok(Proven::Wins(wins)) => {
                Advice::new(WIN_CHANCE, Better::Higher, wins.into_iter().map(mean))
            }
            Err(Exhausted) => self.unproven(&question, budget),
        }
    }

    fn prove(&self, question: &Question, budget: &Budget) -> Result<Proven, Exhausted> {
        let Question {
            clues,
            ref set,
            attempts,
            also,
        } = *question;
        if attempts == 1 {
            return Ok(Proven::Wins(last_attempt(set, also)));
        }
        // Most moves of a simulation end here, and are spared the setting up of a search.
        if matches!(also, Also::Nothing)
            && self.is_tiny(set)
            && let Some(member) = member_that_tells_all_apart(self.space(), set)
        {
            return Ok(Proven::Totals(vec![(member, 2 * set.len() as u32 - 1)]));
        }
        let book = self.book().filter(|book| book.proven);
        let booked = book.and_then(|book| book.look_up(self.space(), clues, set, attempts));
        if booked.is_none() && !self.may_be_proven(question, budget) {
            return Err(Exhausted);
        }
        self.with_search(set.len(), MEMORY, budget, |search| {
            let mut worker = search.worker();
            let best = match booked {
                Some(best) => Some(best),
                None => worker.best_guess(set, attempts)?,
            };
            match best {
                Some(best) => with_sure_win(&mut worker, question, best),
                None => without_sure_win(&mut worker, question),
            }
        })
    }

    /// Spares the budget where it would surely run out: a proof tries about every guess, and
    /// each trial holds the candidates against every guess again, some 64 pairs to a unit.
    /// With few attempts left the search is shallow and the game at stake, so it is always tried.
    fn may_be_proven(&self, question: &Question, budget: &Budget) -> bool {
        let (codes, candidates) = (self.space().len() as u64, question.set.len() as u64);
        self.is_tiny(&question.set)
            || question.attempts <= 3
            || codes * codes * candidates / 64 <= budget.remaining()
    }

    /// Whether one guess is likely to tell all of `set` apart.
    fn is_tiny(&self, set: &[Id]) -> bool {
        set.len() <= (self.space().marks.len() / 2).clamp(2, 32)
    }
}

/// Every code that fits is as good as another, and any other is sure to lose.
fn last_attempt(set: &[Id], also: Also) -> Vec<(Id, u32)> {
    let mut wins: Vec<_> = set.iter().take(LISTED).map(|&member| (member, 1)).collect();
    if let Also::This(played) = also
        && !wins.contains(&(played, 1))
    {
        wins.push((played, set.binary_search(&played).is_ok().into()));
    }
    wins
}

fn with_sure_win(
    worker: &mut Worker,
    question: &Question,
    best: (Id, u32),
) -> Result<Proven, Exhausted> {
    let Question {
        ref set,
        attempts,
        also,
        ..
    } = *question;
    let space = worker.search.space;
    let mut totals = vec![best];
    match also {
        Also::This(played) if played != best.0 => {
            let symmetry = Symmetry::of(space, set);
            let kind = |guess: Id| symmetry.representative(space.code(guess));
            let total = if kind(played) == kind(best.0) {
                best.1
            } else {
                total_after(worker, set, played, attempts)?
            };
            if total >= IMPOSSIBLE {
                let wins = BestChance::new(worker).wins(set, played, attempts)?;
                return Ok(Proven::Wins(vec![
                    (best.0, set.len() as u32),
                    (played, wins),
                ]));
            }
            totals.push((played, total));
        }
        // Those found before the budget ran out are exact all the same.
        Also::RunnersUp => add_runners_up(worker, set, attempts, &mut totals).unwrap_or_default(),
        _ => {}
    }
    Ok(Proven::Totals(totals))
}

/// The least total after `guess`, even if it tells nothing, which the search never tries.
fn total_after(
    worker: &mut Worker,
    set: &[Id],
    guess: Id,
    attempts: Attempts,
) -> Result<u32, Exhausted> {
    let space = worker.search.space;
    if Partition::new(space, set, guess).tells_nothing() {
        let later = worker.solve(set, after_a_guess(attempts), IMPOSSIBLE)?;
        return Ok(set.len() as u32 + later.total);
    }
    Ok(worker
        .try_guess(set, guess, &Floor::general(space), attempts, IMPOSSIBLE)?
        .total)
}

fn add_runners_up(
    worker: &mut Worker,
    set: &[Id],
    attempts: Attempts,
    totals: &mut Vec<(Id, u32)>,
) -> Result<(), Exhausted> {
    let (space, budget) = (worker.search.space, worker.search.budget);
    if set.len() <= 2 {
        let total = totals[0].1;
        *totals = set.iter().map(|&member| (member, total)).collect();
        return Ok(());
    }
    let stop_at = budget.remaining().saturating_sub(RUNNERS_UP_WORK);
    let symmetry = Symmetry::of(space, set);
    let best_kind = symmetry.representative(space.code(totals[0].0));
    let ranking = worker.rank(set, attempts, IMPOSSIBLE)?;
    for ranked in ranking
        .guesses
        .iter()
        .filter(|ranked| space.code(ranked.guess) != best_kind)
    {
        let limit = totals
            .get(LISTED - 1)
            .map_or(IMPOSSIBLE, |&(_, total)| total);
        if ranked.bound >= limit || budget.remaining() <= stop_at {
            break;
        }
        if ranked.guess == totals[0].0 {
            continue;
        }
        let total = worker
            .try_guess(set, ranked.guess, &ranking.floor, attempts, limit)?
            .total;
        if total < limit {
            totals.insert(
                totals.partition_point(|&(_, other)| other <= total),
                (ranked.guess, total),
            );
            totals.truncate(LISTED);
        }
    }
    Ok(())
}

fn without_sure_win(worker: &mut Worker, question: &Question) -> Result<Proven, Exhausted> {
    let Question {
        ref set,
        attempts,
        also,
        ..
    } = *question;
    let mut best_chance = BestChance::new(worker);
    let mut wins = vec![best_chance.best_guess(set, attempts)?];
    if let Also::This(played) = also
        && played != wins[0].0
    {
        wins.push((played, best_chance.wins(set, played, attempts)?));
    }
    Ok(Proven::Wins(wins))
}
