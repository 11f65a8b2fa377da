//! Each widget of a scene, drawn in the shapes that the layout can choose from.

mod banner;
mod bars;
mod cards;
mod code;
mod dice;
mod figure;
mod grid;
mod matches;
mod reels;
mod ring;
mod river;
mod sea;
mod sheet;
mod words;

use std::collections::{BTreeMap, BTreeSet};

pub use code::{row_of_pegs, typed_pegs};
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::art::{Art, Size, area};
use super::layout::Shape;
use super::palette::{self, Ink};
use super::pointer::{Act, Target, Zone};
use super::prose;
use crate::app::Text;
use crate::app::scene::{Panel, Widget};
use crate::front::Style;

/// What the player has done towards a move, which the game does not know yet.
#[derive(Clone, Debug, Default)]
pub struct Hand {
    /// The scene is only being looked at, so nothing in it will be chosen.
    pub idle: bool,
    pub focus: Option<Target>,
    pub typed: String,
    /// The dice that are to be kept, or the gaps that a letter fills.
    pub held: BTreeSet<usize>,
    /// Whether the piece being placed points down.
    pub turned: bool,
    /// Each hinted move's place between the worst (0) and the best (1).
    pub heat: BTreeMap<String, f64>,
}

/// All that drawing a widget depends on, besides the widget.
#[derive(Clone, Copy)]
pub struct Brush<'a> {
    pub style: Style,
    pub room: Size,
    pub zone: Zone,
    pub hand: &'a Hand,
    /// How far the last move's animation has come, from 0 to 1, while it runs.
    pub motion: Option<f64>,
}

impl<'a> Brush<'a> {
    pub fn new(style: Style, room: Size, hand: &'a Hand) -> Brush<'a> {
        Brush {
            style,
            room,
            zone: Zone::Buttons,
            hand,
            motion: None,
        }
    }

    pub fn say(&self, text: &Text) -> String {
        text.render(self.style.lang)
    }

    pub fn target(&self, part: usize) -> Target {
        Target {
            zone: self.zone,
            part,
        }
    }

    pub fn is_focused(&self, part: usize) -> bool {
        self.hand.focus == Some(self.target(part))
    }

    /// `palette`, unless the cursor is on `part`.
    pub fn ink(&self, part: usize, ink: Ink) -> Ink {
        if self.is_focused(part) {
            palette::FOCUS
        } else {
            ink
        }
    }

    /// Makes `art` the spot for `part`, if that has a move.
    fn playing(&self, art: Art, part: usize, play: &Option<String>) -> Art {
        art.choosable(self.target(part), play.clone().map(Act::Play))
    }

    pub fn button(&self, part: usize, label: &str, act: Act) -> Art {
        let label = prose::clip(label, self.room.width.saturating_sub(2));
        if self.hand.idle {
            return Art::new(label.width() + 2, 1);
        }
        let best = matches!(&act, Act::Play(play) if self.is_best(Some(play)));
        let label = if best { format!("★ {label}") } else { label };
        let (ground, edge) = (
            palette::on(palette::WHITE, palette::RAISED),
            palette::on(palette::RULE, palette::RAISED),
        );
        let (open, close) = if self.style.colour && self.is_focused(part) {
            (" ", " ")
        } else {
            ("[", "]")
        };
        let spans = [(open, edge), (&label, ground), (close, edge)]
            .map(|(text, ink)| (text, self.ink(part, ink)));
        Art::spans(&spans).choosable(self.target(part), act)
    }

    fn heat(&self, play: Option<&String>) -> Option<f64> {
        self.hand.heat.get(play?).copied()
    }

    fn is_best(&self, play: Option<&String>) -> bool {
        self.heat(play).is_some_and(|heat| heat >= 1.0)
    }

    /// Whether things can be drawn as areas of colour, or need an outline.
    fn is_solid(&self) -> bool {
        self.style.colour && !self.style.ascii
    }

    /// A blank die, card or tile. Its first and last rows are edges.
    fn tile(&self, width: usize, height: usize, colour: Color) -> Art {
        let mut art = Art::new(width, height);
        if self.is_solid() {
            art.tint(area(0, 1, width, height - 2), Ink::new().bg(colour));
            art.text(0, 0, &"▄".repeat(width), palette::fg(colour));
            art.text(0, height - 1, &"▀".repeat(width), palette::fg(colour));
        } else {
            art.outline(palette::fg(colour));
        }
        art
    }

    /// The ink for what is printed on a tile.
    fn print(&self, colour: Color) -> Ink {
        match colour {
            palette::SOOT if !self.is_solid() => palette::STRONG,
            palette::SOOT => palette::fg(colour),
            _ => palette::bold(colour),
        }
    }

    /// Whether something that blinks during the animation is lit.
    fn is_flashing(&self) -> bool {
        self.motion
            .is_some_and(|motion| ((motion * 4.0) as usize).is_multiple_of(2))
    }

    /// A number that jumps about during the animation, differently for each `salt`.
    fn flicker(&self, salt: usize) -> usize {
        let frame = (self.motion.unwrap_or(0.0) * 9.0) as usize;
        (frame * 7 + salt * 13 + frame * frame * (salt + 1)) % 101
    }
}

/// A heat as a character, for those who cannot tell its colour.
fn heat_mark(heat: f64) -> String {
    if heat >= 1.0 {
        "★".to_owned()
    } else {
        ((heat * 10.0) as u8).to_string()
    }
}

/// How long a widget's animation lasts, in milliseconds.
pub fn animation_ms(widget: &Widget) -> u64 {
    match widget {
        Widget::Reels(_) => 900,
        Widget::Dice(_) | Widget::Cards(_) | Widget::River(_) => 450,
        Widget::Banner(_) | Widget::Ring(_) | Widget::Matches(_) => 400,
        Widget::Grid(_) | Widget::Code(_) => 280,
        _ => 0,
    }
}

/// The shapes of a panel, each under its title.
pub fn shapes(panel: &Panel, brush: &Brush) -> Vec<Shape> {
    let brush = &Brush {
        motion: brush.motion.filter(|_| panel.fresh),
        ..*brush
    };
    let mut shapes = match &panel.widget {
        Widget::Note { text } if panel.optional => {
            words::note(&brush.say(text), palette::MUTED, brush)
        }
        Widget::Note { text } => words::note(&brush.say(text), palette::PLAIN, brush),
        Widget::Banner(banner) => banner::shapes(banner, brush),
        Widget::Bars(bars) => bars::shapes(bars, brush),
        Widget::Cards(cards) => cards::shapes(cards, brush),
        Widget::Code(code) => code::shapes(code, brush),
        Widget::Dice(dice) => dice::shapes(dice, brush),
        Widget::Figure(figure) => figure::shapes(figure),
        Widget::Grid(grid) => grid::shapes(grid, brush),
        Widget::Letters(letters) => words::alphabet(letters, brush),
        Widget::Matches(matches) => matches::shapes(matches, brush),
        Widget::Reels(reels) => reels::shapes(reels, brush),
        Widget::Ring(ring) => ring::shapes(ring, brush),
        Widget::River(river) => river::shapes(river, brush),
        Widget::Sheet(sheet) => sheet::shapes(sheet, brush),
        Widget::Word(word) => words::word(word, brush),
    };
    if let Some(title) = panel.title.as_ref().map(|title| brush.say(title)) {
        for shape in &mut shapes {
            let width = title
                .width()
                .min(shape.art.width().max(24))
                .min(brush.room.width);
            let lines = prose::wrap(&title, width)
                .into_iter()
                .map(|line| Art::label(&line, palette::bold(palette::GREY)));
            shape.art = Art::column(lines.chain([std::mem::take(&mut shape.art)]), 0);
        }
    }
    shapes
}
