//! People standing in a circle.

use std::f64::consts::TAU;

use super::Brush;
use crate::app::scene::{PersonState, Ring};
use crate::front::screen::art::{Art, Size};
use crate::front::screen::layout::Shape;
use crate::front::screen::{palette, pixels, prose};

/// More people than this are never drawn as a circle.
const MOST_IN_A_CIRCLE: usize = 64;

pub fn shapes(ring: &Ring, brush: &Brush) -> Vec<Shape> {
    let width = prose::widest(ring.people.iter().map(|person| &person.name)).clamp(2, 10) + 4;
    let people: Vec<Art> = (0..ring.people.len())
        .map(|place| person(ring, place, width, brush))
        .collect();
    let heights = [
        (Shape::LARGE + 2, 27),
        (Shape::LARGE, 21),
        (Shape::USUAL + 2, 15),
        (Shape::USUAL, 13),
        (Shape::TIGHT, 9),
    ];
    let circles = heights.into_iter().filter_map(|(merit, height)| {
        Some(Shape::new(
            merit,
            circle(&people, width, height, brush.is_solid())?,
        ))
    });
    let mut shapes: Vec<Shape> = circles.collect();
    shapes.push(Shape::new(
        Shape::COMPACT,
        Art::stack(Art::rows_within(people, 0, brush.room.width), 0),
    ));
    shapes
}

/// The people in a circle of `height` rows, if there is room for all. A `solid` one has a table in the middle.
fn circle(people: &[Art], width: usize, height: usize, solid: bool) -> Option<Art> {
    if people.len() > MOST_IN_A_CIRCLE {
        return None;
    }
    let radius = Size::new(height + width / 2, height / 2);
    let point = |turn: f64| {
        let (sine, cosine) = (turn * TAU).sin_cos();
        (
            (radius.width as f64 * (1.0 + sine)).round() as usize,
            (radius.height as f64 * (1.0 - cosine)).round() as usize,
        )
    };
    let places: Vec<(usize, usize)> = (0..people.len())
        .map(|place| point(place as f64 / people.len() as f64))
        .collect();
    let collide = |a: &(usize, usize), b: &(usize, usize)| a.1 == b.1 && a.0.abs_diff(b.0) < width;
    if places
        .iter()
        .enumerate()
        .any(|(index, place)| places[..index].iter().any(|other| collide(place, other)))
    {
        return None;
    }
    let mut art = Art::new(2 * radius.width + width, height);
    if solid {
        let (across, down) = (
            2 * radius.width.saturating_sub(width / 2 + 2),
            2 * (height - 4),
        );
        let from_middle = |at: usize, length: usize| (2 * at + 1) as f64 / length as f64 - 1.0;
        let on_table = |x, y| from_middle(x, across).hypot(from_middle(y, down)) <= 1.0;
        art.paste_centred(&pixels::plot(
            across,
            down,
            palette::fg(palette::RAISED),
            on_table,
        ));
    }
    for (person, &(x, y)) in people.iter().zip(&places) {
        art.paste(x, y, person);
    }
    Some(art)
}

fn person(ring: &Ring, place: usize, width: usize, brush: &Brush) -> Art {
    let person = &ring.people[place];
    let (sign, ink) = match person.state {
        PersonState::Leaving if brush.is_flashing() => (" ", palette::chip(palette::WHITE)),
        PersonState::Leaving => ("✕", palette::chip(palette::RED)),
        PersonState::Standing if person.marked => (" ", palette::chip(palette::GREEN)),
        PersonState::Standing => (" ", palette::chip(palette::BLUE)),
        PersonState::Out => ("·", palette::FAINT),
        PersonState::Winner => ("★", palette::chip(palette::GOLD)),
    };
    let pointer = if ring.pointer == Some(place) {
        "▸"
    } else if brush.is_focused(place) {
        "›"
    } else {
        " "
    };
    let name = format!("{sign}{} ", prose::right(&person.name, width - 4));
    let picked = if person.marked { "◆" } else { " " };
    let art = Art::spans(&[
        (pointer, palette::ACCENT),
        (&name, brush.ink(place, ink)),
        (picked, palette::bold(palette::GREEN)),
    ]);
    brush.playing(art, place, &person.play)
}
