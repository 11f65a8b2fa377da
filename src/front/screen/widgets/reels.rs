//! The windows of a slot machine.

use super::Brush;
use crate::app::scene::Reels;
use crate::front::screen::art::{Art, Size, centred};
use crate::front::screen::layout::Shape;
use crate::front::screen::{palette, pixels};

pub fn shapes(reels: &Reels, brush: &Brush) -> Vec<Shape> {
    let sizes = [
        (Shape::LARGE, 2, Size::new(16, 11)),
        (Shape::USUAL, 1, Size::new(11, 7)),
        (Shape::COMPACT, 0, Size::new(5, 3)),
    ];
    let drawable = sizes
        .into_iter()
        .filter(|(_, scale, _)| *scale != 1 || !brush.style.ascii);
    drawable
        .map(|(merit, scale, size)| Shape::new(merit, machine(reels, scale, size, brush)))
        .collect()
}

fn machine(reels: &Reels, scale: usize, size: Size, brush: &Brush) -> Art {
    let windows = Art::row(
        (0..reels.showing.len()).map(|place| window(reels, place, scale, size, brush)),
        1,
    );
    let mut art = windows.within(windows.width() + 6, windows.height() + 2);
    let won = reels.winning && brush.motion.is_none();
    let ink = if won {
        palette::ACCENT
    } else {
        palette::fg(palette::CRIMSON)
    };
    art.outline(ink);
    art.text(1, art.height() / 2, "▸", ink);
    art.text(art.width() - 2, art.height() / 2, "◂", ink);
    if won {
        art.text_centred(0, " ★ ★ ★ ", ink);
    }
    art
}

fn window(reels: &Reels, place: usize, scale: usize, size: Size, brush: &Brush) -> Art {
    const COLOURS: [ratatui::style::Color; 4] = [
        palette::FOREST,
        palette::CRIMSON,
        palette::OCHRE,
        palette::NAVY,
    ];
    let stops_at = (place + 2) as f64 / (reels.showing.len() + 1) as f64;
    let spinning = brush
        .motion
        .filter(|&motion| motion < stops_at && !reels.symbols.is_empty());
    let frame = spinning.map(|motion| (motion * 24.0) as usize + 3 * place);
    let symbol = frame.map_or(reels.showing[place], |frame| {
        reels.symbols[frame / 2 % reels.symbols.len()]
    });
    let colour = COLOURS[reels
        .symbols
        .iter()
        .position(|&known| known == symbol)
        .unwrap_or(0)
        % COLOURS.len()];
    let (text, ink) = (symbol.to_string(), brush.print(colour));
    let drawn = pixels::headline(&text, scale, ink)
        .filter(|_| scale > 0)
        .unwrap_or_else(|| Art::label(&text, ink));
    let mut art = brush.tile(
        size.width,
        size.height,
        if frame.is_some() {
            palette::PARCHMENT
        } else {
            palette::PAPER
        },
    );
    let rest = centred(size.height, drawn.height());
    let y = if scale > 0 && frame.is_some_and(|frame| frame % 2 == 0) {
        rest + 1
    } else {
        rest
    };
    art.paste(centred(size.width, drawn.width()), y, &drawn);
    art
}
