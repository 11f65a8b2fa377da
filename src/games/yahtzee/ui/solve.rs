//! `solve yahtzee`: the expected score, advice for some dice, and the chance of every final score.

use serde_json::{Map, json};

use super::{scene::box_label, words};
use crate::app::scene::{self, Bar, Bars, Panel, Row, Value};
use crate::app::{Args, Explain, GameUi, Problem, Report, Text, shared_solver, text};
use crate::engine::{Advice, Budget, Game, Role, Seat, Setup, Valued};
use crate::games::yahtzee::{
    Dice, Distribution, Error, Move, Sheet, Strategy, View, Yahtzee, notation,
};

/// The share of games at each end that the histogram gathers into one bar.
const TAIL: f64 = 0.002;
const MOST_BARS: u32 = 24;

pub fn report(rules: &Yahtzee, args: &Args, budget: &Budget) -> Result<Report, Problem> {
    let sheet = sheet(rules, args)?;
    let turn = turn(rules, args)?;
    // One position needs only the rest of its own game, but a batch shares the whole table.
    let own = (!args.in_batch).then(|| Strategy::onward(*rules, &sheet));
    let shared = shared_solver(rules);
    let engine = own.as_ref().unwrap_or_else(|| &shared);
    let mut data = json!({ "expected_score": engine.expected_score(&sheet) });
    let mut panels = vec![Panel::note(words::rules_in_force(rules))];

    if let Some((dice, rerolls_left)) = turn {
        let advice = engine.advice(&sheet, dice, rerolls_left)?;
        let options = Vec::from_iter(rules.options(sheet.filled(), dice));
        data["expected_score"] = json!(advice.best().map(|best| best.value));
        data["box_scores"] = Map::from_iter(
            options
                .iter()
                .map(|(category, points)| (category.to_string(), json!(points))),
        )
        .into();
        data["advice"] = json!(advice);

        let rows = options
            .iter()
            .map(|&(category, points)| Row::new(box_label(category), [Text::from(points)]));
        let title = text!(
            "yahtzee-solve-dice",
            dice = words::faces(dice),
            left = rerolls_left
        );
        panels.push(Panel::titled(
            title,
            scene::Sheet::new([text!("yahtzee-solve-points")], rows),
        ));
        let view = View {
            dice: Some(dice),
            rerolls_left,
            sheets: vec![sheet],
            ..rules.view(&rules.start(&Setup::play([Role::Human])), Some(Seat(0)))
        };
        panels.extend((!args.in_batch).then(|| every_move(rules, engine, &view, &advice)));
    } else {
        let expected = Text::decimal(engine.expected_score(&sheet), 10);
        panels.push(Panel::note(text!(
            "yahtzee-solve-expected",
            expected = expected,
            total = sheet.total()
        )));
    }

    match args
        .switch("distribution")
        .then(|| engine.distribution(&sheet, turn, budget))
    {
        Some(Ok(scores)) => {
            let chances = scores
                .iter()
                .map(|(score, chance)| json!({ "score": score, "chance": chance }));
            data["standard_deviation"] = json!(scores.deviation());
            data["median"] = json!(scores.quantile(0.5));
            data["distribution"] = chances.collect();
            panels.push(Panel::titled(
                text!("yahtzee-solve-histogram"),
                histogram(&scores),
            ));
            panels.push(Panel::note(spread(&scores)));
        }
        Some(Err(stopped)) => {
            data["distribution"] = json!(null);
            panels.push(Panel::note(stopped.explain()));
        }
        None if turn.is_none() => panels.push(Panel::note(text!("yahtzee-solve-more"))),
        None => {}
    }
    Ok(Report::new(&data).show_all(panels))
}

fn sheet(rules: &Yahtzee, args: &Args) -> Result<Sheet, Problem> {
    let mut sheet = Sheet::default();
    let entries = args.all("filled").flat_map(|entries| entries.split(','));
    for entry in entries.filter(|entry| !entry.trim().is_empty()) {
        notation::parse_entry(entry)
            .and_then(|(category, points)| sheet.enter(rules, category, points))
            .map_err(|error| in_flag("filled", entry, error))?;
    }
    Ok(sheet)
}

fn turn(rules: &Yahtzee, args: &Args) -> Result<Option<(Dice, u8)>, Problem> {
    match (args.text("dice"), args.optional("rerolls-left")?) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(Problem(text!("yahtzee-solve-needs-dice"))),
        (Some(faces), left) => {
            let dice = faces
                .parse()
                .map_err(|error| in_flag("dice", faces, error))?;
            Ok(Some((dice, left.unwrap_or(rules.rerolls))))
        }
    }
}

/// A hint lists only the best few.
fn every_move(rules: &Yahtzee, engine: &Strategy, view: &View, advice: &Advice<Move>) -> Panel {
    let row = |Valued { mv, value }: &Valued<Move>| {
        let remark = rules
            .remark(engine, view, mv)
            .map_or(Value::Empty, Value::Words);
        Row::new(
            rules.say(mv),
            [Value::Figure(Text::decimal(*value, 2)), remark],
        )
    };
    Panel::titled(
        text!("yahtzee-solve-moves"),
        scene::Sheet::new([], advice.moves.iter().map(row)),
    )
}

fn in_flag(flag: &str, part: &str, error: Error) -> Problem {
    Problem(text!(
        "yahtzee-solve-in-flag",
        flag = flag,
        part = part.trim(),
        cause = error.explain()
    ))
}

fn spread(scores: &Distribution) -> Text {
    text!(
        "yahtzee-solve-spread",
        median = scores.quantile(0.5),
        deviation = Text::decimal(scores.deviation(), 2),
        low = scores.quantile(0.05),
        high = scores.quantile(0.95),
        least = scores.quantile(0.0),
        most = scores.iter().last().map_or(0, |(score, _)| score),
    )
}

fn histogram(scores: &Distribution) -> Bars {
    let (low, high) = (scores.quantile(TAIL), scores.quantile(1.0 - TAIL));
    let width = [1, 2, 5, 10, 20, 25, 50]
        .into_iter()
        .find(|width| (high - low) / width < MOST_BARS)
        .unwrap_or(100);
    let (start, end) = (low / width * width, (high / width + 1) * width);
    let bar = |label: Text, scores_within: std::ops::Range<u32>| {
        let within = scores
            .iter()
            .filter(|(score, _)| scores_within.contains(score));
        let size = within.fold(0.0, |sum, (_, chance)| sum + chance);
        Bar {
            label,
            size,
            caption: Text::percent(size, 1),
        }
    };
    let inner = (start..end).step_by(width as usize).map(|from| {
        let label = if width == 1 {
            from.into()
        } else {
            Text::join([from, from + width - 1], "–")
        };
        bar(label, from..from + width)
    });
    let [below, above] = [
        bar(text!("yahtzee-solve-below", score = start), 0..start),
        bar(text!("yahtzee-solve-above", score = end), end..u32::MAX),
    ]
    .map(|tail| (tail.size > 0.0).then_some(tail));
    Bars {
        bars: below.into_iter().chain(inner).chain(above).collect(),
    }
}
