//! Taking back and correcting what people typed.

use serde::Serialize;

use super::{Session, TypedMove};
use crate::app::scene::{Choice, Form};
use crate::app::{Problem, Speaker, Text, text};
use crate::engine::{By, Mode, Seat, Turn};

/// Something typed that can be corrected: anything on a real table, and otherwise only an answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    /// What `:fix` calls it, from 1.
    pub number: usize,
    /// What was typed.
    pub said: Text,
    /// What it meant: the news that followed it.
    pub meaning: Text,
    /// The seat that may correct it, besides the host.
    pub seat: Option<Seat>,
    /// What else it could have been, where those are few.
    pub alternatives: Vec<Choice>,
    /// The forms that could have made it.
    pub forms: Vec<Form>,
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
        let viewer = self.shared_viewer();
        let mut entries: Vec<Entry> = Vec::new();
        self.table.walk(0, &mut |position, shown| {
            if let Some(last) = entries.last_mut().filter(|last| last.index + 1 == position) {
                last.meaning = shown.news(viewer).into_iter().next().unwrap_or_default();
            }
            if let Some(TypedMove { index, by, seat }) = self.table.typed_move(position)
                && (assisted || by == By::Answer)
            {
                let asked = || shown.scene(self.viewer_at(seat.or(viewer.seat))).prompt;
                let prompt = (by == By::Answer).then(asked).flatten().unwrap_or_default();
                let (mut alternatives, written) = (prompt.choices, self.table.written(index));
                // Beside an entry of another kind, the buttons of its question are no answers.
                match alternatives
                    .iter()
                    .position(|choice| choice.play == written)
                {
                    Some(chosen) => drop(alternatives.remove(chosen)),
                    None => alternatives.clear(),
                }
                entries.push(Entry {
                    number: entries.len() + 1,
                    said: self.table.said(index),
                    meaning: Text::default(),
                    seat,
                    alternatives,
                    forms: prompt.forms,
                    index,
                });
            }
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
        let corrected = self.change(|table| table.correct(entry.index, text));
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

    /// Takes back the moves from the [`undo_point`](Session::undo_point) on.
    pub fn undo(&mut self, point: usize) -> Result<(), Problem> {
        self.change(|table| table.truncate(point))
    }

    /// The last move entered for any of `seats`; for the host of a real table, the last entry of all.
    pub fn undo_point(&self, seats: &[Seat], host: bool) -> Result<usize, Problem> {
        if self.info().is_timed() {
            return Err(Problem(text!("table-no-undo-timed")));
        }
        if matches!(self.table.turn(), Turn::Seats(seats) if seats.len() > 1) {
            return Err(Problem(text!("table-no-undo-together")));
        }
        let anyones = host && (self.table.mode() == Mode::Assist || seats.is_empty());
        let is_own = |typed: &TypedMove| typed.seat.map_or(host, |seat| seats.contains(&seat));
        let last = self.typed().iter().rfind(|typed| anyones || is_own(typed));
        Ok(last.ok_or_else(|| text!("table-nothing-to-undo"))?.index)
    }
}
