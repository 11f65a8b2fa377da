//! The page's own words, from the locale files. The page fills in each `{name}` itself.

use std::collections::BTreeMap;

use crate::app::scene::{CardFace, Suit};
use crate::app::{Lang, Text, level_name, role_title, text};
use crate::engine::Role;

/// Read for its keys, which both languages share. A message of the page takes one line.
const SOURCE: &str = include_str!("../../../locales/en/web.ftl");
const PREFIX: &str = "web-page-";

/// The names of pieces that screen readers hear in every front end.
const PIECES: [&str; 19] = [
    "empty",
    "cross",
    "nought",
    "ship",
    "miss",
    "hit",
    "sunk",
    "right",
    "misplaced",
    "absent",
    "no-marks",
    "blank",
    "yes",
    "no",
    "dollar",
    "exclamation",
    "star",
    "question",
    "space",
];

pub fn of_the_page(lang: Lang) -> BTreeMap<String, String> {
    let own = SOURCE
        .lines()
        .filter_map(|line| line.strip_prefix(PREFIX)?.split_once(" = "));
    let own = own.map(|(name, pattern)| (name.to_owned(), with_blanks(name, pattern)));
    let pieces = PIECES.map(|piece| {
        (
            format!("piece-{piece}"),
            Text::key(format!("piece-{piece}")),
        )
    });
    let shared = [
        ("no-advice".to_owned(), text!("coach-no-advice")),
        (
            "piece-lit".to_owned(),
            text!("piece-lit", number = "{number}"),
        ),
        (
            "piece-face-down".to_owned(),
            text!("piece-face-down", count = "{count}"),
        ),
        (
            "piece-figure".to_owned(),
            text!("piece-figure", stage = "{stage}", stages = "{stages}"),
        ),
        (
            "piece-offer".to_owned(),
            text!("piece-offer", value = "{value}"),
        ),
    ];
    own.chain(pieces)
        .chain(shared)
        .chain(computers())
        .chain(cards())
        .map(|(name, text)| (name, text.speak(lang)))
        .collect()
}

fn with_blanks(name: &str, pattern: &'static str) -> Text {
    let variables = pattern
        .split('$')
        .skip(1)
        .filter_map(|rest| rest.split([' ', '}']).next());
    variables.fold(Text::key(format!("{PREFIX}{name}")), |text, variable| {
        text.with(variable, format!("{{{variable}}}"))
    })
}

/// Each level of the computer: as a choice for a seat, and as a word beside its name.
fn computers() -> impl Iterator<Item = (String, Text)> {
    [Role::Best, Role::Casual, Role::Random]
        .into_iter()
        .flat_map(|role| {
            [
                (format!("who-{role}"), role_title(role)),
                (format!("level-{role}"), level_name(role)),
            ]
        })
}

/// Each playing card, as `card-hearts-12`.
fn cards() -> impl Iterator<Item = (String, Text)> {
    Suit::FRENCH
        .into_iter()
        .chain(Suit::ITALIAN)
        .flat_map(|suit| {
            let ranks = if suit.is_italian() { 1..=10 } else { 1..=13 };
            ranks.map(move |rank| {
                (
                    format!("card-{suit:?}-{rank}").to_lowercase(),
                    CardFace::Suited { rank, suit }.text(),
                )
            })
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_leave_the_same_blanks() {
        let blanks = |text: &String| {
            let mut names: Vec<_> = text
                .split('{')
                .skip(1)
                .map(|rest| rest.split('}').next().unwrap().to_owned())
                .collect();
            names.sort();
            names
        };
        let [english, italian] = Lang::ALL.map(of_the_page);
        assert_eq!(english["die"], "Die showing {face}");
        for (name, text) in &english {
            assert_eq!(blanks(text), blanks(&italian[name]), "{name}");
        }
    }
}
