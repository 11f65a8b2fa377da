//! Entering a line, and showing what came of it.

use std::path::Path;
use std::time::Instant;

use super::{Message, Play};
use crate::app::scene::Typing;
use crate::app::session::{Command, Next, Reply};
use crate::app::{Problem, Text, text};
use crate::front::screen::app::Goto;
use crate::front::screen::editor::Editor;
use crate::front::screen::reader::Reader;
use crate::front::screen::review::ReviewPage;
use crate::native::files;

/// A longer reply gets a page of its own.
const LONGEST_MESSAGE: usize = 220;

/// How many of the latest news the story holds.
const STORY_LENGTH: usize = 600;

impl Play {
    /// Enters the typed line. If it is refused it stays, to be mended or typed over.
    pub(super) fn submit(&mut self, now: Instant) -> Option<Goto> {
        let (line, secret) = (self.editor.text(), self.typing() == Typing::Secret);
        self.editor = Editor::default();
        if self.is_busy() && !line.starts_with(':') {
            self.queued
                .extend(Some(line).filter(|line| !line.is_empty()));
            return None;
        }
        // A letter has been played already when the Enter of habit comes.
        if line.is_empty() && self.typing() == Typing::Letter {
            return None;
        }
        self.cursor.steered = false;
        self.cursor.reset();
        let goto = self.enter(&line, now);
        if matches!(self.message, Some(Message::Refused(_))) && !secret {
            self.editor = Editor::offering(&line);
        }
        goto
    }

    pub(super) fn enter(&mut self, line: &str, now: Instant) -> Option<Goto> {
        let first = self.session.position() + 1;
        match self.session.enter(self.speaker(), self.viewer, line) {
            Ok(Reply::Moved) => {
                (self.unread_from, self.entries) = (first, None);
                self.timing.begin();
                self.moved(first, now);
            }
            Ok(Reply::Rewound(how)) => {
                self.tell(vec![how]);
                self.rewound(now);
            }
            Ok(Reply::Told(texts))
                if texts.iter().map(|text| self.say(text).len()).sum::<usize>()
                    > LONGEST_MESSAGE =>
            {
                return open(
                    Reader::new(self.session.title(), self.style.lang).section(None, texts),
                );
            }
            Ok(Reply::Told(texts)) => self.tell(texts),
            Ok(Reply::Export { name, contents }) => {
                match files::write_new(Path::new(&name), &contents.render(self.style.lang)) {
                    Ok(()) => self.tell(vec![text!("common-written", file = name)]),
                    Err(problem) => self.refuse(problem),
                }
            }
            Ok(Reply::Asked(command)) => return self.command(command),
            Err(problem) => self.refuse(problem),
        }
        None
    }

    pub(super) fn refuse(&mut self, problem: Problem) {
        self.queued.clear();
        self.message = Some(Message::Refused(problem.0));
    }

    pub(super) fn command(&mut self, command: Command) -> Option<Goto> {
        let reader = Reader::new(self.session.title(), self.style.lang);
        match command {
            Command::Quit => return Some(Goto::Back),
            Command::Help | Command::Rules => {
                let reader = reader.section(
                    text!("screen-help-rules"),
                    vec![Text::join(self.session.rules(), "\n\n")],
                );
                let reader =
                    reader.section(text!("screen-help-commands"), self.session.own_commands());
                return open(reader.section(text!("screen-help-keys"), vec![text!("screen-keys")]));
            }
            _ if self.handover.is_some() => {}
            Command::Board | Command::Row(_) => {
                let latest = &self.story[self.story.len().saturating_sub(STORY_LENGTH)..];
                let story: Vec<Text> = latest.iter().map(|(_, news)| news.clone()).collect();
                return open(reader.section(None, story).at_the_end());
            }
            // At a real table the advice is always on show, though perhaps cut short.
            Command::Hint if self.is_assisting() && self.advice.is_open() => {
                return open(reader.section(text!("screen-advice"), self.advice.in_full()?));
            }
            Command::Hint if self.advice.is_open() => self.advice.close(&mut self.hand),
            Command::Hint if self.is_busy() || matches!(self.next, Next::Conflict(_)) => {}
            Command::Hint => self.ask_for_advice(),
            Command::Review if self.is_over() && self.session.can_review() => {
                return Some(Goto::Open(Box::new(ReviewPage::of(
                    &self.session,
                    self.style,
                    &self.worker,
                ))));
            }
            Command::Review => self.tell(vec![text!("screen-no-review")]),
        }
        None
    }
}

fn open(reader: Reader) -> Option<Goto> {
    Some(Goto::Open(Box::new(reader)))
}
