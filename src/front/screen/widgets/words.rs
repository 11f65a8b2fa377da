//! Notes, a word with gaps, and an alphabet to choose from.

use super::{Brush, heat_mark};
use crate::app::scene::{Letter, LetterState, Letters, Word};
use crate::app::text;
use crate::front::screen::art::Art;
use crate::front::screen::layout::Shape;
use crate::front::screen::pointer::Act;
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
    let places = || 0..word.letters.len();
    // A gap that was chosen shows the letter being placed.
    let shown = |place: usize| {
        let chosen = word.placing.filter(|_| brush.hand.held.contains(&place));
        let letter = word.letters[place].or(chosen);
        letter.map_or("_".to_owned(), |letter| letter.to_uppercase().to_string())
    };
    let choosable = |art: Art, place: usize| {
        let is_open = word.placing.is_some() && word.letters[place].is_none();
        art.choosable(brush.target(place), is_open.then_some(Act::Hold(place)))
    };
    let tiles = |width: usize| {
        let tile = |place: usize| {
            let (colour, ink) = match word.letters[place] {
                Some(letter) if !letter.is_alphabetic() => {
                    return Art::label(&letter.to_string(), palette::STRONG).within(1, 3);
                }
                Some(_) => (palette::PAPER, brush.print(palette::SOOT).bold()),
                None => (palette::RULE, palette::PLAIN),
            };
            let mut art = brush.tile(width, 3, colour);
            art.text_centred(1, &shown(place), brush.ink(place, ink));
            choosable(art, place)
        };
        Art::row(places().map(tile), 1)
    };
    let small = places().map(|place| {
        choosable(
            Art::label(&shown(place), brush.ink(place, palette::STRONG)),
            place,
        )
    });
    let small = Art::stack(Art::rows_within(small, 1, brush.room.width), 0);
    let shapes = [
        (Shape::LARGE / 2, tiles(5)),
        (Shape::USUAL, tiles(3)),
        (Shape::COMPACT / 2, small),
    ];
    let with_button = |(merit, art)| {
        Shape::new(
            merit,
            Art::column([art].into_iter().chain(place_button(word, brush)), 0),
        )
    };
    shapes.map(with_button).into()
}

/// Enters the gaps that were chosen. It keeps its room while there are none.
fn place_button(word: &Word, brush: &Brush) -> Option<Art> {
    let label = brush.say(&text!("screen-place-letter", letter = word.placing?));
    let line = Word::line(brush.hand.held.iter().copied());
    let button = brush.button(word.letters.len(), &label, Act::Play(line));
    Some(if brush.hand.held.is_empty() {
        Art::new(button.width(), 1)
    } else {
        button
    })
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
