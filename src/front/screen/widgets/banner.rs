//! A number or a letter, as large as there is room for.

use super::Brush;
use crate::app::scene::Banner;
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::{palette, pixels, prose};

pub fn shapes(banner: &Banner, brush: &Brush) -> Vec<Shape> {
    let caption = banner
        .caption
        .as_ref()
        .map(|caption| brush.say(caption))
        .unwrap_or_default();
    let tumble = |(place, character): (usize, char)| match brush.motion {
        Some(_) if character.is_ascii_digit() => {
            char::from(b'0' + (brush.flicker(place) % 10) as u8)
        }
        _ => character,
    };
    let value: String = banner.value.chars().enumerate().map(tumble).collect();
    let ink = if brush.motion.is_some() {
        palette::MUTED
    } else {
        palette::ACCENT
    };
    let captioned = |figure: Art, least_width: usize| {
        let width = figure.width().max(least_width).min(brush.room.width);
        let shown = |line: &str| {
            Art::label(
                if brush.motion.is_some() { " " } else { line },
                palette::STRONG,
            )
        };
        let lines: Vec<Art> = prose::wrap(&caption, width)
            .iter()
            .map(|line| shown(line))
            .collect();
        // A steady size keeps the other panels still from one number to the next.
        let gap = Art::new(width, usize::from(lines.len() == 1));
        let caption = Art::column([gap].into_iter().chain(lines), 0).within(width, 0);
        Art::column([figure, caption], 0)
    };
    let scales = [
        (6, Shape::LARGE + 2),
        (4, Shape::LARGE + 1),
        (3, Shape::LARGE),
        (2, Shape::USUAL),
        (1, Shape::TIGHT - 4),
    ];
    let drawable = scales.into_iter().filter(|(scale, _)| {
        (!brush.style.ascii || scale % 2 == 0) && (*scale < 4 || 6 * scale <= brush.room.height)
    });
    let large = drawable.filter_map(|(scale, merit)| {
        let figure = pixels::headline(&value, scale, ink)?;
        Some(Shape::new(merit, captioned(figure, (11 * scale).max(20))))
    });
    let small = Art::label(&format!(" {value} "), palette::chip(palette::GOLD));
    large
        .chain([Shape::new(Shape::COMPACT, captioned(small, 20))])
        .collect()
}
