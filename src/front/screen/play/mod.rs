//! A game on the full screen.
//!
//! `flow` follows the room, `keys` and `lines` take the player's input, `cursor` decides where the arrows rest,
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
mod speed;
mod view;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use advice::Advice;
use cue::Timing;
use cursor::Cursor;
use flow::Motion;
use form::Filling;
use move_preview::MovePreview;
use speed::Speed;

use super::app::{Goto, Input, Page};
use super::art::{Art, Size};
use super::editor::Editor;
use super::job::Worker;
use super::widgets::Hand;
use crate::app::practice::Sitting;
use crate::app::room::{Pacing, Phase, TableFrame};
use crate::app::scene::{Form, Prompt, Typing};
use crate::app::session::Entry;
use crate::app::{Problem, Text, text};
use crate::engine::Mode;
use crate::front::Style;
use crate::native::local_room::LocalRoom;
use crate::native::records::OpenGame;
use crate::native::store;

/// A computer that answers at once is hard to follow.
const PACING: Pacing = Pacing {
    beat: Duration::from_millis(450),
    in_step: true,
    steps_computers: true,
};

pub struct Play {
    room: LocalRoom,
    style: Style,
    /// The room's latest frame.
    table: TableFrame,
    /// The viewer's news, each with the position that it tells of.
    story: Vec<(usize, Text)>,
    /// The position from which the news is new to the viewer.
    unread_from: usize,
    message: Option<Message>,
    /// Where the room's last update leads.
    goto: Option<Goto>,
    /// Whether the next move is one that was entered here.
    entered: bool,
    /// Whether a review is on its way.
    grading: bool,

    /// When the position last changed, or its animation ended.
    still_since: Instant,
    motion: Option<Motion>,
    speed: Speed,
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
    Lingering,
    Covered,
}

impl Play {
    pub fn new(game: OpenGame, style: Style, worker: Worker) -> Play {
        Play::in_room(LocalRoom::open(game, PACING, worker), style)
    }

    pub fn practise(sitting: Sitting, style: Style, worker: Worker) -> Play {
        Play::in_room(LocalRoom::for_sitting(sitting, PACING, worker), style)
    }

    fn in_room(room: LocalRoom, style: Style) -> Play {
        Play {
            room,
            style,
            table: TableFrame::default(),
            story: Vec::new(),
            unread_from: 0,
            message: None,
            goto: None,
            entered: false,
            grading: false,
            still_since: Instant::now(),
            motion: None,
            speed: Speed::default(),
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
        }
    }

    fn say(&self, text: &Text) -> String {
        text.render(self.style.lang)
    }

    fn tell(&mut self, texts: Vec<Text>) {
        if !texts.is_empty() {
            self.message = Some(Message::Told(Text::join(texts, " ")));
        }
    }

    fn is_assisting(&self) -> bool {
        self.room.session().table().mode() == Mode::Assist
    }

    fn is_over(&self) -> bool {
        self.table.phase == Phase::Over
    }

    /// Whether the game waits at a pause.
    fn is_paused(&self) -> bool {
        self.table.phase == Phase::Automatic
            && self.table.scene.pause.is_some()
            && !self.speed.released
            && self.table.failure.is_none()
    }

    /// Whether the game can be left to run by itself, or is running.
    fn is_self_playing(&self) -> bool {
        let pauses = self.table.scene.pause.is_some() || self.speed.running;
        self.table.phase == Phase::Automatic && pauses && !self.room.session().info().is_timed()
    }

    fn is_lingering(&self) -> bool {
        self.handover == Some(Handover::Lingering)
    }

    /// Whether an animation or an automatic move is under way, so that nothing can be chosen.
    fn is_busy(&self) -> bool {
        self.motion.is_some()
            || (self.table.phase == Phase::Automatic
                && !self.is_paused()
                && self.table.failure.is_none())
    }

    /// The question that the viewer can answer now.
    fn prompt(&self) -> Option<&Prompt> {
        let asked =
            self.table.phase == Phase::People && self.handover.is_none() && self.motion.is_none();
        self.table.scene.prompt.as_ref().filter(|_| asked)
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
            .chain(&self.table.scene.tools)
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
        let goto = self.take(input, now);
        self.take_updates(now);
        goto.or(self.goto.take())
    }

    fn tick(&mut self, now: Instant) -> Option<Instant> {
        self.advance(now)
    }

    fn take_goto(&mut self) -> Option<Goto> {
        self.goto.take()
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
        if let Some(failure) = &self.table.failure {
            return Err(Problem(failure.clone()));
        }
        let session = self.room.session();
        if let Some(result) = self.table.daily_result() {
            let share = match self.style.ascii {
                true => result.share.speak(self.style.lang).replace('·', "-"),
                false => self.say(&result.share),
            };
            return Ok(share.lines().map(String::from).collect());
        }
        let said = match self.room.host().record_path() {
            _ if self.table.exercise.is_some() => Vec::new(),
            _ if self.is_over() => session.table().news(session.shared_viewer()),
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
