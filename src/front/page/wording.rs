//! Messages that speak of typing, reworded for a page on which people point.
//!
//! The page's wording of the message `KEY` is `web-tap-KEY`, and takes the same arguments.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::LazyLock;

use serde::Serialize;

use super::ftl;
use crate::app::room::{TableFrame, Update};
use crate::app::scene::{Scene, Widget};
use crate::app::{Info, Lang, Text, text};
use crate::games;

/// Read for its keys, which both languages share.
const SOURCE: &str = include_str!("../../../locales/en/web-tap.ftl");
const PREFIX: &str = "web-tap-";

static REWORDED: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    ftl::messages(SOURCE)
        .filter_map(|(key, _)| key.strip_prefix(PREFIX))
        .collect()
});

/// `text` in the page's words, down to its arguments.
fn reworded(text: &Text) -> Text {
    match text {
        Text::Message { key, args } => Text::Message {
            key: match REWORDED.contains(&**key) {
                true => format!("{PREFIX}{key}").into(),
                false => key.clone(),
            },
            args: args
                .iter()
                .map(|(name, value)| (*name, reworded(value)))
                .collect(),
        },
        Text::Joined { parts, separator } => Text::join(parts.iter().map(reworded), separator),
        Text::Spelled { shown, .. } => reworded(shown),
        Text::Either { tapped, .. } => (**tapped).clone(),
        _ => text.clone(),
    }
}

/// A text for those at the page who have a keyboard, which keeps its notation.
pub(super) fn as_typed(text: Text) -> Text {
    text.clone().or_tapped(text)
}

/// `value` as JSON, in the page's words.
pub fn to_json(lang: Lang, value: &impl Serialize) -> String {
    lang.to_json_worded(value, Some(render))
}

/// `text` in the page's words.
pub fn render(lang: Lang, text: &Text) -> String {
    let rendered = reworded(text).render(lang);
    match game_in_setup(text) {
        Some(info) => with_labels(rendered, info, lang),
        None => rendered,
    }
}

/// The game whose set-up `text` refuses, if it is such a problem.
fn game_in_setup(text: &Text) -> Option<&'static Info> {
    let Text::Message { key, args } = text else {
        return None;
    };
    match &args[..] {
        [_, ("game", Text::Plain(game))] if key == "common-in-setup" => {
            Some(games::find(game).ok()?.info())
        }
        _ => None,
    }
}

/// `refusal` with each flag called by the label of its field.
fn with_labels(refusal: String, info: &Info, lang: Lang) -> String {
    let mut flags = Vec::from_iter(info.flags);
    // One name may begin another.
    flags.sort_by_key(|flag| Reverse(flag.name.len()));
    flags.into_iter().fold(refusal, |refusal, flag| {
        let label = text!("common-field", label = info.flag_help(flag));
        refusal.replace(&format!("--{}", flag.name), &render(lang, &label))
    })
}

/// `update` without what only a terminal needs. [`to_json`] then words it.
pub fn for_the_page(mut update: Update) -> Update {
    match &mut update {
        Update::State(frame) => frame.table.iter_mut().for_each(trim_table),
        Update::Recall { scene, .. } => trim_scene(scene),
        Update::Export { contents, .. } => keep_typed(contents),
        Update::Entries { entries } => entries
            .iter_mut()
            .for_each(|entry| keep_typed(&mut entry.said)),
        Update::Reopened(reopened) => {
            trim_scene(&mut reopened.scene);
            keep_typed(&mut reopened.entry.said);
        }
        Update::Command(_) => {
            let reason = text!("web-terminal-command");
            return Update::Refused { reason };
        }
        _ => {}
    }
    update
}

fn keep_typed(text: &mut Text) {
    *text = as_typed(std::mem::take(text));
}

fn is_for_the_page(text: &Text) -> bool {
    !matches!(text, Text::Either { tapped, .. } if **tapped == Text::default())
}

fn trim_scene(scene: &mut Scene) {
    scene.panels.retain(|panel| match &panel.widget {
        Widget::Note { text } => is_for_the_page(text),
        _ => true,
    });
    if let Some(prompt) = &mut scene.prompt {
        (prompt.choices).retain(|choice| is_for_the_page(&choice.label));
    }
}

fn trim_table(table: &mut TableFrame) {
    if let Some(prompt) = &mut table.scene.prompt {
        table.question = Some(prompt.question.clone());
        keep_typed(&mut prompt.question);
    }
    for disputed in &mut table.conflict {
        keep_typed(&mut disputed.entry.said);
    }
    trim_scene(&mut table.scene);
    table.goal.retain(is_for_the_page);
    for news in &mut table.news {
        news.sentences.retain(is_for_the_page);
    }
    table.news.retain(|news| !news.sentences.is_empty());
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::path::Path;

    use super::*;

    #[test]
    fn each_wording_has_an_original_that_gives_its_arguments() {
        for lang in Lang::ALL {
            let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
            let files = std::fs::read_dir(locales.join(lang.code())).unwrap();
            let source: String = files
                .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
                .fold("\n".to_owned(), |all, file| all + &file);
            let arguments: HashMap<_, HashSet<_>> = ftl::messages(&source)
                .map(|(key, variables)| (key, HashSet::from_iter(variables)))
                .collect();
            for key in REWORDED.iter() {
                let original = arguments.get(key).unwrap_or_else(|| panic!("no {key}"));
                let own = &arguments[&*format!("{PREFIX}{key}")];
                assert!(own.is_subset(original), "{key} in {}", lang.code());
            }
        }
    }

    #[test]
    fn only_messages_about_typing_change() {
        let shown = |text| render(Lang::English, &text);
        assert_eq!(shown(text!("table-empty-line")), "Choose or type a move.");
        assert_eq!(
            shown(text!("table-over")),
            text!("table-over").render(Lang::English)
        );
    }
}
