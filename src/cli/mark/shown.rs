//! What `mark` prints: the list of tasks, a statement, or the marks.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::Register;
use crate::app::scene::{Row, Sheet, Value};
use crate::app::task::{AnyTask, Question};
use crate::app::{Info, Lang, Report, Text, text};
use crate::native::marking::{MOST_LATE, Marked};

fn about(info: &Info, task: &str) -> Text {
    Text::key(format!("mark-{}-{task}-about", info.name))
}

pub fn tasks(info: &Info, names: &[&str]) -> Report {
    let entries = names
        .iter()
        .map(|name| json!({"name": name, "about": about(info, name)}));
    let rows = names
        .iter()
        .map(|&name| Row::new(name, [Value::Words(about(info, name))]));
    Report::new(&json!({"tasks": entries.collect::<Vec<_>>()}))
        .show(Sheet::new([], rows))
        .say(text!(
            "mark-tasks-footer",
            game = info.name,
            task = names[0]
        ))
}

pub fn statement(info: &Info, task: &dyn AnyTask) -> Report {
    let (statement, examples) = (task.statement(), task.examples());
    let shown = examples
        .iter()
        .map(|example| json!({"input": example.input, "expected": example.expected}));
    let data =
        json!({"task": task.name(), "statement": statement, "examples": shown.collect::<Vec<_>>()});
    let title = Text::join([info.title(), about(info, task.name())], ": ");
    let paragraphs = [title, statement, text!("mark-conventions")];
    let examples = (1..).zip(&examples).map(example);
    Report::new(&data).say(Text::join(paragraphs.into_iter().chain(examples), "\n\n"))
}

fn example((number, question): (usize, &Question)) -> Text {
    let block = |lines: &str| match lines {
        "" => Text::join(["    ".into(), text!("mark-example-nothing")], ""),
        _ => Text::join(lines.lines().map(|line| format!("    {line}")), "\n"),
    };
    let given = match question.file {
        Some(file) => text!("mark-example-file", number = number, file = file),
        None => text!("mark-example-input", number = number),
    };
    let parts = [
        given,
        block(&question.input),
        text!("mark-example-output"),
        block(&question.expected),
    ];
    Text::join(parts, "\n")
}

pub fn marks(info: &Info, task: &str, seed: u64, register: &Register) -> Report {
    let Register {
        cases,
        programs,
        unmarked,
    } = register;
    let entries = programs.iter().map(|(file, marked)| {
        json!({"name": file.to_string_lossy(), "passed": marked.passed, "failure": marked.failure})
    });
    let data = json!({"task": task, "cases": cases, "programs": entries.collect::<Vec<_>>(), "complete": *unmarked == 0});
    let mut report = Report::new(&data).say(text!(
        "mark-heading",
        title = info.title(),
        task = task,
        cases = *cases,
        seed = seed.to_string()
    ));

    let names = programs
        .iter()
        .map(|(file, _)| Text::from(file.as_path()).render(Lang::English));
    let names: Vec<String> = names.collect();
    let widest = names.iter().map(|name| name.width()).max().unwrap_or(0);
    for (name, (_, marked)) in names.iter().zip(programs) {
        let width = widest - name.width() + cases.to_string().len();
        let score = format!("{name}  {:width$}/{cases}", marked.passed);
        report = report.say(Text::join(
            std::iter::once(score.into()).chain(reason(marked)),
            "  ",
        ));
    }
    let perfect = programs
        .iter()
        .filter(|(_, marked)| marked.failure.is_none());
    if programs.len() > 1 {
        report = report.say(text!(
            "mark-summary",
            perfect = perfect.count(),
            programs = programs.len()
        ));
    }
    if *unmarked > 0 {
        report = report.say(text!("mark-stopped", count = *unmarked));
    }
    report
}

/// Why a program has not passed every case.
pub fn reason(marked: &Marked) -> Option<Text> {
    let reason = marked.failure.as_ref()?.reason.clone();
    Some(match marked.skipped {
        0 => reason,
        count => reason.and(text!("mark-skipped", count = count, late = MOST_LATE)),
    })
}
