//! What the players are told and shown.

use std::cmp::Ordering;

use crate::app::scene::{Deck, Panel, Passenger, Prompt, River, Scene};
use crate::app::{PlayerNames, Text, text};
use crate::engine::Seat;
use crate::games::ferry::{Ferry, Load, Move, Side, View};

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];

pub(super) fn said(load: Load) -> Text {
    text!("ferry-say", weight = load.weight, side = load.side.word())
}

fn leaning(lean: i8) -> Text {
    match lean.cmp(&0) {
        Ordering::Less => text!("ferry-leans", side = Side::Left.word(), lean = -lean),
        Ordering::Equal => text!("ferry-level"),
        Ordering::Greater => text!("ferry-leans", side = Side::Right.word(), lean = lean),
    }
}

pub(super) fn news(rules: &Ferry, view: &View, names: &PlayerNames) -> Vec<Text> {
    if view.crossing == 0 {
        return vec![
            text!("ferry-opening", lean = rules.lean),
            text!("ferry-opening-goal", crossings = rules.crossings),
        ];
    }
    let mut news = vec![match view.aboard.last() {
        Some(load) => {
            let loaded = text!(
                if view.forced {
                    "ferry-must-load"
                } else {
                    "ferry-loads"
                },
                weight = load.weight,
                side = load.side.word()
            );
            names
                .about(view.mover.next(2), loaded)
                .and(leaning(view.lean))
        }
        None => text!(
            "ferry-rolled",
            crossing = view.crossing,
            crossings = rules.crossings,
            crates = view.quay.to_string()
        ),
    }];
    if !rules.is_loading(view) {
        let sails = match view.quay.crates().next() {
            None => text!("ferry-sails-full"),
            Some(_) if view.aboard.is_empty() => text!("ferry-sails-empty"),
            Some(_) => text!("ferry-sails", left = Text::all_of(view.quay.crates())),
        };
        news.push(sails.and(scores(view, names)));
    }
    news.extend(
        rules
            .is_over(view)
            .then(|| names.winner(Seat::ahead(view.scores))),
    );
    news
}

pub(super) fn scene(rules: &Ferry, view: &View, names: &PlayerNames) -> Scene {
    let is_asked = rules.has_choice(view) && view.seat == Some(view.mover);
    let crossing = text!(
        "ferry-crossing-of",
        crossing = view.crossing.max(1),
        crossings = rules.crossings
    );
    let scene = Scene::default().stat(text!("ferry-stat-crossing"), crossing);
    let scene = SEATS.into_iter().fold(scene, |scene, seat| {
        scene.stat(names.label(seat), view.scores[seat.0])
    });
    let river = Panel::from(river(rules, view, is_asked))
        .fresh(view.crossing > 0 && view.aboard.is_empty());
    // On the page the crates themselves are tapped, and they stay where they are.
    let offer = |prompt: Prompt, load| prompt.choice(said(load).typed_only(), Move::Load(load));
    let prompt = rules
        .loads(view)
        .next()
        .filter(|_| is_asked)
        .map(|example| {
            let room = |lean: i8| rules.lean.saturating_add_signed(lean).min(6);
            let question = text!(
                "ferry-prompt",
                left = room(view.lean),
                right = room(-view.lean),
                example = said(example)
            );
            rules.loads(view).fold(Prompt::new(question), offer)
        });
    scene
        .show(river.told_if(!is_asked || view.aboard.is_empty()))
        .ask(prompt)
}

fn river(rules: &Ferry, view: &View, is_asked: bool) -> River {
    let play = |load: Load| {
        (is_asked && rules.loads(view).any(|fits| fits == load))
            .then(|| Move::Load(load).to_string())
    };
    let waiting = |weight: u8| Passenger {
        weight,
        aboard: false,
        play: rules
            .read_load(view, &weight.to_string())
            .ok()
            .and_then(play),
        play_on: Side::BOTH.map(|side| play(Load { weight, side })),
    };
    let boarded = |load: &Load| Passenger {
        weight: load.weight,
        aboard: true,
        play: None,
        play_on: [None, None],
    };
    let mut passengers: Vec<Passenger> = match view.crossing {
        0 => vec![waiting(0); rules.crates.into()],
        _ => view
            .quay
            .crates()
            .map(waiting)
            .chain(view.aboard.iter().map(boarded))
            .collect(),
    };
    passengers.sort_by_key(|passenger| passenger.weight);
    let deck = |side: Side| Deck {
        label: text!("ferry-side", side = side.word()),
        weights: view
            .aboard
            .iter()
            .filter(|load| load.side == side)
            .map(|load| load.weight)
            .collect(),
    };
    River {
        bank: text!("ferry-quay"),
        passengers,
        decks: Side::BOTH.map(deck),
        lean: view.lean,
        limit: rules.lean,
        caption: leaning(view.lean),
        across: view.crossing > 0 && !rules.is_loading(view),
    }
}

pub(super) fn scores(view: &View, names: &PlayerNames) -> Text {
    let scores = SEATS.map(|seat| {
        text!(
            "ferry-tally",
            name = names.label(seat),
            count = view.scores[seat.0]
        )
    });
    text!("ferry-scores", scores = Text::join(scores, ", "))
}
