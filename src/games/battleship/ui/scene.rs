//! The two seas, and what can be done on them.

use crate::app::scene::{self, Face, Grid, GridStyle, Panel, Prompt, Scene, Side};
use crate::app::{PlayerNames, Text, text};
use crate::engine::{Mode, Seat};
use crate::games::battleship::grid::Cells;
use crate::games::battleship::rules::sunk;
use crate::games::battleship::{
    Announce, Battleship, Cell, Direction, Move, Phase, Report, Ship, Shot, View,
};

pub(super) fn scene(rules: &Battleship, view: &View, names: &PlayerNames) -> Scene {
    let seat = view.seat.unwrap_or(Seat(0));
    let title = |seat| names.about(seat, text!("battleship-fleet-of"));
    let panel = |title, sea| Panel::titled(title, labelled(rules, sea));
    if let Some(&length) = view.to_place.first() {
        return Scene::default()
            .stat(text!("battleship-to-place"), lengths(&view.to_place))
            .show(panel(title(seat), shipyard(rules, view, length)))
            .ask(placing_prompt(rules, view, length));
    }
    let own = panel(title(seat), own_sea(rules, view));
    if view.phase == Phase::Placing && view.seats == 2 {
        return Scene::default()
            .show(own)
            .show(Panel::note(text!("battleship-waiting")));
    }

    let scene = Scene::default().stat(text!("battleship-shots"), view.shots.len());
    let scene = match rules.announce {
        Announce::Nothing => scene
            .stat(text!("battleship-ships"), lengths(rules.fleet()))
            .stat(text!("battleship-to-hit"), rules.hits_to_go(&view.shots)),
        _ => scene.stat(text!("battleship-to-sink"), lengths(&view.afloat)),
    };
    let mut scene = scene.ask(firing_prompt(rules, view));
    let target = match view.seats {
        1 if view.own_fleet => text!("battleship-their-fleet"),
        1 => text!("battleship-hidden-fleet"),
        _ => title(seat.next(2)),
    };
    let target = panel(target, target_sea(rules, view));
    if view.seats == 1 && !view.own_fleet {
        return scene.show(target);
    }
    // The sea to be tapped is the large one. The other may give way to the buttons of a small phone.
    if view.awaits_incoming() {
        return scene.show(target.minor().optional()).show(own);
    } else if view.own_fleet {
        return scene.show(target).show(own.minor().optional());
    }
    if rules.announce != Announce::Nothing {
        scene = scene.stat(
            names.about(seat, text!("battleship-afloat")),
            lengths(&rules.fleet_without(sunk(&view.incoming))),
        );
    }
    scene.show(target).show(own.minor())
}

fn own_sea(rules: &Battleship, view: &View) -> Grid {
    let mut own = sea(rules, &view.ships, &view.incoming);
    if view.awaits_incoming() {
        for cell in rules.grid().cells_of(rules.targets(&view.incoming)) {
            at(&mut own, cell).play = Some(Move::Incoming(cell).to_string());
        }
    }
    own
}

fn target_sea(rules: &Battleship, view: &View) -> Grid {
    let mut target = sea(rules, &view.revealed, &view.shots);
    if view.may_fire() {
        for cell in rules.grid().cells_of(rules.targets(&view.shots)) {
            let drawn = at(&mut target, cell);
            // A stray tap wastes no shot on marked water, but a real table may have seen one.
            if drawn.face == Face::Empty || view.mode == Mode::Assist {
                drawn.play = Some(cell.to_string());
            }
        }
    }
    if let Some(aimed) = view
        .aimed
        .filter(|_| view.gunner == view.seat.or(Some(Seat(0))))
    {
        target
            .rows
            .iter_mut()
            .flatten()
            .for_each(|cell| cell.marked = false);
        at(&mut target, aimed).marked = true;
    }
    target
}

/// `sea` as it is drawn. To letter the rows it is mirrored on its diagonal, so cells keep their names.
pub(super) fn labelled(rules: &Battleship, sea: Grid) -> Grid {
    if !rules.row_letters {
        return sea;
    }
    let mut rows = mirrored(&sea.rows);
    for cell in rows.iter_mut().flatten() {
        if sea.piece.is_some_and(|length| length > 1) {
            std::mem::swap(&mut cell.play, &mut cell.play_turned);
        }
        for side in &mut cell.joins {
            *side = match *side {
                Side::North => Side::West,
                Side::West => Side::North,
                Side::East => Side::South,
                Side::South => Side::East,
            };
        }
    }
    Grid {
        rows,
        column_labels: sea.row_labels,
        row_labels: sea.column_labels,
        ..sea
    }
}

/// The columns of a square, as rows.
pub(super) fn mirrored<T: Clone>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    let column = |index: usize| rows.iter().map(|row| row[index].clone()).collect();
    (0..rows.len()).map(column).collect()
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
    if !rules.touching() {
        for cell in rules.grid().cells_of(water_round(rules, sunk)) {
            at(&mut sea, cell).face = Face::Miss;
        }
    }
    for shot in shots {
        at(&mut sea, shot.cell).face = match shot.report {
            Report::Miss => Face::Miss,
            _ if sunk.contains(rules.grid().index(shot.cell)) => Face::Sunk,
            Report::Hit => Face::Hit,
            Report::HitOn(number) => Face::HitOn { number },
            Report::Sunk(_) => Face::Sunk,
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

/// The cells that touch `wrecks`, if only at a corner.
fn water_round(rules: &Battleship, wrecks: Cells) -> Cells {
    let grid = rules.grid();
    let cells = wrecks.iter().flat_map(|index| grid.through(1, index));
    cells.fold(Cells::NONE, |water, spot| water | grid.claim(spot, false)) - wrecks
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
        (Some(ship), None) if view.own_fleet => Prompt::new(
            text!(
                "battleship-ask-own-ship",
                length = length,
                example = written(ship)
            )
            .or_tapped(text!("battleship-tap-own-ship", length = length)),
        ),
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
    if view.own_fleet {
        return prompt;
    }
    prompt.choice(text!("battleship-choice-random"), Move::Random)
}

fn firing_prompt(rules: &Battleship, view: &View) -> Option<Prompt> {
    let example = |shots| Some(rules.grid().cell(rules.targets(shots).first()?));
    if view.awaits_incoming() {
        let question = text!(
            "battleship-ask-incoming",
            example = example(&view.incoming)?
        );
        let prompt = Prompt::new(question.or_tapped(text!("battleship-tap-incoming")));
        return Some(prompt.choice(text!("battleship-choice-my-turn"), Move::Pass));
    }
    if !view.may_fire() {
        return result_prompt(
            rules,
            view,
            view.aimed.filter(|_| view.mode == Mode::Assist)?,
        );
    }
    let question = match view.mode {
        Mode::Assist => text!("battleship-ask-real-shot", example = example(&view.shots)?),
        _ => text!("battleship-ask-shot", example = example(&view.shots)?),
    };
    if !view.own_fleet {
        return Some(Prompt::new(question));
    }
    let question = question
        .and(text!("battleship-or-pass"))
        .or_tapped(text!("battleship-tap-own-shot"));
    Some(Prompt::new(question).choice(text!("battleship-choice-their-turn"), Move::Pass))
}

fn result_prompt(rules: &Battleship, view: &View, cell: Cell) -> Option<Prompt> {
    let length = *view.afloat.first()?;
    let tapped = text!("battleship-tap-result", cell = cell);
    let question = match rules.announce {
        Announce::Sinkings => {
            text!(
                "battleship-ask-result",
                cell = cell,
                length = *view.afloat.last()?
            )
        }
        Announce::Hits => {
            text!("battleship-ask-named-result", cell = cell, length = length).or_tapped(tapped)
        }
        Announce::Nothing => text!("battleship-ask-bare-result", cell = cell).or_tapped(tapped),
    };
    Some(
        results(rules, view)
            .into_iter()
            .fold(Prompt::new(question), |prompt, report| {
                let label = match report {
                    Report::Miss => text!("battleship-choice-miss"),
                    Report::Hit => text!("battleship-choice-hit"),
                    Report::HitOn(length) => text!("battleship-choice-hit-on", length = length),
                    Report::Sunk(length) => text!("battleship-choice-sunk", length = length),
                };
                prompt.choice(label, report)
            }),
    )
}

/// The results that get a button.
fn results(rules: &Battleship, view: &View) -> Vec<Report> {
    let classes = || view.afloat.chunk_by(|a, b| a == b);
    let (mut results, mut further) = (vec![Report::Miss], Vec::new());
    match rules.announce {
        Announce::Nothing => results.push(Report::Hit),
        Announce::Sinkings => {
            results.push(Report::Hit);
            results.extend(classes().map(|equal| Report::Sunk(equal[0])));
        }
        // The hits on a length mostly tell whether the next one sinks, so each length keeps one place.
        Announce::Hits => {
            for equal in classes() {
                let (length, before_last) = (equal[0], usize::from(equal[0]) - 1);
                let told = |report| {
                    view.shots
                        .iter()
                        .filter(|shot| shot.report == report)
                        .count()
                };
                let open = told(Report::HitOn(length))
                    .saturating_sub(before_last * told(Report::Sunk(length)));
                if open < before_last * equal.len() {
                    results.push(Report::HitOn(length));
                    further.extend((open >= before_last).then_some(Report::Sunk(length)));
                } else {
                    results.push(Report::Sunk(length));
                }
            }
        }
    }
    [results, further].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{By, Game, Role, Setup, Table};

    #[test]
    fn the_true_result_of_a_named_hit_always_has_a_button() {
        let rules = Battleship::new(5, [3, 3, 2, 1], true)
            .unwrap()
            .with_announce(Announce::Hits);
        for seed in 0..20 {
            let mut table = Table::new(rules.clone(), Setup::play([Role::Random]), seed).unwrap();
            while table.advance().is_ok() && table.outcome().is_none() {
                let view = table.view(Some(Seat(0)));
                let shot = rules.random(&view, &mut table.chance_for(Seat(0))).unwrap();
                table.play(By::Seat(Seat(0)), shot).unwrap();
                table.advance().unwrap();
                let (offered, shots) = (results(&rules, &view), table.view(Some(Seat(0))).shots);
                assert!(
                    offered.contains(&shots[shots.len() - 1].report) && offered.len() <= 5,
                    "{shots:?}"
                );
            }
        }
    }
}
