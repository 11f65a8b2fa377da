//! A row of digits that is typed one to a line.

use super::Console;
use crate::app::scene::{Code, Scene, Widget};
use crate::app::text;

/// The line to enter after `first` was typed: if that is one digit of a longer row, the whole row. `None` once
/// input ends.
pub fn complete(
    console: &mut Console,
    scene: &Scene,
    first: String,
    hidden: bool,
) -> Option<String> {
    let board = scene.panels.iter().find_map(|panel| match &panel.widget {
        Widget::Code(code) if code.composing => Some(code),
        _ => None,
    });
    let Some((code, digit)) = board.and_then(|code| Some((code, lone_digit(code, &first)?))) else {
        return Some(first);
    };
    let mut row = String::from(digit);
    while row.len() < code.length {
        let place = row.len() + 1;
        console.say(&text!(
            "line-next-digit",
            place = place,
            count = code.length
        ));
        let line = console.read(hidden)?;
        let digits = line.chars().filter(char::is_ascii_digit).count();
        match lone_digit(code, &line) {
            Some(digit) => row.push(digit),
            // A command or a whole row takes the place of what was begun.
            None if line.trim_start().starts_with(':') || digits >= code.length => {
                return Some(line);
            }
            None => console.say(&text!("line-one-digit")),
        }
    }
    Some(row)
}

fn lone_digit(code: &Code, line: &str) -> Option<char> {
    let typed: char = line.trim().parse().ok()?;
    let mut digits = code.palette.iter().filter(|peg| peg.colour.is_none());
    digits.any(|peg| peg.symbol == typed).then_some(typed)
}
