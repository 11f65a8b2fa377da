//! Advice where a proof would take too long: from the book, from the beam, or from part sizes alone.

use super::Codebreaker;
use super::advice::{Also, GUESSES, LISTED, MEMORY, Question, WIN_CHANCE};
use super::beam::{Beam, Effort};
use super::columns::Columns;
use super::estimate::{self, Aim};
use crate::engine::{Advice, Better, Budget, Valued};
use crate::games::mastermind::Move;
use crate::games::mastermind::space::Id;

/// The work for the best guess, and as much again for the others.
const BEAM_WORK: u64 = 400_000_000;
/// More gains too little to wait for.
const MOVE_EFFORT: Effort = 4;

impl Codebreaker {
    pub(super) fn unproven(&self, question: &Question, budget: &Budget) -> Advice<Move> {
        if let Some(valued) = self.by_strategies(question, budget) {
            return self.estimated_advice(valued, Aim::Guesses);
        }
        let by_guesses = self.by_sizes(question, Aim::Guesses);
        // A mean so near the limit is one of games that could not all be played out.
        let is_tight = |best: &Valued<Move>| best.value + 0.5 > f64::from(question.attempts);
        if by_guesses.best().is_some_and(is_tight) {
            self.by_sizes(question, Aim::Wins(question.attempts))
        } else {
            by_guesses
        }
    }

    /// The means of whole strategies, if there is time to find one that keeps to the attempts.
    /// The first is the same whatever else is asked, so that a hint agrees with `best`.
    fn by_strategies(&self, question: &Question, budget: &Budget) -> Option<Vec<(Id, f64)>> {
        let (space, set) = (self.space(), &question.set[..]);
        let booked = (self.book())
            .and_then(|book| book.look_up(space, question.clues, set, question.attempts));
        // A strategy holds every secret against every guess at least twice.
        let least_work = 2 * self.columns().blocks.len() * Columns::block_work(space, set.len());
        let is_answered = booked.is_some() && matches!(question.also, Also::Nothing);
        let beam = (!is_answered && least_work as u64 <= budget.remaining().min(BEAM_WORK))
            .then(|| Beam::new(space, self.columns(), set.len(), MEMORY, budget));
        let (best, total, effort) = match (booked, &beam) {
            (Some((guess, total)), _) => (guess, total, 0),
            (None, Some(beam)) => {
                beam.allow(BEAM_WORK);
                let efforts = 0..=MOVE_EFFORT;
                let done =
                    efforts.map_while(|effort| beam.plan(set, effort).ok().zip(Some(effort)));
                let (_, effort) = done.last()?;
                let tree =
                    Some(beam.tree(set)).filter(|tree| tree.worst_case() <= question.attempts)?;
                (space.id(tree.guess())?, tree.total_guesses() as u32, effort)
            }
            (None, None) => return None,
        };
        let mean = |total: u32| f64::from(total) / set.len() as f64;
        let mut valued = vec![(best, mean(total))];
        beam.iter().for_each(|beam| beam.allow(BEAM_WORK));
        match question.also {
            Also::This(played) if played != best => {
                // Measured against the best guess by the same means, so that less effort is not taken for a loss.
                let by_beam = |beam: &Beam| {
                    let total = |guess| beam.total_after(set, guess, effort.saturating_sub(1)).ok();
                    Some(mean(total(played)?) - mean(total(best)?))
                };
                let by_sizes = |guess| estimate::value(space, set, guess, Aim::Guesses);
                let gap = beam.as_ref().and_then(by_beam);
                let gap = gap.unwrap_or_else(|| by_sizes(played) - by_sizes(best));
                valued.push((played, mean(total) + gap.max(0.0)));
            }
            Also::RunnersUp if let Some(beam) = &beam => {
                let others = beam.shortlist(set, LISTED).unwrap_or_default().into_iter();
                let others = others.filter(|&guess| guess != best).take(LISTED - 1);
                let totals =
                    others.map_while(|guess| Some((guess, beam.total_after(set, guess, 0).ok()?)));
                valued.extend(totals.map(|(guess, other)| (guess, mean(other.max(total)))));
            }
            _ => {}
        }
        Some(valued)
    }

    fn by_sizes(&self, question: &Question, aim: Aim) -> Advice<Move> {
        let (space, set) = (self.space(), &question.set);
        let mut valued = estimate::shortlist(space, self.columns(), set, LISTED, aim);
        if let Also::This(played) = question.also
            && valued.iter().all(|&(id, _)| id != played)
        {
            valued.push((played, estimate::value(space, set, played, aim)));
        }
        self.estimated_advice(valued, aim)
    }

    fn estimated_advice(&self, valued: Vec<(Id, f64)>, aim: Aim) -> Advice<Move> {
        let moves = valued
            .into_iter()
            .map(|(id, value)| (Move::Guess(self.space().code(id)), value));
        match aim {
            Aim::Guesses => Advice::new(GUESSES, Better::Lower, moves),
            Aim::Wins(_) => Advice::new(WIN_CHANCE, Better::Higher, moves),
        }
        .estimated()
    }
}
