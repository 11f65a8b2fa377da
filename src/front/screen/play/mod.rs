//! A game on the full screen.
//!
//! `flow` moves the game along, `keys` and `lines` take the player's input, `cursor` decides where the arrows rest,
//! and `view`, `frame` and `footer` draw it all.

mod advice;
mod correct;
mod cue;
mod cursor;
mod flow;
mod footer;
mod form;
mod frame;
mod keys;
mod lines;
mod move_preview;
mod pace;
mod view;

use std::collections::VecDeque;
use std::time::Instant;

use advice::Advice;
use cue::Timing;
use cursor::Cursor;
use flow::Motion;
use form::Filling;
use move_preview::MovePreview;
use pace::Pace;

use super::app::{Goto, Input, Page};
use super::art::{Art, Size};
use super::editor::Editor;
use super::job::{Job, Worker};
use super::widgets::Hand;
use crate::app::scene::{Form, Prompt, Scene, Typing};
use crate::app::session::{Decided, Entry, Next};
use crate::app::{Problem, Session, Speaker, Text, Viewer, text};
use crate::engine::Mode;
use crate::front::Style;
use crate::native::store;

pub struct Play {
    session: Session,
    style: Style,
    worker: Worker,

    viewer: Viewer,
    next: Next,
    scene: Scene,
    /// The viewer's news, each with the position that it tells of.
    story: Vec<(usize, Text)>,
    /// The position from which the news is new to the viewer.
    unread_from: usize,
    message: Option<Message>,
    /// Why the game cannot go on.
    failure: Option<Problem>,

    /// When the position last changed, or its animation ended. `None` until the page is first shown.
    still_since: Option<Instant>,
    /// Whether the viewer, the advice and the cursor have been set up for this position.
    arrived: bool,
    motion: Option<Motion>,
    thinking: Option<Job<Decided>>,
    pace: Pace,
    handover: Option<Handover>,
    timing: Timing,
    advice: Advice,

    hand: Hand,
    cursor: Cursor,
    editor: Editor,
    move_preview: Option<MovePreview>,
    /// Lines entered while the computer was still thinking, which wait for their turn.
    queued: VecDeque<String>,
    filling: Option<Filling>,
    /// The game's tools are on show in place of the other buttons.
    tools_open: bool,
    /// The entries, while they are listed for correction.
    entries: Option<Vec<Entry>>,
    /// The question that the entry being corrected answered.
    asked_then: Option<Text>,
}

/// A reply to the player, which stands in for the news until the next key.
enum Message {
    Told(Text),
    Refused(Text),
    /// Leaving would lose the game, so it takes a second Escape.
    Unsaved,
}

/// The passing of the keyboard to a person who must not see the last one's view.
#[derive(Clone, Copy, PartialEq)]
enum Handover {
    /// Whoever has just moved is still looking at the result.
    Lingering(Viewer),
    Covered(Viewer),
}

impl Play {
    pub fn new(mut session: Session, style: Style, worker: Worker) -> Play {
        session.warm_up();
        let (viewer, notices) = (session.shared_viewer(), session.take_notices());
        let mut play = Play {
            style,
            worker,
            viewer,
            next: session.next(),
            scene: Scene::default(),
            story: Vec::new(),
            unread_from: session.position(),
            message: None,
            failure: None,
            still_since: None,
            arrived: false,
            motion: None,
            thinking: None,
            pace: Pace::default(),
            handover: None,
            timing: Timing::default(),
            advice: Advice::default(),
            hand: Hand::default(),
            cursor: Cursor::default(),
            editor: Editor::default(),
            move_preview: None,
            queued: VecDeque::new(),
            asked_then: None,
            filling: None,
            tools_open: false,
            entries: None,
            session,
        };
        play.look_as(viewer);
        play.tell(notices);
        play
    }

    fn say(&self, text: &Text) -> String {
        text.render(self.style.lang)
    }

    fn tell(&mut self, texts: Vec<Text>) {
        if !texts.is_empty() {
            self.message = Some(Message::Told(Text::join(texts, " ")));
        }
    }

    fn speaker(&self) -> Speaker {
        let seat = match &self.next {
            Next::People(asked) if asked.iter().all(|asked| asked.seat != self.viewer.seat) => {
                asked.first().and_then(|asked| asked.seat)
            }
            _ => self.viewer.seat,
        };
        Speaker { seat, host: true }
    }

    fn is_assisting(&self) -> bool {
        self.session.table().mode() == Mode::Assist
    }

    fn is_over(&self) -> bool {
        matches!(self.next, Next::Over(_))
    }

    /// Whether the game waits at a pause.
    fn is_paused(&self) -> bool {
        self.next == Next::Automatic
            && self.scene.pause.is_some()
            && !self.pace.released
            && self.failure.is_none()
    }

    /// Whether the game can be left to run by itself, or is running.
    fn is_self_playing(&self) -> bool {
        let pauses = self.scene.pause.is_some() || self.pace.running;
        self.next == Next::Automatic && pauses && !self.session.info().is_timed()
    }

    fn is_lingering(&self) -> bool {
        matches!(self.handover, Some(Handover::Lingering(_)))
    }

    /// Whether an animation or an automatic move is under way, so that nothing can be chosen.
    fn is_busy(&self) -> bool {
        self.motion.is_some()
            || (self.next == Next::Automatic && !self.is_paused() && self.failure.is_none())
    }

    /// The question that the viewer can answer now.
    fn prompt(&self) -> Option<&Prompt> {
        let asked = matches!(self.next, Next::People(_))
            && self.handover.is_none()
            && self.motion.is_none();
        self.scene.prompt.as_ref().filter(|_| asked)
    }

    fn typing(&self) -> Typing {
        let commanding = self.editor.text().starts_with(':') || self.filling.is_some();
        self.prompt()
            .filter(|_| !commanding)
            .map_or(Typing::Optional, |prompt| prompt.entry)
    }

    /// The prompt's forms, and then the game's tools.
    fn forms(&self) -> impl Iterator<Item = &Form> {
        self.prompt()
            .into_iter()
            .flat_map(|prompt| &prompt.forms)
            .chain(&self.scene.tools)
    }
}

impl Page for Play {
    fn draw(&mut self, size: Size, now: Instant) -> Art {
        self.update_move_preview();
        let art = self.picture(size, now);
        let moved = self.settle_cursor(&art.spots);
        self.cursor.spots.clone_from(&art.spots);
        // Where the cursor can rest is known only from a picture, and the picture shows the cursor.
        if self.update_move_preview() || moved {
            self.picture(size, now)
        } else {
            art
        }
    }

    fn handle(&mut self, input: Input, now: Instant) -> Option<Goto> {
        self.take(input, now)
    }

    fn tick(&mut self, now: Instant) -> Option<Instant> {
        self.advance(now)
    }

    fn rings(&self) -> bool {
        self.timing.rings()
    }

    fn shown(&mut self, now: Instant) {
        self.timing.shown(now);
    }

    fn resume(&mut self) {
        self.timing = Timing::default();
    }

    fn farewell(&self) -> Result<Vec<String>, Problem> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let said = match self.session.path() {
            _ if self.is_over() => self
                .session
                .news_from(self.session.position(), self.session.shared_viewer()),
            Some(path)
                if store::records()
                    .first()
                    .is_some_and(|latest| latest == path) =>
            {
                vec![text!("screen-saved")]
            }
            Some(path) => vec![text!("screen-saved-in", file = Text::shell_word(path))],
            None => Vec::new(),
        };
        Ok(said.iter().map(|text| self.say(text)).collect())
    }
}
