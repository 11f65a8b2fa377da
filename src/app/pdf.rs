//! Text, lines and boxes on A4 pages, in the fonts that every PDF reader has.
//!
//! Positions and lengths are in millimetres, from the top left corner. Font sizes and line widths
//! are in points.

use pdf_writer::{Content, Finish, Name, Pdf, Ref, Str, TextStr};
use unicode_normalization::UnicodeNormalization;

pub const PAGE_WIDTH: f32 = 210.0;
pub const PAGE_HEIGHT: f32 = 297.0;
const POINTS_PER_MM: f32 = 72.0 / 25.4;
/// The height of Helvetica's capitals, as a share of the font size.
const CAP_HEIGHT: f32 = 0.718;

/// Red, green and blue.
#[derive(Clone, Copy, Debug)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub const BLACK: Self = Self(0, 0, 0);
    pub const GREY: Self = Self(110, 110, 110);

    fn parts(self) -> [f32; 3] {
        [self.0, self.1, self.2].map(|part| f32::from(part) / 255.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect {
            x,
            y,
            width,
            height,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Font {
    face: Face,
    size: f32,
    colour: Colour,
}

impl Font {
    pub const fn regular(size: f32) -> Self {
        Self {
            face: Face::Regular,
            size,
            colour: Colour::BLACK,
        }
    }

    pub const fn bold(size: f32) -> Self {
        Self {
            face: Face::Bold,
            size,
            colour: Colour::BLACK,
        }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// How wide the text is in this font.
    pub fn width(self, text: &str) -> f32 {
        let thousandths: u32 = text.nfc().map(|c| u32::from(self.face.advance(c))).sum();
        thousandths as f32 / 1000.0 * self.size / POINTS_PER_MM
    }
}

pub struct Page(Content);

impl Page {
    pub fn new() -> Self {
        Self(Content::new())
    }

    /// Writes one line, centred in the height of `area`, and made smaller if it is too wide for it.
    pub fn text(&mut self, area: Rect, align: Align, font: Font, text: &str) {
        let shrink = (area.width / font.width(text)).min(1.0);
        let font = Font {
            size: font.size * shrink,
            ..font
        };
        let spare = area.width - font.width(text);
        let indent = match align {
            Align::Left => 0.0,
            Align::Centre => spare / 2.0,
            Align::Right => spare,
        };
        let baseline = area.y + (area.height + CAP_HEIGHT * font.size / POINTS_PER_MM) / 2.0;
        let (x, y) = to_points(area.x + indent, baseline);
        let [red, green, blue] = font.colour.parts();
        self.0.set_fill_rgb(red, green, blue).begin_text();
        self.0.set_font(font.face.name(), font.size).next_line(x, y);
        self.0.show(Str(&encode(text))).end_text();
    }

    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), width: f32, colour: Colour) {
        let (from, to) = (to_points(from.0, from.1), to_points(to.0, to.1));
        self.pen(width, colour);
        self.0.move_to(from.0, from.1).line_to(to.0, to.1).stroke();
    }

    pub fn outline(&mut self, area: Rect, width: f32, colour: Colour) {
        self.pen(width, colour);
        self.trace(area).stroke();
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let [red, green, blue] = colour.parts();
        self.0.set_fill_rgb(red, green, blue);
        self.trace(area).fill_nonzero();
    }

    fn pen(&mut self, width: f32, colour: Colour) {
        let [red, green, blue] = colour.parts();
        self.0
            .set_stroke_rgb(red, green, blue)
            .set_line_width(width);
    }

    fn trace(&mut self, area: Rect) -> &mut Content {
        let (x, y) = to_points(area.x, area.y + area.height);
        self.0.rect(
            x,
            y,
            area.width * POINTS_PER_MM,
            area.height * POINTS_PER_MM,
        )
    }
}

/// The bytes of a PDF file with these pages.
pub fn document(title: &str, pages: impl IntoIterator<Item = Page>) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let (catalogue, tree) = (next.bump(), next.bump());
    pdf.catalog(catalogue).pages(tree);
    pdf.document_info(next.bump())
        .title(TextStr(title))
        .creator(TextStr("Ludoteca"));
    let fonts = [Face::Regular, Face::Bold].map(|face| {
        let font = next.bump();
        pdf.type1_font(font)
            .base_font(face.name())
            .encoding_predefined(Name(b"WinAnsiEncoding"));
        (face.name(), font)
    });

    let (right, top) = to_points(PAGE_WIDTH, 0.0);
    let mut kids = Vec::new();
    for Page(content) in pages {
        let (id, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &content.finish());
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(pdf_writer::Rect::new(0.0, 0.0, right, top))
            .contents(stream);
        page.resources().fonts().pairs(fonts);
        page.finish();
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

/// PDF counts in points from the bottom left corner. Rounding keeps the file short.
fn to_points(x: f32, y: f32) -> (f32, f32) {
    let points = |mm: f32| (mm * POINTS_PER_MM * 100.0).round() / 100.0;
    (points(x), points(PAGE_HEIGHT - y))
}

/// The standard fonts have the characters of Windows-1252; any other prints as `?`.
fn encode(text: &str) -> Vec<u8> {
    /// From 0x80 on, where it is not Latin-1. A library's tables for every other encoding would weigh on the site.
    const OWN: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";
    let byte = |character: char| {
        let own = || (0x80..).zip(OWN.chars()).find(|&(_, own)| own == character);
        let byte = u8::try_from(character).ok().or_else(|| Some(own()?.0));
        byte.filter(|_| !character.is_control()).unwrap_or(b'?')
    };
    text.nfc().map(byte).collect()
}

#[derive(Clone, Copy, Debug)]
enum Face {
    Regular,
    Bold,
}

impl Face {
    fn name(self) -> Name<'static> {
        match self {
            Self::Regular => Name(b"Helvetica"),
            Self::Bold => Name(b"Helvetica-Bold"),
        }
    }

    /// A character's width in thousandths of the font size. An accented letter counts as the plain
    /// one, and any other character outside ASCII as a digit.
    fn advance(self, character: char) -> u16 {
        let widths = match self {
            Self::Regular => &REGULAR_WIDTHS,
            Self::Bold => &BOLD_WIDTHS,
        };
        let plain = character
            .nfd()
            .next()
            .filter(|c| (' '..='~').contains(c))
            .unwrap_or('0');
        widths[plain as usize - ' ' as usize]
    }
}

// Adobe's widths for the characters from ' ' to '~'.
#[rustfmt::skip]
const REGULAR_WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
    1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
    333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
    556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
#[rustfmt::skip]
const BOLD_WIDTHS: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611,
    975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556,
    333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611,
    611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect {
        x: 10.0,
        y: 10.0,
        width: 50.0,
        height: 10.0,
    };

    fn file_with(text: &str, pages: usize) -> String {
        let page = |_| {
            let mut page = Page::new();
            page.text(AREA, Align::Centre, Font::bold(12.0), text);
            page
        };
        String::from_utf8_lossy(&document("Test", (0..pages).map(page))).into_owned()
    }

    #[test]
    fn pages_are_a4() {
        let file = file_with("", 3);
        assert!(file.starts_with("%PDF-") && file.contains("/Count 3"));
        assert_eq!(file.matches("/MediaBox [0 0 595.28 841.89]").count(), 3);
    }

    #[test]
    fn text_stays_text() {
        assert!(file_with("a) Tj (b", 1).contains(r"(a\) Tj \(b) Tj"));
        assert_eq!(encode("e\u{300} € 字\n"), b"\xe8 \x80 ??");
    }

    #[test]
    fn text_too_wide_for_its_area_shrinks() {
        assert!(file_with("short", 1).contains("/Helvetica-Bold 12 Tf"));
        assert!(file_with(&"0".repeat(50), 1).contains("/Helvetica-Bold 5.09"));
    }

    #[cfg(feature = "app")]
    #[test]
    fn the_fonts_characters_are_those_of_windows_1252() {
        for byte in 0..=u8::MAX {
            let text = encoding_rs::WINDOWS_1252.decode(&[byte]).0.into_owned();
            let expected = if text.contains(char::is_control) {
                b'?'
            } else {
                byte
            };
            assert_eq!(encode(&text), [expected]);
        }
    }
}
