//! Small bitmaps drawn with half blocks, and a large alphabet made of them.

use super::art::Art;
use super::palette::Ink;

/// Draws the pixels for which `lit(x, y)` holds. A pixel is a column wide and half a row tall, which is square.
pub fn plot(width: usize, height: usize, ink: Ink, lit: impl Fn(usize, usize) -> bool) -> Art {
    let mut art = Art::new(width, height.div_ceil(2));
    // An odd height leaves half a row blank, at the top.
    let lit = |x, y: usize| y.checked_sub(height % 2).is_some_and(|y| lit(x, y));
    for (x, row) in (0..height.div_ceil(2)).flat_map(|row| (0..width).map(move |x| (x, row))) {
        let block = match (lit(x, 2 * row), lit(x, 2 * row + 1)) {
            (true, true) => "█",
            (true, false) => "▀",
            (false, true) => "▄",
            (false, false) => continue,
        };
        art.text(x, row, block, ink);
    }
    art
}

/// Draws a bitmap written as rows of `#` and `.` with spaces between them.
pub fn sprite(bitmap: &str, scale: usize, ink: Ink) -> Art {
    let rows: Vec<&[u8]> = bitmap.split(' ').map(str::as_bytes).collect();
    plot(rows[0].len() * scale, rows.len() * scale, ink, |x, y| {
        rows[y / scale][x / scale] == b'#'
    })
}

/// `text` in large capitals, if the alphabet has all its characters.
pub fn headline(text: &str, scale: usize, ink: Ink) -> Option<Art> {
    let letters = text
        .chars()
        .map(|character| Some(sprite(glyph(character)?, scale, ink)));
    Some(Art::row(letters.collect::<Option<Vec<Art>>>()?, scale))
}

fn glyph(character: char) -> Option<&'static str> {
    Some(match character.to_ascii_uppercase() {
        '0' => ".###. #...# #...# #...# #...# #...# .###.",
        '1' => "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
        '2' => ".###. #...# ....# ...#. ..#.. .#... #####",
        '3' => ".###. #...# ....# ..##. ....# #...# .###.",
        '4' => "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
        '5' => "##### #.... ####. ....# ....# #...# .###.",
        '6' => ".###. #.... #.... ####. #...# #...# .###.",
        '7' => "##### ....# ...#. ..#.. ..#.. ..#.. ..#..",
        '8' => ".###. #...# #...# .###. #...# #...# .###.",
        '9' => ".###. #...# #...# .#### ....# ....# .###.",
        'A' => ".###. #...# #...# ##### #...# #...# #...#",
        'B' => "####. #...# #...# ####. #...# #...# ####.",
        'C' => ".###. #...# #.... #.... #.... #...# .###.",
        'D' => "####. #...# #...# #...# #...# #...# ####.",
        'E' => "##### #.... #.... ####. #.... #.... #####",
        'F' => "##### #.... #.... ####. #.... #.... #....",
        'G' => ".###. #...# #.... #.### #...# #...# .###.",
        'H' => "#...# #...# #...# ##### #...# #...# #...#",
        'I' => "##### ..#.. ..#.. ..#.. ..#.. ..#.. #####",
        'J' => "..### ....# ....# ....# ....# #...# .###.",
        'K' => "#...# #..#. #.#.. ##... #.#.. #..#. #...#",
        'L' => "#.... #.... #.... #.... #.... #.... #####",
        'M' => "#...# ##.## #.#.# #.#.# #...# #...# #...#",
        'N' => "#...# ##..# ##..# #.#.# #..## #..## #...#",
        'O' => ".###. #...# #...# #...# #...# #...# .###.",
        'P' => "####. #...# #...# ####. #.... #.... #....",
        'Q' => ".###. #...# #...# #...# #.#.# #..#. .##.#",
        'R' => "####. #...# #...# ####. #.#.. #..#. #...#",
        'S' => ".#### #.... #.... .###. ....# ....# ####.",
        'T' => "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..",
        'U' => "#...# #...# #...# #...# #...# #...# .###.",
        'V' => "#...# #...# #...# #...# .#.#. .#.#. ..#..",
        'W' => "#...# #...# #...# #.#.# #.#.# ##.## #...#",
        'X' => "#...# #...# .#.#. ..#.. .#.#. #...# #...#",
        'Y' => "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
        'Z' => "##### ....# ...#. ..#.. .#... #.... #####",
        '$' => "..#.. .#### #.#.. .###. ..#.# ####. ..#..",
        '!' => ".###. .###. .###. ..#.. ..#.. ..... ..#..",
        '?' => ".###. #...# ....# ..##. ..#.. ..... ..#..",
        '*' => "..... #.#.# .###. ##### .###. #.#.# .....",
        '%' => "##..# ##..# ...#. ..#.. .#... #..## #..##",
        '+' => "..... ..#.. ..#.. ##### ..#.. ..#.. .....",
        '-' | '–' | '−' => "... ... ... ### ... ... ...",
        '.' => ". . . . . . #",
        ',' => ".. .. .. .. .. .# #.",
        ':' => ". . # . # . .",
        ' ' => ".. .. .. .. .. .. ..",
        _ => return None,
    })
}
