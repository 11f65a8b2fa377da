//! What the players are told and shown.

use std::cmp::Ordering;

use crate::app::scene::{Bar, Bars, Dice, Die, Panel, Prompt, Scene};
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
        let scores = SEATS.map(|seat| {
            text!(
                "ferry-tally",
                name = names.label(seat),
                count = view.scores[seat.0]
            )
        });
        news.push(sails.and(text!("ferry-scores", scores = Text::join(scores, ", "))));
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
    let quay = Panel::titled(text!("ferry-quay"), quay(rules, view, is_asked))
        .fresh(view.crossing > 0 && view.aboard.is_empty());
    let boat = Panel::titled(
        leaning(view.lean),
        Bars {
            bars: Side::BOTH.map(|side| deck(view, side)).into(),
        },
    );
    let offer = |prompt: Prompt, load: Load| prompt.choice(said(load), Move::Load(load));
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
        .show(quay.told_if(!is_asked || view.aboard.is_empty()))
        .show(boat.told())
        .ask(prompt)
}

/// A die can be chosen when its side is forced, or makes no difference.
fn quay(rules: &Ferry, view: &View, is_asked: bool) -> Dice {
    if view.crossing == 0 {
        return Dice::showing(vec![0; rules.crates.into()]);
    }
    let die = |face: u8| {
        let load = rules
            .read_load(view, &face.to_string())
            .ok()
            .filter(|&load| is_asked && rules.loads(view).any(|fits| fits == load));
        Die {
            face,
            held: false,
            play: load.map(|load| Move::Load(load).to_string()),
        }
    };
    Dice {
        dice: view.quay.crates().map(die).collect(),
        hold: None,
    }
}

/// One side of the ferry, with its crates.
fn deck(view: &View, side: Side) -> Bar {
    let weights: Vec<u8> = view
        .aboard
        .iter()
        .filter(|load| load.side == side)
        .map(|load| load.weight)
        .collect();
    let total: u8 = weights.iter().sum();
    let caption = if weights.len() < 2 {
        total.into()
    } else {
        Text::join([Text::join(weights, " + "), total.into()], " = ")
    };
    Bar {
        label: text!("ferry-side", side = side.word()),
        size: total.into(),
        caption,
    }
}
