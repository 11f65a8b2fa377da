//! Ways in for arbitrary bytes, shared by the fuzz targets and by quick property tests. None may panic.

use std::path::Path;

use crate::app::session::{Launch, Next, Reply};
use crate::app::{
    AnyTable, Args, CatalogueEntry, FlagKind, Lang, Preset, Speaker, Text, Verb, Viewer, Words,
};
use crate::engine::{Budget, Role};
use crate::front::Style;
use crate::front::line::Console;
#[cfg(fuzzing)]
pub use crate::front::page::take_messages as messages;
use crate::games::{self, cluedo, clueno, hangman};
use crate::native::files;

fn read(texts: &[Text]) {
    for text in texts {
        assert!(
            !text
                .render(Lang::Italian)
                .contains(|c: char| c.is_control() && c != '\n'),
            "{text:?}"
        );
    }
}

fn look_at(table: &dyn AnyTable) {
    let viewer = Viewer::shared(table);
    read(&table.news(viewer));
    let style = Style {
        lang: Lang::English,
        lang_chosen: true,
        ascii: false,
        colour: false,
    };
    let lines = Console::new(style, false).lines(&table.scene(viewer).panels);
    assert!(!lines.concat().contains(char::is_control), "{lines:?}");
}

/// The game that the first byte picks, the second byte, and the rest as text.
fn split(bytes: &[u8]) -> Option<(&'static dyn CatalogueEntry, usize, String)> {
    let [game, choice, rest @ ..] = bytes else {
        return None;
    };
    let entry = games::catalogue().nth(usize::from(*game) % games::catalogue().count())?;
    Some((
        entry,
        usize::from(*choice),
        String::from_utf8_lossy(rest).into_owned(),
    ))
}

/// The preset's seats, with every computer player moving at random.
pub(crate) fn quick_roles(preset: &Preset) -> Vec<Role> {
    let quick = |&role| match role {
        Role::Human => Role::Human,
        _ => Role::Random,
    };
    preset.seats.iter().map(quick).collect()
}

/// Lines typed into some game, played or assisted.
pub fn moves(bytes: &[u8]) -> Option<()> {
    let (entry, choice, text) = split(bytes)?;
    let info = entry.info();
    let preset = &info.presets[choice / 2 % info.presets.len()];
    let verb = info.table_verb(choice % 2 == 1);
    let args = Args::new(info, verb, Lang::English, Some(preset.name), Vec::new());

    let roles = (verb == Verb::Play).then(|| quick_roles(preset));
    let mut session = Launch {
        roles,
        ..Launch::new(entry, args.ok()?, 1)
    }
    .open()
    .ok()?;
    for line in text.lines().take(40) {
        for _ in 0..6 {
            if session.next() == Next::Automatic {
                session.step().expect("an automatic move is legal");
            }
        }
        let seat = match session.next() {
            Next::People(asked) => asked[0].seat,
            _ => session.shared_viewer().seat,
        };
        let reply = session.enter(Speaker { seat, host: true }, session.viewer_at(seat), line);
        let done = reply.and_then(|reply| match reply {
            Reply::Undo => session
                .undo(session.next_undo(&session.humans(), true)?)
                .map(drop),
            _ => Ok(()),
        });
        match done {
            Ok(()) => look_at(session.table()),
            Err(problem) => read(&[problem.0]),
        }
    }
    Some(())
}

/// A saved game.
pub fn record(bytes: &[u8]) -> Option<()> {
    let replayed = crate::app::parse_record(Path::new("record"), bytes)
        .and_then(|record| games::replay(&record, Words::Unneeded, &mut Vec::new()));
    look_at(&*replayed.map_err(|problem| read(&[problem.0])).ok()?);
    Some(())
}

/// The values of a game's text flags, one a line: deals, shots, clues, sheets, patterns, boards.
pub fn flags(bytes: &[u8]) -> Option<()> {
    let (entry, choice, text) = split(bytes)?;
    let info = entry.info();
    let verb = if choice % 4 == 0 {
        Verb::Play
    } else {
        Verb::Solve
    };
    let is_text = |kind| {
        matches!(
            kind,
            FlagKind::Text { .. } | FlagKind::Outcome { .. } | FlagKind::Repeated { .. }
        )
    };
    let names = info
        .flags_for(verb)
        .filter(|flag| is_text(flag.kind))
        .map(|flag| flag.name.to_owned());
    let given: Vec<_> = names
        .zip(text.lines().map(String::from))
        .filter(|(_, value)| !value.is_empty())
        .collect();
    if given.is_empty() {
        return None;
    }
    let args = Args::new(
        info,
        verb,
        Lang::English,
        Some(info.presets[choice / 4 % info.presets.len()].name),
        given,
    )
    .ok()?;
    let outcome = match verb {
        Verb::Play => Launch::new(entry, args, 1)
            .table(&mut Vec::new())
            .map(|table| look_at(&*table)),
        _ => {
            // Only the reading of the flags is wanted, so the solver is stopped before it starts.
            let budget = Budget::unlimited();
            budget.cancel();
            entry
                .rules(&args, &mut Vec::new())
                .and_then(|rules| rules.solve(&args, &budget))
                .map(drop)
        }
    };
    outcome.map_err(|problem| read(&[problem.0])).ok()
}

/// A file of Prolog facts.
pub fn facts(bytes: &[u8]) -> Option<()> {
    clueno::Calls::from_prolog(&files::decode(bytes).ok()?)
        .ok()
        .map(drop)
}

/// A Cluedo log.
pub fn log(bytes: &[u8]) -> Option<()> {
    files::decode(bytes)
        .ok()?
        .parse::<cluedo::Log>()
        .ok()
        .map(drop)
}

/// A word list, in any of its forms.
pub fn words(bytes: &[u8]) -> Option<()> {
    let text = files::decode(bytes).ok()?;
    let _ = hangman::WordList::parse("words", &text);
    for file in ["words.txt", "words.csv", "words.dic"] {
        let outcome = hangman::forms::read(file, Path::new(file), &text);
        read(&outcome.map_or_else(|problem| vec![problem.0], |(_, notices)| notices));
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    /// Text made of the pieces that our notations use, which gets further than random bytes.
    const LIKELY: &str = "([0-9]{1,5}|[a-jA-J][0-9]|[-+=,.:/ \n\n]|:undo|:fix |:check |keep |risposta\\(|\\)\\.|players: |asks |é|\\PC){0,30}";

    fn sample_records() -> Vec<Vec<u8>> {
        let folder = std::fs::read_dir(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/records/format-1"
        ))
        .unwrap();
        let mut records: Vec<_> = folder
            .map(|entry| std::fs::read(entry.unwrap().path()).unwrap())
            .collect();
        records.sort();
        records
    }

    proptest! {
        #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_text_makes_a_parser_panic(game: u8, choice: u8, text in LIKELY) {
            let bytes = [&[game, choice], text.as_bytes()].concat();
            super::moves(&bytes);
            super::flags(&bytes);
            for parser in [super::facts, super::log, super::words] {
                parser(text.as_bytes());
            }
        }

        #[test]
        fn no_table_or_json_makes_the_word_reader_panic(text in r#"([a-c]{1,3}|é|[0-9]|word|category|[-\[\]{}"',;:/#.() \t\n\n]|\["a",|\{"a":){0,30}"#) {
            super::words(text.as_bytes());
        }

        #[test]
        fn no_damage_makes_a_record_panic(mut bytes in prop::sample::select(sample_records()), place: prop::sample::Index, digit in b'0'..=b'9') {
            let digits: Vec<usize> = (0..bytes.len()).filter(|&index| bytes[index].is_ascii_digit()).collect();
            bytes[*place.get(&digits)] = digit;
            super::record(&bytes);
        }
    }
}
