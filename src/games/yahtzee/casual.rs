//! A player who goes by rules of thumb, and looks no further than this turn.

use super::{Category, Dice, Move, View, Yahtzee, category::Boxes};

/// The boxes that no reroll improves.
const FIXED: [Category; 3] = [
    Category::Yahtzee,
    Category::LargeStraight,
    Category::FullHouse,
];

pub(super) fn choose(rules: &Yahtzee, view: &View) -> Option<Move> {
    let (sheet, dice) = view.decision()?;
    let open = sheet.filled().others();
    let merit = |&(category, points): &(Category, u32)| points as i32 - par(category);
    let (category, points) = rules.options(sheet.filled(), dice).max_by_key(merit)?;
    let content = points > 0
        && (FIXED.contains(&category)
            || category == Category::SmallStraight && !open.has(Category::LargeStraight));
    let kept = worth_keeping(open, dice);
    Some(if view.rerolls_left == 0 || content || kept == dice {
        Move::Score(category)
    } else {
        Move::Keep(kept)
    })
}

/// What a player would be sorry to fall short of in a box.
fn par(category: Category) -> i32 {
    match category {
        Category::ThreeKind => 17,
        Category::FourKind | Category::Yahtzee => 10,
        Category::FullHouse => 13,
        Category::SmallStraight | Category::LargeStraight => 18,
        Category::Chance => 23,
        _ => category.face().map_or(0, |face| i32::from(face) * 5 / 2),
    }
}

/// The start of a straight, or else the face that shows most.
fn worth_keeping(open: Boxes, dice: Dice) -> Dice {
    let any_open = |boxes: &[Category]| boxes.iter().any(|&category| open.has(category));
    let wants_straight = any_open(&[Category::SmallStraight, Category::LargeStraight]);
    let wants_alike = open.upper().len() > 0
        || any_open(&[
            Category::ThreeKind,
            Category::FourKind,
            Category::FullHouse,
            Category::Yahtzee,
        ]);
    let faces = |keep: &dyn Fn(u8) -> bool| {
        dice.faces()
            .filter(|&face| keep(face))
            .fold(Dice::default(), Dice::with)
    };

    if wants_straight && (dice.longest_run() >= 4 || !wants_alike) {
        let runs = dice
            .subsets()
            .into_iter()
            .filter(|run| run.longest_run() == run.len());
        return runs.max_by_key(|run| run.len()).unwrap_or_default();
    }
    if !wants_alike {
        return faces(&|face| face >= 4);
    }
    let appeal =
        |&face: &u8| 2 * dice.count(face) + 3 * u8::from(open.has(Category::of_face(face)));
    let favourite = dice.distinct().max_by_key(appeal);
    faces(&|face| Some(face) == favourite)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::simulate;

    #[test]
    fn rules_of_thumb_are_legal_and_fair_but_fall_short_of_best() {
        for (rules, plausible) in [
            (Yahtzee::OFFICIAL, 190.0..240.0),
            (Yahtzee::ONE_REROLL, 140.0..175.0),
        ] {
            let summary = simulate(rules, 1, 500, 1, |_, view, _| choose(&rules, view)).unwrap();
            assert_eq!(summary.unfinished, 0);
            assert!(
                plausible.contains(&summary.seats[0].mean_score),
                "{summary:?}"
            );
        }
    }
}
