//! A pile of matches, taken from the right.

use super::Brush;
use crate::app::scene::Matches;
use crate::app::{Text, text};
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::pointer::Act;
use crate::front::screen::{palette, prose};

/// A larger pile is drawn as its last matches and a count of the rest.
const MOST_DRAWN: u64 = 60;

pub fn shapes(pile: &Matches, brush: &Brush) -> Vec<Shape> {
    let sizes = [
        (Shape::LARGE, 4, 7),
        (Shape::USUAL, 3, 5),
        (Shape::TIGHT, 2, 3),
        (Shape::COMPACT, 2, 1),
    ];
    sizes
        .map(|(merit, width, length)| Shape::new(merit, draw(pile, width, length, brush)))
        .into()
}

fn draw(pile: &Matches, width: usize, length: usize, brush: &Brush) -> Art {
    let (drawn, burnt) = (
        pile.left.min(MOST_DRAWN) as usize,
        pile.taken.min(MOST_DRAWN / 4) as usize,
    );
    let wanted = match brush.hand.focus {
        _ if !brush.hand.typed.is_empty() => {
            pile.takes.iter().position(|take| *take == brush.hand.typed)
        }
        focus => focus
            .filter(|focus| focus.zone == brush.zone)
            .map(|focus| focus.part),
    };
    let standing = (0..drawn).rev().map(|from_end| {
        let take = pile.takes.get(from_end);
        let lifted = wanted.is_some_and(|wanted| from_end <= wanted);
        let mut art = stick(
            width,
            length,
            lifted,
            ("●", palette::bold(palette::RED)),
            ("┃", palette::fg(palette::WOOD)),
        );
        if take.is_some() {
            let label = if brush.is_best(take) {
                "★".to_owned()
            } else {
                (from_end + 1).to_string()
            };
            art.text(
                0,
                length + 2,
                &prose::middle(&label, width),
                brush.ink(from_end, palette::MUTED),
            );
        }
        art.choosable(brush.target(from_end), take.cloned().map(Act::Play))
    });
    let gone = (0..burnt).map(|_| match brush.motion {
        Some(motion) => stick(
            width,
            length,
            motion > 0.4,
            ("▲", palette::bold(palette::ORANGE)),
            ("┃", palette::fg(palette::WOOD)),
        ),
        None => stick(
            width,
            length,
            false,
            ("·", palette::FAINT),
            ("┆", palette::FAINT),
        ),
    });
    let rest = Some(pile.left - drawn as u64).filter(|&rest| rest > 0);
    let rest = rest.map(|rest| {
        Art::label(
            &brush.say(&text!("screen-more", count = Text::count(rest))),
            palette::MUTED,
        )
    });
    let rows = Art::stack(
        Art::rows_within(standing.chain(gone), 0, brush.room.width),
        0,
    );
    Art::column(rest.into_iter().chain([rows]), 0)
}

fn stick(
    width: usize,
    length: usize,
    lifted: bool,
    head: (&str, palette::Ink),
    wood: (&str, palette::Ink),
) -> Art {
    let mut art = Art::new(width, length + 3);
    let (x, top) = ((width - 1) / 2, usize::from(!lifted));
    art.text(x, top, head.0, head.1);
    for y in 1..=length {
        art.text(x, top + y, wood.0, wood.1);
    }
    art
}
