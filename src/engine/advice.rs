//! What a solver says: moves with their values.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use super::{Budget, Chance, Game};

/// Values the moves of a position from what one seat knows.
pub trait Solver<G: Game>: Send + Sync {
    /// The viewer's best moves. When `budget` runs out the advice is an estimate, and says so.
    fn advise(&self, view: &G::View, budget: &Budget) -> Advice<G::Move>;

    /// Advice that is sure to value `mv` too. Override it when [`advise`](Solver::advise) leaves moves out.
    fn appraise(&self, view: &G::View, _mv: &G::Move, budget: &Budget) -> Advice<G::Move> {
        self.advise(view, budget)
    }

    /// One of the moves that [`advise`](Solver::advise) values best. Override it when that is quicker to find.
    fn choose(&self, view: &G::View, budget: &Budget, _chance: &mut Chance) -> Option<G::Move> {
        self.advise(view, budget).best().map(|best| best.mv.clone())
    }
}

/// Which way values improve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Better {
    /// Points, chances of winning.
    Higher,
    /// Guesses, shots.
    Lower,
}

impl Better {
    /// How far `value` falls short of `best`.
    pub(crate) fn shortfall(self, best: f64, value: f64) -> f64 {
        match self {
            Better::Higher => best - value,
            Better::Lower => value - best,
        }
    }
}

/// A move and what it is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "M: Display")]
#[non_exhaustive]
pub struct Valued<M> {
    /// The move.
    #[serde(rename = "move", serialize_with = "as_text")]
    pub mv: M,
    /// Its value, in the advice's unit.
    pub value: f64,
}

fn as_text<S: Serializer>(mv: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(mv)
}

/// Moves with their values, best first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "M: Display")]
#[non_exhaustive]
pub struct Advice<M> {
    /// False when a value is an estimate.
    pub exact: bool,
    /// False when the values look only one step ahead.
    pub optimal: bool,
    /// What the values measure, such as `points`.
    pub unit: &'static str,
    /// Which way values improve.
    pub better: Better,
    /// The moves, best first.
    pub moves: Vec<Valued<M>>,
}

impl<M> Advice<M> {
    /// Exact, optimal advice. Moves of equal value keep their order.
    pub fn new(
        unit: &'static str,
        better: Better,
        moves: impl IntoIterator<Item = (M, f64)>,
    ) -> Advice<M> {
        // Adding zero turns a negative zero, which would sort and print apart, into zero.
        let mut moves: Vec<Valued<M>> = moves
            .into_iter()
            .map(|(mv, value)| Valued {
                mv,
                value: value + 0.0,
            })
            .collect();
        moves.sort_by(|a, b| match better {
            Better::Higher => b.value.total_cmp(&a.value),
            Better::Lower => a.value.total_cmp(&b.value),
        });
        Advice {
            exact: true,
            optimal: true,
            unit,
            better,
            moves,
        }
    }

    /// Marks the values as estimates, which prove nothing about the best move.
    #[must_use]
    pub fn estimated(self) -> Advice<M> {
        Advice {
            exact: false,
            optimal: false,
            ..self
        }
    }

    /// Marks the values as looking one step ahead only.
    #[must_use]
    pub fn one_step(self) -> Advice<M> {
        Advice {
            optimal: false,
            ..self
        }
    }

    /// The first of the best moves.
    pub fn best(&self) -> Option<&Valued<M>> {
        self.moves.first()
    }

    /// The value of `mv`, if it is listed.
    pub fn value_of(&self, mv: &M) -> Option<f64>
    where
        M: PartialEq,
    {
        self.moves
            .iter()
            .find(|valued| valued.mv == *mv)
            .map(|valued| valued.value)
    }

    /// Any of the moves that tie for best, so that a perfect player does not always play the same game.
    pub(crate) fn any_best(&self, chance: &mut Chance) -> Option<&M> {
        let best = self.best()?.value;
        let tied = self
            .moves
            .iter()
            .take_while(|valued| valued.value == best)
            .count();
        chance.pick(&self.moves[..tied]).map(|valued| &valued.mv)
    }
}
