//! The middle of the screen, where a scene's panels stand.

use super::art::Art;
use super::layout::{self, Shape};
use super::palette;
use super::pointer::Zone;
use super::widgets::{self, Brush};
use crate::app::scene::{Panel, Widget};
use crate::app::text;

/// The shapes of each panel.
pub fn shapes(panels: &[Panel], brush: &Brush) -> Vec<Vec<Shape>> {
    panels
        .iter()
        .enumerate()
        .map(|(place, panel)| shapes_at(place, panel, brush))
        .collect()
}

/// The shapes of the panel that comes at `place` in its scene.
pub fn shapes_at(place: usize, panel: &Panel, brush: &Brush) -> Vec<Shape> {
    let mut shapes = widgets::shapes(
        panel,
        &Brush {
            zone: Zone::Panel(place),
            ..*brush
        },
    );
    let is_needed = |shape: &Shape| {
        !brush.hand.idle && shape.art.spots.iter().any(|spot| spot.target.is_some())
    };
    if panel.optional && !shapes.iter().any(is_needed) {
        // Panels come most important first, and a note is the least missed.
        let loss = if matches!(panel.widget, Widget::Note { .. }) {
            -3
        } else {
            (Shape::LEFT_OUT + 2 * place as i32).min(-8)
        };
        shapes.push(Shape::new(loss, Art::default()));
    }
    shapes
}

/// The panels arranged in the brush's room. The picture may be taller than that, but never wider.
pub fn draw(panels: Vec<Vec<Shape>>, brush: &Brush) -> Art {
    let mut panels = paired(panels);
    // The first panel matters most, so it is the first to grow and the last to shrink.
    for shape in panels.iter_mut().take(1).flatten() {
        shape.merit += shape.merit / 4;
    }
    layout::arrange(&panels, brush.room).unwrap_or_else(|| {
        Art::paragraph(
            &brush.say(&text!("screen-too-narrow")),
            brush.room.width,
            palette::ACCENT,
        )
    })
}

/// Joins neighbours that come in the same range of shapes, such as two hands or two seas, so that they match.
fn paired(panels: Vec<Vec<Shape>>) -> Vec<Vec<Shape>> {
    let merits = |shapes: &[Shape]| shapes.iter().map(|shape| shape.merit).collect::<Vec<_>>();
    let (mut joined, mut panels) = (Vec::new(), panels.into_iter().peekable());
    while let Some(first) = panels.next() {
        let required = first.iter().all(|shape| shape.art.height() > 0);
        let Some(second) = panels.next_if(|second| required && merits(second) == merits(&first))
        else {
            joined.push(first);
            continue;
        };
        let both_ways = |(a, b): (Shape, Shape)| {
            let (merit, pair) = (a.merit + b.merit, [a.art, b.art]);
            [
                Shape::new(merit, Art::row(pair.clone(), layout::GAP)),
                Shape::new(merit, Art::column(pair, 0)),
            ]
        };
        joined.push(first.into_iter().zip(second).flat_map(both_ways).collect());
    }
    joined
}
