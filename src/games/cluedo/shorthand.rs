//! Reads what is typed at the table, where names are cut to their first letters and keywords left out.
//!
//! `b pe pi di c` is "Bruno asks Peacock, Pipe, Dining Room: Carla shows".

use super::error::Fault;
use super::kind::Kind;
use super::line::{Heading, Line, Response, Suggestion};
use super::log::Log;
use super::names::Matching;
use super::read::{Reader, Reading, players};
use super::shape::{Shape, VERBS, Verb, meaning, shape_of, without_comment};

/// The asker and three cards.
const QUESTION: usize = 1 + Kind::ALL.len();
/// The responder, `shows` and a card.
const LONGEST_ANSWER: usize = 3;

/// What a log waits for, which is how text without a keyword is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Awaited {
    Players,
    /// How many cards two players have set aside.
    FaceDown,
    /// Who keeps the log. An observer goes straight on to the turns.
    Me,
    Hand,
    Turn,
    Answer(Suggestion),
}

impl Awaited {
    pub fn by(log: &Log) -> Self {
        match (log.pending(), log.me) {
            _ if log.players.is_empty() => Self::Players,
            _ if log.lacks_face_down() => Self::FaceDown,
            (Some(suggestion), _) => Self::Answer(suggestion),
            _ if log.has_begun() => Self::Turn,
            (None, None) => Self::Me,
            (None, Some(_)) => Self::Hand,
        }
    }
}

pub(super) fn read(log: &Log, text: &str) -> Result<Reading, Fault> {
    Reader::new(log, Matching::FirstLetters).reading(|reader| line(reader, text))
}

fn line(reader: Reader, text: &str) -> Result<Line, Fault> {
    let text = without_comment(text);
    let is_terse = !text.contains([',', ':']);
    let shape = shape_of(text);
    let in_full = shape
        .clone()
        .and_then(|shape| reader.line(shape.ok_or(Fault::NotATurn)?));
    // `ha` is a verb, but it is also how Hall begins: a line with a keyword may be shorthand all the same.
    in_full.or_else(|fault| match shape {
        Ok(None | Some(Shape::Heading(..))) => Err(fault),
        Ok(Some(Shape::Sentence { subject, .. }))
            if !is_terse || reader.names_in(subject).len() == 1 =>
        {
            without_keyword(reader, text).or(Err(fault))
        }
        Err(_) if text.contains(':') => without_keyword(reader, text).or(Err(fault)),
        _ => without_keyword(reader, text),
    })
}

fn without_keyword(reader: Reader, text: &str) -> Result<Line, Fault> {
    let names = || {
        text.split([',', ':'])
            .flat_map(|part| reader.names_in(part))
            .collect::<Vec<_>>()
    };
    match Awaited::by(reader.log) {
        Awaited::Players if text.contains(',') => players(text).map(Line::Players),
        Awaited::Players => {
            let list = text.split_whitespace().collect::<Vec<_>>().join(",");
            // A hand size stays with the name before it.
            players(&list.replace(",(", "(")).map(Line::Players)
        }
        Awaited::FaceDown => reader.line(Shape::Heading(Heading::FaceDown, text)),
        Awaited::Me if names().len() == 1 => reader.player(text).map(Line::Me),
        Awaited::Hand => reader
            .cards(text)
            .map(Line::Hand)
            .or_else(|fault| turn(reader, &names()).or(Err(fault))),
        Awaited::Answer(asked) if names().len() <= LONGEST_ANSWER => {
            reader.answered(asked, text).map(Line::Asks)
        }
        _ => turn(reader, &names()),
    }
}

fn turn(reader: Reader, names: &[&str]) -> Result<Line, Fault> {
    let names = match names {
        [asker, verb, rest @ ..] if meaning(verb, VERBS) == Some(Verb::Asks) => {
            [&[*asker], rest].concat()
        }
        _ => names.to_vec(),
    };
    if !(QUESTION..=QUESTION + LONGEST_ANSWER).contains(&names.len()) {
        return Err(Fault::NotATurn);
    }
    let (question, answer) = names.split_at(QUESTION);
    let asked = Suggestion {
        asker: reader.player(question[0])?,
        cards: reader.one_of_each(&question[1..])?,
        answer: Response::Unknown,
    };
    if answer.is_empty() {
        return Ok(Line::Asks(asked));
    }
    reader.answered(asked, &answer.join(" ")).map(Line::Asks)
}
