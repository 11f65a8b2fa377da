//! What a move achieves, and why the best one is not always that for points.

use super::words::{bonus_is_open, name};
use crate::app::{GameUi, Text, text};
use crate::engine::Advice;
use crate::games::yahtzee::{Move, Strategy, View, Yahtzee, rival::Contest};

/// A second prospect is named only if it is at least this likely.
const WORTH_NAMING: f64 = 0.1;

/// In a contest, the rerolls that follow a keep are played to win.
pub fn remark(
    rules: &Yahtzee,
    engine: &Strategy,
    view: &View,
    contest: Option<&Contest>,
    mv: Move,
) -> Option<Text> {
    let (sheet, dice) = view.decision()?;
    match mv {
        Move::Keep(kept) => {
            let later = view.rerolls_left.checked_sub(1)?;
            let plan =
                contest.map_or_else(|| engine.plan(sheet, later), |contest| contest.plan(later));
            let prospects = plan.prospects(kept);
            let likely = prospects
                .iter()
                .take(2)
                .enumerate()
                .filter(|(nth, (_, chance))| *nth == 0 || *chance >= WORTH_NAMING);
            let boxes = Vec::from_iter(likely.map(|(_, &(category, chance))| {
                // Sums of chances may miss certainty by a rounding error.
                let chance = (chance * 1e12).round() / 1e12;
                text!("yahtzee-prospect", box = name(category), chance = Text::percent(chance, 0))
            }));
            (!boxes.is_empty()).then(|| text!("yahtzee-remark-keep", boxes = Text::one_of(boxes)))
        }
        Move::Score(category) => {
            let mut after = *sheet;
            after.score(rules, category, dice).ok()?;
            let points = after.get(category)?;
            let bonus = after.total() - sheet.total() - points;
            Some(match category.face() {
                _ if bonus > 0 => text!("yahtzee-remark-bonus", points = points, bonus = bonus),
                Some(_) if bonus_is_open(rules, sheet) && bonus_is_open(rules, &after) => {
                    text!(
                        "yahtzee-remark-upper",
                        points = points,
                        missing = rules.bonus_at - after.upper()
                    )
                }
                Some(_) if bonus_is_open(rules, sheet) => {
                    text!("yahtzee-remark-bonus-lost", points = points)
                }
                _ => text!("yahtzee-remark-score", points = points),
            })
        }
        Move::Roll(_) | Move::Entry(..) | Move::Note(_) => None,
    }
}

/// Where the two sides stand, and what play for points would give away, if anything.
pub fn why_not_points(
    rules: &Yahtzee,
    engine: &Strategy,
    view: &View,
    contest: &Contest,
    advice: &Advice<Move>,
) -> Vec<Text> {
    let lead = contest.lead();
    let standing = match lead.signum() {
        1 => text!("yahtzee-standing-ahead", points = lead.unsigned_abs()),
        0 => text!("yahtzee-standing-level"),
        _ => text!("yahtzee-standing-behind", points = lead.unsigned_abs()),
    };
    let standing = match contest.only_hope() {
        Some((category, points)) => text!(
            "yahtzee-only-hope",
            standing = standing,
            box = name(category),
            points = points,
            fixed = rules.possible_points(category).last() == Some(&points)
        ),
        None => text!("yahtzee-plays-to-win", standing = standing),
    };
    let points = engine.advise_for_points(view);
    let departure = || {
        let (most, best) = (points.best()?, advice.best()?);
        let gain = most.value - points.value_of(&best.mv)?;
        let chance = advice.value_of(&most.mv)?;
        (gain > 0.0).then(|| {
            text!(
                "yahtzee-not-for-points",
                said = rules.say(&most.mv),
                gain = Text::decimal(gain, if gain < 0.05 { 3 } else { 1 }),
                cost = Text::percent(best.value - chance, 1)
            )
        })
    };
    [standing].into_iter().chain(departure()).collect()
}
