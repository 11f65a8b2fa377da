//! Grades each decision of a game on what its player knew at the time.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::Serialize;

use super::Grade;
use crate::app::{GameUi, Lang, PlayerNames, Text, text};
use crate::engine::{Budget, By, Seat, Solver, Table, parallel};

/// A smaller loss is rounding, not a worse move.
const NEGLIGIBLE: f64 = 1e-9;

/// One decision, graded. Its JSON is that of `review --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Decision {
    pub seat: Seat,
    #[serde(rename = "move")]
    pub played: String,
    pub best: String,
    /// The value given up, in `unit`; 0 for a best move.
    pub loss: f64,
    pub exact: bool,
    pub grade: Grade,
    pub unit: &'static str,
    /// The value of the move played, and of the best one.
    pub value: f64,
    pub best_value: f64,
    /// False for a forced or hopeless move, where every other was worth the same. Accuracy leaves it out.
    pub counts: bool,
    /// How many moves of any kind came before it.
    #[serde(skip)]
    pub position: usize,
    /// Whether its values are those of best play to the end.
    #[serde(skip)]
    pub optimal: bool,
    /// The loss as a share of a blunder, which compares across games.
    #[serde(skip)]
    pub weight: f64,
    /// What it takes off the skill in a [`Ledger`].
    #[serde(skip)]
    score_given_up: f64,
    /// The two moves as the reader would type them.
    #[serde(skip)]
    pub said: Text,
    #[serde(skip)]
    pub best_said: Text,
    /// The loss with its unit.
    #[serde(skip)]
    pub cost: Text,
    /// A short sentence that compares the move with the best.
    #[serde(skip)]
    pub why: Text,
}

/// A final score in three parts, which add up to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ledger {
    pub seat: Seat,
    pub score: f64,
    /// What best play averages.
    pub expectation: f64,
    /// What the dice added.
    pub luck: f64,
    /// What the decisions cost: zero at best.
    pub skill: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Review {
    pub decisions: Vec<Decision>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ledgers: Vec<Ledger>,
    /// False if it was cancelled before every decision was graded.
    pub complete: bool,
    /// All that was given up, for each unit in which anything was.
    #[serde(skip)]
    pub total_costs: Vec<Text>,
}

pub(in crate::app) fn review<G: GameUi>(
    table: &Table<G>,
    solver: &G::Solver,
    seats: &[Seat],
    watch: &Budget,
) -> Review {
    let game = table.game();
    let mut choices = Vec::new();
    table.walk(0, |position, before, next| {
        if let Some(played) = next
            && let By::Seat(seat) = played.by
            && seats.contains(&seat)
        {
            choices.push((position, seat, before.view(Some(seat)), played.mv.clone()));
        }
    });
    let done = AtomicU64::new(0);
    let graded = parallel::map(choices.len(), |number| {
        let (position, seat, view, mv) = &choices[number];
        let decision =
            (!watch.is_cancelled()).then(|| grade(game, solver, *position, *seat, view, mv));
        watch.report_steps(done.fetch_add(1, Relaxed) + 1, choices.len() as u64);
        decision
    });
    let complete = graded.iter().all(Option::is_some);
    let decisions: Vec<Decision> = graded.into_iter().flatten().flatten().collect();
    let mut losses: BTreeMap<&str, f64> = BTreeMap::new();
    for decision in decisions.iter().filter(|decision| decision.loss > 0.0) {
        *losses.entry(decision.unit).or_default() += decision.loss;
    }
    let total_cost = |(unit, loss)| game.total_cost(unit, loss);
    let mut review = Review {
        total_costs: losses.into_iter().map(total_cost).collect(),
        decisions,
        ledgers: Vec::new(),
        complete,
    };
    if let (true, Some(outcome), Some(expectation)) =
        (complete, table.outcome(), game.expectation(solver))
    {
        let scores = seats
            .iter()
            .filter_map(|&seat| Some((seat, outcome.standings.get(seat.0)?.score)));
        review.ledgers = scores
            .map(|(seat, score)| review.ledger(seat, score, expectation))
            .collect();
    }
    review
}

/// Grades one move, unless the solver puts no value on it.
pub(in crate::app) fn grade<G: GameUi>(
    game: &G,
    solver: &G::Solver,
    position: usize,
    seat: Seat,
    view: &G::View,
    mv: &G::Move,
) -> Option<Decision> {
    let advice = solver.appraise(view, mv, &Budget::for_move());
    let (best, value) = (advice.best()?, advice.value_of(mv)?);
    let loss = Some(advice.better.shortfall(best.value, value))
        .filter(|&loss| loss > NEGLIGIBLE)
        .unwrap_or(0.0);
    let best_move = if loss == 0.0 { mv } else { &best.mv };
    let worth = |value: f64| game.describe_value_in(view, advice.unit, value);
    let by_value = |mv: &G::Move, value: f64| {
        text!(
            "coach-with-worth",
            said = game.say(mv),
            worth = worth(value)
        )
    };
    let account = |mv: &G::Move, value: f64| match game.remark(solver, view, mv) {
        Some(remark) => text!("coach-with-remark", said = game.say(mv), remark = remark),
        None => by_value(mv, value),
    };
    let worse = |played: Text, best: Text| text!("coach-why-worse", played = played, best = best);
    let why = if loss == 0.0 {
        text!("coach-why-best", played = account(mv, value))
    } else if game.remarks_explain(solver, view, mv, best_move) {
        worse(account(mv, value), account(best_move, best.value))
    } else if worth(value).render(Lang::English) == worth(best.value).render(Lang::English) {
        text!(
            "coach-why-close",
            played = game.say(mv),
            best = game.say(best_move)
        )
    } else {
        worse(by_value(mv, value), by_value(best_move, best.value))
    };
    let all_alike = advice
        .moves
        .iter()
        .all(|other| advice.better.shortfall(best.value, other.value) <= NEGLIGIBLE);
    let all_valued = || {
        game.legal(view)
            .is_some_and(|legal| legal.len() <= advice.moves.len())
    };
    Some(Decision {
        counts: !(all_alike && all_valued()),
        seat,
        played: mv.to_string(),
        best: best_move.to_string(),
        loss,
        exact: advice.exact,
        grade: if loss == 0.0 {
            Grade::Best
        } else {
            game.grade(advice.unit, best.value, loss)
        },
        unit: advice.unit,
        value,
        best_value: best.value,
        position,
        optimal: advice.optimal,
        weight: loss / G::GRADES[2],
        score_given_up: game.score_given_up(solver, view, mv).unwrap_or(loss),
        said: game.say(mv),
        best_said: game.say(best_move),
        cost: game.cost(advice.unit, loss),
        why,
    })
}

impl Review {
    fn of(&self, seat: Seat) -> impl Iterator<Item = &Decision> {
        self.decisions
            .iter()
            .filter(move |decision| decision.seat == seat)
    }

    /// How many of the seat's real choices were graded best or good, and how many it had.
    pub fn accuracy(&self, seat: Seat) -> (usize, usize) {
        let counted = || self.of(seat).filter(|decision| decision.counts);
        let accurate = counted().filter(|decision| decision.grade.is_accurate());
        (accurate.count(), counted().count())
    }

    fn ledger(&self, seat: Seat, score: f64, expectation: f64) -> Ledger {
        // Between two decisions only the dice change the expected score, so luck is all that skill leaves.
        let skill = 0.0
            - self
                .of(seat)
                .map(|decision| decision.score_given_up)
                .sum::<f64>();
        Ledger {
            seat,
            score,
            expectation,
            luck: score - expectation - skill,
            skill,
        }
    }

    /// A few sentences on each seat's play.
    pub fn summary(&self, names: &PlayerNames) -> Vec<Text> {
        let mut sentences = Vec::new();
        for seat in (0..names.players.len())
            .map(Seat)
            .filter(|&seat| self.of(seat).next().is_some())
        {
            let count = |grade: Grade| {
                self.of(seat)
                    .filter(|decision| decision.counts && decision.grade == grade)
                    .count()
            };
            let counts = Grade::ALL.into_iter().filter(|&grade| count(grade) > 0);
            let counts = counts.map(|grade| grade.counted(count(grade)));
            let (accurate, choices) = self.accuracy(seat);
            let (name, idle) = (names.label(seat), self.of(seat).count() - choices);
            sentences.extend((choices > 0).then(|| {
                text!(
                    "coach-accuracy",
                    name = &name,
                    accuracy = Text::percent(accurate as f64 / choices as f64, 0),
                    counts = Text::join(counts, ", ")
                )
            }));
            sentences
                .extend((idle > 0).then(|| text!("coach-not-counted", name = name, count = idle)));
            sentences.extend(
                self.ledgers
                    .iter()
                    .filter(|ledger| ledger.seat == seat)
                    .map(Ledger::sentence),
            );
        }
        if self.decisions.is_empty() {
            sentences.push(text!("coach-nothing-to-review"));
        }
        if self.decisions.iter().any(|decision| !decision.exact) {
            sentences.push(text!("coach-some-estimates"));
        }
        if !self.complete {
            sentences.push(text!("coach-review-stopped"));
        }
        sentences
    }
}

impl Ledger {
    fn sentence(&self) -> Text {
        // Luck takes up the rounding, so that the figures shown add up too.
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        let (expectation, skill) = (tenths(self.expectation), tenths(self.skill));
        let term = |value: f64| {
            Text::join(
                [
                    if value < 0.0 { "-" } else { "+" }.into(),
                    Text::decimal(value.abs(), 1),
                ],
                " ",
            )
        };
        text!(
            "coach-ledger",
            score = Text::decimal(self.score, 0),
            expectation = Text::decimal(expectation, 1),
            luck = term(self.score - expectation - skill),
            skill = term(skill)
        )
    }
}

impl Decision {
    /// The grade, with the loss if there is one. An estimated loss is marked `~`.
    pub fn verdict(&self) -> Text {
        if self.loss == 0.0 {
            return self.grade.name();
        }
        let cost = if self.exact {
            self.cost.clone()
        } else {
            text!("coach-about", cost = &self.cost)
        };
        text!("coach-verdict", grade = self.grade.name(), cost = cost)
    }
}
