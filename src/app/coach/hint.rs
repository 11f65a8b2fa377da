//! A solver's advice, made ready to be read.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::scene::{Panel, Peg, Row, Sheet, Value};
use crate::app::{GameUi, PlayerNames, Text, text};
use crate::engine::{Advice, Valued};

/// How many moves a hint spells out.
const MOVES_SHOWN: usize = 5;

/// How many moves get a heat: enough for any board.
const MOVES_HEATED: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    /// Says whether the values are exact, look one step ahead, or are estimates.
    pub title: Text,
    /// The few best moves, best first. There are none when nothing is to be decided.
    pub moves: Vec<Suggestion>,
    /// For each valued move's `play`, its place between the worst (0) and the best (1).
    pub heat: BTreeMap<String, f64>,
    pub notes: Vec<Text>,
    /// There is nothing to say, so the hint is not worth showing unasked.
    pub silent: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Suggestion {
    pub play: String,
    pub said: Text,
    /// The move as coloured pegs, if it is a row of them.
    pub pegs: Vec<Peg>,
    pub worth: Text,
    pub remark: Option<Text>,
}

impl Hint {
    pub fn new<G: GameUi>(
        game: &G,
        solver: &G::Solver,
        view: &G::View,
        names: &PlayerNames,
        advice: &Advice<G::Move>,
    ) -> Hint {
        let suggest = |valued: &Valued<G::Move>| Suggestion {
            play: valued.mv.to_string(),
            said: game.say(&valued.mv),
            pegs: game.coloured_pegs(&valued.mv),
            worth: game.describe_value_in(view, advice.unit, valued.value),
            remark: game.remark(solver, view, &valued.mv),
        };
        let mut notes = game.hint_notes(solver, view, names, advice);
        let silent = notes.is_empty() && advice.moves.is_empty();
        if silent {
            notes.push(text!("coach-no-advice"));
        }
        Hint {
            title: match (advice.exact, advice.optimal) {
                (true, true) => text!("coach-hint-optimal"),
                (true, false) => text!("coach-hint-one-step"),
                (false, _) => text!("coach-hint-estimate"),
            },
            moves: advice.moves.iter().take(MOVES_SHOWN).map(suggest).collect(),
            heat: heat(&advice.moves[..advice.moves.len().min(MOVES_HEATED)]),
            notes,
            silent,
        }
    }

    /// The moves as a table, and then the notes.
    pub fn panels(&self) -> Vec<Panel> {
        let row = |suggestion: &Suggestion| {
            let words = std::iter::once(&suggestion.worth).chain(&suggestion.remark);
            let colours = (!suggestion.pegs.is_empty()).then(|| Peg::names(&suggestion.pegs));
            Row::new(
                &suggestion.said,
                colours.into_iter().chain(words.cloned()).map(Value::Words),
            )
        };
        let table = Panel::titled(
            self.title.clone(),
            Sheet::new([], self.moves.iter().map(row)),
        );
        let table = Some(table).filter(|_| !self.moves.is_empty());
        table
            .into_iter()
            .chain(self.notes.iter().cloned().map(Panel::note))
            .collect()
    }
}

fn heat<M: ToString>(moves: &[Valued<M>]) -> BTreeMap<String, f64> {
    let (Some(best), Some(worst)) = (moves.first(), moves.last()) else {
        return BTreeMap::new();
    };
    let range = best.value - worst.value;
    let share = |value: f64| {
        if range == 0.0 {
            1.0
        } else {
            ((value - worst.value) / range).abs()
        }
    };
    moves
        .iter()
        .map(|valued| (valued.mv.to_string(), share(valued.value)))
        .collect()
}

/// Advice as `solve` prints it.
pub fn advice_panels<G: GameUi>(
    game: &G,
    solver: &G::Solver,
    view: &G::View,
    advice: &Advice<G::Move>,
) -> Vec<Panel> {
    Hint::new(game, solver, view, &PlayerNames::UNNAMED, advice).panels()
}
