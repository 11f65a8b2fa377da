//! Why a line was refused, and how to mend it.

use super::super::Error;
use super::super::error::{Fault, Wanted};
use super::super::names::MAX_NAME_LENGTH;
use super::super::shape::keywords;
use crate::app::{Explain, Text, nearest, text};
use crate::games::common::deduction::{MAX_CARDS, MAX_STATES};

impl Explain for Error {
    fn explain(&self) -> Text {
        match &self.fault {
            Fault::NotALine { text } => not_a_line(text),
            Fault::NotATurn => text!("cluedo-error-turn"),
            Fault::NotAnAnswer => text!("cluedo-error-answer"),
            Fault::NotAVerdict => text!("cluedo-error-verdict"),
            Fault::NotOneOfEach => text!("cluedo-error-one-of-each"),
            Fault::NoCards => text!("cluedo-error-no-cards"),
            Fault::Unknown {
                wanted,
                name,
                known,
            } => unknown(*wanted, name, known),
            Fault::Ambiguous { name, names } => text!(
                "cluedo-error-ambiguous",
                name = name,
                names = Text::one_of(names)
            ),
            Fault::BadName { name } => {
                text!("cluedo-error-name", name = name, limit = MAX_NAME_LENGTH)
            }
            Fault::Twice { name } => text!("cluedo-error-twice", name = name),
            Fault::BadSize { text } => text!("cluedo-error-size", text = text),
            Fault::NoPlayers => text!("cluedo-error-no-players"),
            Fault::PlayerCount { count } => text!("cluedo-error-player-count", count = *count),
            Fault::TooManyCards => text!("cluedo-error-too-many-cards", limit = MAX_CARDS),
            Fault::HandSizes { dealt } => text!("cluedo-error-hand-sizes", dealt = *dealt),
            &Fault::HandLength {
                listed,
                least,
                most,
            } => {
                let expected = Text::one_of(least..=most);
                text!(
                    "cluedo-error-hand-length",
                    listed = listed,
                    expected = expected
                )
            }
            Fault::AllFaceUp { .. } => text!("cluedo-error-all-face-up"),
            Fault::HandWithoutMe => text!("cluedo-error-hand-without-me"),
            Fault::Repeated { first } => text!("cluedo-error-repeated", first = *first),
            Fault::LateDeck => text!("cluedo-error-late-deck"),
            Fault::OwnSuggestion => text!("cluedo-error-own-suggestion"),
            Fault::NotAsked { name } => text!("cluedo-error-not-asked", name = name),
            Fault::TooHard => text!(
                "cluedo-error-too-hard",
                limit = Text::count(MAX_STATES as u64)
            ),
        }
    }
}

fn did_you_mean(name: &str) -> Text {
    text!("common-did-you-mean", names = name)
}

fn unknown(wanted: Wanted, name: &str, known: &[Vec<String>]) -> Text {
    let remedy = match nearest(name, known.iter().flatten().map(String::as_str)).first() {
        Some(near) => did_you_mean(near),
        None => {
            let choice = |spellings: &Vec<String>| {
                super::in_either_language(&spellings[0], spellings.get(1).unwrap_or(&spellings[0]))
            };
            text!(
                "common-choose-from",
                names = Text::one_of(known.iter().map(choice))
            )
        }
    };
    Text::join(
        [
            text!("cluedo-error-unknown", wanted = wanted.name(), name = name),
            remedy,
        ],
        " ",
    )
}

/// A mistyped keyword is the usual cause: a heading comes before the colon, and a verb after a name.
fn not_a_line(line: &str) -> Text {
    let start = line.split([':', ',']).next().unwrap_or_default();
    let words = start.split_whitespace();
    let candidates = words.clone().skip(usize::from(words.count() > 1)).take(2);
    let near = candidates.flat_map(|word| nearest(word, keywords())).next();
    let sentences = [
        Some(text!("cluedo-error-line", text = line)),
        near.map(did_you_mean),
        Some(text!("cluedo-error-line-form")),
    ];
    Text::join(sentences.into_iter().flatten(), " ")
}
