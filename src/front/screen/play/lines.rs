//! Entering a line, and showing what came of it.

use std::time::Instant;

use super::{Message, Play};
use crate::app::room::Request;
use crate::app::scene::Typing;
use crate::app::session::Command;
use crate::app::{Text, text};
use crate::front::screen::app::Goto;
use crate::front::screen::editor::Editor;
use crate::front::screen::reader::Reader;

/// A longer reply gets a page of its own.
const LONGEST_MESSAGE: usize = 220;

/// How many of the latest news the story holds.
const STORY_LENGTH: usize = 600;

impl Play {
    /// Enters the typed line. If it is refused it stays, to be mended or typed over.
    pub(super) fn submit(&mut self, now: Instant) {
        let (line, secret) = (self.editor.text(), self.typing() == Typing::Secret);
        self.editor = Editor::default();
        if self.is_busy() && !line.starts_with(':') {
            self.queued
                .extend(Some(line).filter(|line| !line.is_empty()));
            return;
        }
        // A letter has been played already when the Enter of habit comes.
        if line.is_empty() && self.typing() == Typing::Letter {
            return;
        }
        self.cursor.steered = false;
        self.cursor.reset();
        self.enter(&line, now);
        if matches!(self.message, Some(Message::Refused(_))) && !secret {
            self.editor = Editor::offering(&line);
        }
    }

    pub(super) fn enter(&mut self, line: &str, now: Instant) {
        self.entered = true;
        self.room.enter(line, now);
        self.grading =
            self.table.can.review && self.room.session().command_in(line) == Ok(Some("review"));
        self.take_updates(now);
        self.entered = false;
    }

    pub(super) fn show_reply(&mut self, texts: Vec<Text>) {
        if texts.iter().map(|text| self.say(text).len()).sum::<usize>() > LONGEST_MESSAGE {
            self.goto = open(self.reader().section(None, texts));
        } else {
            self.tell(texts);
        }
    }

    pub(super) fn refuse(&mut self, reason: Text) {
        self.queued.clear();
        (self.advice.pending, self.grading) = (false, false);
        self.message = Some(Message::Refused(reason));
    }

    fn reader(&self) -> Reader {
        Reader::new(self.room.session().title(), self.style.lang)
    }

    /// Asks for a hint, or puts it away.
    pub(super) fn toggle_hint(&mut self, now: Instant) -> Option<Goto> {
        match self.advice.in_full() {
            _ if self.handover.is_some() || self.is_busy() => {}
            // At a real table the advice is always on show, though perhaps cut short.
            Some(advice) if self.is_assisting() => {
                return open(self.reader().section(text!("screen-advice"), advice));
            }
            _ if self.advice.is_open() && !self.is_assisting() => self.advice.close(&mut self.hand),
            _ => self.ask_for_advice(now),
        }
        None
    }

    pub(super) fn ask_for_review(&mut self, now: Instant) {
        self.grading = true;
        self.room.request(Request::Review, now);
    }

    pub(super) fn command(&self, command: Command) -> Option<Goto> {
        let reader = self.reader();
        match command {
            Command::Quit => Some(Goto::Back),
            Command::Help | Command::Rules => {
                let reader = reader.section(
                    text!("screen-help-rules"),
                    vec![Text::join(self.room.session().rules(), "\n\n")],
                );
                let reader = reader.section(
                    text!("screen-help-commands"),
                    self.room.session().own_commands(),
                );
                open(reader.section(text!("screen-help-keys"), vec![text!("screen-keys")]))
            }
            _ if self.handover.is_some() => None,
            Command::Board | Command::Row(_) => {
                let latest = &self.story[self.story.len().saturating_sub(STORY_LENGTH)..];
                let story: Vec<Text> = latest.iter().map(|(_, news)| news.clone()).collect();
                open(reader.section(None, story).at_the_end())
            }
        }
    }
}

fn open(reader: Reader) -> Option<Goto> {
    Some(Goto::Open(Box::new(reader)))
}
