//! The gallows and the snowman.

use crate::app::scene::{Figure, FigureKind};
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::palette::{self, Ink};

/// Part of a drawing: its column, its row and its characters.
type Stroke = (usize, usize, &'static str);

const SCAFFOLD: [&str; 11] = [
    "  ┏━━━━━━━━━┯━    ",
    "  ┃ ╱       │     ",
    "  ┃╱",
    "  ┃",
    "  ┃",
    "  ┃",
    "  ┃",
    "  ┃",
    "  ┃",
    "  ┃",
    "━━┻━━━━━━━━━━━━━━━",
];

const BODY: [&[Stroke]; 7] = [
    &[(10, 2, "╭─┴─╮"), (10, 3, "│o o│"), (10, 4, "╰─┬─╯")],
    &[(11, 5, "╱│"), (10, 6, "╱ │")],
    &[(13, 5, "╲"), (14, 6, "╲")],
    &[(11, 7, "╱"), (10, 8, "╱")],
    &[(13, 7, "╲"), (14, 8, "╲")],
    &[(8, 8, "▄▄")],
    &[(15, 8, "▄▄")],
];

/// The snowman's parts, in the order in which they melt.
const SNOWMAN: [(Ink, &[Stroke]); 10] = [
    (palette::fg(palette::BROWN), &[(1, 4, "╲"), (2, 5, "╲──")]),
    (palette::fg(palette::BROWN), &[(17, 4, "╱"), (14, 5, "──╱")]),
    (
        palette::fg(palette::BLUE),
        &[(6, 0, " ▄███▄ "), (5, 1, "▄▄█████▄▄")],
    ),
    (palette::bold(palette::ORANGE), &[(9, 3, "▸")]),
    (palette::STRONG, &[(8, 2, "o o")]),
    (
        palette::STRONG,
        &[
            (6, 1, "╭─────╮"),
            (6, 2, "│"),
            (12, 2, "│"),
            (6, 3, "╰"),
            (12, 3, "╯"),
        ],
    ),
    (palette::fg(palette::RED), &[(6, 4, "▀█████▀")]),
    (palette::STRONG, &[(5, 5, "╭   ●   ╮"), (5, 6, "╰╮  ●  ╭╯")]),
    (
        palette::STRONG,
        &[(3, 7, "╭─╯     ╰─╮"), (3, 8, "│    ●    │")],
    ),
    (palette::STRONG, &[(3, 9, "╰─────────╯")]),
];

pub fn shapes(figure: &Figure) -> Vec<Shape> {
    let drawing = match figure.kind {
        FigureKind::Gallows => gallows(figure.scaled_to(BODY.len() as u32) as usize),
        FigureKind::Snowman => snowman(figure.scaled_to(SNOWMAN.len() as u32) as usize),
    };
    let lost = figure.stage.min(figure.stages) as usize;
    let (spent, left) = ("✕".repeat(lost), "○".repeat(figure.stages as usize - lost));
    let tally = Art::spans(&[
        (&spent, palette::bold(palette::RED)),
        (&left, palette::MUTED),
    ]);
    vec![
        Shape::new(Shape::USUAL, Art::column([drawing, tally.clone()], 0)),
        Shape::new(2 * Shape::COMPACT, tally),
    ]
}

fn gallows(stage: usize) -> Art {
    let mut art = Art::stack(
        SCAFFOLD.map(|line| Art::label(line, palette::fg(palette::WOOD))),
        0,
    );
    let complete = stage == BODY.len();
    let ink = if complete {
        palette::bold(palette::RED)
    } else {
        palette::STRONG
    };
    for &(x, y, stroke) in BODY[..stage].iter().copied().flatten() {
        art.text(x, y, stroke, ink);
    }
    if complete {
        art.text(11, 3, "x x", ink);
    }
    art
}

fn snowman(stage: usize) -> Art {
    let mut art = Art::new(19, 11);
    for (ink, strokes) in SNOWMAN[stage..].iter().rev() {
        for &(x, y, stroke) in *strokes {
            art.text(x + usize::from(y > 6), y, stroke, *ink);
        }
    }
    art.text_centred(
        10,
        &"~".repeat((2 * stage).saturating_sub(1)),
        palette::fg(palette::CYAN),
    );
    art
}
