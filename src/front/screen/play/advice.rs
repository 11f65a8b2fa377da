//! A hint: asking for it, and drawing it beside the position.

use std::time::Instant;

use super::Play;
use crate::app::coach::{Hint, Suggestion};
use crate::app::room::Request;
use crate::app::{Text, text};
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::pointer::{Act, Zone};
use crate::front::screen::widgets::{Brush, Hand, row_of_pegs};
use crate::front::screen::{palette, prose};

#[derive(Default)]
pub struct Advice {
    pub pending: bool,
    hint: Option<Hint>,
    /// The hint is for an earlier position. It holds its place until the next one comes, so that nothing jumps.
    outdated: bool,
}

impl Play {
    pub(super) fn ask_for_advice(&mut self, now: Instant) {
        self.advice.pending = true;
        self.room.request(Request::Hint, now);
    }
}

impl Advice {
    pub fn is_open(&self) -> bool {
        self.pending || self.hint.is_some()
    }

    pub fn close(&mut self, hand: &mut Hand) {
        *self = Advice::default();
        hand.heat.clear();
    }

    pub fn outdate(&mut self, hand: &mut Hand) {
        (self.pending, self.outdated) = (false, true);
        hand.heat.clear();
    }

    pub fn receive(&mut self, hint: Hint, hand: &mut Hand) {
        hand.heat.clone_from(&hint.heat);
        (self.hint, self.pending, self.outdated) = (Some(hint), false, false);
    }

    /// All that the hint says, a line at a time.
    pub fn in_full(&self) -> Option<Vec<Text>> {
        let hint = self.hint.as_ref().filter(|_| !self.outdated)?;
        let title = Some(hint.title.clone()).filter(|_| !hint.moves.is_empty());
        let moves = hint.moves.iter().map(|shown| {
            Text::join(
                [&shown.said, &shown.worth].into_iter().chain(&shown.remark),
                "   ",
            )
        });
        Some(
            title
                .into_iter()
                .chain(moves)
                .chain(hint.notes.iter().cloned())
                .collect(),
        )
    }

    /// The hint as a panel. One that nobody `requested` is left out when it has nothing to say.
    pub fn shapes(&self, requested: bool, brush: &Brush) -> Option<Vec<Shape>> {
        let hint = self
            .hint
            .as_ref()
            .filter(|hint| requested || !hint.silent)?;
        let brush = &Brush {
            zone: Zone::Advice,
            ..*brush
        };
        let mut shapes = Vec::new();
        for (merit, moves) in [(Shape::USUAL, 5), (Shape::TIGHT, 3), (Shape::COMPACT, 1)] {
            for width in [76, 50, 38, 28, 22] {
                let (art, cut) = draw(hint, moves, width.min(brush.room.width), brush);
                shapes.push(Shape::new(merit - cut, art));
            }
        }
        for (merit, note_rows) in [
            (Shape::COMPACT - 8, 3),
            (Shape::COMPACT - 12, 1),
            (2 * Shape::COMPACT, 0),
        ] {
            shapes.push(Shape::new(merit, brief(hint, note_rows, brush)));
        }
        for shape in shapes.iter_mut().filter(|_| self.outdated) {
            shape.art = Art::new(shape.art.width(), shape.art.height());
        }
        Some(shapes)
    }
}

/// The best move and the start of the notes, without a frame: for a stage with no room for more.
fn brief(hint: &Hint, note_rows: usize, brush: &Brush) -> Art {
    let width = brush.room.width;
    let best = hint.moves.first().map(|best| {
        let line = format!("★ {}  ({})", brush.say(&best.said), brush.say(&best.worth));
        let art = Art::paragraph(&line, width, brush.ink(0, palette::bold(palette::GREEN)));
        art.choosable(brush.target(0), Act::Play(best.play.clone()))
    });
    let notes = brush.say(&Text::join(&hint.notes, " "));
    let notes = prose::beginning(&notes, width, note_rows.max(usize::from(best.is_none())));
    let notes = notes
        .iter()
        .map(|line| Art::label(line, palette::fg(palette::GREEN)));
    Art::column(best.into_iter().chain(notes), 0)
}

/// The move itself: as pegs where they fit, and else in words.
fn said(shown: &Suggestion, part: usize, width: usize, brush: &Brush) -> Art {
    let pegs = row_of_pegs(&shown.pegs);
    if shown.pegs.is_empty() || pegs.width() + 1 > width {
        return Art::paragraph(
            &brush.say(&shown.said),
            width,
            brush.ink(part, palette::STRONG),
        );
    }
    let cursor = if brush.is_focused(part) { "◂" } else { " " };
    Art::row([pegs, Art::label(cursor, palette::ACCENT)], 0)
}

/// The first `count` moves and the notes, in a frame at most `width` wide; and what was lost to fit them.
fn draw(hint: &Hint, count: usize, width: usize, brush: &Brush) -> (Art, i32) {
    let moves = &hint.moves[..count.min(hint.moves.len())];
    let inner = width.saturating_sub(4);
    let said_width = moves
        .iter()
        .map(|shown| said(shown, 0, brush.room.width, brush).width())
        .max()
        .unwrap_or(0);
    let worth_width = prose::widest(moves.iter().map(|shown| brush.say(&shown.worth)));
    let remark_width = prose::widest(
        moves
            .iter()
            .flat_map(|shown| &shown.remark)
            .map(|remark| brush.say(remark)),
    );
    let in_one_line = 2 + said_width + 2 + worth_width <= inner;
    let with_remarks = 2 + said_width + 2 + worth_width + 2 + remark_width <= inner;
    let rows = moves.iter().enumerate().map(|(part, shown)| {
        let best = hint.heat.get(&shown.play).is_some_and(|&heat| heat >= 1.0);
        let sign = Art::label(
            if best { "★ " } else { "  " },
            palette::bold(palette::GREEN),
        );
        let said = said(shown, part, inner.saturating_sub(2), brush);
        let padding = Art::new(said_width.saturating_sub(said.width()), 1);
        let (worth, ink) = (
            brush.say(&shown.worth),
            if best {
                palette::fg(palette::GREEN)
            } else {
                palette::PLAIN
            },
        );
        let line = if in_one_line {
            let remark = shown
                .remark
                .iter()
                .filter(|_| with_remarks)
                .map(|remark| Art::label(&brush.say(remark), palette::MUTED));
            Art::row(
                [
                    Art::row([said, padding], 0),
                    Art::label(&prose::left(&worth, worth_width), ink),
                ]
                .into_iter()
                .chain(remark),
                2,
            )
        } else {
            Art::stack(
                [said, Art::paragraph(&worth, inner.saturating_sub(2), ink)],
                0,
            )
        };
        Art::row([sign, line], 0).choosable(brush.target(part), Act::Play(shown.play.clone()))
    });
    let title = if moves.is_empty() {
        String::new()
    } else {
        brush.say(&hint.title)
    };
    let notes = hint
        .notes
        .iter()
        .map(|note| Art::paragraph(&brush.say(note), inner, palette::PLAIN));
    let body = Art::stack(
        [Art::paragraph(&title, inner, palette::MUTED)]
            .into_iter()
            .chain(rows)
            .chain(notes),
        0,
    );
    let mut art = Art::new(body.width().max(14) + 4, body.height() + 2);
    art.outline(palette::fg(palette::MOSS));
    art.text(
        2,
        0,
        &format!(" {} ", brush.say(&text!("screen-advice"))),
        palette::bold(palette::GREEN),
    );
    art.paste(2, 1, &body);
    (
        art,
        3 * i32::from(remark_width > 0 && !with_remarks) + 2 * i32::from(!in_one_line),
    )
}
