//! Crates on a bank, above the boat that takes them.

use super::{Brush, dice};
use crate::app::scene::{Deck, Dice, Die, Passenger, River};
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::{palette, prose};

/// The least width of a deck, so that the boat keeps its size as it fills.
const DECK: usize = 17;

pub fn shapes(river: &River, brush: &Brush) -> Vec<Shape> {
    let die = |passenger: &Passenger| Die {
        face: passenger.weight,
        held: false,
        play: passenger.play.clone(),
    };
    let crates = Dice {
        dice: river.waiting().map(die).collect(),
        hold: None,
    };
    let mut shapes = dice::shapes(&crates, brush);
    for shape in &mut shapes {
        let bank = Art::label(&brush.say(&river.bank), palette::bold(palette::GREY));
        shape.art = Art::column(
            [bank, std::mem::take(&mut shape.art), boat(river, brush)],
            0,
        );
    }
    shapes
}

fn boat(river: &River, brush: &Brush) -> Art {
    let sums = river.decks.iter().map(|deck| brush.say(&deck.sum()));
    let width = prose::widest(sums)
        .max(DECK)
        .min(brush.room.width.saturating_sub(3) / 2);
    let wood = palette::fg(palette::WOOD);
    let row = |edges: [&str; 2], text: &dyn Fn(&Deck) -> String, ink| {
        let [left, right] = river
            .decks
            .each_ref()
            .map(|deck| prose::middle(&text(deck), width));
        Art::spans(&[
            (edges[0], wood),
            (&left, ink),
            ("│", wood),
            (&right, ink),
            (edges[1], wood),
        ])
    };
    let hull = format!("╲{}┴{0}╱", "─".repeat(width.saturating_sub(1)));
    let waves = palette::fg(palette::WAVE);
    Art::column(
        [
            row([" ", " "], &|deck| brush.say(&deck.label), palette::MUTED),
            row(["╲", "╱"], &|deck| brush.say(&deck.sum()), palette::STRONG),
            Art::spans(&[("≈", waves), (&hull, wood), ("≈", waves)]),
            Art::paragraph(&brush.say(&river.caption), 2 * width + 3, palette::PLAIN),
        ],
        0,
    )
}
