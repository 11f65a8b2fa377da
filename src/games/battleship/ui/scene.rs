//! The two seas, and what can be done on them.

use crate::app::scene::{self, Face, Grid, GridStyle, Panel, Prompt, Scene, Side};
use crate::app::{PlayerNames, Text, text};
use crate::engine::{Mode, Seat};
use crate::games::battleship::rules::sunk;
use crate::games::battleship::{
    Battleship, Cell, Direction, Move, Phase, Report, Ship, Shot, View,
};

pub(super) fn scene(rules: &Battleship, view: &View, names: &PlayerNames) -> Scene {
    let seat = view.seat.unwrap_or(Seat(0));
    let title = |seat| names.about(seat, text!("battleship-fleet-of"));
    if let Some(&length) = view.to_place.first() {
        return Scene::default()
            .stat(text!("battleship-to-place"), lengths(&view.to_place))
            .show(Panel::titled(title(seat), shipyard(rules, view, length)))
            .ask(placing_prompt(rules, view, length));
    }
    let own = Panel::titled(title(seat), sea(rules, &view.ships, &view.incoming));
    if view.phase == Phase::Placing && view.seats == 2 {
        return Scene::default()
            .show(own)
            .show(Panel::note(text!("battleship-waiting")));
    }

    let mut target = sea(rules, &view.revealed, &view.shots);
    if view.may_fire() {
        for cell in rules.grid().cells_of(rules.targets(&view.shots)) {
            at(&mut target, cell).play = Some(cell.to_string());
        }
    }
    if let Some(aimed) = view.aimed.filter(|_| view.gunner == Some(seat)) {
        target
            .rows
            .iter_mut()
            .flatten()
            .for_each(|cell| cell.marked = false);
        at(&mut target, aimed).marked = true;
    }
    let scene = Scene::default()
        .stat(text!("battleship-shots"), view.shots.len())
        .stat(text!("battleship-to-sink"), lengths(&view.afloat))
        .ask(firing_prompt(rules, view));
    if view.seats == 1 {
        return scene.show(Panel::titled(text!("battleship-hidden-fleet"), target));
    }
    scene
        .stat(
            names.about(seat, text!("battleship-afloat")),
            lengths(&rules.fleet_without(sunk(&view.incoming))),
        )
        .show(Panel::titled(title(seat.next(2)), target))
        .show(own.minor())
}

fn lengths(ships: &[u8]) -> Text {
    if ships.is_empty() {
        text!("battleship-no-ships")
    } else {
        Text::join(ships.iter().copied(), " ")
    }
}

pub(super) fn at(grid: &mut Grid, cell: Cell) -> &mut scene::Cell {
    &mut grid.rows[usize::from(cell.row)][usize::from(cell.column)]
}

/// One sea, with the `ships` that the viewer knows to be there and the `shots` fired at it.
pub(super) fn sea(rules: &Battleship, ships: &[Ship], shots: &[Shot]) -> Grid {
    let size = usize::from(rules.size());
    let mut sea =
        Grid::new(GridStyle::Sea, vec![vec![Face::Empty.into(); size]; size]).with_coordinates();
    for cell in ships.iter().flat_map(|ship| ship.cells()) {
        at(&mut sea, cell).face = Face::Ship;
    }
    // Where ships touch, a sinking does not always tell which of the hits went down with it.
    let position = rules.position(shots);
    let sunk = position.sunk_cells();
    let hulls: Vec<Vec<Cell>> = if ships.is_empty() {
        let wrecks = position.certain_wrecks().into_iter();
        wrecks
            .map(|wreck| rules.grid().cells_of(wreck).collect())
            .collect()
    } else {
        ships.iter().map(|ship| ship.cells().collect()).collect()
    };
    for hull in &hulls {
        join(&mut sea, hull);
    }
    for shot in shots {
        at(&mut sea, shot.cell).face = match shot.report {
            Report::Miss => Face::Miss,
            Report::Hit if !sunk.contains(rules.grid().index(shot.cell)) => Face::Hit,
            Report::Hit | Report::Sunk(_) => Face::Sunk,
        };
    }
    let is_hit = |cell| shots.iter().any(|shot| shot.cell == cell);
    for cell in ships
        .iter()
        .filter(|ship| ship.cells().all(is_hit))
        .flat_map(|ship| ship.cells())
    {
        at(&mut sea, cell).face = Face::Sunk;
    }
    if let Some(last) = shots.last() {
        at(&mut sea, last.cell).marked = true;
    }
    sea
}

/// Joins the cells of one ship.
fn join(sea: &mut Grid, hull: &[Cell]) {
    for &cell in hull {
        let side = |other: &Cell| match (
            i16::from(other.row) - i16::from(cell.row),
            i16::from(other.column) - i16::from(cell.column),
        ) {
            (-1, 0) => Some(Side::North),
            (0, 1) => Some(Side::East),
            (1, 0) => Some(Side::South),
            (0, -1) => Some(Side::West),
            _ => None,
        };
        at(sea, cell).joins = hull.iter().filter_map(side).collect();
    }
}

/// The viewer's sea, on which a free cell places the next ship and a ship's cell takes it back.
fn shipyard(rules: &Battleship, view: &View, length: u8) -> Grid {
    let mut sea = Grid {
        piece: Some(length.into()),
        last_piece: view.to_place.len() == 1,
        ..sea(rules, &view.ships, &[])
    };
    for bow in rules.grid().cells_of(rules.grid().all) {
        let play = |direction| {
            let ship = Ship {
                bow,
                length,
                direction,
            };
            rules
                .check_ship(&view.ships, ship)
                .ok()
                .map(|()| ship.to_string())
        };
        let cell = at(&mut sea, bow);
        (cell.play, cell.play_turned) = match cell.face {
            Face::Ship => (
                Some(Move::Remove(bow).to_string()),
                Some(Move::Remove(bow).to_string()),
            ),
            _ => (play(Direction::Across), play(Direction::Down)),
        };
    }
    sea
}

fn placing_prompt(rules: &Battleship, view: &View, length: u8) -> Prompt {
    let bows = rules.grid().cells_of(rules.grid().all);
    let mut ships = bows.flat_map(|bow| {
        Direction::BOTH.map(|direction| Ship {
            bow,
            length,
            direction,
        })
    });
    let example = ships.find(|&ship| rules.check_ship(&view.ships, ship).is_ok());
    let written = |ship: Ship| {
        if length == 1 {
            Text::plain(ship.bow)
        } else {
            Text::plain(ship)
        }
    };
    let prompt = match (example, view.ships.last()) {
        (Some(ship), None) => Prompt::new(text!(
            "battleship-ask-first-ship",
            length = length,
            example = written(ship)
        ))
        .or_enter(Move::Random),
        (Some(ship), Some(last)) => Prompt::new(text!(
            "battleship-ask-ship",
            length = length,
            example = written(ship),
            cell = last.bow
        )),
        (None, last) => Prompt::new(text!(
            "battleship-ask-room",
            length = length,
            cell = last.map(|ship| Text::plain(ship.bow)).unwrap_or_default()
        )),
    };
    prompt.choice(text!("battleship-choice-random"), Move::Random)
}

fn firing_prompt(rules: &Battleship, view: &View) -> Option<Prompt> {
    if view.may_fire() {
        let example = rules.grid().cell(rules.targets(&view.shots).first()?);
        let question = if view.mode == Mode::Assist {
            "battleship-ask-real-shot"
        } else {
            "battleship-ask-shot"
        };
        return Some(Prompt::new(text!(question, example = example)));
    }
    let cell = view.aimed.filter(|_| view.mode == Mode::Assist)?;
    let question = text!(
        "battleship-ask-result",
        cell = cell,
        length = *view.afloat.last()?
    );
    let prompt = Prompt::new(question)
        .choice(text!("battleship-choice-miss"), Report::Miss)
        .choice(text!("battleship-choice-hit"), Report::Hit);
    Some(
        view.afloat
            .chunk_by(|a, b| a == b)
            .fold(prompt, |prompt, equal| {
                prompt.choice(
                    text!("battleship-choice-sunk", length = equal[0]),
                    Report::Sunk(equal[0]),
                )
            }),
    )
}
