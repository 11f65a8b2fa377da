//! A board of guessed pegs, with their marks.

use crossterm::event::KeyCode;

use super::Brush;
use crate::app::scene::{Code, CodeRow, Hue, Mark, Peg};
use crate::app::text;
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::palette;
use crate::front::screen::pointer::Act;
use crate::front::screen::prose;

/// The rows of a board without a limit, until it needs more.
const OPEN_ROWS: usize = 8;

/// The columns before the pegs, which hold the row's number.
const MARGIN: usize = 5;

#[derive(Clone, Copy)]
struct Scale {
    peg_width: usize,
    /// Whether there is a blank line between rows.
    airy: bool,
}

pub fn shapes(code: &Code, brush: &Brush) -> Vec<Shape> {
    let rows = code
        .capacity
        .unwrap_or(OPEN_ROWS)
        .max(code.rows.len() + usize::from(code.composing));
    let scales = [
        (
            Shape::LARGE,
            Scale {
                peg_width: 5,
                airy: true,
            },
        ),
        (
            Shape::USUAL,
            Scale {
                peg_width: 5,
                airy: false,
            },
        ),
        (
            Shape::TIGHT,
            Scale {
                peg_width: 3,
                airy: false,
            },
        ),
    ];
    let mut shapes = Vec::new();
    for (merit, scale) in scales {
        let shown = [
            (merit, rows),
            (merit + Shape::TIGHT, rows.min(10)),
            (merit + Shape::COMPACT, rows.min(4)),
        ];
        for (merit, shown) in shown {
            let board = board(code, rows, shown, scale, brush);
            let beside = palette(code, 3, scale, brush).within(0, board.height());
            let below = palette(
                code,
                (board.width() / (scale.peg_width + 1)).max(1),
                scale,
                brush,
            );
            shapes.push(Shape::new(merit, Art::row([board.clone(), beside], 3)));
            shapes.push(Shape::new(merit - 1, Art::column([board, below], 0)));
        }
    }
    shapes
}

fn board(code: &Code, rows: usize, shown: usize, scale: Scale, brush: &Brush) -> Art {
    let first = (code.rows.len() + 1).min(rows).saturating_sub(shown);
    let lines = Art::stack(
        (first..first + shown).map(|index| line(code, index, scale, brush)),
        scale.airy.into(),
    );
    let mut art = Art::new(lines.width() + 3, lines.height() + 4);
    art.outline(palette::fg(palette::BROWN));
    let hidden = || {
        Art::label(
            &prose::middle("?", scale.peg_width),
            palette::on(palette::GREY, palette::RAISED),
        )
    };
    let secret: Vec<Art> = match &code.secret {
        Some(pegs) => pegs.iter().map(|pin| peg(pin, scale)).collect(),
        None => (0..code.length).map(|_| hidden()).collect(),
    };
    art.paste(1 + MARGIN, 1, &Art::row(secret, 1));
    art.text(
        0,
        2,
        &format!("├{}┤", "─".repeat(art.width() - 2)),
        palette::fg(palette::BROWN),
    );
    art.paste(1, 3, &lines);
    art
}

fn line(code: &Code, index: usize, scale: Scale, brush: &Brush) -> Art {
    let row = code.rows.get(index);
    let composing = code.composing && index == code.rows.len();
    let pegs: Vec<Peg> = match row {
        Some(row) => row.pegs.clone(),
        None if composing => typed_pegs(code, &brush.hand.typed),
        None => Vec::new(),
    };
    let (sign, ink) = match row {
        Some(CodeRow { disputed: true, .. }) => ('!', palette::chip(palette::RED)),
        Some(_) => (' ', palette::MUTED),
        None if composing => ('▸', palette::ACCENT),
        None => (' ', palette::FAINT),
    };
    let hole = Art::label(
        &prose::middle(if composing { "○" } else { "·" }, scale.peg_width),
        palette::fg(ink.fg.unwrap_or(palette::RULE)),
    );
    let holes = (0..code.length).map(|place| {
        pegs.get(place)
            .map_or_else(|| hole.clone(), |pin| peg(pin, scale))
    });
    let number = Art::label(&format!("{sign}{:>2}", index + 1), ink).within(MARGIN - 1, 1);
    let motion = brush.motion.filter(|_| index + 1 == code.rows.len());
    Art::row(
        [number, Art::row(holes, 1), marks(row, code.length, motion)],
        1,
    )
}

/// The pegs that a line being typed begins with.
pub fn typed_pegs(code: &Code, typed: &str) -> Vec<Peg> {
    let symbols = typed.chars().filter(|symbol| !matches!(symbol, ' ' | ','));
    symbols
        .map_while(|symbol| {
            code.palette
                .iter()
                .find(|peg| peg.symbol == symbol)
                .cloned()
        })
        .take(code.length)
        .collect()
}

fn marks(row: Option<&CodeRow>, length: usize, motion: Option<f64>) -> Art {
    let mut art = Art::new(2 * length + 1, 1);
    let Some(row) = row else {
        return art;
    };
    let marks = row.marks.as_deref().unwrap_or_default();
    // Black pegs need wood to be seen against.
    if marks
        .iter()
        .all(|mark| matches!(mark, Mark::Right(None) | Mark::Misplaced(None)))
        && row.marks.is_some()
    {
        art = art.tinted(palette::Ink::new().bg(palette::BROWN));
    }
    let shown = motion.map_or(length, |motion| (motion * length as f64) as usize);
    for place in 0..length {
        let (symbol, ink) = match marks.get(place).filter(|_| place < shown) {
            Some(mark @ Mark::Right(None)) => (mark.symbol(), palette::fg(palette::SOOT)),
            Some(mark @ Mark::Misplaced(None)) => (mark.symbol(), palette::STRONG),
            Some(mark @ Mark::Right(_)) => (mark.symbol(), palette::bold(palette::GREEN)),
            Some(mark @ Mark::Misplaced(_)) => (mark.symbol(), palette::STRONG),
            Some(mark @ Mark::Absent(_)) => (mark.symbol(), palette::MUTED),
            None if row.marks.is_none() => ('?', palette::ACCENT),
            None => ('·', palette::FAINT),
        };
        art.text(1 + 2 * place, 0, &symbol.to_string(), ink);
    }
    art
}

/// Pegs side by side, as small as they come.
pub fn row_of_pegs(pegs: &[Peg]) -> Art {
    let scale = Scale {
        peg_width: 3,
        airy: false,
    };
    Art::row(pegs.iter().map(|pin| peg(pin, scale)), 0)
}

fn peg(peg: &Peg, scale: Scale) -> Art {
    let colour = peg.colour.map_or(palette::PARCHMENT, |colour| {
        palette::hue(Hue::numbered(colour))
    });
    let chip = match peg.colour.map(Hue::numbered) {
        Some(Hue::Black) => palette::chip(colour).bg(palette::WHITE),
        _ => palette::chip(colour),
    };
    // The underline parts a peg from the one below it.
    Art::label(
        &format!(" {} ", peg.symbol),
        if scale.airy { chip } else { chip.underlined() },
    )
    .within(scale.peg_width, 1)
}

/// The pegs to choose from, `across` in a row, and the button that plays them.
fn palette(code: &Code, across: usize, scale: Scale, brush: &Brush) -> Art {
    let key = |(part, pin): (usize, &Peg)| {
        let mut art = peg(pin, scale).within(5, 1);
        if brush.is_focused(part) {
            art.text(0, 0, "▸", palette::ACCENT);
            art.text(4, 0, "◂", palette::ACCENT);
        }
        art.choosable(
            brush.target(part),
            code.composing.then_some(Act::Type(pin.symbol)),
        )
    };
    let keys = Art::rows_within(code.palette.iter().enumerate().map(key), 0, 5 * across);
    let gap = usize::from(keys.len() > 1 && across == 3);
    let play = brush.button(
        code.palette.len(),
        &brush.say(&text!("screen-try")),
        Act::Submit,
    );
    let erase = Art::label(" ← ", palette::on(palette::CHALK, palette::RAISED))
        .clickable(Act::Key(KeyCode::Backspace));
    let buttons = Art::row([erase, play], 1);
    let buttons = if code.composing && !brush.hand.idle {
        buttons
    } else {
        Art::new(buttons.width(), 1)
    };
    Art::column(keys.into_iter().chain([buttons]), gap)
}
