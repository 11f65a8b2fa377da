//! The palette, and its reduction to what a terminal can show.
//!
//! Everything is drawn in 256 colours and Unicode. The screen paints its own background, so it reads the same in a
//! light terminal as in a dark one.

use ratatui::buffer::Buffer;
pub use ratatui::style::Style as Ink;
use ratatui::style::{Color, Modifier};
use unicode_normalization::UnicodeNormalization;

use crate::app::scene::Hue;
use crate::front::Style;

macro_rules! palette {
    ($($name:ident = $index:literal or $basic:ident,)+) => {
        $(pub const $name: Color = Color::Indexed($index);)+

        /// The stand-in for a colour on a terminal that has only sixteen.
        fn basic(colour: Color) -> Color {
            match colour {
                $($name => Color::$basic,)+
                other => other,
            }
        }
    };
}

palette! {
    TABLE = 234 or Black,
    RAISED = 236 or Black,
    RULE = 240 or DarkGray,
    GREY = 246 or Gray,
    CHALK = 252 or Gray,
    WHITE = 231 or White,
    SOOT = 16 or Black,
    PAPER = 230 or White,
    PARCHMENT = 187 or Gray,
    GOLD = 221 or LightYellow,
    OCHRE = 136 or Yellow,
    ORANGE = 208 or Yellow,
    RED = 203 or LightRed,
    CRIMSON = 160 or Red,
    WINE = 88 or Red,
    PINK = 218 or LightMagenta,
    VIOLET = 141 or Magenta,
    BLUE = 75 or LightBlue,
    NAVY = 25 or Blue,
    SEA = 24 or Blue,
    WAVE = 31 or Cyan,
    LAGOON = 73 or Cyan,
    SAND = 144 or Gray,
    CYAN = 80 or LightCyan,
    GREEN = 114 or LightGreen,
    FOREST = 28 or Green,
    MOSS = 71 or Green,
    WOOD = 180 or Yellow,
    BROWN = 137 or DarkGray,
    STEEL = 250 or Gray,
}

pub const fn fg(colour: Color) -> Ink {
    Ink::new().fg(colour)
}

pub const fn bold(colour: Color) -> Ink {
    fg(colour).add_modifier(Modifier::BOLD)
}

pub const fn on(text: Color, ground: Color) -> Ink {
    fg(text).bg(ground)
}

/// Dark letters on `colour`. It is set in reverse, so it still stands out without colour.
pub const fn chip(colour: Color) -> Ink {
    bold(colour).bg(SOOT).add_modifier(Modifier::REVERSED)
}

pub const PLAIN: Ink = fg(CHALK);
pub const STRONG: Ink = bold(WHITE);
pub const MUTED: Ink = fg(GREY);
pub const FAINT: Ink = fg(RULE);
pub const ACCENT: Ink = bold(GOLD);
pub const FOCUS: Ink = chip(GOLD);

/// The nearest that a terminal has to a peg's colour.
pub fn hue(hue: Hue) -> Color {
    match hue {
        Hue::Red => RED,
        Hue::Blue => BLUE,
        Hue::Green => GREEN,
        Hue::Yellow => GOLD,
        Hue::Violet => VIOLET,
        Hue::Orange => ORANGE,
        Hue::Cyan => CYAN,
        Hue::Pink => PINK,
        Hue::White => WHITE,
        Hue::Brown => BROWN,
        Hue::Black => SOOT,
        Hue::Grey => GREY,
    }
}

/// The colour of a share from 0 to 1 on a heat map: from cold to hot, and green for the very best.
pub fn heat(share: f64) -> Color {
    const SCALE: [Color; 6] = [WAVE, LAGOON, SAND, WOOD, ORANGE, GREEN];
    SCALE[((share * 5.0) as usize).min(5)]
}

/// Whether the terminal says that it has more than sixteen colours.
pub fn has_many_colours() -> bool {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let term = variable("TERM");
    let known = [
        "256",
        "direct",
        "kitty",
        "alacritty",
        "foot",
        "ghostty",
        "wezterm",
    ];
    cfg!(windows)
        || !variable("COLORTERM").is_empty()
        || known.iter().any(|name| term.contains(name))
}

/// Reduces a finished picture to the colours and characters that the terminal has.
pub fn adapt(buffer: &mut Buffer, style: Style, many_colours: bool) {
    for cell in &mut buffer.content {
        if style.colour {
            let reduce = |colour, unset| {
                let colour = if colour == Color::Reset {
                    unset
                } else {
                    colour
                };
                if many_colours { colour } else { basic(colour) }
            };
            (cell.fg, cell.bg) = (reduce(cell.fg, CHALK), reduce(cell.bg, TABLE));
        } else {
            if matches!(cell.fg, GREY | RULE) {
                cell.modifier |= Modifier::DIM;
            }
            (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
        }
        if style.ascii && !cell.symbol().is_ascii() {
            cell.set_char(cell.symbol().chars().next().map_or(' ', to_ascii));
        }
    }
}

fn to_ascii(symbol: char) -> char {
    match symbol {
        '─' | '━' | '–' | '—' | '−' | '╌' => '-',
        '│' | '┃' | '▌' | '┆' => '|',
        '═' | '≡' => '=',
        '╱' => '/',
        '╲' => '\\',
        '\u{2500}'..='\u{257f}' | '†' => '+',
        '▀' | '“' | '”' | '«' | '»' => '"',
        '▁' | '▂' | '▃' | '▄' => '_',
        '░' | '▒' => ':',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '●' | '◉' => '@',
        '○' | '•' | '°' => 'o',
        '·' | '…' => '.',
        '★' | '◆' => '*',
        '✓' => 'v',
        '✕' | '×' => 'x',
        '←' | '‹' | '◂' | '≤' => '<',
        '→' | '›' | '▸' | '❯' | '≥' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '≈' => '~',
        '’' | '‘' => '\'',
        '♥' => 'h',
        '♦' => 'd',
        '♣' => 'c',
        '♠' => 's',
        '€' => 'E',
        _ => std::iter::once(symbol)
            .nfkd()
            .next()
            .filter(char::is_ascii)
            .unwrap_or('?'),
    }
}
