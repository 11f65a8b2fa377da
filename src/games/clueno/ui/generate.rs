//! `generate clueno`: exam files, with their answers in a folder apart.

use std::path::PathBuf;

use serde::Serialize;

use super::super::call::{PLAYERS, Pair, counted};
use super::super::calls::case_of;
use super::super::exam::{Brief, Exam, Owners, USUAL_CALLS, Unique, deals_left, owners};
use super::super::{Clueno, prolog};
use super::solve::heard;
use super::{labels, numbered_players};
use crate::app::{Args, Lang, Problem, Report, Text, text};
use crate::engine::{Budget, Chance, Key, parallel};
use crate::games::common::deduction::{Cards, ENVELOPE};
use crate::native::{files, store};

/// Exams are set and written this many at a time, between looks at whether to stop.
const BATCH: usize = 32;

#[derive(Serialize)]
struct Written {
    seed: String,
    exams: Vec<Paper>,
}

#[derive(Serialize)]
struct Paper {
    file: PathBuf,
    answer: PathBuf,
    #[serde(flatten)]
    envelope: Pair,
    /// Where the calls leave only one deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    owners: Option<Owners>,
}

pub(super) fn generate(args: &Args, budget: &Budget) -> Result<Report, Problem> {
    let brief = brief(args)?;
    let count: usize = args.value("count")?;
    let folder: PathBuf = args.value("output")?;
    let seed = args.optional("seed")?.unwrap_or_else(store::fresh_seed);

    let answers = folder.join("answers");
    let paths = |index: usize| {
        let name = format!(
            "exam-{:0width$}",
            index + 1,
            width = count.to_string().len().max(2)
        );
        [
            folder.join(format!("{name}.pl")),
            answers.join(format!("{name}.txt")),
        ]
    };
    if let Some(taken) = (0..count).flat_map(paths).find(|path| path.exists()) {
        return Err(Problem(text!("clueno-exam-exists", file = taken.as_path())));
    }
    std::fs::create_dir_all(&answers).map_err(|error| Problem::writing(&answers, &error))?;

    let mut exams = Vec::new();
    while exams.len() < count && !budget.is_cancelled() {
        let first = exams.len();
        let batch = parallel::map(BATCH.min(count - first), |offset| {
            let exam = brief.set_exam(&mut Chance::new(seed, Key::new("exam", [first + offset])));
            let answer = answer(&exam, args.lang);
            (exam, answer)
        });
        for (exam, solution) in batch {
            let [file, answer] = paths(exams.len());
            let is_unique = deals_left(Clueno::default().setup(), &exam.calls) == 1;
            let legend = text!("clueno-exam-legend").render(args.lang);
            files::write_new(&file, &format!("% {legend}\n{}", prolog::write(exam.calls)))?;
            files::write_new(&answer, &solution)?;
            exams.push(Paper {
                file,
                answer,
                envelope: Pair::of(exam.deal[ENVELOPE]),
                owners: is_unique.then(|| owners(&exam.deal)),
            });
        }
        budget.report_steps(exams.len() as u64, count as u64);
    }

    let summary = text!(
        "clueno-exams-written",
        count = exams.len(),
        calls = brief.calls,
        folder = folder.as_path(),
        answers = answers.as_path(),
        seed = seed.to_string()
    );
    Ok(Report::new(&Written {
        seed: seed.to_string(),
        exams,
    })
    .say(summary))
}

fn brief(args: &Args) -> Result<Brief, Problem> {
    let brief = Brief {
        unique: if args.text("unique") == Some("envelope") {
            Unique::Envelope
        } else {
            Unique::Deal
        },
        calls: args.optional("calls")?.unwrap_or(USUAL_CALLS),
        needs_hand_sizes: args.switch("needs-hand-sizes"),
    };
    if brief.calls < brief.fewest_calls() {
        return Err(Problem(text!(
            "clueno-exam-too-short",
            least = brief.fewest_calls()
        )));
    }
    Ok(brief)
}

/// The answer sheet: all that the calls prove, and how.
fn answer(exam: &Exam, lang: Lang) -> String {
    let rules = Clueno::default();
    let labels = labels(&rules, numbered_players());
    let case = case_of(rules.setup(), exam.calls.iter().copied());
    let notebook = counted(case.notebook());

    let is_certain = |&card: &usize| notebook.owner(card).is_some();
    let hands = (1..=PLAYERS).map(|player| {
        (
            exam.deal[player].iter().filter(is_certain).collect(),
            player,
        )
    });
    let hands = hands.filter(|(cards, _): &(Cards, _)| !cards.is_empty());
    let hands = hands.map(|(cards, player)| labels.whereabouts(cards, player));
    let calls = (1_usize..)
        .zip(&exam.calls)
        .map(|(number, &call)| text!("clueno-exam-call", call = number, heard = heard(call)));
    let sections: [(Text, Vec<Text>); 3] = [
        (labels.verdict(&notebook), hands.collect()),
        (
            text!("deduction-reasons"),
            labels.reasons(&counted(case.certainties(&notebook)), "clueno-by-calls"),
        ),
        (text!("clueno-cited-calls"), calls.collect()),
    ];
    let section = |(title, lines): (Text, Vec<Text>)| {
        Text::join(std::iter::once(title).chain(lines), "\n  ").render(lang) + "\n"
    };
    sections.map(section).join("\n")
}
