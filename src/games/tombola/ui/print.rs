//! Cards to cut out: a series of six to an A4 page.

use crate::app::pdf::{self, Align, Colour, Font, PAGE_HEIGHT, PAGE_WIDTH, Page, Rect};
use crate::app::{Args, Lang, Problem, Text, text};
use crate::games::tombola::{Card, CardId};

pub(super) const MAX_CARDS: u64 = 6000;

// Two across and three down would leave cells too small for a bean, so cards are stacked. Lengths are in millimetres.
const CELL_WIDTH: f32 = 18.0;
const CELL_HEIGHT: f32 = 13.0;
const CARD_WIDTH: f32 = CELL_WIDTH * Card::COLUMNS as f32;
const CARD_HEIGHT: f32 = CELL_HEIGHT * Card::ROWS as f32;
/// The strip beside the numbers that carries the id.
const STUB_WIDTH: f32 = 24.0;
/// From the top of one card to the top of the next.
const PITCH: f32 = 46.0;
const LEFT: f32 = (PAGE_WIDTH - STUB_WIDTH - CARD_WIDTH) / 2.0;
const TOP: f32 = (PAGE_HEIGHT - 5.0 * PITCH - CARD_HEIGHT) / 2.0 - 2.0;

/// An ink and its pale tint. Series take them in turn, so that cut cards are easy to sort.
const INKS: [(Colour, Colour); 4] = [
    (Colour(176, 32, 40), Colour(250, 228, 226)),
    (Colour(22, 110, 64), Colour(224, 242, 228)),
    (Colour(28, 78, 156), Colour(224, 234, 250)),
    (Colour(168, 96, 8), Colour(252, 238, 212)),
];

pub(super) fn cards(args: &Args) -> Result<Vec<u8>, Problem> {
    let count: u32 = if args.is_given("cards") {
        args.value("cards")?
    } else {
        CardId::SERIES_LEN
    };
    let first: u32 = args.optional("first")?.unwrap_or(1);
    let ids: Option<Vec<CardId>> = (first..first + count).map(CardId::nth).collect();
    let ids =
        ids.ok_or_else(|| text!("tombola-print-past-last", last = Text::count(CardId::COUNT)))?;
    let per_page = CardId::SERIES_LEN as usize;
    let pages = ids
        .chunks(per_page)
        .zip((first..).step_by(per_page))
        .map(|(ids, first)| page(ids, first, args.lang));
    Ok(pdf::document(
        &text!("tombola-print-title").render(args.lang),
        pages,
    ))
}

/// `first` is the number of the page's first card, as `--first` counts them.
fn page(ids: &[CardId], first: u32, lang: Lang) -> Page {
    let mut page = Page::new();
    for (place, &id) in ids.iter().enumerate() {
        let top = TOP + PITCH * place as f32;
        if place > 0 {
            let cut = top - (PITCH - CARD_HEIGHT) / 2.0;
            page.line(
                (LEFT - 4.0, cut),
                (PAGE_WIDTH - LEFT + 4.0, cut),
                0.25,
                Colour(190, 190, 190),
            );
        }
        draw_card(&mut page, id, top, lang);
    }
    let next = first + ids.len() as u32;
    let footer = text!(
        "tombola-print-footer",
        first = first,
        last = next - 1,
        next = next
    );
    let area = Rect::new(
        LEFT,
        TOP + 5.0 * PITCH + CARD_HEIGHT + 3.0,
        STUB_WIDTH + CARD_WIDTH,
        5.0,
    );
    page.text(
        area,
        Align::Right,
        Font::regular(7.0).coloured(Colour::GREY),
        &footer.render(lang),
    );
    page
}

fn draw_card(page: &mut Page, id: CardId, top: f32, lang: Lang) {
    let (ink, tint) = INKS[(id.series() as usize - 1) % INKS.len()];
    for (row, cells) in Card::with_id(id).grid().into_iter().enumerate() {
        for (column, number) in cells.into_iter().enumerate() {
            let x = LEFT + STUB_WIDTH + CELL_WIDTH * column as f32;
            let cell = Rect::new(x, top + CELL_HEIGHT * row as f32, CELL_WIDTH, CELL_HEIGHT);
            match number {
                Some(number) => {
                    page.text(cell, Align::Centre, Font::bold(26.0), &number.to_string())
                }
                None => page.fill(cell, tint),
            }
            page.outline(cell, 0.6, ink);
        }
    }
    let stub = |below: f32| Rect::new(LEFT + 2.0, top + below, STUB_WIDTH - 4.0, 6.0);
    page.text(
        stub(3.0),
        Align::Centre,
        Font::bold(11.0).coloured(ink),
        "TOMBOLA",
    );
    page.text(
        stub(14.0),
        Align::Centre,
        Font::regular(8.0).coloured(Colour::GREY),
        &text!("tombola-print-card").render(lang),
    );
    page.text(stub(19.5), Align::Centre, Font::bold(16.0), &id.to_string());
    page.text(
        stub(31.0),
        Align::Centre,
        Font::regular(7.0).coloured(ink),
        "Ludoteca",
    );
    page.outline(
        Rect::new(LEFT, top, STUB_WIDTH + CARD_WIDTH, CARD_HEIGHT),
        1.6,
        ink,
    );
}
