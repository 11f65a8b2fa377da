//! Dice with pips, which can be held.

use super::Brush;
use crate::app::scene::Dice;
use crate::app::text;
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::pointer::Act;
use crate::front::screen::{palette, prose};

/// The places of each face's pips, in a square of nine read by rows.
const PIPS: [&[usize]; 7] = [
    &[],
    &[4],
    &[2, 6],
    &[2, 4, 6],
    &[0, 2, 6, 8],
    &[0, 2, 4, 6, 8],
    &[0, 2, 3, 5, 6, 8],
];

/// Large dice would crowd a stage with fewer rows than this.
const ROOMY: usize = 22;

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Large,
    Usual,
    Digits,
}

pub fn shapes(dice: &Dice, brush: &Brush) -> Vec<Shape> {
    let scales = [
        (Shape::LARGE / 2, Scale::Large),
        (Shape::USUAL, Scale::Usual),
        (2 * Shape::COMPACT, Scale::Digits),
    ];
    let mut shapes = Vec::new();
    for (merit, scale) in scales.into_iter().filter(|(_, scale)| {
        *scale != Scale::Large || (brush.is_solid() && brush.room.height >= ROOMY)
    }) {
        let drawn: Vec<Art> = (0..dice.dice.len())
            .map(|place| die(dice, place, scale, brush))
            .collect();
        let roll = roll_button(dice, brush);
        if drawn.len() > 3 {
            let rows = drawn
                .chunks(drawn.len().div_ceil(2))
                .map(|row| Art::row(row.to_vec(), 1));
            shapes.push(Shape::new(
                merit + Shape::TIGHT,
                Art::column(rows.chain([roll.clone()]), 0),
            ));
        }
        shapes.push(Shape::new(
            merit,
            Art::column([Art::row(drawn, 1), roll], 0),
        ));
    }
    shapes
}

/// The button that rolls the dice not held. A set that may get one keeps its row, so that nothing jumps.
fn roll_button(dice: &Dice, brush: &Brush) -> Art {
    let Some(word) = &dice.hold else {
        return Art::new(0, usize::from(dice.dice.len() > 3));
    };
    let mut held: Vec<u8> = brush
        .hand
        .held
        .iter()
        .filter_map(|&place| Some(dice.dice.get(place)?.face))
        .collect();
    held.sort_unstable();
    let faces: String = held.iter().map(u8::to_string).collect();
    let label = brush.say(&text!("screen-roll", count = dice.dice.len() - held.len()));
    brush.button(
        dice.dice.len(),
        &label,
        Act::Play(format!("{word} {faces}").trim_end().to_owned()),
    )
}

fn die(dice: &Dice, place: usize, scale: Scale, brush: &Brush) -> Art {
    let die = &dice.dice[place];
    let held = if dice.hold.is_some() && !brush.hand.idle {
        brush.hand.held.contains(&place)
    } else {
        die.held
    };
    let lands_at = 0.6 + 0.4 * (place + 1) as f64 / dice.dice.len() as f64;
    let tumbling =
        !die.held && die.face > 0 && brush.motion.is_some_and(|motion| motion < lands_at);
    let face = if tumbling {
        1 + brush.flicker(place) % 6
    } else {
        usize::from(die.face).min(6)
    };
    let colour = match face {
        0 => palette::RULE,
        _ if tumbling => palette::PARCHMENT,
        _ if held => palette::GOLD,
        _ => palette::PAPER,
    };
    let body = match scale {
        Scale::Digits => Art::label(
            &if face == 0 {
                " ? ".to_owned()
            } else {
                format!(" {face} ")
            },
            palette::chip(colour),
        ),
        Scale::Usual => pipped(
            brush.tile(9, 5, colour),
            face,
            if brush.style.ascii { "O" } else { "●" },
            (2, 1),
            brush,
        ),
        Scale::Large => pipped(
            brush.tile(18, 10, colour),
            face,
            "▄██▄\n▀██▀",
            (5, 3),
            brush,
        ),
    };
    let word = match (held, scale) {
        (true, Scale::Digits) => "✓".to_owned(),
        (true, _) => brush.say(&text!("screen-held")),
        (false, _) if brush.is_focused(place) => "▲".to_owned(),
        (false, _) => String::new(),
    };
    let label = Art::label(
        &prose::middle(&word, body.width()),
        brush.ink(place, palette::ACCENT),
    );
    let act = if dice.hold.is_some() {
        Some(Act::Hold(place))
    } else {
        die.play.clone().map(Act::Play)
    };
    let labelled = act.is_some() || held || dice.dice.len() > 3;
    Art::stack([body, if labelled { label } else { Art::default() }], 0)
        .choosable(brush.target(place), act)
}

fn pipped(
    mut tile: Art,
    face: usize,
    pip: &str,
    (step_x, step_y): (usize, usize),
    brush: &Brush,
) -> Art {
    let ink = brush.print(if face == 1 {
        palette::CRIMSON
    } else {
        palette::SOOT
    });
    for place in PIPS[face] {
        tile.paste(
            2 + place % 3 * step_x,
            1 + place / 3 * step_y,
            &Art::paragraph(pip, step_x, ink),
        );
    }
    tile
}
