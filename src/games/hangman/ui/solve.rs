//! `solve`: the best guess in a position, or the chance of winning over a whole list.

use std::collections::BTreeMap;

use serde_json::json;

use super::named;
use super::scene::word;
use crate::app::coach::advice_panels;
use crate::app::scene::{Bar, Bars, Panel};
use crate::app::{Args, Explain, Problem, Report, Text, shared_solver, text};
use crate::engine::{Advice, Better, Budget, Solver};
use crate::games::hangman::solver::WIN_CHANCE;
use crate::games::hangman::{Error, Guesser, Hangman, Move, Phase, View};

/// How many letters the chart shows.
const LETTERS_CHARTED: usize = 10;

pub(super) fn report(rules: &Hangman, args: &Args, budget: &Budget) -> Result<Report, Problem> {
    let solver = shared_solver(rules);
    if !args.is_given("pattern") && !args.is_given("misses") {
        return Ok(whole_list(rules, &solver, budget));
    }
    let pattern = args.value::<String>("pattern")?.parse()?;
    match rules.position(pattern, args.text("misses").unwrap_or_default()) {
        Ok(view) => Ok(position(rules, &solver, &view, budget)),
        Err(error @ Error::MissShows(_)) => {
            let advice: Advice<Move> = Advice::new(WIN_CHANCE, Better::Higher, []);
            let data = json!({ "candidates": 0, "letters": {}, "advice": advice });
            Ok(Report::new(&data).say(error.explain()).contradictory())
        }
        Err(error) => Err(error.into()),
    }
}

fn position(rules: &Hangman, solver: &Guesser, view: &View, budget: &Budget) -> Report {
    let words = solver.candidates(view);
    let holders = |letter| words.iter().filter(|word| word.has(letter)).count();
    let counts = view
        .guessed()
        .complement()
        .iter()
        .map(|letter| (letter.to_char(), holders(letter)));
    let letters: BTreeMap<char, usize> = counts.filter(|&(_, count)| count > 0).collect();
    let advice = solver.advise(view, budget);

    let mut report =
        Report::new(&json!({ "candidates": words.len(), "letters": letters, "advice": advice }))
            .show(word(view));
    report.panels.extend(match view.phase {
        Phase::Won => vec![Panel::note(text!("hangman-solve-complete"))],
        Phase::Lost => vec![Panel::note(text!(
            "hangman-solve-no-attempts",
            attempts = rules.attempts
        ))],
        _ => [Panel::note(text!(
            "hangman-solve-left",
            count = view.attempts_left
        ))]
        .into_iter()
        .chain(advice_panels(rules, solver, view, &advice))
        .collect(),
    });
    report.panels.extend(named(&words).map(Panel::note));
    if words.len() > 1 {
        report = report.show(Panel::titled(
            text!("hangman-solve-letters"),
            chart(letters),
        ));
    }
    report
}

fn chart(letters: BTreeMap<char, usize>) -> Bars {
    let mut letters: Vec<_> = letters.into_iter().collect();
    letters.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let bar = |(letter, count): (char, usize)| Bar {
        label: letter.into(),
        size: count as f64,
        caption: count.into(),
    };
    Bars {
        bars: letters.into_iter().take(LETTERS_CHARTED).map(bar).collect(),
    }
}

fn whole_list(rules: &Hangman, solver: &Guesser, budget: &Budget) -> Report {
    let words = rules.pool().count();
    let (lost, exact) = solver.words_lost(budget);
    let chance = (words - lost) as f64 / words as f64;
    let summary = text!(
        "hangman-solve-list",
        exact = exact,
        won = Text::count((words - lost) as u64),
        total = Text::count(words as u64),
        chance = Text::percent(chance, 2),
    );
    Report::new(&json!({ "candidates": words, "words_won": words - lost, "win_chance": chance, "exact": exact }))
        .say(summary)
        .show_all(budget.is_cancelled().then(|| Panel::note(text!("hangman-solve-stopped"))))
        .say(text!("hangman-solve-how"))
}
