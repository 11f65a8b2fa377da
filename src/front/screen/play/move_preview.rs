//! What Enter would play, shown on the empty line to teach how it is typed.

use super::Play;
use crate::app::scene::Typing;
use crate::app::{Speaker, Text};
use crate::front::screen::pointer::Act;

pub struct MovePreview {
    line: String,
    /// The same move in the reader's language.
    pub said: String,
}

impl Play {
    /// Brings the move preview up to date, and says whether it changed.
    pub(super) fn update_move_preview(&mut self) -> bool {
        let line = self.pointed_line();
        if line
            == self
                .move_preview
                .as_ref()
                .map(|move_preview| &move_preview.line)
        {
            return false;
        }
        self.move_preview = line.map(|line| MovePreview {
            said: self.reworded(line).unwrap_or_else(|| line.clone()),
            line: line.clone(),
        });
        true
    }

    fn pointed_line(&self) -> Option<&String> {
        if self.typing() == Typing::Secret || !self.editor.is_empty() || self.filling.is_some() {
            return None;
        }
        match self.focused().map(|spot| &spot.act) {
            Some(Act::Play(line)) => Some(line),
            Some(_) => None,
            None => self.prompt()?.default.as_ref(),
        }
    }

    /// Only a move that has been made can be put into words, so it is made on a copy of the table.
    fn reworded(&self, line: &str) -> Option<String> {
        let (session, seat) = (self.room.session(), self.table.seat);
        let by = session.asked_of(Speaker { seat, host: true })?.by;
        let mut table = session.table().after(self.table.position);
        table.play(by, line).ok()?;
        self.typeable(&table.said(0))
    }

    /// A move's words, unless it is shown in symbols, such as pegs, that are not how it is typed.
    pub(super) fn typeable(&self, said: &Text) -> Option<String> {
        let is_on_a_key = |character: char| character.is_ascii() || character.is_alphabetic();
        Some(self.say(said)).filter(|said| said.chars().all(is_on_a_key))
    }
}
