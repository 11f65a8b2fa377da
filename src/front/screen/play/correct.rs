//! Listing what was typed, and correcting it.

use super::Play;
use crate::app::session::Entry;
use crate::app::text;
use crate::front::screen::art::Art;
use crate::front::screen::editor::Editor;
use crate::front::screen::palette;
use crate::front::screen::pointer::{Act, Zone};
use crate::front::screen::widgets::Brush;

impl Play {
    /// Opens the list of entries, or closes it.
    pub(super) fn list_entries(&mut self) {
        let entries = self.room.session().entries();
        if entries.is_empty() {
            self.tell(vec![text!("table-no-entries")]);
        }
        self.entries =
            Some(entries).filter(|entries| !entries.is_empty() && self.entries.is_none());
        (self.editor, self.filling) = (Editor::default(), None);
        self.cursor.reset();
    }

    /// Starts the line that replaces an entry, under the question that the entry answered.
    pub(super) fn begin_correction(&mut self, number: usize) {
        let Some(entry) = self
            .room
            .session()
            .entries()
            .into_iter()
            .find(|entry| entry.parts.iter().any(|part| part.number == number))
        else {
            return;
        };
        let then = self.room.session().table().after(entry.moves.start).scene(
            self.room
                .session()
                .viewer_at(entry.seat.or(self.table.seat)),
        );
        self.asked_then = then.prompt.map(|prompt| prompt.question);
        let said = self.typeable(&entry.said).unwrap_or_default();
        self.editor = Editor::holding(&format!("{} {number} {said}", self.fix_command()));
        self.cursor.steered = false;
        self.cursor.reset();
    }

    pub(super) fn is_correcting(&self) -> bool {
        self.asked_then.is_some() && self.editor.text().starts_with(&self.fix_command())
    }

    fn fix_command(&self) -> String {
        self.say(&text!("screen-fix-command"))
    }
}

/// Entries to choose from, a sentence each.
pub fn entry_list<'a>(
    entries: impl Iterator<Item = &'a Entry>,
    width: usize,
    brush: &Brush,
) -> Art {
    let brush = Brush {
        zone: Zone::Entries,
        ..*brush
    };
    let lines = entries.enumerate().map(|(part, entry)| {
        let number = format!("{:>5}", brush.say(&entry.numbers()));
        let number = Art::label(&number, palette::bold(palette::RED));
        let sentence = Art::paragraph(
            &brush.say(&entry.meaning),
            width.saturating_sub(number.width() + 2),
            brush.ink(part, palette::STRONG),
        );
        Art::row([number, sentence], 2).choosable(brush.target(part), Act::Correct(entry.number))
    });
    Art::stack(lines, 0)
}
