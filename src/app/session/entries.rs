//! Taking back and correcting what people typed.

use serde::Serialize;

use super::Session;
use crate::app::{Problem, Speaker, Text, Viewer, text};
use crate::engine::{By, Mode, Played, Seat, Turn};

/// Something typed that can be corrected: anything on a real table, and otherwise only an answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    /// What `:fix` calls it, from 1.
    pub number: usize,
    /// What was typed.
    pub said: Text,
    /// What it meant: the news that followed it.
    pub meaning: Text,
    /// The seat that may correct it, besides the host.
    pub seat: Option<Seat>,
    /// How many moves came before it.
    #[serde(skip)]
    pub index: usize,
}

impl Entry {
    /// The entry as one line of a list.
    pub fn line(&self) -> Text {
        let is_untold = self.meaning == Text::default();
        text!(
            "table-entry",
            number = self.number,
            entry = if is_untold { &self.said } else { &self.meaning }
        )
    }

    fn is_open_to(&self, speaker: Speaker) -> bool {
        speaker.host || (self.seat.is_some() && self.seat == speaker.seat)
    }
}

impl Session {
    pub fn entries(&self) -> Vec<Entry> {
        let assisted = self.table.mode() == Mode::Assist;
        let authors = self.table.authors();
        let viewer = self.shared_viewer();
        let (mut entries, mut position) = (Vec::new(), 0_usize);
        self.table.walk(&mut |shown| {
            if let Some(index) = position.checked_sub(1)
                && let Played {
                    by,
                    typed: true,
                    seat,
                    ..
                } = authors[index]
                && (assisted || by == By::Answer)
            {
                let meaning = shown.news(viewer).into_iter().next().unwrap_or_default();
                entries.push(Entry {
                    number: entries.len() + 1,
                    said: self.table.said(index),
                    meaning,
                    seat,
                    index,
                });
            }
            position += 1;
        });
        entries
    }

    pub(super) fn list_entries(&self, speaker: Speaker) -> Vec<Text> {
        let mut lines: Vec<Text> = self
            .entries()
            .iter()
            .filter(|entry| entry.is_open_to(speaker))
            .map(Entry::line)
            .collect();
        lines.push(if lines.is_empty() {
            text!("table-no-entries")
        } else {
            text!("table-usage-fix")
        });
        lines
    }

    /// Replaces entry `number` with `text`, or removes it.
    pub(super) fn correct(
        &mut self,
        speaker: Speaker,
        number: usize,
        text: Option<&str>,
    ) -> Result<Text, Problem> {
        let entry = self
            .entries()
            .into_iter()
            .find(|entry| entry.number == number && entry.is_open_to(speaker));
        let entry = entry.ok_or_else(|| text!("table-no-such-entry", number = number))?;
        let moves = self.table.move_count();
        let corrected = self.table.correct(entry.index, text);
        corrected.map_err(|why| text!("table-not-corrected", number = number, why = why.0))?;
        Ok(match text {
            Some(_) => text!(
                "table-corrected",
                number = number,
                said = self.table.said(entry.index)
            ),
            None if self.table.move_count() + 2 == moves => {
                text!("table-dropped-pair", number = number)
            }
            None => text!("table-dropped", number = number),
        })
    }

    pub fn can_undo(&self, speaker: Speaker) -> bool {
        self.undo_point(speaker).is_ok()
    }

    pub(super) fn undo(&mut self, speaker: Speaker, viewer: Viewer) -> Result<Text, Problem> {
        // At a shared keyboard it is whoever has just slipped that asks, though the turn has passed on.
        let seat = speaker.seat.filter(|_| viewer.alone || !speaker.host);
        let index = self.undo_point(Speaker { seat, ..speaker })?;
        self.table.truncate(index)?;
        Ok(text!("table-undone"))
    }

    /// The speaker's last decision or answer; on a real table, the last entry of all.
    fn undo_point(&self, speaker: Speaker) -> Result<usize, Problem> {
        if self.info().is_timed() {
            return Err(Problem(text!("table-no-undo-timed")));
        }
        if matches!(self.table.turn(), Turn::Seats(seats) if seats.len() > 1) {
            return Err(Problem(text!("table-no-undo-together")));
        }
        let anyones = speaker.host && (self.table.mode() == Mode::Assist || speaker.seat.is_none());
        let is_own = |played: &Played<()>| match played.seat {
            Some(_) => played.seat == speaker.seat,
            None => speaker.host,
        };
        let last = self
            .table
            .authors()
            .iter()
            .rposition(|played| played.typed && (anyones || is_own(played)));
        last.ok_or_else(|| Problem(text!("table-nothing-to-undo")))
    }
}
