//! A page of text to scroll through: the rules, the keys, a game's story.

use std::time::Instant;

use crossterm::event::KeyCode;

use super::app::{Goto, Input, Page};
use super::art::{Art, Size, centred};
use super::{chrome, palette};
use crate::app::{Lang, Text, text};

/// Longer lines are hard to read.
const MEASURE: usize = 76;

pub struct Reader {
    title: Text,
    /// Paragraphs under their headings.
    sections: Vec<(Option<Text>, Vec<Text>)>,
    lang: Lang,
    top: usize,
    height: usize,
}

impl Reader {
    pub fn new(title: Text, lang: Lang) -> Reader {
        Reader {
            title,
            sections: Vec::new(),
            lang,
            top: 0,
            height: 1,
        }
    }

    #[must_use]
    pub fn section(mut self, heading: impl Into<Option<Text>>, paragraphs: Vec<Text>) -> Reader {
        if !paragraphs.is_empty() {
            self.sections.push((heading.into(), paragraphs));
        }
        self
    }

    #[must_use]
    pub fn at_the_end(self) -> Reader {
        Reader {
            top: usize::MAX,
            ..self
        }
    }
}

impl Page for Reader {
    fn draw(&mut self, size: Size, _now: Instant) -> Art {
        let width = MEASURE.min(size.width - 4);
        let section = |(heading, paragraphs): &(Option<Text>, Vec<Text>)| {
            let heading = heading
                .iter()
                .map(|heading| Art::label(&heading.render(self.lang), palette::ACCENT));
            let paragraphs = paragraphs
                .iter()
                .map(|text| Art::paragraph(&text.render(self.lang), width, palette::PLAIN));
            Art::stack(heading.chain(paragraphs), 0)
        };
        let body = Art::stack(self.sections.iter().map(section), 1);
        self.height = size.height - 4;
        self.top = self.top.min(body.height().saturating_sub(self.height));
        let shortcuts = [
            (KeyCode::Down, text!("screen-scroll")),
            (KeyCode::Esc, text!("screen-back")),
        ];
        let mut page = chrome::page(
            size,
            &self.title.render(self.lang),
            &Art::default(),
            &shortcuts,
            self.lang,
        );
        page.paste(
            centred(size.width, width),
            2,
            &body.window(self.top, self.height),
        );
        chrome::scroll_marks(
            &mut page,
            size.width - 1,
            2,
            (self.top, self.height, body.height()),
        );
        page
    }

    fn handle(&mut self, input: Input, _now: Instant) -> Option<Goto> {
        let Input::Key(key) = input else {
            return None;
        };
        self.top = match key {
            KeyCode::Up => self.top.saturating_sub(1),
            KeyCode::Down => self.top.saturating_add(1),
            KeyCode::PageUp => self.top.saturating_sub(self.height),
            KeyCode::PageDown | KeyCode::Char(' ') => self.top.saturating_add(self.height),
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            KeyCode::Esc | KeyCode::Enter | KeyCode::F(_) => return Some(Goto::Back),
            _ => self.top,
        };
        None
    }
}
