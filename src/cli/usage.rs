//! Help, and mistakes on the command line, in the reader's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use crate::app::{Lang, Problem, Text, Verb, text};
use crate::games;

/// The language that `--lang` asks for. It is needed before parsing, for the help.
pub fn chosen_language(words: &[OsString]) -> Option<Lang> {
    let word = |index: usize| words.get(index)?.to_str();
    (0..words.len()).rev().find_map(|index| match word(index)? {
        "--lang" => Lang::from_code(word(index + 1)?),
        joined => Lang::from_code(joined.strip_prefix("--lang=")?),
    })
}

/// Prints the help or the version, or explains what was wrong.
pub fn answer(error: &Error, words: &[OsString]) -> Result<(), Problem> {
    if matches!(
        error.kind(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion
    ) {
        // A reader that has left, as `head` does, is no failure.
        let _ = error.print();
        return Ok(());
    }
    let all = |kind: ContextKind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.as_str()],
        Some(ContextValue::Strings(many)) => many.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    };
    let first = |kind: ContextKind| all(kind).first().copied().unwrap_or_default();
    let (flag, value) = (
        first(ContextKind::InvalidArg),
        first(ContextKind::InvalidValue),
    );
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => unknown_command(first(ContextKind::InvalidSubcommand)),
        ErrorKind::UnknownArgument => text!("cli-unexpected", given = flag),
        ErrorKind::InvalidValue if value.is_empty() => text!("cli-needs-value", flag = flag),
        ErrorKind::InvalidValue => {
            let name = flag
                .trim_start_matches('-')
                .split(' ')
                .next()
                .unwrap_or_default();
            let what = if flag.starts_with('-') {
                text!("common-a-value", flag = name)
            } else {
                text!("cli-a-value", of = flag)
            };
            Problem::unknown(what, value, &all(ContextKind::ValidValue)).0
        }
        ErrorKind::MissingRequiredArgument => text!(
            "cli-missing",
            what = Text::all_of(all(ContextKind::InvalidArg))
        ),
        ErrorKind::ArgumentConflict => text!(
            "cli-clash",
            first = flag,
            second = first(ContextKind::PriorArg)
        ),
        ErrorKind::TooManyValues => text!("cli-takes-no-value", flag = flag),
        ErrorKind::InvalidUtf8 => text!("cli-not-unicode"),
        other => Text::plain(other),
    };
    let near = [
        all(ContextKind::SuggestedArg),
        all(ContextKind::SuggestedSubcommand),
    ]
    .concat();
    let guess =
        (!near.is_empty()).then(|| text!("common-did-you-mean", names = Text::one_of(near)));
    let help = text!("cli-see-help", command = help_command(words));
    Err(Problem(Text::join(
        [Some(cause), guess, Some(help)].into_iter().flatten(),
        " ",
    )))
}

fn unknown_command(word: &str) -> Text {
    match games::find(word) {
        Ok(game) => text!(
            "cli-game-needs-verb",
            game = game.info().name,
            verb = game.info().verbs[0].name()
        ),
        Err(_) => text!(
            "common-unknown",
            what = text!("common-a-command"),
            given = word
        ),
    }
}

/// The `--help` nearest to what was tried.
fn help_command(words: &[OsString]) -> String {
    let words: Vec<&str> = words.iter().filter_map(|word| word.to_str()).collect();
    let verb = words
        .iter()
        .find(|word| Verb::ALL.iter().any(|verb| verb.name() == **word));
    let game = verb.and_then(|_| words.iter().find(|word| games::find(word).is_ok()));
    ["ludoteca"]
        .iter()
        .chain(verb)
        .chain(game)
        .chain(&["--help"])
        .copied()
        .collect::<Vec<_>>()
        .join(" ")
}
