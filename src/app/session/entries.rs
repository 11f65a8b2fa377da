//! Taking back and correcting what people entered.

use std::ops::Range;

use serde::Serialize;

use super::{Reply, Session, TypedMove};
use crate::app::correction::{BETWEEN_MOVES, Corrected};
use crate::app::scene::{Choice, Scene};
use crate::app::{Problem, Speaker, Text, text};
use crate::engine::{By, Mode, Seat, Turn};

/// A turn that can be corrected: any on a real table, and otherwise only an answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    /// What `:fix` calls it, from 1: the number of its first part.
    pub number: usize,
    /// The turn as it could be typed.
    pub said: Text,
    /// The turn as a sentence.
    pub meaning: Text,
    /// The seat that may correct it, besides the host.
    pub seat: Option<Seat>,
    /// The moves that make it up.
    pub parts: Vec<Part>,
    /// What else its last part could have been, where that is an answer among few.
    pub alternatives: Vec<Choice>,
    /// Where those moves are in the game.
    #[serde(skip)]
    pub moves: Range<usize>,
}

/// One move of a turn. Each has a number of its own.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Part {
    pub number: usize,
    pub said: Text,
}

/// A move as it was asked for, with the answer filled in.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reopened {
    pub entry: Entry,
    /// Which part of the entry it is, and the line that made it.
    pub number: usize,
    pub play: String,
    pub scene: Scene,
}

/// What an undo would take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    Correction,
    MovesFrom(usize),
}

impl Entry {
    /// The entry as one line of a list.
    pub fn line(&self) -> Text {
        text!(
            "table-entry",
            number = self.numbers(),
            entry = &self.meaning
        )
    }

    /// "3", or "3–4" for a turn of two moves.
    pub fn numbers(&self) -> Text {
        match self.parts.len() {
            1 => self.number.into(),
            parts => Text::join([self.number, self.number + parts - 1], "–"),
        }
    }

    /// Where the part with this number is in the game.
    fn index_of(&self, number: usize) -> Option<usize> {
        self.moves.clone().nth(number.checked_sub(self.number)?)
    }

    fn is_open_to(&self, speaker: Speaker) -> bool {
        speaker.host || (self.seat.is_some() && self.seat == speaker.seat)
    }
}

impl Session {
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = self.untold_entries();
        let viewer = self.shared_viewer();
        let mut untold = entries.iter_mut().peekable();
        self.table.walk(0, &mut |position, shown| {
            if let Some(entry) = untold.next_if(|entry| entry.moves.end == position) {
                let sentence = shown.news(viewer).into_iter().next();
                entry.meaning = sentence.unwrap_or_else(|| entry.said.clone());
            }
        });
        entries
    }

    /// The entries that hold any of these moves, each with the other answers that it could have had.
    pub(super) fn disputed_entries(&self, moves: &[usize]) -> Vec<Entry> {
        let mut entries = self.entries();
        entries.retain(|entry| moves.iter().any(|index| entry.moves.contains(index)));
        for entry in &mut entries {
            let last = entry.moves.end - 1;
            let prompt = self.scene_before(last, entry).prompt.unwrap_or_default();
            let (mut choices, written) = (prompt.choices, self.table.written(last));
            // Beside an entry of another kind, the buttons of its question are no answers.
            if let Some(chosen) = choices.iter().position(|choice| choice.play == written) {
                choices.remove(chosen);
                entry.alternatives = choices;
            }
        }
        entries
    }

    fn untold_entries(&self) -> Vec<Entry> {
        let assisted = self.table.mode() == Mode::Assist;
        let (mut entries, mut number) = (Vec::new(), 1);
        for turn in self.table.turns() {
            let typed = turn.filter_map(|index| self.table.typed_move(index));
            let moves = Vec::from_iter(typed.filter(|typed| assisted || typed.by == By::Answer));
            let Some((first, last)) = moves.first().zip(moves.last()) else {
                continue;
            };
            let said = |typed: &TypedMove| self.table.said(typed.index);
            let parts = (number..).zip(&moves).map(|(number, typed)| Part {
                number,
                said: said(typed),
            });
            // Of two moves that one author makes in a row, the second says all that the first did.
            let runs = moves.chunk_by(|a, b| a.by == b.by);
            entries.push(Entry {
                number,
                said: Text::join(runs.filter_map(<[_]>::last).map(said), BETWEEN_MOVES),
                meaning: Text::default(),
                seat: last.seat,
                parts: parts.collect(),
                alternatives: Vec::new(),
                moves: first.index..last.index + 1,
            });
            number += moves.len();
        }
        entries
    }

    fn scene_before(&self, index: usize, entry: &Entry) -> Scene {
        let mover = self.table.typed_move(index).and_then(|typed| typed.seat);
        let seat = mover.or(entry.seat).or(self.shared_viewer().seat);
        self.table.after(index).scene(self.viewer_at(seat))
    }

    /// The entry that has a part of this number, and where that part is in the game.
    fn find_entry(
        &self,
        number: usize,
        is_open: impl Fn(&Entry) -> bool,
    ) -> Result<(Entry, usize), Problem> {
        let mut entries = self.entries().into_iter().filter(is_open);
        let found = entries.find_map(|entry| entry.index_of(number).map(|index| (entry, index)));
        found.ok_or_else(|| Problem(text!("table-no-such-entry", number = number)))
    }

    pub fn reopen_entry(
        &self,
        number: usize,
        is_open: impl Fn(&Entry) -> bool,
    ) -> Result<Reopened, Problem> {
        let (entry, index) = self.find_entry(number, is_open)?;
        let play = self.table.written(index);
        Ok(Reopened {
            scene: self.scene_before(index, &entry).filled_in(&play),
            entry,
            number,
            play,
        })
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
    ) -> Result<Reply, Problem> {
        let (entry, index) = self.find_entry(number, |entry| entry.is_open_to(speaker))?;
        let lines = text.into_iter().flat_map(|text| text.split(BETWEEN_MOVES));
        let lines = Vec::from_iter(lines.map(String::from));
        let corrected = self.change(|table| table.correct(index, &lines));
        let corrected =
            corrected.map_err(|why| text!("table-not-corrected", number = number, why = why.0))?;
        let told = match (corrected, self.find_entry(entry.number, |_| true)) {
            (Corrected::Nothing, _) => {
                let told = text!("table-unchanged", number = number);
                return Ok(Reply::Told(vec![told]));
            }
            (_, Ok((now, _))) if text.is_some() => {
                text!("table-corrected", number = number, entry = now.meaning)
            }
            _ => text!("table-dropped", number = number, entry = entry.meaning),
        };
        Ok(Reply::Rewound(match corrected {
            Corrected::EndedSooner => told.and(text!("table-ends-sooner")),
            _ => told,
        }))
    }

    /// Carries out what [`next_undo`](Session::next_undo) found, and says so.
    pub fn undo(&mut self, undo: Undo) -> Result<Text, Problem> {
        self.change(|table| match undo {
            Undo::Correction => table.undo_correction(),
            Undo::MovesFrom(index) => table.truncate(index),
        })?;
        Ok(match undo {
            Undo::Correction => text!("table-correction-undone"),
            Undo::MovesFrom(_) => text!("table-undone"),
        })
    }

    /// The last thing entered for any of `seats`; for the host of a real table, the last of all.
    pub fn next_undo(&self, seats: &[Seat], host: bool) -> Result<Undo, Problem> {
        if self.info().is_timed() {
            return Err(Problem(text!("table-no-undo-timed")));
        }
        if matches!(self.table.turn(), Turn::Seats(seats) if seats.len() > 1) {
            return Err(Problem(text!("table-no-undo-together")));
        }
        let anyones = host && (self.table.mode() == Mode::Assist || seats.is_empty());
        let is_own =
            |seat: Option<Seat>| anyones || seat.map_or(host, |seat| seats.contains(&seat));
        let correction = self.table.latest_correction();
        if correction.is_some_and(|replaced| is_own(replaced.seat)) {
            return Ok(Undo::Correction);
        }
        let last = self.typed().iter().rfind(|typed| is_own(typed.seat));
        let last = last.ok_or_else(|| text!("table-nothing-to-undo"))?;
        Ok(Undo::MovesFrom(last.index))
    }
}
