//! The last entry read back in full, and what follows from it.

use super::super::Log;
use super::super::line::{Line, Response};
use super::{counted, written};
use crate::app::{Text, text};
use crate::games::common::deduction::Cards;

pub(super) fn news(log: &Log) -> Vec<Text> {
    let Some((_, line)) = log.lines.last() else {
        return vec![text!("cluedo-opening")];
    };
    let mut news = vec![written(line, log)];
    if line.heading().is_none() {
        news.extend(discoveries(log, log.deck.all() - stated_by(line)));
    }
    news
}

/// The cards whose owner a line gives outright.
fn stated_by(line: &Line) -> Cards {
    match *line {
        Line::Asks(suggestion) => match suggestion.answer {
            Response::Shows { card, .. } => card.into_iter().collect(),
            Response::Nobody | Response::Unknown => Cards::NONE,
        },
        Line::Has(_, cards) => cards,
        Line::Accuses { cards, right, .. } if right => cards,
        _ => Cards::NONE,
    }
}

/// Which of some cards the last line made certain.
fn discoveries(log: &Log, cards: Cards) -> Option<Text> {
    let mut earlier = log.clone();
    earlier.lines.pop();
    let before = earlier.notebook().ok()?;
    let were_open = cards.iter().filter(|&card| before.owner(card).is_none());
    let (labels, notebook) = counted(log).ok()?;
    labels.deductions(were_open.collect(), &notebook)
}
