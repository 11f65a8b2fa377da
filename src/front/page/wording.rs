//! Messages that speak of typing, reworded for a page on which people point.
//!
//! The page's wording of the message `KEY` is `web-tap-KEY`, and takes the same arguments.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::ftl;
use crate::app::room::{TableFrame, Update};
use crate::app::scene::Widget;
use crate::app::{Text, text};

/// Read for its keys, which both languages share.
const SOURCE: &str = include_str!("../../../locales/en/web-tap.ftl");
const PREFIX: &str = "web-tap-";

static REWORDED: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    ftl::messages(SOURCE)
        .filter_map(|(key, _)| key.strip_prefix(PREFIX))
        .collect()
});

/// The page's own wording of `text`, if it has one.
fn reworded(text: &Text) -> Option<Text> {
    match text {
        Text::Message { key, args } if REWORDED.contains(&**key) => Some(Text::Message {
            key: format!("{PREFIX}{key}").into(),
            args: args.clone(),
        }),
        _ => None,
    }
}

fn reword(text: &mut Text) {
    if let Some(own) = reworded(text) {
        *text = own;
    }
}

/// `update` as a page is sent it.
pub fn for_the_page(mut update: Update) -> Update {
    match &mut update {
        Update::State(frame) => frame.table.iter_mut().for_each(reword_table),
        Update::Refused { reason } => reword(reason),
        Update::Command(_) => {
            let reason = text!("web-terminal-command");
            return Update::Refused { reason };
        }
        _ => {}
    }
    update
}

fn reword_table(table: &mut TableFrame) {
    let prompt = table.scene.prompt.as_ref();
    table.question = prompt.and_then(|prompt| reworded(&prompt.question));
    for panel in &mut table.scene.panels {
        if let Widget::Note { text } = &mut panel.widget {
            reword(text);
        }
    }
    table.goal.iter_mut().for_each(reword);
    let news = table.news.iter_mut();
    news.flat_map(|news| &mut news.sentences).for_each(reword);
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::path::Path;

    use super::*;
    use crate::app::Lang;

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
        let shown = |mut text| {
            reword(&mut text);
            text.render(Lang::English)
        };
        assert_eq!(shown(text!("table-empty-line")), "Choose or type a move.");
        assert_eq!(
            shown(text!("table-over")),
            text!("table-over").render(Lang::English)
        );
    }
}
