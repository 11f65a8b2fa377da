//! The notebook, and the forms with which a turn is entered in a few taps.

use super::super::Log;
use super::super::error::Fault;
use super::super::kind::Kind;
use super::super::line::{Line, Response, Suggestion};
use super::super::names::Name;
use super::super::shorthand::Awaited;
use super::super::write::ENGLISH;
use super::{card_name, counted};
use crate::app::scene::{Choice, Form, Panel, Prompt, Scene, Typing};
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
            let grid = labels.notebook(&notebook);
            let is_news = log.has_begun() && log.pending().is_none();
            scene = scene.stat(text!("cluedo-stat-envelopes"), notebook.envelopes().len());
            scene = scene.show(grid.told_if(!is_news));
            scene.tools = vec![
                Form::new(text!("cluedo-tool-explain"), ":explain"),
                Form::new(text!("cluedo-tool-save"), ":save"),
            ];
        }
        Err(error) if error.fault == Fault::NoPlayers => {}
        Err(error) => scene = scene.show(Panel::note(error.explain())),
    }
    scene.ask(log.winner().is_none().then(|| prompt(log)))
}

fn prompt(log: &Log) -> Prompt {
    match Awaited::by(log) {
        Awaited::Players => {
            let form = with_names(Form::new(text!("cluedo-form-players"), "players: {}"));
            Prompt::new(text!("cluedo-ask-players"))
                .entry(Typing::Text)
                .form(form)
        }
        Awaited::Me => {
            let mut prompt = Prompt::new(text!("cluedo-ask-me"));
            prompt.choices.extend(
                log.players()
                    .map(|name| Choice::new(name, format!("me: {name}"))),
            );
            with_other_editions(prompt.form(suggestion(log, text!("cluedo-field-first-asker"))))
        }
        Awaited::Hand => {
            let mut prompt = Prompt::new(text!("cluedo-ask-hand"));
            prompt.forms.extend(hand(log));
            with_other_editions(prompt)
        }
        Awaited::Answer(asked) => {
            let choices = answers(asked, log).into_iter().map(|answer| {
                Choice::new(
                    answer_label(answer, log),
                    ENGLISH.line(&Line::Asks(Suggestion { answer, ..asked }), log),
                )
            });
            Prompt {
                choices: choices.collect(),
                ..Prompt::new(text!("cluedo-ask-answer"))
            }
        }
        Awaited::Turn => {
            let question = text!("cluedo-ask-turn", example = example(log));
            Prompt::new(question)
                .form(suggestion(log, text!("cluedo-field-player")))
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

fn players(log: &Log) -> impl Iterator<Item = Choice> {
    in_turn(log).map(|player| Choice::new(log.player(player), log.player(player)))
}

fn cards(cards: Cards, log: &Log) -> impl Iterator<Item = Choice> {
    cards
        .iter()
        .map(|card| Choice::new(card_name(card, log), log.deck.name(card).text()))
}

/// Adds a field for a list of names.
fn with_names(form: Form) -> Form {
    form.text(text!("cluedo-field-names"), "")
}

fn with_other_editions(prompt: Prompt) -> Prompt {
    let headings = [
        Choice::new(text!("cluedo-form-face-up"), "face up"),
        Choice::new(text!("deduction-suspects"), "suspects"),
        Choice::new(text!("deduction-weapons"), "weapons"),
        Choice::new(text!("deduction-rooms"), "rooms"),
    ];
    let form = Form::new(text!("cluedo-form-edition"), "{}: {}");
    prompt.form(with_names(form.pick(text!("cluedo-field-list"), headings)))
}

fn hand(log: &Log) -> Option<Form> {
    let setup = log.case().ok()?.setup;
    let size = &setup.hand_sizes[log.me? - 1];
    let form = Form::new(
        text!("cluedo-form-hand"),
        format!("hand: {}", vec!["{}"; *size.end()].join(", ")),
    );
    Some((1..=*size.end()).fold(form, |form, number| {
        let none = (number > *size.start()).then(|| Choice::new(text!("deduction-no-card"), ""));
        form.pick(
            text!("deduction-field-card", number = number),
            cards(setup.in_play(), log).chain(none),
        )
    }))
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
fn suggestion(log: &Log, asker: Text) -> Form {
    let form = Form::new(text!("cluedo-form-suggestion"), "{} asks {}, {}, {}: ?")
        .pick(asker, players(log));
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
    Form::new(text!("cluedo-form-fact"), "{} {} {}")
        .pick(text!("cluedo-field-player"), players(log))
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

/// The ways in which a suggestion can be answered, with the card wherever the log's keeper sees it.
fn answers(asked: Suggestion, log: &Log) -> Vec<Response> {
    let mut answers = Vec::new();
    for player in log.players_after(asked.asker) {
        let seen = match log.hand {
            Some(hand) if log.me == Some(player) => asked.showable(log) & hand,
            hand if log.me == Some(asked.asker) => {
                asked.cards - hand.unwrap_or_default() - log.face_up
            }
            _ => {
                answers.push(Response::Shows { player, card: None });
                continue;
            }
        };
        answers.extend(seen.iter().map(|card| Response::Shows {
            player,
            card: Some(card),
        }));
    }
    answers.push(Response::Nobody);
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
