//! `solve mastermind`.

use std::fs::OpenOptions;
use std::path::Path;

use serde::Serialize;

use super::{news, scene};
use crate::app::coach::advice_panels;
use crate::app::scene::{Bars, Panel};
use crate::app::{Args, Explain, Problem, Report, Text, shared_solver, text};
use crate::engine::{Advice, Better, Budget, Game, Role, Setup};
use crate::games::mastermind::game::BREAKER;
use crate::games::mastermind::solver::GUESSES;
use crate::games::mastermind::{
    Clue, Code, Codebreaker, Finding, Limits, Mastermind, Move, OneStep, Tree, View,
};
use crate::native::files;

/// With more codes than this and more candidates than that, a proof takes many minutes. Whoever
/// only asks what to play next then gets an estimate.
const OUT_OF_REACH: (u64, usize) = (10_000, 400);

/// The keys of `--json`. Those of the strategy are null when there is none.
#[derive(Default, Serialize)]
struct Solution<'a> {
    strategy: &'a str,
    secrets: usize,
    total_guesses: Option<u64>,
    worst_case: Option<u32>,
    first_guess: Option<Code>,
    histogram: Option<Vec<u64>>,
    /// Whether the search ran to its end.
    complete: bool,
    /// Whether no strategy does better.
    proven: bool,
    lower_bound: Option<u64>,
    candidates: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<&'a Advice<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<usize>>,
}

struct Request<'a> {
    clues: Vec<Clue>,
    strategy: &'a str,
    /// `None` asks for the optimum.
    one_step: Option<OneStep>,
    limits: Limits,
    tree_file: Option<&'a Path>,
}

impl<'a> Request<'a> {
    fn read(rules: &Mastermind, args: &'a Args) -> Result<Self, Problem> {
        let clue = |(number, given): (usize, &str)| {
            let refusal = |cause| {
                text!(
                    "mastermind-bad-clue",
                    number = number,
                    given = given,
                    cause = cause
                )
            };
            rules.clue(given).map_err(|error| refusal(error.explain()))
        };
        let strategy = args.text("strategy").unwrap_or("optimal");
        let one_step = match strategy {
            "knuth" => Some(OneStep::Knuth),
            "most-parts" => Some(OneStep::MostParts),
            "entropy" => Some(OneStep::Entropy),
            "expected-size" => Some(OneStep::ExpectedSize),
            _ => None,
        };
        let memory = args
            .optional::<u64>("memory")?
            .map_or(Limits::default().memory, |mebibytes| mebibytes << 20);
        let limits = Limits {
            within: args.optional("within")?,
            memory,
        };
        if one_step.is_some() && limits.within.is_some() {
            return Err(Problem(text!(
                "mastermind-within-needs-optimal",
                strategy = strategy
            )));
        }
        let clues = (1..)
            .zip(args.all("clue"))
            .map(clue)
            .collect::<Result<_, Text>>()?;
        Ok(Self {
            clues,
            strategy,
            one_step,
            limits,
            tree_file: args.path("tree"),
        })
    }
}

pub(super) fn solve(rules: &Mastermind, args: &Args, budget: &Budget) -> Result<Report, Problem> {
    let request = Request::read(rules, args)?;
    let clues = &request.clues;
    if let Some(conflict) = rules.conflict_among(clues) {
        return Ok(contradiction(rules, &request, &conflict));
    }
    request.tree_file.map(check_writable).transpose()?;
    let solver = shared_solver(rules);
    let secrets = rules.space().fitting(clues).len();
    let only_advice = !clues.is_empty()
        && !["strategy", "within", "tree"]
            .iter()
            .any(|flag| args.is_given(flag));
    let estimated =
        only_advice && rules.shape().code_count() > OUT_OF_REACH.0 && secrets > OUT_OF_REACH.1;
    let found = match request.one_step {
        Some(strategy) => solver.one_step(clues, strategy, budget),
        None if estimated => Finding {
            tree: None,
            complete: false,
            at_least: None,
        },
        None => solver.optimal(clues, request.limits, budget),
    };
    let tree = found.tree.as_ref();
    let advice = (!clues.is_empty()).then(|| advise(&solver, &request, &found, secrets));
    let mut report = Report::new(&Solution {
        strategy: request.strategy,
        secrets,
        total_guesses: tree.map(Tree::total_guesses),
        worst_case: tree.map(Tree::worst_case),
        first_guess: tree.map(Tree::guess),
        histogram: tree.map(Tree::histogram),
        complete: found.complete,
        proven: found.complete && request.one_step.is_none(),
        lower_bound: found.at_least,
        candidates: secrets,
        advice: advice.as_ref(),
        conflict: None,
    });

    report = report.say(news::code_rules(rules));
    if let Some(advice) = &advice {
        report = report.show(scene::board(rules, clues, &[]));
        report.panels.extend(advice_panels(
            rules,
            &solver,
            &view_after(rules, &request),
            advice,
        ));
    }
    report = report.say(if estimated {
        text!("mastermind-solve-out-of-reach")
    } else {
        verdict(&request, &found)
    });
    if let Some(tree) = tree {
        report = describe(report, tree, secrets, clues.is_empty());
    }
    if let (Some(path), Some(tree)) = (request.tree_file, tree) {
        files::write(
            path,
            serde_json::to_string(tree).expect("a tree is plain JSON") + "\n",
        )?;
        report = report.say(text!("mastermind-solve-written", file = path));
    }
    Ok(report)
}

/// Finds out now, not after an hour's search, that the tree cannot be written.
fn check_writable(path: &Path) -> Result<(), Problem> {
    files::check_replaceable(path, "{\"guess\"")?;
    let existed = path.symlink_metadata().is_ok();
    let opened = OpenOptions::new()
        .append(true)
        .create(true)
        .open(path)
        .map(drop);
    opened
        .and_then(|()| {
            if existed {
                Ok(())
            } else {
                std::fs::remove_file(path)
            }
        })
        .map_err(|error| Problem::writing(path, &error))
}

fn contradiction(rules: &Mastermind, request: &Request, conflict: &[usize]) -> Report {
    let numbers: Vec<usize> = conflict.iter().map(|index| index + 1).collect();
    let sentence = text!(
        "mastermind-solve-conflict",
        count = numbers.len(),
        numbers = Text::all_of(numbers.iter().copied())
    );
    let solution = Solution {
        strategy: request.strategy,
        complete: true,
        conflict: Some(numbers),
        ..Solution::default()
    };
    Report::new(&solution)
        .show(scene::board(rules, &request.clues, conflict))
        .say(sentence)
        .contradictory()
}

fn view_after(rules: &Mastermind, request: &Request) -> View {
    let start = rules.view(&rules.start(&Setup::assist([Role::Human])), Some(BREAKER));
    View {
        clues: request.clues.clone(),
        attempts_left: request.limits.within,
        ..start
    }
}

/// The strategy's own first guess leads, and the runners-up follow if they are quick to prove.
fn advise(
    solver: &Codebreaker,
    request: &Request,
    found: &Finding,
    secrets: usize,
) -> Advice<Move> {
    let quick =
        |budget: Budget| solver.advise_after(&request.clues, request.limits.within, &budget);
    let Some(tree) = &found.tree else {
        return quick(if found.complete {
            Budget::for_move()
        } else {
            Budget::new(0)
        });
    };
    let first = (
        Move::Guess(tree.guess()),
        tree.total_guesses() as f64 / secrets as f64,
    );
    let alone = Advice::new(GUESSES, Better::Lower, [first.clone()]);
    if !found.complete {
        return alone.estimated();
    }
    if request.one_step.is_some() {
        return alone.one_step();
    }
    let others =
        Some(quick(Budget::for_move())).filter(|advice| advice.optimal && advice.unit == GUESSES);
    let others = others
        .into_iter()
        .flat_map(|advice| advice.moves)
        .map(|valued| (valued.mv, valued.value));
    Advice::new(
        GUESSES,
        Better::Lower,
        [first.clone()]
            .into_iter()
            .chain(others.filter(|(mv, _)| *mv != first.0)),
    )
}

fn verdict(request: &Request, found: &Finding) -> Text {
    let bound = found
        .at_least
        .map(|total| text!("mastermind-solve-bound", total = Text::count(total)));
    match (request.one_step, found.complete, request.limits.within) {
        (Some(_), true, _) => text!("mastermind-solve-one-step", strategy = request.strategy),
        (Some(_), false, _) => text!("mastermind-solve-unfinished", strategy = request.strategy),
        (None, true, None) => text!("mastermind-solve-proven"),
        (None, true, Some(within)) if found.tree.is_some() => {
            text!("mastermind-solve-proven-within", count = within)
        }
        (None, true, Some(within)) => text!("mastermind-solve-impossible", count = within),
        (None, false, _) if found.tree.is_none() => text!("mastermind-solve-nothing-yet"),
        (None, false, _) => Text::join(
            [text!("mastermind-solve-unproven")]
                .into_iter()
                .chain(bound),
            " ",
        ),
    }
}

fn describe(report: Report, tree: &Tree, secrets: usize, from_the_start: bool) -> Report {
    let total = tree.total_guesses();
    let figures = text!(
        "mastermind-solve-figures",
        start = from_the_start,
        guess = news::code(tree.guess()),
        secrets = Text::count(secrets as u64),
        total = Text::count(total),
        mean = Text::decimal(total as f64 / secrets as f64, 4),
        worst = tree.worst_case()
    );
    let bars = Bars::counting((1_u32..).zip(tree.histogram()));
    report
        .say(figures)
        .show(Panel::titled(text!("mastermind-solve-histogram"), bars))
}
