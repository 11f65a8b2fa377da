//! Every message exists in both languages, with the same arguments.

#[path = "../../src/front/page/ftl.rs"]
mod ftl;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::common::project_file;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn word_at_start(text: &str) -> &str {
    text.split(|c: char| !(c.is_ascii_alphanumeric() || c == '-' || c == '_'))
        .next()
        .unwrap()
}

/// Each key with the arguments that its message uses.
fn messages(lang: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<String, BTreeSet<String>>::new();
    let folders = ["locales", "locales-app"].map(|name| project_file(name).join(lang));
    for file in folders.iter().flat_map(|folder| files_under(folder)) {
        let prefix = format!("{}-", file.file_stem().unwrap().to_str().unwrap());
        for (key, arguments) in ftl::messages(&fs::read_to_string(&file).unwrap()) {
            assert!(key.starts_with(&prefix), "{key} is in {}", file.display());
            let arguments = arguments.into_iter().map(String::from).collect();
            assert!(
                messages.insert(key.to_owned(), arguments).is_none(),
                "{key} is there twice"
            );
        }
    }
    messages
}

#[test]
fn both_languages_have_the_same_keys() {
    let keys = |lang| messages(lang).into_keys().collect::<BTreeSet<_>>();
    let (english, italian) = (keys("en"), keys("it"));
    assert!(english.len() > 500);
    assert_eq!(
        english.symmetric_difference(&italian).collect::<Vec<_>>(),
        Vec::<&String>::new()
    );
}

#[test]
fn the_source_gives_each_message_it_names_its_arguments() {
    let languages = [messages("en"), messages("it")];
    let mut faults = Vec::new();
    for file in files_under(&project_file("src"))
        .iter()
        .filter(|file| file.extension().is_some_and(|ext| ext == "rs"))
    {
        let source = fs::read_to_string(file).unwrap();
        for call in source
            .split("text!(")
            .skip(1)
            .filter_map(|call| call.trim_start().strip_prefix('"'))
        {
            let key = word_at_start(call);
            for arguments in languages.iter().map(|messages| messages.get(key)) {
                let Some(arguments) = arguments else {
                    faults.push(format!("{key} is missing"));
                    continue;
                };
                // `PlayerNames::about` gives `name` and `you`.
                let is_given = |name: &&String| {
                    ["name", "you"].contains(&name.as_str())
                        || source.contains(&format!("{name} = "))
                        || source.contains(&format!("\"{name}\""))
                };
                faults.extend(
                    arguments
                        .iter()
                        .filter(|name| !is_given(name))
                        .map(|name| format!("{key} lacks {name}")),
                );
            }
        }
    }
    assert_eq!(faults, Vec::<String>::new());
}
