//! Notes, a word with gaps, and an alphabet to choose from.

use super::{Brush, heat_mark};
use crate::app::scene::{Letter, LetterState, Letters, Word};
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::{palette, prose};

pub fn note(text: &str, ink: palette::Ink, brush: &Brush) -> Vec<Shape> {
    let widths = [
        (Shape::USUAL, 72),
        (Shape::USUAL - 1, 44),
        (Shape::USUAL - 2, 32),
        (Shape::TIGHT, 22),
    ];
    widths
        .map(|(merit, width)| {
            Shape::new(
                merit,
                Art::paragraph(text, width.min(brush.room.width), ink),
            )
        })
        .into()
}

pub fn word(word: &Word, brush: &Brush) -> Vec<Shape> {
    let capital = |letter: char| letter.to_uppercase().to_string();
    let tiles = |width: usize| {
        let tile = |letter: &Option<char>| match *letter {
            Some(letter) if !letter.is_alphabetic() => {
                Art::label(&letter.to_string(), palette::STRONG).within(1, 3)
            }
            _ => {
                let mut art = brush.tile(
                    width,
                    3,
                    if letter.is_some() {
                        palette::PAPER
                    } else {
                        palette::RULE
                    },
                );
                art.text_centred(
                    1,
                    &letter.map_or("_".to_owned(), capital),
                    letter.map_or(palette::PLAIN, |_| brush.print(palette::SOOT).bold()),
                );
                art
            }
        };
        Art::row(word.letters.iter().map(tile), 1)
    };
    let small = word
        .letters
        .iter()
        .map(|letter| Art::label(&letter.map_or("_".to_owned(), capital), palette::STRONG));
    vec![
        Shape::new(Shape::LARGE / 2, tiles(5)),
        Shape::new(Shape::USUAL, tiles(3)),
        Shape::new(
            Shape::COMPACT / 2,
            Art::stack(Art::rows_within(small, 1, brush.room.width), 0),
        ),
    ]
}

pub fn alphabet(alphabet: &Letters, brush: &Brush) -> Vec<Shape> {
    let keys: Vec<Art> = alphabet
        .letters
        .iter()
        .enumerate()
        .map(|(part, letter)| key(letter, part, brush))
        .collect();
    let keyboard = |across: usize, gap: usize| {
        Art::column(
            keys.chunks(across).map(|row| Art::row(row.to_vec(), gap)),
            gap,
        )
    };
    vec![
        Shape::new(Shape::USUAL, keyboard(9, 1)),
        Shape::new(Shape::TIGHT, keyboard(13, 0)),
        Shape::new(Shape::TIGHT, keyboard(9, 0)),
    ]
}

fn key(letter: &Letter, part: usize, brush: &Brush) -> Art {
    let (sign, ink) = match (letter.state, brush.heat(letter.play.as_ref())) {
        (LetterState::Right, _) => ("✓".to_owned(), palette::bold(palette::GREEN)),
        (LetterState::Wrong, _) => ("✕".to_owned(), palette::fg(palette::RED)),
        (LetterState::Untried, Some(heat)) => (
            heat_mark(heat),
            palette::on(palette::SOOT, palette::heat(heat)),
        ),
        (LetterState::Untried, None) => {
            (String::new(), palette::on(palette::WHITE, palette::RAISED))
        }
    };
    let label = prose::left(&format!(" {}{sign}", letter.letter.to_uppercase()), 3);
    brush.playing(Art::label(&label, brush.ink(part, ink)), part, &letter.play)
}
