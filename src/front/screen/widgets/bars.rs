//! A bar chart.

use super::Brush;
use crate::app::scene::Bars;
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::{palette, prose};

pub fn shapes(chart: &Bars, brush: &Brush) -> Vec<Shape> {
    let lengths = [
        (Shape::LARGE / 2, 36),
        (Shape::USUAL, 20),
        (Shape::TIGHT, 8),
    ];
    lengths
        .map(|(merit, length)| Shape::new(merit, draw(chart, length, brush)))
        .into()
}

fn draw(chart: &Bars, length: usize, brush: &Brush) -> Art {
    let label_width =
        prose::widest(chart.bars.iter().map(|bar| brush.say(&bar.label))).min(brush.room.width / 3);
    let caption_width = prose::widest(chart.bars.iter().map(|bar| brush.say(&bar.caption)))
        .min(brush.room.width / 3);
    let longest = chart
        .bars
        .iter()
        .map(|bar| bar.size)
        .fold(f64::MIN_POSITIVE, f64::max);
    let rows = chart.bars.iter().map(|bar| {
        let filled = ((bar.size / longest * length as f64).ceil() as usize).min(length);
        let drawn = Art::spans(&[
            (&"▆".repeat(filled), palette::fg(palette::BLUE)),
            (&"·".repeat(length - filled), palette::FAINT),
        ]);
        let label = Art::label(
            &prose::right(&brush.say(&bar.label), label_width),
            palette::MUTED,
        );
        let caption = Art::label(
            &prose::right(&brush.say(&bar.caption), caption_width),
            palette::PLAIN,
        );
        Art::row([label, drawn, caption], 1)
    });
    Art::stack(rows, 0)
}
