//! Grids of squares and numbers.

use super::{Brush, heat_mark, sea};
use crate::app::scene::{Cell, Face, Grid, GridStyle};
use crate::front::screen::art::{Art, Size};
use crate::front::screen::layout::Shape;
use crate::front::screen::palette::{self, Ink};
use crate::front::screen::{pixels, prose};

/// Draws one cell, which is spot number `part`, in a given size.
type Painter = fn(&Cell, usize, Size, &Brush) -> Art;

pub fn shapes(grid: &Grid, brush: &Brush) -> Vec<Shape> {
    let digits = prose::widest(grid.rows.iter().flatten().map(|cell| symbol(cell.face))).max(2);
    let (painter, sizes): (Painter, &[(i32, usize, usize)]) = match grid.style {
        GridStyle::Sea => return sea::shapes(grid, brush),
        GridStyle::Squares => (
            square,
            &[
                (Shape::LARGE, 15, 7),
                (Shape::USUAL, 11, 5),
                (Shape::TIGHT, 7, 3),
                (Shape::COMPACT, 3, 1),
            ],
        ),
        GridStyle::Board => (
            number,
            &[
                (Shape::LARGE, digits + 4, 2),
                (Shape::USUAL, digits + 2, 1),
                (Shape::TIGHT, digits + 1, 1),
            ],
        ),
        GridStyle::Ticket => (
            ticket_number,
            &[(Shape::USUAL, 4, 1), (Shape::TIGHT / 2, 3, 1)],
        ),
    };
    let drawable = sizes
        .iter()
        .filter(|(_, _, height)| *height < 7 || !brush.style.ascii);
    drawable
        .map(|&(merit, width, height)| {
            Shape::new(merit, draw(grid, painter, Size::new(width, height), brush))
        })
        .collect()
}

fn draw(grid: &Grid, painter: Painter, size: Size, brush: &Brush) -> Art {
    let gap = usize::from(grid.style == GridStyle::Squares);
    let mut parts = 0..;
    let rows = grid.rows.iter().map(|row| {
        Art::row(
            row.iter()
                .zip(&mut parts)
                .map(|(cell, part)| painter(cell, part, size, brush)),
            gap,
        )
    });
    let mut cells = Art::stack(rows, 0);
    if grid.style == GridStyle::Ticket && !brush.style.colour {
        cells = cells.within(cells.width() + 2, cells.height() + 2);
        cells.outline(palette::fg(palette::BROWN));
    }
    with_labels(
        grid,
        cells,
        Size::new(size.width + gap, size.height),
        size.width,
    )
}

/// Sets a grid's labels above and beside its `cells`, which repeat every `step`.
pub fn with_labels(grid: &Grid, cells: Art, step: Size, cell_width: usize) -> Art {
    let margin = if grid.row_labels.is_empty() {
        0
    } else {
        prose::widest(&grid.row_labels) + 1
    };
    let top = usize::from(!grid.column_labels.is_empty());
    let mut art = Art::new(margin + cells.width(), top + cells.height());
    for (column, label) in grid.column_labels.iter().enumerate() {
        art.text(
            margin + column * step.width,
            0,
            &prose::middle(label, cell_width),
            palette::MUTED,
        );
    }
    for (row, label) in grid.row_labels.iter().enumerate() {
        art.text(
            0,
            top + row * step.height + (step.height - 1) / 2,
            &prose::right(label, margin - 1),
            palette::MUTED,
        );
    }
    art.paste(margin, top, &cells);
    art
}

fn symbol(face: Face) -> String {
    match face {
        Face::Cross => "X".to_owned(),
        Face::Nought => "O".to_owned(),
        Face::Number { number, .. } => number.to_string(),
        _ => String::new(),
    }
}

fn is_lit(cell: &Cell) -> bool {
    matches!(cell.face, Face::Number { lit: true, .. })
}

fn square(cell: &Cell, part: usize, size: Size, brush: &Brush) -> Art {
    let colour = if cell.face == Face::Cross {
        palette::RED
    } else {
        palette::BLUE
    };
    let ink = palette::bold(if cell.marked && brush.is_flashing() {
        palette::WHITE
    } else {
        colour
    });
    let heat = brush.heat(cell.play.as_ref()).or(cell.heat);
    let (text, ink) = match (cell.face, heat) {
        (Face::Empty, Some(heat)) => (
            format!(" {} ", heat_mark(heat)),
            palette::chip(palette::heat(heat)),
        ),
        (Face::Empty, None) => (" · ".to_owned(), palette::FAINT),
        (face, _) if cell.marked => (format!("({})", symbol(face)), ink),
        (face, _) => (format!(" {} ", symbol(face)), ink),
    };
    if size.height == 1 {
        return brush.playing(Art::label(&text, brush.ink(part, ink)), part, &cell.play);
    }
    let ground = if cell.marked || brush.is_focused(part) {
        palette::RULE
    } else {
        palette::RAISED
    };
    let mut art = brush.tile(size.width, size.height, ground);
    let emblem = match (cell.face, size.height) {
        (Face::Cross, 5) => Some("##...## .##.##. ..###.. ..###.. .##.##. ##...##"),
        (Face::Nought, 5) => Some(".#####. ##...## ##...## ##...## ##...## .#####."),
        (Face::Cross, 7) => Some(
            "......... ##.....## .##...##. ..##.##.. ...###... ...###... ..##.##.. .##...##. ##.....## .........",
        ),
        (Face::Nought, 7) => Some(
            "......... ..#####.. .##...##. ##.....## ##.....## ##.....## ##.....## .##...##. ..#####.. .........",
        ),
        _ => None,
    };
    match emblem.filter(|_| brush.is_solid()) {
        Some(emblem) => art.paste_centred(&pixels::sprite(emblem, 1, ink)),
        None => art.text_centred(size.height / 2, &text, brush.ink(part, ink)),
    }
    brush.playing(art, part, &cell.play)
}

/// A number in `width` columns. Without colour, the latest one is told by its brackets.
fn numeral(cell: &Cell, width: usize, brush: &Brush) -> String {
    let number = format!("{:>2}", symbol(cell.face));
    match width - number.len().min(width) {
        2.. if cell.marked && !brush.style.colour => prose::middle(&format!("[{number}]"), width),
        _ => prose::middle(&number, width),
    }
}

fn number(cell: &Cell, part: usize, size: Size, brush: &Brush) -> Art {
    let ink = match brush.heat(cell.play.as_ref()).or(cell.heat) {
        _ if cell.marked && brush.motion.is_none() => palette::chip(palette::RED).underlined(),
        _ if is_lit(cell) && !cell.marked => palette::chip(palette::WOOD),
        Some(heat) => palette::bold(palette::heat(heat)),
        None => palette::MUTED,
    };
    let width = if size.height > 1 {
        size.width - 2
    } else {
        size.width
    };
    let mut art = Art::new(size.width, size.height);
    art.text_centred(0, &numeral(cell, width, brush), brush.ink(part, ink));
    brush.playing(art, part, &cell.play)
}

fn ticket_number(cell: &Cell, part: usize, size: Size, brush: &Brush) -> Art {
    if cell.face == Face::Empty {
        return Art::label(&" ".repeat(size.width), Ink::new().bg(palette::PARCHMENT));
    }
    let ink = match is_lit(cell) {
        true if cell.marked => palette::chip(palette::RED).underlined(),
        true => palette::chip(palette::MOSS),
        false => palette::on(palette::SOOT, palette::PAPER),
    };
    let art = Art::label(&numeral(cell, size.width, brush), brush.ink(part, ink));
    brush.playing(art, part, &cell.play)
}
