//! Why a guess is good or poor, for hints and reviews.

use super::news::code;
use crate::app::{Text, text};
use crate::engine::Advice;
use crate::games::mastermind::solver::{GUESSES, WIN_CHANCE};
use crate::games::mastermind::{Codebreaker, Move, Phase, View};

/// So few candidates are named one by one.
const MOST_NAMED: usize = 10;

fn count(count: usize) -> Text {
    Text::count(count as u64)
}

pub(super) fn remark(solver: &Codebreaker, view: &View, mv: &Move) -> Option<Text> {
    let &Move::Guess(guess) = mv else { return None };
    let outlook = solver.outlook(&view.clues, guess)?;
    let leaves = text!(
        "mastermind-remark-leaves",
        count = count(outlook.leaves),
        mean = Text::decimal(outlook.mean, 1)
    );
    Some(match (outlook.fits, view.attempts_left) {
        (true, _) if outlook.candidates == 1 => text!("mastermind-remark-certain"),
        (true, Some(1)) => text!("mastermind-remark-possible"),
        (true, _) => leaves,
        (false, Some(1)) => text!("mastermind-remark-impossible"),
        (false, _) if outlook.answers == 1 => text!("mastermind-remark-useless"),
        (false, _) => text!("mastermind-remark-outsider", leaves = leaves),
    })
}

/// Whether every figure in the two remarks favours `best`.
pub(super) fn remarks_explain(
    solver: &Codebreaker,
    view: &View,
    played: &Move,
    best: &Move,
) -> bool {
    let outlook = |mv: &Move| match *mv {
        Move::Guess(guess) => solver.outlook(&view.clues, guess),
        _ => None,
    };
    let (Some(played), Some(best)) = (outlook(played), outlook(best)) else {
        return false;
    };
    let leaves_no_more = best.leaves <= played.leaves && best.mean <= played.mean;
    match (played.fits, best.fits) {
        (false, true) => leaves_no_more || view.attempts_left == Some(1),
        _ => leaves_no_more && best.mean + 0.1 < played.mean,
    }
}

pub(super) fn hint_notes(solver: &Codebreaker, view: &View, advice: &Advice<Move>) -> Vec<Text> {
    if view.phase != Phase::Guessing || !view.conflict.is_empty() {
        return Vec::new();
    }
    let candidates = solver.candidates(&view.clues);
    let mut notes = vec![if candidates.len() <= MOST_NAMED {
        text!(
            "mastermind-fitting-named",
            count = candidates.len(),
            codes = Text::all_of(candidates.iter().copied().map(code))
        )
    } else {
        text!("mastermind-fitting", count = count(candidates.len()))
    }];
    let Some(best) = advice.best() else {
        return notes;
    };
    if advice.unit == WIN_CHANCE
        && advice.exact
        && best.value < 1.0
        && view.attempts_left != Some(1)
    {
        notes.push(text!("mastermind-no-sure-win"));
    }
    if let Move::Guess(guess) = best.mv
        && !advice.exact
        && solver.is_booked(&view.clues, guess)
    {
        notes.push(text!("mastermind-best-known"));
    }
    if let Move::Guess(guess) = best.mv
        && let Some(outlook) = solver
            .outlook(&view.clues, guess)
            .filter(|outlook| !outlook.fits)
    {
        // The search prefers a code that fits whenever one does as well, worst case included.
        let fits = |mv: &Move| matches!(mv, Move::Guess(code) if candidates.contains(code));
        let equalled = advice
            .moves
            .iter()
            .any(|other| other.value == best.value && fits(&other.mv));
        notes.push(text!(
            "mastermind-worth-playing",
            guess = code(guess),
            groups = outlook.answers,
            leaves = count(outlook.leaves),
            proven = advice.optimal && advice.unit == GUESSES && !equalled
        ));
    }
    notes
}
