//! News and remarks, in words.

use crate::app::{PlayerNames, Text, text};
use crate::engine::Seat;
use crate::games::yahtzee::{
    Category, Dice, FilledBox, Joker, Kinds, Sheet, View, Yahtzee, dice::DICE,
};

pub fn name(category: Category) -> Text {
    Text::key(format!("yahtzee-box-{category}"))
}

pub fn faces(dice: Dice) -> Text {
    Text::join(dice.faces(), " ")
}

/// All that varies from one set of rules to another, but for the fixed points of the boxes.
pub fn rules_in_force(rules: &Yahtzee) -> Text {
    let upper = text!(
        "yahtzee-force-upper",
        bonus = rules.upper_bonus,
        at = rules.bonus_at
    );
    let kinds = match rules.kinds {
        Kinds::Sum => text!("yahtzee-force-kinds-sum"),
        Kinds::Face => text!("yahtzee-force-kinds-face"),
    };
    let joker = match rules.joker {
        Joker::Forced => text!("yahtzee-force-joker-forced", bonus = rules.yahtzee_bonus),
        Joker::Free => text!("yahtzee-force-joker-free", bonus = rules.yahtzee_bonus),
        Joker::None => text!("yahtzee-force-joker-none"),
    };
    let parts = [
        text!("yahtzee-force-rerolls", count = rules.rerolls),
        upper,
        kinds,
        joker,
    ];
    text!("yahtzee-force", rules = Text::join(parts, "; "))
}

pub fn news(rules: &Yahtzee, view: &View, names: &PlayerNames) -> Vec<Text> {
    let rerolled = view.rerolls_left < rules.rerolls;
    match (view.turn, view.dice, view.last_entry) {
        (Some(seat), Some(dice), _) => rolled(rules, &view.sheets[seat.0], dice, rerolled)
            .map(|news| names.about(seat, news))
            .collect(),
        (Some(seat), None, _) if view.kept.is_empty() && rerolled => {
            vec![names.about(seat, text!("yahtzee-keeps-none"))]
        }
        (Some(seat), None, _) if rerolled => {
            vec![names.about(seat, text!("yahtzee-keeps", dice = faces(view.kept)))]
        }
        (_, _, None) => vec![rules_in_force(rules)],
        (turn, _, Some(entry)) => {
            let mut news = entered(&entry, &view.sheets[entry.seat.0], names);
            if turn.is_none() {
                news.extend(result(&view.sheets, names));
            }
            news
        }
    }
}

fn rolled(
    rules: &Yahtzee,
    sheet: &Sheet,
    dice: Dice,
    rerolled: bool,
) -> impl Iterator<Item = Text> {
    let key = if rerolled {
        "yahtzee-now-has"
    } else {
        "yahtzee-rolls"
    };
    let cheer = match rules.joker_face(sheet.filled(), dice) {
        Some(_) => Some(text!("yahtzee-joker")),
        None => dice.of_a_kind(5).map(|_| text!("yahtzee-five-alike")),
    };
    [text!(key, dice = faces(dice))].into_iter().chain(cheer)
}

fn entered(entry: &FilledBox, sheet: &Sheet, names: &PlayerNames) -> Vec<Text> {
    let scores = text!("yahtzee-scores", points = entry.points, box = name(entry.category), total = sheet.total());
    let mut news = vec![names.about(entry.seat, scores)];
    if entry.upper_bonus > 0 {
        news.push(text!("yahtzee-earns-upper", bonus = entry.upper_bonus));
    }
    if entry.yahtzee_bonus > 0 {
        news.push(text!("yahtzee-earns-extra", bonus = entry.yahtzee_bonus));
    }
    news
}

pub fn result(sheets: &[Sheet], names: &PlayerNames) -> Vec<Text> {
    let mut ranking = Vec::from_iter(
        sheets
            .iter()
            .enumerate()
            .map(|(seat, sheet)| (Seat(seat), sheet.total())),
    );
    ranking.sort_by_key(|&(_, total)| std::cmp::Reverse(total));
    let (winner, top) = ranking[0];
    if sheets.len() == 1 {
        return vec![text!("yahtzee-final-alone", total = top)];
    }
    let totals = ranking
        .iter()
        .map(|&(seat, total)| names.label(seat).and(total));
    let leaders = Vec::from_iter(
        ranking
            .iter()
            .filter(|&&(_, total)| total == top)
            .map(|&(seat, _)| names.label(seat)),
    );
    let verdict = match leaders.len() {
        1 => names.winner(Some(winner)),
        _ => text!("yahtzee-shared", names = Text::all_of(leaders)),
    };
    vec![
        text!("yahtzee-final", totals = Text::join(totals, ", ")),
        verdict,
    ]
}

/// Whether the upper bonus is neither won nor out of reach.
pub fn bonus_is_open(rules: &Yahtzee, sheet: &Sheet) -> bool {
    let open_faces = sheet.filled().others().iter().filter_map(Category::face);
    let at_most = sheet.upper() + DICE as u32 * open_faces.map(u32::from).sum::<u32>();
    rules.upper_bonus > 0 && sheet.upper() < rules.bonus_at && at_most >= rules.bonus_at
}

pub fn one_of_boxes(boxes: Vec<Category>) -> Text {
    Text::one_of(boxes.into_iter().map(name))
}

/// Up to seven values are listed; more are always a zero, perhaps, and then all from one to another.
pub fn one_of_points(possible: Vec<u32>) -> Text {
    match &possible[..] {
        [0, least, .., most] if possible.len() > 7 => {
            Text::one_of([0.into(), Text::join([*least, *most], "–")])
        }
        [least, .., most] if possible.len() > 7 => Text::join([*least, *most], "–"),
        _ => Text::one_of(possible.iter().copied()),
    }
}
