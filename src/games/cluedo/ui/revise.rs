//! Reading a typed line as it was meant, and keeping each line's meaning when an earlier one changes.

use super::super::line::{Line, Response, Suggestion};
use super::super::names::{Matching, Name};
use super::super::read::Reader;
use super::super::shape::shape_of;
use super::super::shorthand::Awaited;
use super::super::write::ENGLISH;
use super::super::{Error, Log, Move, tidy};
use crate::app::{CommandResult, Problem, old_and_new_name, text};

pub(super) fn tidied(log: &Log, line: &str) -> String {
    let line = tidy::punctuation(line);
    let reader = Reader::new(log, Matching::Whole);
    let listed = match (shape_of(&line), Awaited::by(log)) {
        (Ok(Some(shape)), _) => {
            let keyword = &line[..line.len() - shape.rest().len()];
            tidy::last_two(reader, shape).map(|rest| format!("{keyword}{rest}"))
        }
        (_, Awaited::Players | Awaited::Hand) => {
            let separator = if line.contains(',') { ", " } else { " " };
            tidy::separated(&line, separator, |name| reader.card(name, None).is_ok())
        }
        _ => None,
    };
    listed.unwrap_or(line)
}

/// The line `mv`, if it is the last of `then` and has to be put differently `now`.
pub(super) fn restate(then: &Log, now: &Log, mv: &Move) -> Option<Move> {
    let ((_, line), earlier) = then.lines.split_last()?;
    if Move::new(line, then) != *mv {
        return None;
    }
    let is_an_answer = earlier.last().is_some_and(|(_, asked)| line.answers(asked));
    if let (true, Line::Asks(answered), Some(asked)) = (is_an_answer, line, now.pending()) {
        let answer = match answered.answer {
            // A card that is no longer asked for is not guessed at.
            Response::Shows { player, card } => Response::Shows {
                player,
                card: card.filter(|&card| asked.showable(now).contains(card)),
            },
            answer => answer,
        };
        // With other players or another deck it is their line that changed, and not this suggestion.
        if now.players == then.players
            && now
                .deck
                .names()
                .map(Name::primary)
                .eq(then.deck.names().map(Name::primary))
        {
            return Some(Move::new(&Line::Asks(Suggestion { answer, ..asked }), now));
        }
    }
    mv.read(now)
        .is_err()
        .then(|| Move::new(line, &with_new_names(then, now)))
}

/// `then`, with each name that has gone replaced by the new one in its place.
fn with_new_names(then: &Log, now: &Log) -> Log {
    let mut renamed = then.clone();
    let [old, new] = [then, now].map(|log| Reader::new(log, Matching::Whole));
    for (player, successor) in renamed.players.iter_mut().zip(&now.players) {
        if new.player(player.name.text()).is_err() && old.player(successor.name.text()).is_err() {
            player.name = successor.name.clone();
        }
    }
    for card in (then.deck.all() & now.deck.all()).iter() {
        let (name, successor) = (then.deck.name(card), now.deck.name(card));
        let is_new = old
            .card(successor.text(), None)
            .ok()
            .is_none_or(|known| known == card);
        if then.deck.len() == now.deck.len() && new.card(name.text(), None).is_err() && is_new {
            *renamed.deck.name_mut(card) = successor.clone();
        }
    }
    renamed
}

/// `:rename`: corrects the line that lists the player or the card, and adds one if the deck has none.
pub(super) fn rename(log: &Log, rest: &str) -> Result<CommandResult<Move>, Problem> {
    let (old, new) = old_and_new_name(rest)?;
    let name = Name::given(new).map_err(Error::from)?;
    let reader = Reader::new(log, Matching::Whole);
    let line = match (reader.player(old), reader.card(old, None)) {
        (Ok(player), _) => {
            let mut players = log.players.clone();
            players[player - 1].name = name;
            Line::Players(players)
        }
        (_, Ok(card)) => {
            let kind = log.deck.kind_of(card);
            let renamed = |other| {
                if other == card {
                    &name
                } else {
                    log.deck.name(other)
                }
            };
            Line::Edition(
                kind,
                log.deck.cards(kind).iter().map(renamed).cloned().collect(),
            )
        }
        (Err(fault), _) if log.players.is_empty() => return Err(Error::from(fault).into()),
        _ => return Err(Problem(text!("cluedo-nothing-to-rename", given = old))),
    };
    let mut lines = vec![ENGLISH.line(&line, log)];
    let listed = log
        .lines
        .iter()
        .position(|(_, known)| known.heading() == line.heading());
    match (listed, log.lines.first()) {
        (Some(index), _) if ENGLISH.line(&log.lines[index].1, log) == lines[0] => {
            return Ok(CommandResult::Tell(vec![text!(
                "table-name-kept",
                name = new
            )]));
        }
        (Some(_), _) => {}
        (None, Some((_, first))) => lines.insert(0, ENGLISH.line(first, log)),
        (None, None) => return Ok(CommandResult::Tell(vec![text!("cluedo-error-no-players")])),
    }
    Ok(CommandResult::Correct {
        index: listed.unwrap_or(0),
        lines,
        told: text!("table-renamed", old = old, new = new),
    })
}
