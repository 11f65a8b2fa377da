//! The page's own words, from the locale files. The page fills in each `{name}` itself.

use std::collections::BTreeMap;

use super::ftl;
use crate::app::scene::{CardFace, Suit};
use crate::app::{Lang, Text, level_name, role_title};
use crate::engine::Role;

/// Read for their keys and variables, which both languages share.
const SOURCES: [&str; 2] = [
    include_str!("../../../locales/en/web.ftl"),
    include_str!("../../../locales/en/piece.ftl"),
];
const PREFIX: &str = "web-page-";

/// The names of pieces that screen readers hear in every front end.
const PIECES: [&str; 24] = [
    "empty",
    "cross",
    "nought",
    "ship",
    "miss",
    "hit",
    "hit-on",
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
    "lit",
    "face-down",
    "figure",
    "offer",
];

pub fn of_the_page(lang: Lang) -> BTreeMap<String, String> {
    let wanted = |(key, variables): (&'static str, Vec<&'static str>)| {
        let is_piece = key
            .strip_prefix("piece-")
            .is_some_and(|name| PIECES.contains(&name));
        let name = key.strip_prefix(PREFIX).or(is_piece.then_some(key))?;
        let blank = |text: Text, variable| text.with(variable, format!("{{{variable}}}"));
        Some((
            name.to_owned(),
            variables.into_iter().fold(Text::key(key), blank),
        ))
    };
    SOURCES
        .into_iter()
        .flat_map(ftl::messages)
        .filter_map(wanted)
        .chain(computers())
        .chain(cards())
        .map(|(name, text)| (name, text.speak(lang)))
        .collect()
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
        assert!(
            PIECES
                .iter()
                .all(|name| english.contains_key(&format!("piece-{name}")))
        );
        assert_eq!(english["die"], "Die showing {face}");
        for (name, text) in &english {
            assert_eq!(blanks(text), blanks(&italian[name]), "{name}");
        }
    }
}
