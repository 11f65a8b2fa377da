//! A sea, with its ships and shots and the ship being placed.

use super::{Brush, grid, heat_mark};
use crate::app::scene::{Cell, Face, Grid};
use crate::front::screen::art::{Art, Size};
use crate::front::screen::layout::Shape;
use crate::front::screen::palette::{self, Ink};
use crate::front::screen::pointer::Act;

pub fn shapes(sea: &Grid, brush: &Brush) -> Vec<Shape> {
    let sizes = [
        (Shape::LARGE + 1, Size::new(5, 2)),
        (Shape::LARGE, Size::new(4, 2)),
        (Shape::USUAL, Size::new(3, 1)),
        (Shape::TIGHT, Size::new(2, 1)),
    ];
    sizes
        .map(|(merit, size)| Shape::new(merit, draw(sea, size, brush)))
        .into()
}

/// A cell's move, and whether the piece then points down. It turns by itself where only the other way fits.
fn play_of<'a>(cell: &'a Cell, brush: &Brush) -> Option<(&'a String, bool)> {
    let across = cell.play.as_ref().map(|play| (play, false));
    let down = cell.play_turned.as_ref().map(|play| (play, true));
    if brush.hand.turned {
        down.or(across)
    } else {
        across.or(down)
    }
}

/// The rows and columns that the piece would cover from the cursor.
fn shadow(sea: &Grid, width: usize, brush: &Brush) -> Option<Vec<(usize, usize)>> {
    let part = brush
        .hand
        .focus
        .filter(|focus| focus.zone == brush.zone)?
        .part;
    let (row, column) = (part / width, part % width);
    let (_, down) = play_of(sea.rows.get(row)?.get(column)?, brush)?;
    Some(
        (0..sea.piece?)
            .map(|step| {
                if down {
                    (row + step, column)
                } else {
                    (row, column + step)
                }
            })
            .collect(),
    )
}

fn draw(sea: &Grid, size: Size, brush: &Brush) -> Art {
    let width = sea.rows.first().map_or(1, Vec::len).max(1);
    let shadow = shadow(sea, width, brush).unwrap_or_default();
    let hottest = sea
        .rows
        .iter()
        .flatten()
        .filter_map(|cell| cell.heat)
        .fold(f64::MIN_POSITIVE, f64::max);
    let mut cells = Art::new(width * size.width, sea.rows.len() * size.height);
    for (y, row) in sea.rows.iter().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            let (part, play) = (y * width + x, play_of(cell, brush).map(|(play, _)| play));
            let heat = brush.heat(play).or(cell.heat.map(|heat| heat / hottest));
            let (symbol, ink) = if shadow.contains(&(y, x)) {
                ("■".to_owned(), palette::FOCUS)
            } else {
                look(cell, heat, brush)
            };
            let mut art = Art::new(size.width, size.height).tinted(brush.ink(part, ink));
            let middle = (size.width - 1) / 2;
            art.text(middle, 0, &symbol, Ink::new());
            if cell.marked {
                art.text(middle + 1, 0, "‹", Ink::new());
            }
            if cell.marked && middle > 0 {
                art.text(middle - 1, 0, "›", Ink::new());
            }
            cells.paste(
                x * size.width,
                y * size.height,
                &art.choosable(brush.target(part), play.cloned().map(Act::Play)),
            );
        }
    }
    grid::with_labels(sea, cells, size, size.width)
}

fn look(cell: &Cell, heat: Option<f64>, brush: &Brush) -> (String, Ink) {
    let (symbol, ink) = match (cell.face, heat) {
        _ if cell.marked && brush.is_flashing() => ("*", palette::chip(palette::WHITE)),
        (Face::Empty, Some(heat)) if heat >= 1.0 => ("★", palette::chip(palette::GREEN)),
        (Face::Empty, Some(heat)) if heat >= 0.1 => {
            return (
                heat_mark(heat),
                palette::on(palette::SOOT, palette::heat(heat)),
            );
        }
        (Face::Ship, _) => ("■", palette::on(palette::RULE, palette::STEEL)),
        (Face::Miss, _) => ("○", palette::on(palette::WHITE, palette::SEA)),
        // Without colour, the length would pass for a digit of the heat map.
        (Face::HitOn { number }, _) if brush.style.colour => {
            let ink = palette::on(palette::WHITE, palette::CRIMSON).bold();
            return (number.to_string(), ink);
        }
        (Face::Hit | Face::HitOn { .. }, _) => {
            ("X", palette::on(palette::WHITE, palette::CRIMSON).bold())
        }
        (Face::Sunk, _) => (
            if brush.style.ascii { "%" } else { "#" },
            palette::on(palette::PINK, palette::WINE),
        ),
        _ => ("·", palette::on(palette::WAVE, palette::SEA)),
    };
    (symbol.to_owned(), ink)
}
