//! What the players are told and shown.

use std::fmt::Write;

use crate::app::scene::{Panel, Person, PersonState, Prompt, Ring, Scene, Typing};
use crate::app::{PlayerNames, Text, text};
use crate::games::counting_out::game::PICKER;
use crate::games::counting_out::{Count, CountingOut, View};

/// A larger circle is told, but not drawn.
const MAX_DRAWN: u64 = 100;

pub(super) fn name(rules: &CountingOut, place: u64) -> Option<&String> {
    rules
        .names
        .get(usize::try_from(place.checked_sub(1)?).ok()?)
}

/// "Anna", or "number 4".
pub(super) fn person(rules: &CountingOut, place: u64) -> Text {
    name(rules, place).map_or_else(|| text!("counting-out-number", place = place), Text::from)
}

pub(super) fn counted(rules: &CountingOut, count: Count) -> Text {
    text!(
        "counting-out-counted",
        start = person(rules, count.start()),
        step = count.step()
    )
}

pub(super) fn order(rules: &CountingOut, places: &[u64]) -> Text {
    // One string, since `solve` lists millions.
    let mut list = String::new();
    for &place in places {
        let gap = if list.is_empty() { "" } else { ", " };
        let _ = match name(rules, place) {
            Some(name) => write!(list, "{gap}{name}"),
            None => write!(list, "{gap}{place}"),
        };
    }
    text!("counting-out-order", list = list)
}

pub(super) fn news(rules: &CountingOut, view: &View, names: &PlayerNames) -> Vec<Text> {
    let mut news = vec![match (view.count, view.pick, view.out.last()) {
        (None, ..) => text!("counting-out-circle", people = rules.people),
        (_, _, Some(&place)) => text!(
            "counting-out-leaves",
            person = person(rules, place),
            left = view.standing.len()
        ),
        (_, Some(pick), None) => names.about(
            PICKER,
            text!("counting-out-picks", person = person(rules, pick)),
        ),
        (Some(count), None, None) => counted(rules, count),
    }];
    if let Some(winner) = view.winner() {
        news.extend((!view.out.is_empty()).then(|| order(rules, &view.out)));
        news.push(text!("counting-out-winner", person = person(rules, winner)));
        news.extend(
            view.pick.map(|pick| {
                names.about(PICKER, text!("counting-out-result", won = pick == winner))
            }),
        );
    } else if view.pick.is_some() && view.pick == view.out.last().copied() {
        news.push(text!("counting-out-pick-out"));
    }
    news
}

pub(super) fn scene(rules: &CountingOut, view: &View) -> Scene {
    let mut scene = Scene::default();
    if let Some(count) = view.count {
        scene = scene
            .stat(
                text!("counting-out-stat-start"),
                person(rules, count.start()),
            )
            .stat(text!("counting-out-stat-step"), count.step());
    }
    scene = scene.stat(text!("counting-out-stat-standing"), view.standing.len());
    let is_drawn = rules.people <= MAX_DRAWN;
    if is_drawn {
        scene = scene.show(Panel::from(ring(rules, view)).told_if(!is_asked(view)));
    } else {
        scene = scene
            .show(Panel::note(text!("counting-out-circle", people = view.standing.len())).told());
    }
    if !view.out.is_empty() {
        scene = scene.show(Panel::note(order(rules, &view.out)).optional().told());
    }
    if is_asked(view) {
        let entry = if is_drawn {
            Typing::Optional
        } else {
            Typing::Number
        };
        let question = text!(
            "counting-out-prompt",
            people = rules.people,
            named = !rules.names.is_empty()
        );
        return scene.ask(Prompt::new(question).entry(entry));
    }
    let is_counting = view.count.is_some() && !view.awaits_pick() && view.winner().is_none();
    scene.pause_if(is_counting, text!("counting-out-count"), 900)
}

fn is_asked(view: &View) -> bool {
    view.awaits_pick() && view.seat == Some(PICKER)
}

fn ring(rules: &CountingOut, view: &View) -> Ring {
    let person = |place: u64| Person {
        name: name(rules, place).map_or_else(|| place.to_string(), String::clone),
        state: match view.out.iter().rev().position(|&out| out == place) {
            Some(0) => PersonState::Leaving,
            Some(_) => PersonState::Out,
            None if view.winner().is_some() => PersonState::Winner,
            None => PersonState::Standing,
        },
        marked: view.pick == Some(place),
        play: is_asked(view).then(|| place.to_string()),
    };
    let next = view
        .standing
        .first()
        .filter(|_| view.count.is_some() && view.winner().is_none());
    Ring {
        people: (1..=rules.people).map(person).collect(),
        pointer: next.map(|&place| place as usize - 1),
    }
}
