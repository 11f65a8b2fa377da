//! The hand, the notebook and the calls so far.

use super::super::call::{Code, KIND_SIZE, PLAYERS, Pair, SUSPECTS, number};
use super::super::notation::Action;
use super::super::view::{Accusation, Event, Phase};
use super::super::{Move, View};
use super::{Narrator, card_names, labels, player_name};
use crate::app::scene::{
    self, CardFace, Choice, Emblem, Form, Panel, Prompt, Row, Scene, Sheet, Value,
};
use crate::app::{Text, text};
use crate::games::common::deduction::{Card, Cards, Owner};

/// How many of the latest turns the scene lists.
const TURNS_SHOWN: usize = 16;

pub(super) fn scene(narrator: Narrator) -> Scene {
    let view = narrator.view;
    let mut scene = Scene::default().stat(text!("clueno-stat-calls"), view.calls().count());
    match view.phase {
        Phase::Turn { player } => {
            scene = scene.stat(text!("clueno-stat-turn"), narrator.label(player))
        }
        Phase::Showing { player, .. } => {
            scene = scene.stat(text!("clueno-stat-answering"), narrator.label(player))
        }
        _ => {}
    }
    if !view.hand.is_empty() {
        scene = scene.show(hand(view).minor().told());
    }
    // Showing a card takes no look at the notebook.
    scene = scene.show(notebook(narrator).told_if(matches!(view.phase, Phase::Showing { .. })));
    if view
        .events
        .iter()
        .any(|event| !matches!(event, Event::Hand { .. }))
    {
        scene = scene.show(turns(narrator).optional().told());
        scene
            .tools
            .push(Form::new(text!("clueno-tool-save"), ":save"));
    }
    scene.ask(prompt(narrator))
}

fn title(card: Card) -> Text {
    text!(
        "clueno-card-title",
        suspect = SUSPECTS.contains(card),
        number = number(card)
    )
}

fn hand(view: &View) -> Panel {
    let showable = view.asked_to_show().map_or(Cards::NONE, |(_, cards)| cards);
    let card = |card| {
        let play = showable
            .contains(card)
            .then(|| Move(Action::Show(card)).to_string());
        scene::Card {
            face: CardFace::Named {
                name: title(card),
                emblem: Some(if SUSPECTS.contains(card) {
                    Emblem::Person
                } else {
                    Emblem::Weapon
                }),
            },
            marked: play.is_some(),
            play,
        }
    };
    Panel::titled(
        text!("clueno-hand"),
        scene::Cards {
            cards: view.hand.iter().map(card).collect(),
        },
    )
}

/// In play the notebook holds only what was seen and heard: deducing the rest is the game.
fn notebook(narrator: Narrator) -> Panel {
    let view = narrator.view;
    let labels = labels(
        &view.rules,
        (1..=PLAYERS).map(|player| narrator.label(player)).collect(),
    );
    if let Some(deal) = view.deal {
        let grid = labels.grid(|card, owner| {
            if deal[owner].contains(card) {
                Value::Yes
            } else {
                Value::No
            }
        });
        return Panel::titled(text!("clueno-the-deal"), grid);
    }
    match Some(view)
        .filter(|view| view.is_on_real_table())
        .map(View::notebook)
    {
        Some(notebook) if notebook.deals() > 0 => labels.notebook(&notebook),
        Some(_) => Panel::note(text!("deduction-no-deal")),
        None => Panel::titled(text!("clueno-notes"), labels.grid(pencil_marks(view))),
    }
}

fn pencil_marks(view: &View) -> impl Fn(Card, Owner) -> Value {
    let facts: Vec<_> = view.events.iter().flat_map(|event| event.facts()).collect();
    move |card, owner| {
        let about_card = || facts.iter().filter(|fact| fact.cards.contains(card));
        match about_card().find(|fact| fact.least == fact.cards.len()) {
            Some(seen) if seen.owner == owner => Value::Yes,
            Some(_) => Value::No,
            None if about_card().any(|fact| fact.owner == owner && fact.most == 0) => Value::No,
            None => Value::Empty,
        }
    }
}

fn turns(narrator: Narrator) -> Panel {
    let row = |player, pair: Pair, outcome| {
        let figures = [pair.suspect(), pair.weapon()].map(|number| Value::Figure(number.into()));
        Row::new(
            narrator.label(player),
            figures.into_iter().chain([Value::Words(outcome)]),
        )
    };
    let rows = narrator
        .view
        .events
        .iter()
        .filter_map(|&event| match event {
            Event::Hand { .. } => None,
            Event::Call { call, .. } => {
                let responder = call
                    .responder
                    .map_or_else(|| text!("clueno-nobody"), |player| narrator.label(player));
                Some(row(call.asker, call.pair, responder))
            }
            Event::Accusation(Accusation {
                player,
                pair,
                right,
            }) => Some(row(player, pair, text!("clueno-accusation", right = right))),
        });
    let rows: Vec<Row> = rows.collect();
    let earlier = rows.len().saturating_sub(TURNS_SHOWN);
    let columns = [
        text!("clueno-field-suspect"),
        text!("clueno-field-weapon"),
        text!("clueno-field-responder"),
    ];
    Panel::titled(
        text!("clueno-turns"),
        Sheet::new(columns, rows.into_iter().skip(earlier)),
    )
}

fn prompt(narrator: Narrator) -> Option<Prompt> {
    let view = narrator.view;
    match view.phase {
        Phase::Turn { player } if view.player == Some(player) => Some(
            Prompt::new(text!("clueno-ask-turn"))
                .form(with_pair(Form::new(
                    text!("clueno-form-call"),
                    "call {} {}",
                )))
                .form(with_pair(Form::new(
                    text!("clueno-form-accuse"),
                    "accuse {} {}",
                ))),
        ),
        Phase::Showing { .. } => showing_prompt(narrator),
        Phase::Listening => Some(entry_prompt(view)),
        _ => None,
    }
}

fn showing_prompt(narrator: Narrator) -> Option<Prompt> {
    let (question, options) = narrator.view.asked_to_show()?;
    let (name, cards) = (narrator.name(question.asker), card_names(options));
    let choices: Vec<Choice> = options
        .iter()
        .map(|card| Choice::new(title(card), Move(Action::Show(card))))
        .collect();
    let prompt = match &choices[..] {
        [only] => Prompt::new(text!("clueno-ask-show-one", name = name, card = cards))
            .or_enter(&only.play),
        _ => Prompt::new(text!("clueno-ask-show", name = name, cards = cards)),
    };
    Some(Prompt { choices, ..prompt })
}

fn with_pair(form: Form) -> Form {
    let numbers = || (1..=KIND_SIZE).map(|number| Choice::new(number, number));
    form.pick(text!("clueno-field-suspect"), numbers())
        .pick(text!("clueno-field-weapon"), numbers())
}

fn entry_prompt(view: &View) -> Prompt {
    let players = || (1..=PLAYERS).map(|player| Choice::new(player_name(player), player));
    let call = Form::new(text!("clueno-form-heard"), "{} {} {} {} {}")
        .pick(text!("clueno-field-asker"), players())
        .pick(
            text!("clueno-field-responder"),
            players().chain([Choice::new(text!("clueno-nobody"), 0)]),
        );
    let seen = [
        (text!("clueno-not-seen"), ""),
        (text!("clueno-field-suspect"), "s"),
        (text!("clueno-field-weapon"), "w"),
    ];
    let call = with_pair(call).pick(
        text!("clueno-field-shown"),
        seen.map(|(label, play)| Choice::new(label, play)),
    );

    let accusation = Form::new(text!("clueno-form-accusation"), "{} accuses {} {} {}")
        .pick(text!("clueno-field-player"), players());
    let verdicts = [(false, "wrong"), (true, "right")]
        .map(|(right, play)| Choice::new(text!("clueno-accusation", right = right), play));
    let accusation = with_pair(accusation).pick(text!("clueno-field-verdict"), verdicts);

    let prompt = Prompt::new(text!("clueno-ask-entry", observer = view.player.is_none()))
        .form(call)
        .form(accusation);
    if view.player.is_some() {
        return prompt;
    }
    let cards = || {
        view.rules
            .setup()
            .deck()
            .iter()
            .map(|card| Choice::new(title(card), Code(card)))
    };
    let hand = Form::new(text!("clueno-hand"), "hand {} {} {} {}")
        .pick(text!("clueno-field-player"), players())
        .pick(text!("deduction-field-card", number = 1), cards())
        .pick(text!("deduction-field-card", number = 2), cards())
        .pick(
            text!("deduction-field-card", number = 3),
            cards().chain([Choice::new(text!("deduction-no-card"), "")]),
        );
    prompt.form(hand)
}
