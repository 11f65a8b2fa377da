//! Cluedo in the catalogue.

pub(super) mod errors;
mod explain;
mod news;
mod revise;
mod scene;
mod setting_up;
#[cfg(feature = "app")]
mod solve;
#[cfg(test)]
mod tests;

use super::kind::Kind;
use super::line::Line;
use super::solver::{by_room, card_to_show};
use super::tidy::for_file;
use super::{Cluedo, Detective, Error, Log, Move, Notebook};
use crate::app::scene::{Emblem, Ending, Scene, Tone};
use crate::app::{
    Args, CommandResult, Family, Flag, FlagKind, GameUi, Info, PlayerNames, Preset, Problem,
    Report, Speaker, Text, Verb, text,
};
use crate::engine::{Advice, Budget, Game, Role};
use crate::games::common::deduction::report::Labels;
use crate::games::common::deduction::{Card, Cards, Certainty, Setup};

impl GameUi for Cluedo {
    const INFO: Info = Info {
        aliases: &["clue"],
        presets: &[Preset::new("classic", &[], &[Role::Human])],
        flags: &[
            Flag::new("file", FlagKind::Operand).only(&[Verb::Solve]),
            Flag::switch("explain").only(&[Verb::Solve]),
        ],
        verbs: &[Verb::Assist, Verb::Solve],
        commands: &[
            ("explain", "spiega"),
            ("save", "salva"),
            ("rename", "rinomina"),
        ],
        emblem: Some(Emblem::Room),
        ..Info::new(Self::NAME, Family::Deduction)
    };

    type Solver = Detective;

    fn solver(&self) -> Detective {
        Detective
    }

    fn news(&self, log: &Log, _: &PlayerNames) -> Vec<Text> {
        news::news(log)
    }

    fn ending(&self, view: &Log, _: &PlayerNames, usual: Ending) -> Ending {
        let Some(winner) = view.winner().filter(|_| usual.tone != Tone::Win) else {
            return usual;
        };
        let tone = if usual.tone == Tone::Loss {
            Tone::Loss
        } else {
            Tone::Neutral
        };
        Ending::new(
            text!("table-wins", name = view.player(winner), you = false),
            tone,
        )
    }

    fn scene(&self, log: &Log, _: &PlayerNames) -> Scene {
        scene::scene(log)
    }

    fn say(&self, mv: &Move) -> Text {
        said(mv)
    }

    fn describe_value(&self, unit: &str, value: f64) -> Text {
        match unit {
            "cards" => text!("deduction-worth-showing", seen = value == 0.0),
            _ if value == 0.0 => text!("cluedo-worth-nothing"),
            _ => bits(value),
        }
    }

    fn hint_notes(
        &self,
        _: &Detective,
        log: &Log,
        _: &PlayerNames,
        advice: &Advice<Move>,
    ) -> Vec<Text> {
        if card_to_show(log).is_some() {
            return vec![text!("cluedo-if-it-reaches-you")];
        }
        match counted(log) {
            Ok((labels, notebook)) if notebook.deals() > 0 && log.has_begun() => {
                let outlook = when_to_accuse(log, &labels, &notebook)
                    .unwrap_or_else(|| labels.verdict(&notebook));
                let rooms = rooms_in_brief(advice, log, &labels);
                rooms.into_iter().chain([outlook]).collect()
            }
            _ => Vec::new(),
        }
    }

    fn split(&self, log: &Log, line: &str) -> Vec<String> {
        vec![revise::tidied(log, line)]
    }

    fn admit(&self, log: &Log, _: &PlayerNames, mv: &Move) -> Result<(), Problem> {
        match mv.read(log).map(|reading| reading.line) {
            Ok(Line::Edition(_, names)) if names.len() == 1 => {
                Err(Problem(text!("cluedo-one-card")))
            }
            _ => Ok(()),
        }
    }

    fn continues_turn(&self, log: &Log, mv: &Move) -> bool {
        let last = log.lines.last().filter(|_| log.pending().is_some());
        last.is_some_and(|(_, last)| mv.read(log).is_ok_and(|reading| reading.line.answers(last)))
    }

    fn restate(&self, then: &Log, now: &Log, mv: Move) -> Move {
        revise::restate(then, now, &mv).unwrap_or(mv)
    }

    fn command(
        &self,
        log: &Log,
        _: &PlayerNames,
        _: Speaker,
        name: &str,
        rest: &str,
    ) -> Result<CommandResult<Move>, Problem> {
        match name {
            "explain" => return explain::explain(log, rest).map(CommandResult::Tell),
            "rename" => return revise::rename(log, rest),
            _ => {}
        }
        // A suggestion that was answered is written once.
        let later = log.lines.iter().skip(1).map(Some).chain([None]);
        let lines = (log.lines.iter().zip(later))
            .filter(|((_, line), next)| !next.is_some_and(|(_, next)| next.answers(line)))
            .map(|((_, line), _)| Move::new(line, log))
            .map(|mv| in_either_language(&for_file(&mv.english), &for_file(&mv.italian)));
        Ok(CommandResult::Export {
            name: if rest.is_empty() { "cluedo.txt" } else { rest }.to_owned(),
            contents: Text::file(lines),
        })
    }

    #[cfg(feature = "app")]
    fn solve(&self, args: &Args, _: &Budget) -> Result<Report, Problem> {
        solve::solve(args)
    }
}

/// The reader's choice of two wordings.
fn in_either_language(english: &str, italian: &str) -> Text {
    text!("cluedo-either", english = english, italian = italian)
}

/// A screen reader and the page are spared the mark of an answer still to come.
fn said(mv: &Move) -> Text {
    let [english, italian] = [&mv.english, &mv.italian].map(|line| line.trim_end_matches(": ?"));
    Text::spelled(
        in_either_language(&mv.english, &mv.italian),
        in_either_language(english, italian),
    )
    .or_tapped(in_either_language(
        &capitalised(english),
        &capitalised(italian),
    ))
}

fn capitalised(line: &str) -> String {
    let mut letters = line.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

fn written(line: &Line, log: &Log) -> Text {
    said(&Move::new(line, log))
}

fn card_name(card: Card, log: &Log) -> Text {
    let name = log.deck.name(card);
    in_either_language(name.text(), name.italian())
}

fn bits(value: f64) -> Text {
    text!("cluedo-bits", bits = Text::decimal(value, 2)).or_tapped(text!(
        "cluedo-narrows",
        times = Text::decimal(value.exp2(), 1)
    ))
}

fn labels(log: &Log, setup: Setup) -> Labels {
    let cards: Vec<Text> = log
        .deck
        .all()
        .iter()
        .map(|card| card_name(card, log))
        .collect();
    Labels {
        setup,
        short_cards: cards.clone(),
        cards,
        players: (log.players().map(Text::from))
            .chain((log.face_down > 0).then(|| text!("cluedo-face-down")))
            .collect(),
    }
}

fn counted(log: &Log) -> Result<(Labels, Notebook), Error> {
    let case = log.case()?;
    let notebook = case.notebook()?;
    Ok((labels(log, case.setup), notebook))
}

/// The certainties without the keeper's own cards, which need no explaining.
fn deduced(mut certainties: Vec<Certainty>, log: &Log) -> Vec<Certainty> {
    certainties.retain(|certainty| !log.hand.is_some_and(|hand| hand.contains(certainty.card)));
    certainties
}

/// The best suspect and weapon for each room, with the rooms that share them named together.
fn rooms_in_brief(advice: &Advice<Move>, log: &Log, labels: &Labels) -> Option<Text> {
    let mut groups: Vec<(Cards, Cards)> = Vec::new();
    for (cards, _) in by_room(advice, log) {
        let room = cards & log.deck.cards(Kind::Room);
        match groups.iter_mut().find(|(pair, _)| *pair == cards - room) {
            Some((_, rooms)) => *rooms |= room,
            None => groups.push((cards - room, room)),
        }
    }
    let phrases = groups.iter().map(|&(pair, rooms)| {
        let rooms = Text::join(rooms.iter().map(|room| &labels.cards[room]), ", ");
        text!("cluedo-in-room", cards = labels.list(pair), rooms = rooms)
    });
    let phrases = Text::join(phrases, "; ");
    (!groups.is_empty()).then(|| text!("cluedo-by-room-in-brief", rooms = phrases))
}

fn when_to_accuse(log: &Log, labels: &Labels, notebook: &Notebook) -> Option<Text> {
    log.player_to_advise()?;
    let &(cards, share) = notebook.likeliest().first()?;
    Some(match notebook.solution() {
        Some(_) => text!("cluedo-accuse-now", cards = labels.list(cards)),
        None => text!(
            "cluedo-accuse-later",
            cards = labels.list(cards),
            share = Text::percent(share, 0)
        ),
    })
}
