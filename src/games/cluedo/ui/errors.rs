//! Why a line was refused, and how to mend it.

use super::super::Error;
use super::super::error::Fault;
use super::super::shape::keywords;
use crate::app::{Explain, Text, nearest, text};

impl Explain for Error {
    fn explain(&self) -> Text {
        let mut sentences = vec![self.fault.explain()];
        match &self.fault {
            Fault::NotALine { text } => {
                sentences.extend(mistyped_keyword(text).map(did_you_mean));
                sentences.push(text!("cluedo-error-line-form"));
            }
            Fault::Unknown { name, known, .. } => {
                let near = nearest(name, known.iter().flatten().map(String::as_str));
                sentences.push(match near.first() {
                    Some(near) => did_you_mean(near),
                    None => text!("common-choose-from", names = choices(known.clone())),
                });
            }
            _ => {}
        }
        Text::join(sentences, " ")
    }
}

fn did_you_mean(name: &str) -> Text {
    text!("common-did-you-mean", names = name)
}

/// One of the candidates, each of which has its English spelling and perhaps an Italian one.
pub fn choices(known: Vec<Vec<String>>) -> Text {
    Text::one_of(known.iter().map(|spellings| {
        super::in_either_language(&spellings[0], spellings.get(1).unwrap_or(&spellings[0]))
    }))
}

/// The usual cause of an unreadable line: a heading comes before the colon, and a verb after a name.
fn mistyped_keyword(line: &str) -> Option<&'static str> {
    let start = line.split([':', ',']).next().unwrap_or_default();
    let words = start.split_whitespace();
    let candidates = words.clone().skip(usize::from(words.count() > 1)).take(2);
    candidates.flat_map(|word| nearest(word, keywords())).next()
}
