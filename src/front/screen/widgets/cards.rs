//! Playing cards, in French and Italian suits.

use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::Brush;
use crate::app::scene::{Card, CardFace, Cards, Suit};
use crate::front::screen::art::{Art, Size, centred};
use crate::front::screen::layout::Shape;
use crate::front::screen::{palette, pixels, prose};

const LARGE: Size = Size {
    width: 9,
    height: 7,
};
const USUAL: Size = Size {
    width: 7,
    height: 5,
};

/// How much of a card shows from under the next one in a fan.
const OVERLAP_STEP: usize = 3;

/// More cards than this are a pile, which is fanned and of which only the top need show.
const HAND: usize = 5;

pub fn shapes(hand: &Cards, brush: &Brush) -> Vec<Shape> {
    let count = hand.cards.len();
    let named = hand
        .cards
        .iter()
        .any(|card| matches!(card.face, CardFace::Named { .. }));
    let can_overlap = hand
        .cards
        .iter()
        .all(|card| matches!(card.face, CardFace::Suited { .. }) && card.play.is_none());
    let sizes = [(Shape::LARGE / 2, LARGE), (Shape::USUAL, USUAL)];
    let mut shapes = Vec::new();
    for (merit, size) in sizes
        .into_iter()
        .filter(|(_, size)| *size == USUAL || (brush.is_solid() && !named))
    {
        if can_overlap && count > 1 {
            let fans = [(0, count), (-1, count.min(14)), (-2, count.min(8))];
            let loss = if count > HAND { 0 } else { Shape::TIGHT };
            shapes.extend(
                fans.map(|(cut, shown)| {
                    Shape::new(merit + loss + cut, fan(hand, shown, size, brush))
                }),
            );
        }
        if !can_overlap || count <= HAND {
            let cards = (0..count).map(|place| card(hand, place, size, brush));
            shapes.push(Shape::new(
                merit,
                Art::row(cards, 1).within(size.width, size.height),
            ));
        }
    }
    for width in [
        brush.room.width,
        brush.room.width.min(28),
        brush.room.width.min(16),
    ] {
        let chips = hand
            .cards
            .iter()
            .enumerate()
            .map(|(place, card)| chip(card, place, brush));
        let merit = if named {
            Shape::TIGHT / 2
        } else {
            Shape::COMPACT
        };
        shapes.push(Shape::new(
            merit,
            Art::column(Art::rows_within(chips, 1, width), 0),
        ));
    }
    shapes
}

/// The last `shown` cards, each under the next.
fn fan(hand: &Cards, shown: usize, size: Size, brush: &Brush) -> Art {
    let top = hand.cards.len() - 1;
    let mut art = Art::new((shown - 1) * OVERLAP_STEP + size.width, size.height);
    for (step, covered) in hand.cards[top + 1 - shown..top].iter().enumerate() {
        let (width, x) = if brush.is_solid() {
            (OVERLAP_STEP - 1, 0)
        } else {
            (size.width, 1)
        };
        let mut edge = brush.tile(
            width,
            size.height,
            if covered.marked {
                palette::GOLD
            } else {
                palette::PAPER
            },
        );
        if let CardFace::Suited { rank, suit } = covered.face {
            edge.text(x, 1, &suit.index(rank), brush.print(colour(suit)));
            edge.text(x, 2, sign(suit), brush.print(colour(suit)));
        }
        if covered.marked {
            edge.text(x, size.height - 2, "★", brush.print(palette::SOOT));
        }
        art.paste(step * OVERLAP_STEP, 0, &edge);
    }
    art.paste((shown - 1) * OVERLAP_STEP, 0, &card(hand, top, size, brush));
    art
}

fn chip(card: &Card, place: usize, brush: &Brush) -> Art {
    let colour = if let CardFace::Suited { suit, .. } = card.face {
        colour(suit)
    } else {
        palette::SOOT
    };
    let label = prose::clip(
        &brush.say(&card.face.text()),
        brush.room.width.saturating_sub(2),
    );
    let (label, paper) = match (card.marked, brush.style.colour) {
        (true, _) => (format!("★{label} "), palette::GOLD),
        (false, true) => (format!(" {label} "), palette::PAPER),
        (false, false) => (format!("[{label}]"), palette::PAPER),
    };
    brush.playing(
        Art::label(&label, brush.ink(place, palette::on(colour, paper))),
        place,
        &card.play,
    )
}

fn card(hand: &Cards, place: usize, size: Size, brush: &Brush) -> Art {
    let card = &hand.cards[place];
    // A hand is turned up from the left.
    let face_down = brush
        .motion
        .is_some_and(|motion| motion * (hand.cards.len() + 1) as f64 <= (place + 1) as f64);
    let marked = card.marked && brush.motion.is_none();
    let paper = if marked {
        palette::GOLD
    } else {
        palette::PAPER
    };
    let mut art = match &card.face {
        CardFace::Back { count } => back(Some(*count), size, brush),
        CardFace::Suited { .. } if face_down => back(None, size, brush),
        CardFace::Suited { rank, suit } => suited(
            *rank,
            *suit,
            brush.tile(size.width, size.height, paper),
            brush,
        ),
        CardFace::Named { name, .. } => named(&brush.say(name), size, paper, brush),
    };
    if marked {
        let row = if matches!(card.face, CardFace::Named { .. }) {
            size.height - 2
        } else {
            1
        };
        art.text(art.width() - 2, row, "★", brush.print(palette::SOOT));
    }
    if brush.is_focused(place) {
        art.text(
            0,
            size.height - 1,
            &prose::middle("▲", art.width()),
            palette::FOCUS,
        );
    }
    brush.playing(art, place, &card.play)
}

fn back(count: Option<usize>, size: Size, brush: &Brush) -> Art {
    if count == Some(0) {
        let mut art = Art::new(size.width, size.height);
        art.outline(palette::FAINT);
        art.text_centred(size.height / 2, "0", palette::MUTED);
        return art;
    }
    let mut art = brush.tile(size.width, size.height, palette::NAVY);
    for y in 1..size.height - 1 {
        art.text(
            1,
            y,
            &"░".repeat(size.width - 2),
            palette::fg(palette::BLUE),
        );
    }
    if let Some(count) = count.filter(|&count| count > 1) {
        art.text_centred(
            (size.height - 1) / 2,
            &format!(" {count} "),
            palette::STRONG,
        );
    }
    art
}

fn suited(rank: u8, suit: Suit, mut art: Art, brush: &Brush) -> Art {
    let ink = brush.print(colour(suit));
    let (index, last_row) = (suit.index(rank), art.height() - 2);
    let after_index = art.text(1, 1, &index, ink);
    if art.size() == LARGE {
        art.text(after_index, 1, sign(suit), ink);
        art.paste(2, 2, &pixels::sprite(emblem(suit), 1, ink));
    } else {
        art.text_centred(2, sign(suit), ink);
    }
    if suit.is_italian() {
        let room = if brush.is_solid() {
            art.width()
        } else {
            art.width() - 2
        };
        art.text_centred(last_row, &prose::clip(&brush.say(&suit.name()), room), ink);
    } else {
        art.text(art.width() - 1 - index.width(), last_row, &index, ink);
    }
    art
}

fn named(name: &str, size: Size, paper: Color, brush: &Brush) -> Art {
    let inner = prose::widest(name.split(' ')).clamp(size.width - 2, 14);
    let mut art = brush.tile(inner + 2, size.height, paper);
    let lines = prose::wrap(name, inner);
    for (y, line) in (centred(size.height, lines.len()).max(1)..size.height - 1).zip(&lines) {
        art.text_centred(y, line, brush.print(palette::SOOT));
    }
    art
}

fn colour(suit: Suit) -> Color {
    match suit {
        Suit::Hearts | Suit::Diamonds | Suit::Cups => palette::CRIMSON,
        Suit::Clubs | Suit::Spades => palette::SOOT,
        Suit::Coins => palette::OCHRE,
        Suit::Swords => palette::NAVY,
        Suit::Batons => palette::FOREST,
    }
}

fn sign(suit: Suit) -> &'static str {
    match suit {
        Suit::Hearts => "♥",
        Suit::Diamonds => "♦",
        Suit::Clubs => "♣",
        Suit::Spades => "♠",
        Suit::Coins => "◉",
        Suit::Cups => "Y",
        Suit::Swords => "†",
        Suit::Batons => "╱",
    }
}

fn emblem(suit: Suit) -> &'static str {
    match suit {
        Suit::Hearts => "##.## ##### ##### .###. ..#..",
        Suit::Diamonds => "..#.. .###. ##### .###. ..#..",
        Suit::Clubs => ".###. .###. ##### ##.## ..#.. .###.",
        Suit::Spades => "..#.. .###. ##### ##### ..#.. .###.",
        Suit::Coins => ".###. ##.## #.#.# ##.## .###.",
        Suit::Cups => "##### ##### .###. ..#.. .###.",
        Suit::Swords => "..#.. ..#.. ..#.. ..#.. .###. ..#..",
        Suit::Batons => "...## ..### ..##. .##.. ##... #....",
    }
}
