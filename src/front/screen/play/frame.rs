//! The edges of a game's page: its title, the figures in the corner, and the keys that work now.

use crossterm::event::KeyCode;
use unicode_width::UnicodeWidthStr;

use super::Play;
use super::keys::{CORRECT, HINT, STORY};
use crate::app::scene::Stat;
use crate::app::text;
use crate::engine::By;
use crate::front::screen::app::{HELP, UNDO};
use crate::front::screen::art::{Art, Size};
use crate::front::screen::chrome::{self, Shortcut};
use crate::front::screen::palette;
use crate::front::screen::pointer::Zone;

/// The most columns that a game's name keeps when the corner is crowded.
const LONGEST_NAME: usize = 20;

/// The columns of the top bar that are neither the title nor the corner.
const MARGINS: usize = 6;

impl Play {
    /// The page with its title, figures and keys, and the first row that they leave free.
    pub(super) fn frame(&self, size: Size) -> (Art, usize) {
        let status = self
            .motion
            .as_ref()
            .map_or(&self.table.scene.status, |motion| &motion.before.status);
        let figure = |Stat { label, value }: &Stat| {
            Art::spans(&[
                (&self.say(label), palette::MUTED),
                (" ", palette::PLAIN),
                (&self.say(value), palette::ACCENT),
            ])
        };
        let (name, title) = (
            self.room.session().info().title(),
            self.room.session().title(),
        );
        let (name, title) = (self.say(&name), self.say(&title));
        let room = size.width - MARGINS - name.width().min(LONGEST_NAME);
        let mut rows = Art::rows_within(status.iter().map(figure), 3, room).into_iter();
        let corner = rows.next().unwrap_or_default();
        let fits = title.width() + corner.width() + MARGINS <= size.width;
        let title = if fits { title } else { name };
        let mut page = chrome::page(size, &title, &corner, &self.shortcuts(), self.style.lang);
        let mut top = 1;
        for row in rows.take(2) {
            page.paste(size.width.saturating_sub(row.width() + 1), top, &row);
            top += 1;
        }
        (page, top)
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        let info = self.room.session().info();
        if let Some(cue) = self
            .table
            .scene
            .cue
            .as_ref()
            .filter(|_| self.timing.has_begun())
        {
            return vec![(
                KeyCode::Esc,
                if cue.stoppable {
                    text!("screen-stop")
                } else {
                    text!("screen-leave")
                },
            )];
        }
        let on_an_entry = self
            .hand
            .focus
            .is_some_and(|focus| focus.zone == Zone::Entries);
        let advises =
            (info.decisions && !self.room.session().humans().is_empty()) || self.is_assisting();
        let backs_out = self.filling.is_some()
            || self.entries.is_some()
            || self.tools_open
            || !self.editor.is_fresh();
        let speed = text!("screen-speed", speed = self.speed.speed_name());
        let hint = match self.table.exercise {
            Some(_) => text!("screen-answer"),
            None => text!("screen-hint"),
        };
        let offered = [
            (true, HELP, text!("screen-help")),
            (on_an_entry, KeyCode::Delete, text!("screen-drop")),
            (advises && !self.is_over(), HINT, hint),
            (
                advises && self.table.exercise.is_none(),
                UNDO,
                text!("screen-undo"),
            ),
            (self.is_placing(), KeyCode::Tab, text!("screen-turn")),
            (
                self.is_self_playing(),
                KeyCode::Tab,
                if self.speed.running {
                    text!("screen-pause")
                } else {
                    text!("screen-run")
                },
            ),
            (self.is_self_playing(), KeyCode::Char('+'), speed),
            (
                self.is_self_playing(),
                KeyCode::Char('-'),
                text!("screen-slower"),
            ),
            (
                self.is_assisting() || self.has_answered(),
                CORRECT,
                text!("screen-correct"),
            ),
            (true, STORY, text!("screen-story")),
            (
                true,
                KeyCode::Esc,
                if backs_out {
                    text!("screen-back")
                } else {
                    text!("screen-leave")
                },
            ),
        ];
        offered
            .into_iter()
            .filter(|(offered, ..)| *offered)
            .map(|(_, key, label)| (key, label))
            .collect()
    }

    fn has_answered(&self) -> bool {
        let mut typed = self.room.session().typed().iter();
        typed.any(|typed| typed.by == By::Answer)
    }
}
