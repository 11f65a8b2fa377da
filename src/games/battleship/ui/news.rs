//! What the last move did, in words.

use crate::app::{PlayerNames, Text, text};
use crate::engine::{Mode, Seat};
use crate::games::battleship::view::Event;
use crate::games::battleship::{Announce, Battleship, Cell, Phase, Report, Shot, View};

pub(super) fn news(rules: &Battleship, view: &View, names: &PlayerNames) -> Vec<Text> {
    let Some(event) = view.last else {
        return vec![rules_in_force(rules)];
    };
    let is_own = |seat| view.seat == Some(seat);
    let told = match event {
        Event::Placed(seat) if is_own(seat) => placed(view),
        // Each ship is an entry at a real table, the last one too.
        Event::Ready(_) if view.own_fleet => placed(view),
        Event::Removed(seat) if is_own(seat) => Some(text!("battleship-removed")),
        Event::Ready(_) if view.seats == 1 => Some(text!("battleship-hidden")),
        Event::Ready(seat) => Some(names.about(seat, text!("battleship-ready"))),
        Event::Tossed(seat) => Some(names.about(seat, text!("battleship-first"))),
        Event::Aimed if view.mode == Mode::Assist => view.aimed.map(|cell| aimed(rules, cell)),
        Event::Passed => Some(text!("battleship-passed", theirs = view.awaits_incoming())),
        Event::Reported(seat, shot) => return reported(rules, view, names, seat, shot),
        Event::Placed(_) | Event::Removed(_) | Event::AskedChance | Event::Aimed => None,
    };
    told.into_iter().collect()
}

fn placed(view: &View) -> Option<Text> {
    let ship = view.ships.last()?;
    let placed = text!("battleship-placed", ship = Text::plain(ship));
    // In a list of entries, the page too must tell the ships apart.
    Some(if view.own_fleet {
        placed.clone().or_tapped(placed)
    } else {
        placed
    })
}

/// The page's buttons give lengths, where the boxed game's players call out names.
fn aimed(rules: &Battleship, cell: Cell) -> Text {
    let aimed = text!("battleship-aimed", cell = cell);
    if rules.announce == Announce::Hits && rules.fleet() == Battleship::classic().fleet() {
        aimed.or_tapped(text!("battleship-aimed-with-names", cell = cell))
    } else {
        aimed
    }
}

pub(super) fn rules_in_force(rules: &Battleship) -> Text {
    let board = text!(
        "battleship-in-force",
        size = rules.size(),
        ships = rules.fleet().len(),
        fleet = Text::all_of(rules.fleet().iter().copied()),
        touching = rules.touching()
    );
    let announced = match rules.announce {
        Announce::Sinkings => None,
        Announce::Hits => Some(text!("battleship-in-force-hits")),
        Announce::Nothing => Some(text!("battleship-in-force-nothing")),
    };
    let again = rules.again.then(|| text!("battleship-in-force-again"));
    [announced, again]
        .into_iter()
        .flatten()
        .fold(board, Text::and)
}

pub(super) fn result(report: Report) -> Text {
    match report {
        Report::Miss => text!("battleship-result-miss"),
        Report::Hit => text!("battleship-result-hit"),
        Report::HitOn(length) => text!("battleship-result-hit-on", length = length),
        Report::Sunk(length) => text!("battleship-result-sunk", length = length),
    }
}

fn reported(
    rules: &Battleship,
    view: &View,
    names: &PlayerNames,
    seat: Seat,
    shot: Shot,
) -> Vec<Text> {
    let fired = match view.seats {
        1 if seat != Seat(0) => text!("battleship-incoming"),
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
    } else if rules.again && shot.report != Report::Miss && view.seats == 2 {
        news.push(names.about(seat, text!("battleship-again")));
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
    if seat.0 >= view.seats {
        return Some(text!("battleship-own-fleet-sunk", shots = shots.len()));
    }
    Some(names.about(seat, text!("battleship-all-sunk", shots = shots.len())))
}
