//! Pictures drawn off the screen, which know their size and what can be chosen in them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::palette::Ink;
use super::pointer::{Act, Spot, Target};
use super::prose;

/// No picture is wider or taller, whatever a scene holds.
const MAX_SIDE: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn new(width: usize, height: usize) -> Size {
        Size { width, height }
    }

    pub fn holds(self, other: Size) -> bool {
        other.width <= self.width && other.height <= self.height
    }
}

pub fn area(x: usize, y: usize, width: usize, height: usize) -> Rect {
    let side = |length: usize| length.min(MAX_SIDE) as u16;
    Rect::new(side(x), side(y), side(width), side(height))
}

/// Where something `inner` long starts when it is centred in `outer`.
pub fn centred(outer: usize, inner: usize) -> usize {
    outer.saturating_sub(inner) / 2
}

/// A picture. Whatever is drawn past its edges is dropped.
#[derive(Clone, Debug, Default)]
pub struct Art {
    pub buffer: Buffer,
    pub spots: Vec<Spot>,
}

impl Art {
    pub fn new(width: usize, height: usize) -> Art {
        Art {
            buffer: Buffer::empty(area(0, 0, width, height)),
            spots: Vec::new(),
        }
    }

    /// One line, in one ink.
    pub fn label(text: &str, ink: Ink) -> Art {
        Art::spans(&[(text, ink)])
    }

    /// One line, in several inks.
    pub fn spans(spans: &[(&str, Ink)]) -> Art {
        let mut art = Art::new(spans.iter().map(|(text, _)| text.width()).sum(), 1);
        spans
            .iter()
            .fold(0, |x, (text, ink)| art.text(x, 0, text, *ink));
        art
    }

    /// Text wrapped to at most `width` columns.
    pub fn paragraph(text: &str, width: usize, ink: Ink) -> Art {
        Art::stack(
            prose::wrap(text, width)
                .iter()
                .map(|line| Art::label(line, ink)),
            0,
        )
    }

    /// Pictures side by side, level at the top.
    pub fn row(parts: impl IntoIterator<Item = Art>, gap: usize) -> Art {
        let parts: Vec<Art> = parts.into_iter().filter(|part| part.width() > 0).collect();
        let width = parts
            .iter()
            .map(|part| part.width() + gap)
            .sum::<usize>()
            .saturating_sub(gap);
        let mut art = Art::new(width, parts.iter().map(Art::height).max().unwrap_or(0));
        let mut x = 0;
        for part in &parts {
            art.paste(x, 0, part);
            x += part.width() + gap;
        }
        art
    }

    /// Pictures one under another, flush left.
    pub fn stack(parts: impl IntoIterator<Item = Art>, gap: usize) -> Art {
        Art::pile(parts, gap, |_, _| 0)
    }

    /// Pictures one under another, centred.
    pub fn column(parts: impl IntoIterator<Item = Art>, gap: usize) -> Art {
        Art::pile(parts, gap, centred)
    }

    fn pile(
        parts: impl IntoIterator<Item = Art>,
        gap: usize,
        indent: fn(usize, usize) -> usize,
    ) -> Art {
        let parts: Vec<Art> = parts.into_iter().filter(|part| part.height() > 0).collect();
        let height = parts
            .iter()
            .map(|part| part.height() + gap)
            .sum::<usize>()
            .saturating_sub(gap);
        let mut art = Art::new(parts.iter().map(Art::width).max().unwrap_or(0), height);
        let mut y = 0;
        for part in &parts {
            art.paste(indent(art.width(), part.width()), y, part);
            y += part.height() + gap;
        }
        art
    }

    /// Pictures side by side, in as many rows as `width` makes necessary.
    pub fn rows_within(parts: impl IntoIterator<Item = Art>, gap: usize, width: usize) -> Vec<Art> {
        let mut rows: Vec<Vec<Art>> = Vec::new();
        let mut used = 0;
        for part in parts {
            used += gap + part.width();
            match rows.last_mut() {
                Some(row) if used <= width => row.push(part),
                _ => {
                    used = part.width();
                    rows.push(vec![part]);
                }
            }
        }
        rows.into_iter().map(|row| Art::row(row, gap)).collect()
    }

    pub fn width(&self) -> usize {
        self.buffer.area.width.into()
    }

    pub fn height(&self) -> usize {
        self.buffer.area.height.into()
    }

    pub fn size(&self) -> Size {
        Size::new(self.width(), self.height())
    }

    /// Writes `text`, and returns the column after it.
    pub fn text(&mut self, x: usize, y: usize, text: &str, ink: Ink) -> usize {
        if x < self.width() && y < self.height() {
            self.buffer.set_string(x as u16, y as u16, text, ink);
        }
        x + text.width()
    }

    pub fn text_centred(&mut self, y: usize, text: &str, ink: Ink) {
        self.text(centred(self.width(), text.width()), y, text, ink);
    }

    pub fn tint(&mut self, part: Rect, ink: Ink) {
        self.buffer.set_style(part, ink);
    }

    #[must_use]
    pub fn tinted(mut self, ink: Ink) -> Art {
        self.tint(self.buffer.area, ink);
        self
    }

    /// Draws a line with round corners along the edges.
    pub fn outline(&mut self, ink: Ink) {
        let (right, bottom) = (
            self.width().saturating_sub(1),
            self.height().saturating_sub(1),
        );
        let rule = "─".repeat(right.saturating_sub(1));
        for y in 1..bottom {
            self.text(0, y, "│", ink);
            self.text(right, y, "│", ink);
        }
        self.text(0, 0, &format!("╭{rule}╮"), ink);
        self.text(0, bottom, &format!("╰{rule}╯"), ink);
    }

    /// Lays `other` on top. Where it has no background of its own, this one's shows through.
    pub fn paste(&mut self, x: usize, y: usize, other: &Art) {
        let covered = area(x, y, other.width(), other.height());
        for place in covered.intersection(self.buffer.area).positions() {
            let mut cell = other.buffer[(place.x - covered.x, place.y - covered.y)].clone();
            if cell.bg == Color::Reset {
                cell.bg = self.buffer[place].bg;
            }
            self.buffer[place] = cell;
        }
        let bounds = self.buffer.area;
        self.spots.extend(
            other
                .spots
                .iter()
                .map(|spot| spot.moved(x as i32, y as i32, bounds)),
        );
    }

    pub fn paste_centred(&mut self, other: &Art) {
        self.paste(
            centred(self.width(), other.width()),
            centred(self.height(), other.height()),
            other,
        );
    }

    /// This picture in the middle of a larger one.
    #[must_use]
    pub fn within(&self, width: usize, height: usize) -> Art {
        let mut art = Art::new(width.max(self.width()), height.max(self.height()));
        art.paste_centred(self);
        art
    }

    /// At most `height` rows from `top`. The spots outside them can still be reached with the arrows.
    #[must_use]
    pub fn window(&self, top: usize, height: usize) -> Art {
        let mut art = Art::new(self.width(), height.min(self.height().saturating_sub(top)));
        let bounds = art.buffer.area;
        for place in bounds.positions() {
            art.buffer[place] = self.buffer[(place.x, place.y + top as u16)].clone();
        }
        art.spots = self
            .spots
            .iter()
            .map(|spot| spot.moved(0, -(top as i32), bounds))
            .collect();
        art
    }

    /// Makes the whole picture something that the arrows and the mouse can choose.
    #[must_use]
    pub fn choosable(mut self, target: Target, act: impl Into<Option<Act>>) -> Art {
        self.spots.extend(
            act.into()
                .map(|act| Spot::new(self.buffer.area, Some(target), act)),
        );
        self
    }

    /// Makes the whole picture something that only the mouse can choose.
    #[must_use]
    pub fn clickable(mut self, act: Act) -> Art {
        self.spots.push(Spot::new(self.buffer.area, None, act));
        self
    }
}

#[cfg(test)]
impl Art {
    pub fn to_text(&self) -> String {
        let line = |row: &[ratatui::buffer::Cell]| {
            row.iter().map(|cell| cell.symbol()).collect::<String>()
        };
        self.buffer
            .content
            .chunks(self.width().max(1))
            .map(|row| format!("{}\n", line(row).trim_end()))
            .collect()
    }
}
