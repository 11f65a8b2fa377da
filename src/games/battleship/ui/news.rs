//! What the last move did, in words.

use crate::app::{PlayerNames, Text, text};
use crate::engine::{Mode, Seat};
use crate::games::battleship::view::Event;
use crate::games::battleship::{Battleship, Phase, Report, Shot, View};

pub(super) fn news(rules: &Battleship, view: &View, names: &PlayerNames) -> Vec<Text> {
    let Some(event) = view.last else {
        return vec![rules_in_force(rules)];
    };
    let is_own = |seat| view.seat == Some(seat);
    let told = match event {
        Event::Placed(seat) if is_own(seat) => view
            .ships
            .last()
            .map(|ship| text!("battleship-placed", ship = Text::plain(ship))),
        Event::Removed(seat) if is_own(seat) => Some(text!("battleship-removed")),
        Event::Ready(_) if view.seats == 1 => Some(text!("battleship-hidden")),
        Event::Ready(seat) => Some(names.about(seat, text!("battleship-ready"))),
        Event::Tossed(seat) => Some(names.about(seat, text!("battleship-first"))),
        Event::Aimed if view.mode == Mode::Assist => view
            .aimed
            .map(|cell| text!("battleship-aimed", cell = cell)),
        Event::Reported(seat, shot) => return reported(view, names, seat, shot),
        Event::Placed(_) | Event::Removed(_) | Event::AskedChance | Event::Aimed => None,
    };
    told.into_iter().collect()
}

pub(super) fn rules_in_force(rules: &Battleship) -> Text {
    text!(
        "battleship-in-force",
        size = rules.size(),
        ships = rules.fleet().len(),
        fleet = Text::all_of(rules.fleet().iter().copied()),
        touching = rules.touching()
    )
}

pub(super) fn result(report: Report) -> Text {
    match report {
        Report::Miss => text!("battleship-result-miss"),
        Report::Hit => text!("battleship-result-hit"),
        Report::Sunk(length) => text!("battleship-result-sunk", length = length),
    }
}

fn reported(view: &View, names: &PlayerNames, seat: Seat, shot: Shot) -> Vec<Text> {
    let fired = match view.seats {
        1 => text!("battleship-shot"),
        _ => names.about(seat, text!("battleship-fired")),
    };
    let mut news = vec![
        fired
            .with("cell", shot.cell)
            .with("result", result(shot.report)),
    ];
    if view.phase == Phase::Over {
        news.extend(all_sunk(view, names));
        news.extend((view.seats == 2).then(|| names.winner(Some(seat))));
    }
    news
}

/// How many shots the winner took.
pub(super) fn all_sunk(view: &View, names: &PlayerNames) -> Option<Text> {
    let Some(Event::Reported(seat, _)) = view.last else {
        return None;
    };
    let shots = if seat == view.seat.unwrap_or(Seat(0)) {
        &view.shots
    } else {
        &view.incoming
    };
    Some(names.about(seat, text!("battleship-all-sunk", shots = shots.len())))
}
