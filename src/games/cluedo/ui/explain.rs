//! `:explain`: why the notebook says what it does, of all that is certain or of one card.

use super::super::kind::Kind;
use super::super::line::Heading;
use super::super::names::Matching;
use super::super::read::Reader;
use super::super::shape::{HEADINGS, meaning};
use super::super::solver::{analyse, by_room};
use super::super::{Error, Log, Notebook};
use super::{counted, deduced, written};
use crate::app::{Problem, Text, text};
use crate::games::common::deduction::report::Labels;
use crate::games::common::deduction::{Card, Cards, ENVELOPE, Fact, Owner};

const THE_ENVELOPE: [&str; 2] = ["envelope", "busta"];

/// The command that explains a row of the notebook, or one cell of it.
pub(super) fn command(log: &Log, card: Card, owner: Option<Owner>) -> String {
    let card = log.deck.name(card).text();
    match owner {
        None => format!(":explain {card}"),
        Some(ENVELOPE) => format!(":explain {card}, {}", THE_ENVELOPE[0]),
        Some(owner) if owner > log.players.len() => format!(":explain {card}, face down"),
        Some(player) => format!(":explain {card}, {}", log.player(player)),
    }
}

/// `rest` is nothing, a card, or a card and an owner.
pub(super) fn explain(log: &Log, rest: &str) -> Result<Vec<Text>, Problem> {
    let (labels, notebook) = counted(log)?;
    if notebook.deals() == 0 {
        return Err(Problem(text!("table-conflict-first")));
    }
    if rest.is_empty() {
        let certainties = log.case()?.certainties(&notebook).map_err(Error::from)?;
        return Ok(labels.reasons(&deduced(certainties, log), "cluedo-by-entries"));
    }
    let reader = Reader::new(log, Matching::FirstLetters);
    let (card, owner) = rest.split_once(',').unwrap_or((rest, ""));
    let card = reader.card(card, None).map_err(Error::from)?;
    let owner = match owner.trim() {
        "" => None,
        name if THE_ENVELOPE.contains(&name) => Some(ENVELOPE),
        name if log.face_down > 0 && meaning(name, HEADINGS) == Some(Heading::FaceDown) => {
            Some(log.players.len() + 1)
        }
        name => Some(reader.player(name).map_err(Error::from)?),
    };
    let question = best_question(log, &labels, card).filter(|_| owner.is_none());
    let owner = owner.or(notebook.owner(card)).unwrap_or(ENVELOPE);
    Ok(match question {
        Some(question) => vec![question],
        None => why(log, &labels, &notebook, card, owner)?,
    })
}

fn best_question(log: &Log, labels: &Labels, room: Card) -> Option<Text> {
    (log.deck.kind_of(room) == Kind::Room).then_some(())?;
    let advice = analyse(log).ok()?.1?;
    let best = by_room(&advice, log);
    let &(cards, _) = best.iter().find(|(cards, _)| cards.contains(room))?;
    let room = Cards::one(room);
    Some(text!(
        "cluedo-best-in-room",
        room = labels.list(room),
        cards = labels.list(cards - room)
    ))
}

/// What is known of one owner and one card, and then the entries that prove it.
fn why(
    log: &Log,
    labels: &Labels,
    notebook: &Notebook,
    card: Card,
    owner: Owner,
) -> Result<Vec<Text>, Error> {
    let (deals, cards) = (notebook.owners(card)[owner], Cards::one(card));
    let (fact, contrary) = match deals {
        0 if owner == ENVELOPE => (
            text!("cluedo-not-in-envelope", card = labels.list(cards)),
            Fact::has_all(owner, cards),
        ),
        0 => {
            let lacks = text!(
                "cluedo-not-with",
                name = &labels.players[owner - 1],
                card = labels.list(cards)
            );
            (lacks, Fact::has_all(owner, cards))
        }
        _ if deals == notebook.deals() => {
            (labels.whereabouts(cards, owner), Fact::lacks(owner, cards))
        }
        _ => {
            let share = Text::percent(notebook.share(deals), 0);
            return Ok(vec![text!(
                "cluedo-in-some-deals",
                fact = labels.whereabouts(cards, owner),
                share = share
            )]);
        }
    };
    let clues = log.case()?.disproof(contrary)?;
    if clues.is_empty() {
        return Ok(vec![text!("deduction-by-the-rules", fact = fact)]);
    }
    let cited = log
        .lines
        .iter()
        .filter(|(number, _)| clues.contains(number));
    let cited = cited
        .map(|(number, line)| text!("table-entry", number = *number, entry = written(line, log)));
    Ok([text!("cluedo-because", fact = fact)]
        .into_iter()
        .chain(cited)
        .collect())
}
