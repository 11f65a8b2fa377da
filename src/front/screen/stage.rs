//! The middle of the screen, where a scene's panels stand.

use super::art::Art;
use super::ink;
use super::layout::{self, Shape};
use super::pointer::Zone;
use super::widgets::{self, Brush};
use crate::app::scene::Panel;
use crate::app::text;

/// The shapes of each panel.
pub fn shapes(panels: &[Panel], brush: &Brush) -> Vec<Vec<Shape>> {
    let shapes = |(place, panel)| {
        widgets::shapes(
            panel,
            &Brush {
                zone: Zone::Panel(place),
                ..*brush
            },
        )
    };
    panels.iter().enumerate().map(shapes).collect()
}

/// The panels arranged in the brush's room. The picture may be taller than that, but never wider.
pub fn draw(mut panels: Vec<Vec<Shape>>, brush: &Brush) -> Art {
    // The first panel matters most, so it is the first to grow and the last to shrink.
    for shape in panels.iter_mut().take(1).flatten() {
        shape.merit += shape.merit / 4;
    }
    layout::arrange(&panels, brush.room).unwrap_or_else(|| {
        Art::paragraph(
            &brush.say(&text!("screen-too-narrow")),
            brush.room.width,
            ink::ACCENT,
        )
    })
}
