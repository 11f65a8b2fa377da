//! The last entry read back, and what follows from it.

use super::super::Log;
use super::super::deck::Kind;
use super::super::line::{Answer, Line, Suggestion};
use super::{card_name, card_names, counted};
use crate::app::{Text, text};
use crate::games::deduction::Cards;

pub(super) fn news(log: &Log) -> Vec<Text> {
    let Some((_, line)) = log.lines.last() else {
        return vec![text!("cluedo-opening")];
    };
    std::iter::once(sentence(line, log))
        .chain(discoveries(line, log))
        .collect()
}

fn sentence(line: &Line, log: &Log) -> Text {
    let names = |cards| card_names(cards, log);
    match *line {
        Line::Players(_) => text!("cluedo-news-players", names = Text::all_of(log.players())),
        Line::Edition(kind, ref cards) => text!(
            "cluedo-news-edition",
            kind = kind.name(),
            count = cards.len()
        ),
        Line::FaceUp(cards) => text!(
            "cluedo-news-face-up",
            count = cards.len(),
            cards = names(cards)
        ),
        Line::Me(player) => text!("cluedo-news-me", name = log.player(player)),
        Line::Hand(cards) => text!("cluedo-news-hand", cards = names(cards)),
        Line::Asks(suggestion) => self::suggestion(suggestion, log),
        Line::Accuses {
            player,
            cards,
            right,
        } => {
            text!(
                "cluedo-news-accuses",
                name = log.player(player),
                cards = names(cards),
                right = right
            )
        }
        Line::Has(player, cards) => text!(
            "cluedo-news-has",
            name = log.player(player),
            cards = names(cards)
        ),
        Line::Lacks(player, cards) => text!(
            "cluedo-news-lacks",
            name = log.player(player),
            cards = names(cards)
        ),
    }
}

fn suggestion(
    Suggestion {
        asker,
        cards,
        answer,
    }: Suggestion,
    log: &Log,
) -> Text {
    let heard = cards.iter().map(|card| card_name(card, log));
    let unheard = Kind::ALL
        .into_iter()
        .filter(|&kind| !cards.meets(log.deck.cards(kind)));
    let unheard = unheard.map(|kind| text!("cluedo-unheard", kind = kind.name()));
    let asks = text!(
        "cluedo-news-asks",
        name = log.player(asker),
        cards = Text::all_of(heard.chain(unheard))
    );
    let answer = match answer {
        Answer::Unknown => return asks,
        Answer::Nobody => text!("cluedo-news-nobody"),
        Answer::Shows { player, card } => {
            let card = card.map_or_else(|| text!("cluedo-a-card"), |card| card_name(card, log));
            text!("cluedo-news-shows", name = log.player(player), card = card)
        }
    };
    Text::join([asks, answer], " ")
}

/// The cards that the last line made certain without saying so itself.
fn discoveries(line: &Line, log: &Log) -> Option<Text> {
    if line.heading().is_some() {
        return None;
    }
    let stated = match *line {
        Line::Asks(Suggestion {
            answer: Answer::Shows {
                card: Some(card), ..
            },
            ..
        }) => Cards::one(card),
        Line::Has(_, cards)
        | Line::Accuses {
            cards, right: true, ..
        } => cards,
        _ => Cards::NONE,
    };
    let mut earlier = log.clone();
    earlier.lines.pop();
    let before = earlier.notebook().ok()?;
    let (labels, notebook) = counted(log).ok()?;
    let were_open = (log.deck.all() - stated)
        .iter()
        .filter(|&card| before.owner(card).is_none());
    let places = labels.certain_among(were_open.collect(), &notebook)?;
    Some(text!("cluedo-news-deduced", places = places))
}
