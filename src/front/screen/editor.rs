//! A line being typed.

use crossterm::event::KeyCode;
use unicode_width::UnicodeWidthStr;

use super::art::Art;
use super::palette;

const MAX_CHARS: usize = 2000;

#[derive(Clone, Debug, Default)]
pub struct Editor {
    chars: Vec<char>,
    caret: usize,
    /// The line is on offer: typing replaces it, and any other edit keeps it.
    selected: bool,
}

impl Editor {
    pub fn holding(text: &str) -> Editor {
        let chars: Vec<char> = text.chars().collect();
        Editor {
            caret: chars.len(),
            chars,
            selected: false,
        }
    }

    pub fn offering(text: &str) -> Editor {
        Editor {
            selected: true,
            ..Editor::holding(text)
        }
    }

    pub fn text(&self) -> String {
        self.chars.iter().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.chars.is_empty()
    }

    /// Whether the next character typed begins a line.
    pub fn is_fresh(&self) -> bool {
        self.is_empty() || self.selected
    }

    /// Applies a key, and says whether it is one for editing.
    pub fn edit(&mut self, key: KeyCode) -> bool {
        match key {
            KeyCode::Char(character) if self.selected => {
                *self = Editor::holding(&character.to_string())
            }
            KeyCode::Char(character) if self.chars.len() < MAX_CHARS => {
                self.chars.insert(self.caret, character);
                self.caret += 1;
            }
            KeyCode::Backspace if self.caret > 0 => {
                self.caret -= 1;
                self.chars.remove(self.caret);
            }
            KeyCode::Delete if self.caret < self.chars.len() => _ = self.chars.remove(self.caret),
            KeyCode::Left => self.caret = self.caret.saturating_sub(1),
            KeyCode::Right => self.caret = (self.caret + 1).min(self.chars.len()),
            KeyCode::Home => self.caret = 0,
            KeyCode::End => self.caret = self.chars.len(),
            _ => return false,
        }
        self.selected = false;
        true
    }

    /// The part of the line round the caret that fits in `width`. A secret one shows a dot for each character.
    pub fn draw(&self, width: usize, secret: bool) -> Art {
        let shown = |chars: &[char]| {
            chars
                .iter()
                .map(|&character| if secret { '●' } else { character })
                .collect::<String>()
        };
        let mut first = self.caret.saturating_sub(width);
        while first < self.caret && shown(&self.chars[first..self.caret]).width() + 2 > width {
            first += 1;
        }
        let after = (self.caret + 1).min(self.chars.len());
        let under = if after > self.caret {
            shown(&self.chars[self.caret..after])
        } else {
            " ".to_owned()
        };
        let ink = if self.selected {
            palette::MUTED.underlined()
        } else {
            palette::STRONG
        };
        let (before, rest) = (
            shown(&self.chars[first..self.caret]),
            shown(&self.chars[after..]),
        );
        let line = Art::spans(&[
            (&before, ink),
            (&under, palette::chip(palette::CHALK)),
            (&rest, ink),
        ]);
        let mut art = Art::new(line.width().min(width), 1);
        art.paste(0, 0, &line);
        art
    }
}
