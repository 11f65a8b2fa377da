//! Playing cards, in French and Italian suits.

use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::Brush;
use crate::app::scene::{Card, CardFace, Cards, Suit};
use crate::front::screen::art::{Art, Size, centred};
use crate::front::screen::layout::Shape;
use crate::front::screen::{ink, pixels, prose};

const LARGE: Size = Size {
    width: 11,
    height: 8,
};
const USUAL: Size = Size {
    width: 7,
    height: 5,
};

/// How much of a card shows from under the next one in a fan.
const OVERLAP_STEP: usize = 4;

pub fn shapes(hand: &Cards, brush: &Brush) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let sizes = [(Shape::LARGE, LARGE), (Shape::USUAL, USUAL)];
    for (merit, size) in sizes
        .into_iter()
        .filter(|(_, size)| *size == USUAL || brush.is_solid())
    {
        let cards: Vec<Art> = (0..hand.cards.len())
            .map(|place| card(hand, place, size, brush))
            .collect();
        if hand
            .cards
            .iter()
            .all(|card| matches!(card.face, CardFace::Suited { .. }) && card.play.is_none())
        {
            shapes.push(Shape::new(
                merit + Shape::TIGHT - 4,
                fan(&cards, size, brush),
            ));
        }
        shapes.push(Shape::new(
            merit,
            Art::row(cards, 1).within(size.width, size.height),
        ));
    }
    for width in [brush.room.width, brush.room.width.min(28)] {
        let chips = hand
            .cards
            .iter()
            .enumerate()
            .map(|(place, card)| chip(card, place, brush));
        shapes.push(Shape::new(
            Shape::COMPACT / 2,
            Art::column(Art::rows_within(chips, 1, width), 0),
        ));
    }
    shapes
}

fn fan(cards: &[Art], size: Size, brush: &Brush) -> Art {
    let mut art = Art::new(
        cards.len().saturating_sub(1) * OVERLAP_STEP + size.width,
        size.height,
    );
    for (place, card) in cards.iter().enumerate() {
        let x = place * OVERLAP_STEP;
        art.paste(x, 0, card);
        if place > 0 && brush.is_solid() {
            art.paste(
                x - 1,
                0,
                &Art::new(1, size.height).tinted(ink::on(ink::TABLE, ink::TABLE)),
            );
        }
    }
    art
}

fn chip(card: &Card, place: usize, brush: &Brush) -> Art {
    let colour = if let CardFace::Suited { suit, .. } = card.face {
        colour(suit)
    } else {
        ink::SOOT
    };
    let label = prose::clip(
        &brush.say(&card.face.text()),
        brush.room.width.saturating_sub(2),
    );
    let (label, paper) = match (card.marked, brush.style.colour) {
        (true, _) => (format!("★{label} "), ink::GOLD),
        (false, true) => (format!(" {label} "), ink::PAPER),
        (false, false) => (format!("[{label}]"), ink::PAPER),
    };
    brush.playing(
        Art::label(&label, brush.ink(place, ink::on(colour, paper))),
        place,
        &card.play,
    )
}

fn card(hand: &Cards, place: usize, size: Size, brush: &Brush) -> Art {
    let card = &hand.cards[place];
    // A hand is turned up from the left; on a longer pile only the top card is new.
    let is_new = hand.cards.len() <= 5 || place + 1 == hand.cards.len();
    let face_down = is_new
        && brush
            .motion
            .is_some_and(|motion| motion * (hand.cards.len() + 1) as f64 <= (place + 1) as f64);
    let marked = card.marked && brush.motion.is_none();
    let paper = if marked { ink::GOLD } else { ink::PAPER };
    let mut art = match &card.face {
        CardFace::Back { count } => back(Some(*count), size, brush),
        CardFace::Suited { .. } if face_down => back(None, size, brush),
        CardFace::Suited { rank, suit } => suited(
            *rank,
            *suit,
            brush.tile(size.width, size.height, paper),
            brush,
        ),
        CardFace::Named { name } => named(&brush.say(name), size, paper, brush),
    };
    if marked {
        art.text(art.width() - 2, 1, "★", brush.print(ink::SOOT));
    }
    if brush.is_focused(place) {
        art.text(
            0,
            size.height - 1,
            &prose::middle("▲", art.width()),
            ink::FOCUS,
        );
    }
    brush.playing(art, place, &card.play)
}

fn back(count: Option<usize>, size: Size, brush: &Brush) -> Art {
    if count == Some(0) {
        let mut art = Art::new(size.width, size.height);
        art.outline(ink::FAINT);
        art.text_centred(size.height / 2, "0", ink::MUTED);
        return art;
    }
    let mut art = brush.tile(size.width, size.height, ink::NAVY);
    for y in 1..size.height - 1 {
        art.text(1, y, &"░".repeat(size.width - 2), ink::fg(ink::BLUE));
    }
    if let Some(count) = count.filter(|&count| count > 1) {
        art.text_centred((size.height - 1) / 2, &format!(" {count} "), ink::STRONG);
    }
    art
}

fn suited(rank: u8, suit: Suit, mut art: Art, brush: &Brush) -> Art {
    let ink = brush.print(colour(suit));
    let (index, last_row) = (suit.index(rank), art.height() - 2);
    art.text(1, 1, &index, ink);
    if art.size() == LARGE {
        art.paste(3, 2, &pixels::sprite(emblem(suit), 1, ink));
    }
    art.text(
        if art.size() == LARGE {
            1
        } else {
            art.width() / 2
        },
        2,
        sign(suit),
        ink,
    );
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
        art.text_centred(y, line, brush.print(ink::SOOT));
    }
    art
}

fn colour(suit: Suit) -> Color {
    match suit {
        Suit::Hearts | Suit::Diamonds | Suit::Cups => ink::CRIMSON,
        Suit::Clubs | Suit::Spades => ink::SOOT,
        Suit::Coins => ink::OCHRE,
        Suit::Swords => ink::NAVY,
        Suit::Batons => ink::FOREST,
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
        Suit::Hearts => "..... ##.## ##### ##### .###. ..#..",
        Suit::Diamonds => "..... ..#.. .###. ##### .###. ..#..",
        Suit::Clubs => "..... .###. .###. ##### ##.## ..#.. .###.",
        Suit::Spades => "..... ..#.. .###. ##### ##### ..#.. .###.",
        Suit::Coins => "..... .###. ##.## #.#.# ##.## .###.",
        Suit::Cups => "##### ##### ##### .###. ..#.. ..#.. .###.",
        Suit::Swords => "..#.. ..#.. ..#.. ..#.. ##### ..#.. ..#..",
        Suit::Batons => "...## ..### ..##. .###. .#... ##... #....",
    }
}
