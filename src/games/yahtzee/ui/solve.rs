//! `solve yahtzee`: the expected score, advice for some dice, and the chance of every final score.

use serde_json::{Map, json};

use super::{coaching, scene::box_label, words};
use crate::app::scene::{self, Bar, Bars, Panel, Row, Value};
use crate::app::{Args, Explain, GameUi, Problem, Report, Text, shared_solver, text};
use crate::engine::{Advice, Budget, Game, Role, Seat, Setup, Valued};
use crate::games::yahtzee::{
    Dice, Distribution, Error, Move, Sheet, Strategy, View, Yahtzee, category::Boxes, notation,
    rival::Contest,
};

/// The share of games at each end that the histogram gathers into one bar.
const TAIL: f64 = 0.002;
const MOST_BARS: u32 = 24;
/// The work that `--rival` may spend on an exact answer: some seconds.
const RIVAL_WORK: u64 = 3_000_000_000;

pub fn report(rules: &Yahtzee, args: &Args, budget: &Budget) -> Result<Report, Problem> {
    let sheet = read_sheet(rules, args, "filled")?;
    let turn = turn(rules, args)?;
    let rival = rival(rules, args, &sheet, turn.is_some())?;
    let on_both = Boxes(sheet.filled().0 & rival.unwrap_or(sheet).filled().0);
    // One position needs only the rest of its own game, but a batch shares the whole table.
    let own = (!args.in_batch).then(|| Strategy::onward(*rules, on_both));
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
        let work = budget.remaining().min(RIVAL_WORK);
        let contest = rival.map(|rival| {
            Contest::solved(engine, &sheet, &rival, work, budget)
                .unwrap_or_else(|| Contest::estimated(engine, &sheet, &rival))
        });
        let advice = match &contest {
            Some(contest) => contest.advice(dice, rerolls_left)?,
            None => advice,
        };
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
        if !args.in_batch {
            panels.push(every_move(rules, engine, &view, contest.as_ref(), &advice));
            let why = contest
                .map(|contest| coaching::why_not_points(rules, engine, &view, &contest, &advice));
            panels.extend(why.into_iter().flatten().map(Panel::note));
        }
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

fn read_sheet(rules: &Yahtzee, args: &Args, flag: &str) -> Result<Sheet, Problem> {
    let entries = args.all(flag).flat_map(|entries| entries.split(','));
    let mut entries = Vec::from_iter(entries.filter(|entry| !entry.trim().is_empty()));
    // A further yahtzee comes after the first.
    entries.sort_by_key(|entry| entry.contains('+'));
    let mut sheet = Sheet::default();
    for entry in entries {
        let refused = |error: Error| in_flag(flag, entry, error.explain());
        match notation::parse_result(entry).map_err(refused)? {
            (category, points, false) => sheet.enter(rules, category, points),
            (category, points, true) if sheet.stage(rules).extra => {
                sheet.enter_five_alike(rules, category, points)
            }
            _ => return Err(in_flag(flag, entry, text!("yahtzee-no-further-yahtzee"))),
        }
        .map_err(refused)?;
    }
    Ok(sheet)
}

fn rival(
    rules: &Yahtzee,
    args: &Args,
    own: &Sheet,
    has_dice: bool,
) -> Result<Option<Sheet>, Problem> {
    if !args.is_given("rival") {
        return Ok(None);
    }
    let rival = read_sheet(rules, args, "rival")?;
    let [own, theirs] = [own, &rival].map(|sheet| sheet.filled().len());
    if !has_dice {
        Err(Problem(text!("yahtzee-solve-needs-dice", flag = "rival")))
    } else if theirs != own && theirs != own + 1 {
        Err(Problem(text!(
            "yahtzee-solve-rival-out-of-step",
            own = own,
            theirs = theirs
        )))
    } else {
        Ok(Some(rival))
    }
}

fn turn(rules: &Yahtzee, args: &Args) -> Result<Option<(Dice, u8)>, Problem> {
    match (args.text("dice"), args.optional("rerolls-left")?) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(Problem(text!(
            "yahtzee-solve-needs-dice",
            flag = "rerolls-left"
        ))),
        (Some(faces), left) => {
            let dice = faces
                .parse()
                .map_err(|error: Error| in_flag("dice", faces, error.explain()))?;
            Ok(Some((dice, left.unwrap_or(rules.rerolls))))
        }
    }
}

/// A hint lists only the best few.
fn every_move(
    rules: &Yahtzee,
    engine: &Strategy,
    view: &View,
    contest: Option<&Contest>,
    advice: &Advice<Move>,
) -> Panel {
    let row = |&Valued { mv, value }: &Valued<Move>| {
        let remark = coaching::remark(rules, engine, view, contest, mv);
        let figure = match contest {
            Some(_) => Text::percent(value, if advice.exact { 2 } else { 1 }),
            None => Text::decimal(value, 2),
        };
        Row::new(
            rules.say(&mv),
            [
                Value::Figure(figure),
                remark.map_or(Value::Empty, Value::Words),
            ],
        )
    };
    let title = match contest {
        Some(_) => text!("yahtzee-solve-chances", exact = advice.exact),
        None => text!("yahtzee-solve-moves"),
    };
    Panel::titled(title, scene::Sheet::new([], advice.moves.iter().map(row)))
}

fn in_flag(flag: &str, part: &str, cause: Text) -> Problem {
    Problem(text!(
        "yahtzee-solve-in-flag",
        flag = flag,
        part = part.trim(),
        cause = cause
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
