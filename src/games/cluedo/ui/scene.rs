//! The notebook, and the forms with which a turn is entered in a few taps.

use super::super::Log;
use super::super::error::Fault;
use super::super::kind::Kind;
use super::super::line::{Line, Response, Suggestion};
use super::super::names::Name;
use super::super::shorthand::Awaited;
use super::super::write::ENGLISH;
use super::{card_name, counted, explain, setting_up};
use crate::app::scene::{Choice, Form, Panel, Prompt, RowKind, Scene, Widget};
use crate::app::{Explain, Text, text};
use crate::games::common::deduction::{Cards, Owner};

pub(super) fn scene(log: &Log) -> Scene {
    let mut scene = Scene::default();
    match counted(log) {
        Ok((_, notebook)) if notebook.deals() == 0 => {
            scene = scene.show(Panel::note(text!("deduction-no-deal")))
        }
        Ok((labels, notebook)) => {
            // Until play begins, and while an answer is awaited, the grid has nothing new to say.
            let grid = explained(labels.notebook(&notebook), log);
            let is_news = log.has_begun() && log.pending().is_none();
            scene = scene.stat(text!("cluedo-stat-envelopes"), notebook.envelopes().len());
            if let Some(cards) = notebook
                .solution()
                .filter(|_| log.player_to_advise().is_some())
            {
                scene = scene.stat(text!("cluedo-stat-accuse"), labels.list(cards));
            }
            let grid = grid.told_if(!is_news);
            scene = scene.show(if log.has_begun() {
                grid
            } else {
                grid.optional()
            });
            scene.tools = vec![
                Form::new(text!("cluedo-tool-explain"), ":explain"),
                Form::new(text!("cluedo-tool-save"), ":save"),
            ];
            scene.tools.extend(setting_up::rename_tools(log));
        }
        Err(error) if matches!(error.fault, Fault::NoPlayers | Fault::TwoPlayers) => {}
        Err(error) => scene = scene.show(Panel::note(error.explain())),
    }
    scene.ask(log.winner().is_none().then(|| prompt(log)))
}

/// The notebook, with the command that says why for each row and cell.
fn explained(mut notebook: Panel, log: &Log) -> Panel {
    if let Widget::Sheet(sheet) = &mut notebook.widget {
        let rows = sheet
            .rows
            .iter_mut()
            .filter(|row| row.kind != RowKind::Heading);
        for (card, row) in rows.enumerate() {
            row.explain = Some(explain::command(log, card, None));
            for (owner, cell) in row.cells.iter_mut().enumerate() {
                cell.explain = Some(explain::command(log, card, Some(owner)));
            }
        }
    }
    notebook
}

fn prompt(log: &Log) -> Prompt {
    match Awaited::by(log) {
        Awaited::Players => setting_up::ask_players(),
        Awaited::FaceDown => setting_up::ask_face_down(),
        Awaited::Me => setting_up::ask_me(log),
        Awaited::Hand => setting_up::ask_hand(log),
        Awaited::Answer(asked) => {
            let choices = answers(asked, log).into_iter().map(|(answer, place)| {
                let line = ENGLISH.line(&Line::Asks(Suggestion { answer, ..asked }), log);
                Choice::new(answer_label(answer, log), line).at(place)
            });
            Prompt {
                choices: choices.collect(),
                ..Prompt::new(text!("cluedo-ask-answer"))
            }
        }
        Awaited::Turn => {
            let question = text!("cluedo-ask-turn", example = example(log));
            Prompt::new(question)
                .form(suggestion(log))
                .form(accusation(log))
                .form(fact(log))
        }
    }
}

/// A turn of the player who is probably next, cut to its first letters.
fn example(log: &Log) -> Text {
    let order: Vec<Owner> = in_turn(log).collect();
    let cards = Kind::ALL
        .into_iter()
        .filter_map(|kind| Some((kind, log.deck.cards(kind).first()?)))
        .map(|(kind, card)| {
            let name = log.deck.name(card);
            let kin = || log.deck.cards(kind).iter().map(|card| log.deck.name(card));
            super::in_either_language(
                &brief(name.text(), kin().map(Name::text)),
                &brief(name.italian(), kin().map(Name::italian)),
            )
        });
    let player = |place: usize| Text::from(brief(log.player(order[place]), log.players()));
    Text::join(
        std::iter::once(player(0)).chain(cards).chain([player(1)]),
        " ",
    )
}

/// The first letters of a name, or all of it if they begin another of `all` too.
fn brief<'a>(name: &str, all: impl Iterator<Item = &'a str>) -> String {
    let name = name.to_lowercase();
    let start: String = name.chars().take(3).collect();
    let start = start.trim();
    let shares = |other: &&str| {
        other
            .to_lowercase()
            .split(' ')
            .any(|word| word.starts_with(start))
    };
    if all.filter(shares).count() > 1 {
        name
    } else {
        start.to_owned()
    }
}

/// The players, from the one after whoever took the last turn.
fn in_turn(log: &Log) -> impl Iterator<Item = Owner> {
    let last = log.lines.iter().rev().find_map(|(_, line)| match *line {
        Line::Asks(Suggestion { asker: player, .. }) | Line::Accuses { player, .. } => Some(player),
        _ => None,
    });
    let last = last.unwrap_or(log.players.len());
    log.players_after(last).chain([last])
}

pub(super) fn players(log: &Log) -> impl Iterator<Item = Choice> {
    log.players().map(|name| Choice::new(name, name))
}

pub(super) fn cards(cards: Cards, log: &Log) -> impl Iterator<Item = Choice> {
    cards
        .iter()
        .map(|card| Choice::new(card_name(card, log), log.deck.name(card).text()))
}

fn with_cards(form: Form, log: &Log, extra: Option<Choice>) -> Form {
    Kind::ALL.into_iter().fold(form, |form, kind| {
        form.pick(
            text!("cluedo-field-kind", kind = kind.name()),
            cards(log.deck.cards(kind), log).chain(extra.clone()),
        )
    })
}

/// The answer comes as a second entry, so that advice on which card to show can come between the two.
pub(super) fn suggestion(log: &Log) -> Form {
    let form = Form::new(text!("cluedo-form-suggestion"), "{} asks {}, {}, {}: ?")
        .pick(text!("cluedo-field-asker"), players(log));
    with_cards(form, log, Some(Choice::new(text!("cluedo-not-heard"), "?")))
}

fn accusation(log: &Log) -> Form {
    let form = Form::new(text!("cluedo-form-accusation"), "{} accuses {}, {}, {}: {}")
        .pick(text!("cluedo-field-player"), players(log));
    let verdicts = [
        Choice::new(text!("cluedo-wrong"), "wrong"),
        Choice::new(text!("cluedo-right"), "right"),
    ];
    with_cards(form, log, None).pick(text!("cluedo-field-verdict"), verdicts)
}

fn fact(log: &Log) -> Form {
    let face_down =
        (log.face_down > 0).then(|| Choice::new(text!("cluedo-face-down"), "face down"));
    Form::new(text!("cluedo-form-fact"), "{} {} {}")
        .pick(text!("cluedo-field-player"), players(log).chain(face_down))
        .pick(
            text!("cluedo-field-fact"),
            [
                Choice::new(text!("cluedo-has"), "has"),
                Choice::new(text!("cluedo-lacks"), "lacks"),
            ],
        )
        .pick(
            text!("cluedo-field-card"),
            cards(log.deck.all() - log.face_up, log),
        )
}

/// The ways in which a suggestion can be answered, with the card wherever the log's keeper sees it. Each has the
/// place of its button: a player's own, or a row of three for those whose card is seen.
fn answers(asked: Suggestion, log: &Log) -> Vec<(Response, usize)> {
    let (kinds, players) = (Kind::ALL.len(), log.players.len());
    let is_own_question = log.me == Some(asked.asker);
    let mut answers = Vec::new();
    // Beyond the players' own places.
    let mut row = if is_own_question {
        0
    } else {
        players.div_ceil(kinds)
    };
    for player in (1..=players).filter(|&player| player != asked.asker) {
        let seen = match log.hand {
            hand if is_own_question => asked.cards - hand.unwrap_or_default() - log.face_up,
            Some(hand) if log.me == Some(player) => asked.showable(log) & hand,
            _ => {
                answers.push((Response::Shows { player, card: None }, player - 1));
                continue;
            }
        };
        let mut taken = Vec::new();
        for card in seen.iter() {
            let wanted = row * kinds + log.deck.kind_of(card) as usize;
            let place = (wanted..)
                .find(|place| !taken.contains(place))
                .unwrap_or(wanted);
            taken.push(place);
            let card = Some(card);
            answers.push((Response::Shows { player, card }, place));
        }
        row += 1;
    }
    let nobodys = match log.me.filter(|_| log.hand.is_some()) {
        Some(me) if !is_own_question => me - 1,
        _ if is_own_question => row * kinds,
        _ => players,
    };
    answers.push((Response::Nobody, nobodys));
    answers
}

fn answer_label(answer: Response, log: &Log) -> Text {
    match answer {
        Response::Shows {
            player,
            card: Some(card),
        } => Text::join([log.player(player).into(), card_name(card, log)], ": "),
        Response::Shows { player, card: None } => log.player(player).into(),
        Response::Nobody | Response::Unknown => text!("cluedo-nobody"),
    }
}
