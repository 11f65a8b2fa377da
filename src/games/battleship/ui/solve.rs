//! `solve battleship`: the fleets that fit some shots, as a heat map.

use serde::Serialize;

use super::news::{result, rules_in_force};
use super::scene::{at, labelled, mirrored, sea};
use crate::app::scene::{Panel, Row, Sheet};
use crate::app::{Args, Problem, Report, Text, text};
use crate::engine::{Advice, Better, Budget};
use crate::games::battleship::solver::{Odds, no_advice};
use crate::games::battleship::{Battleship, Gunner, Move, Shot};

const SHOTS_SHOWN: usize = 5;

#[derive(Serialize)]
struct Solution {
    /// Null, like `cells`, when only an estimate could be had.
    fleets: Option<u128>,
    cells: Option<Vec<Vec<u128>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimated_fleets: Option<f64>,
    advice: Advice<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    look_ahead: Option<Advice<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_impossible: Option<usize>,
}

impl Default for Solution {
    fn default() -> Self {
        Self {
            fleets: None,
            cells: None,
            estimated_fleets: None,
            advice: no_advice(),
            look_ahead: None,
            conflict: None,
            first_impossible: None,
        }
    }
}

pub(super) fn report(rules: &Battleship, args: &Args, budget: &Budget) -> Result<Report, Problem> {
    let shots = rules.read_shots(&[], &args.all("shots").collect::<Vec<_>>().join(" "))?;
    if let Some(conflict) = rules.conflict_in(&shots)? {
        return Ok(contradiction(rules, &shots, &conflict));
    }
    let (gunner, position) = (Gunner::new(rules), rules.position(&shots));
    let mut solution = Solution::default();
    let (odds, summary) = if let Ok(tally) = position.count(budget) {
        (solution.fleets, solution.cells) = (Some(tally.fleets), Some(gunner.counts(&tally).cells));
        let summary = text!(
            "battleship-solve-fleets",
            fleets = Text::count(tally.fleets),
            shots = shots.len()
        );
        (Odds::exact(&tally), summary)
    } else {
        let (fleets, chances) = position.estimate();
        solution.estimated_fleets = Some(fleets).filter(|&fleets| fleets > 0.0);
        let summary = if budget.is_cancelled() {
            text!("battleship-solve-stopped")
        } else {
            text!("battleship-solve-too-hard")
        };
        (Odds::estimated(chances), summary)
    };
    let is_over = rules.hits_to_go(&shots) == 0;
    if !is_over {
        solution.advice = gunner.advice(&shots, &odds);
        solution.look_ahead = args
            .switch("look-ahead")
            .then(|| gunner.plan(&shots, &odds));
    }

    let mut map = sea(rules, &[], &shots);
    for index in rules.targets(&shots).iter() {
        at(&mut map, rules.grid().cell(index)).heat = Some(odds.chances[index]);
    }
    let likeliest = likeliest(&solution);
    if rules.row_letters {
        solution.cells = solution.cells.as_deref().map(mirrored);
    }
    let report = Report::new(&solution)
        .say(rules_in_force(rules))
        .say(summary)
        .show(Panel::titled(
            text!("battleship-solve-map", exact = odds.is_exact()),
            labelled(rules, map),
        ))
        .show(if is_over {
            Panel::note(text!("battleship-solve-over"))
        } else {
            likeliest
        });
    Ok(report.show_all(solution.look_ahead.as_ref().map(look_ahead)))
}

fn likeliest(solution: &Solution) -> Panel {
    let rows = solution
        .advice
        .moves
        .iter()
        .take(SHOTS_SHOWN)
        .map(|valued| {
            let fleets = match (&valued.mv, &solution.cells) {
                (Move::Fire(cell), Some(cells)) => Some(Text::count(
                    cells[usize::from(cell.row)][usize::from(cell.column)],
                )),
                _ => None,
            };
            Row::new(
                Text::plain(&valued.mv),
                std::iter::once(Text::percent(valued.value, 2)).chain(fleets),
            )
        });
    let fleets = solution
        .fleets
        .map(|_| text!("battleship-solve-column-fleets"));
    let columns = std::iter::once(text!("battleship-unit-hit-chance")).chain(fleets);
    Panel::titled(text!("battleship-solve-best"), Sheet::new(columns, rows))
}

fn look_ahead(advice: &Advice<Move>) -> Panel {
    let rows = advice
        .moves
        .iter()
        .take(SHOTS_SHOWN)
        .map(|valued| Row::new(Text::plain(&valued.mv), [Text::decimal(valued.value, 3)]));
    let column = match advice.better {
        Better::Higher => text!("battleship-unit-priority"),
        Better::Lower => text!("battleship-unit-shots"),
    };
    Panel::titled(
        text!("battleship-solve-look-ahead", exact = advice.exact),
        Sheet::new([column], rows),
    )
}

fn contradiction(rules: &Battleship, shots: &[Shot], conflict: &[usize]) -> Report {
    let size = usize::from(rules.size());
    let mut report = Report::new(&Solution {
        fleets: Some(0),
        cells: Some(vec![vec![0; size]; size]),
        conflict: Some(conflict.iter().map(|index| index + 1).collect()),
        first_impossible: conflict.last().map(|index| index + 1),
        ..Solution::default()
    });
    let named = |&index: &usize| {
        text!(
            "battleship-solve-shot",
            number = index + 1,
            cell = shots[index].cell,
            result = result(shots[index].report)
        )
    };
    if let Some((last, earlier)) = conflict.split_last() {
        report = report
            .say(text!("battleship-solve-impossible", shot = named(last)))
            .say(match earlier {
                [] => text!("battleship-solve-alone"),
                _ => text!(
                    "battleship-solve-conflict",
                    count = earlier.len(),
                    shots = Text::all_of(earlier.iter().map(named))
                ),
            });
    }
    report.contradictory()
}
