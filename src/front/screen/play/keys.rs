//! What keys and clicks do in a game.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use super::form::Filling;
use super::{Message, Play};
use crate::app::room::Request;
use crate::app::scene::{Cue, Typing, Widget};
use crate::app::session::Command;
use crate::app::text;
use crate::front::screen::app::{Goto, HELP, Input, UNDO};
use crate::front::screen::editor::Editor;
use crate::front::screen::pointer::Act;
use crate::front::screen::widgets::typed_pegs;

pub const HINT: KeyCode = KeyCode::F(2);
pub const CORRECT: KeyCode = KeyCode::F(4);
pub const STORY: KeyCode = KeyCode::F(5);

/// A key pressed this soon after the end was meant for the game, and must not start another.
const AFTERMATH: Duration = Duration::from_millis(600);

impl Play {
    pub(super) fn take(&mut self, input: Input, now: Instant) -> Option<Goto> {
        if let Input::Hover(target) = input {
            if !self.is_busy() && self.editor.is_fresh() {
                self.point_at(Some(target));
            }
            return None;
        }
        let warned = matches!(self.message.take(), Some(Message::Unsaved));
        if self.table.scene.cue.is_some() && self.timing.has_begun() {
            return self.react(&input, now);
        }
        let was_busy = self.is_busy();
        if was_busy {
            self.speed.hurried = true;
            self.skip_motion(now);
            self.advance(now);
        }
        match input {
            Input::Key(KeyCode::Esc) => return self.escape(warned),
            // Enter, Space and a click only skip: what they would choose has not been seen yet.
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) | Input::Click(_)
                if was_busy && self.editor.is_fresh() => {}
            Input::Key(key) => return self.key(key, now),
            Input::Paste(text) if self.handover.is_none() => {
                text.chars().for_each(|each| self.edit(KeyCode::Char(each)))
            }
            Input::Erase => self.editor = Editor::default(),
            Input::Click(Some(spot)) => {
                self.point_at(spot.target);
                return self.act(spot.act, now);
            }
            Input::Click(None) | Input::Hover(_) | Input::Paste(_) => {}
        }
        None
    }

    /// While a signal is awaited, every key but Escape is the reaction to it.
    fn react(&mut self, input: &Input, now: Instant) -> Option<Goto> {
        let cue = self.table.scene.cue.as_ref()?;
        let line = match input {
            Input::Key(KeyCode::Esc) if cue.stoppable => Cue::STOPPED.to_owned(),
            Input::Key(KeyCode::Esc) => return Some(Goto::Back),
            Input::Key(KeyCode::Char(key)) => self.timing.reaction(cue, Some(*key), now)?,
            _ => self.timing.reaction(cue, None, now)?,
        };
        self.enter(&line, now);
        None
    }

    fn key(&mut self, key: KeyCode, now: Instant) -> Option<Goto> {
        let idle = self.editor.is_fresh() && self.filling.is_none();
        let self_playing = self.is_self_playing();
        match key {
            HELP => return self.command(Command::Help),
            HINT => return self.toggle_hint(now),
            KeyCode::Char('?') if idle && self.typing() != Typing::Secret => {
                return self.toggle_hint(now);
            }
            STORY => return self.command(Command::Board),
            UNDO if self.handover.is_none() || self.is_lingering() => {
                self.enter(":undo", now);
            }
            CORRECT if self.handover.is_none() => self.list_entries(),
            KeyCode::Enter => return self.confirm(now),
            KeyCode::Char(' ')
                if self.typing() != Typing::Letter
                    && (self.editor.is_empty() || self.is_picking_pegs()) =>
            {
                return self.confirm(now);
            }
            KeyCode::Tab if self.filling.is_some() => return self.confirm(now),
            KeyCode::Tab if self_playing => self.speed.running = !self.speed.running,
            KeyCode::Char('+' | '=' | '-') if idle && self_playing => {
                self.speed.change_speed(key != KeyCode::Char('-'))
            }
            KeyCode::Tab if self.is_placing() => self.hand.turned = !self.hand.turned,
            KeyCode::Tab | KeyCode::BackTab => self.change_zone(key == KeyCode::Tab),
            KeyCode::Up | KeyCode::Down => self.steer(key),
            KeyCode::Left | KeyCode::Right
                if self.editor.is_empty() || self.hand.focus.is_some() =>
            {
                self.steer(key)
            }
            KeyCode::PageUp => {
                (self.cursor.top, self.cursor.scrolled) = (self.cursor.top.saturating_sub(5), true)
            }
            KeyCode::PageDown => {
                (self.cursor.top, self.cursor.scrolled) = (self.cursor.top + 5, true)
            }
            KeyCode::Delete if idle => {
                if let Some(Act::Correct(number)) = self.focused().map(|spot| spot.act.clone()) {
                    self.enter(&format!(":drop {number}"), now);
                }
            }
            KeyCode::Char(letter)
                if idle && letter.is_alphabetic() && self.typing() == Typing::Letter =>
            {
                self.editor = Editor::default();
                self.enter(&letter.to_string(), now);
            }
            // "Yes" and "sì" confirm what Space alone must not start.
            KeyCode::Char('y' | 's') if idle && self.needs_confirming() => {
                return self.carry_out(
                    if self.is_over() {
                        Act::Again
                    } else {
                        Act::Proceed
                    },
                    now,
                );
            }
            // With no move to make, only a command can be typed.
            KeyCode::Char(character)
                if idle && character != ':' && (self.is_over() || self.is_paused()) => {}
            _ if self.handover.is_none() => self.edit(key),
            _ => {}
        }
        None
    }

    fn edit(&mut self, key: KeyCode) {
        let unpicks = key == KeyCode::Backspace && self.cursor.steered;
        if self.editor.edit(key) && !unpicks {
            self.cursor.steered = false;
            self.cursor.reset();
        }
    }

    /// Backs out of whatever is open, and at last out of the game.
    fn escape(&mut self, warned: bool) -> Option<Goto> {
        if let Some(filling) = &mut self.filling {
            if !filling.step_back() {
                self.filling = None;
            }
            self.editor = self
                .filling
                .as_ref()
                .map(Filling::editor)
                .unwrap_or_default();
        } else if !self.editor.is_fresh() {
            self.editor = Editor::default();
        } else if self.entries.is_some() || self.tools_open {
            (self.entries, self.tools_open) = (None, false);
        } else if self.advice.is_open() && !self.is_assisting() {
            self.advice.close(&mut self.hand);
        } else if self.room.host().record_path().is_none()
            && self.table.exercise.is_none()
            && !self.is_over()
            && !warned
        {
            self.message = Some(Message::Unsaved);
        } else {
            return Some(Goto::Back);
        }
        self.cursor.reset();
        None
    }

    fn confirm(&mut self, now: Instant) -> Option<Goto> {
        let points = self.editor.is_empty() || self.cursor.steered || self.filling.is_some();
        match self.focused().filter(|_| points).cloned() {
            Some(spot) => {
                self.point_at(spot.target);
                self.act(spot.act, now)
            }
            None if self.filling.is_some() => self.fill(None, now),
            None => {
                self.submit(now);
                None
            }
        }
    }

    fn needs_confirming(&self) -> bool {
        self.table.scene.caution.is_some() && (self.is_over() || self.is_paused())
    }

    fn act(&mut self, act: Act, now: Instant) -> Option<Goto> {
        if matches!(act, Act::Proceed | Act::Again) && self.needs_confirming() {
            let caution = self.table.scene.caution.clone()?;
            self.tell(vec![caution.and(text!("screen-confirm"))]);
            return None;
        }
        self.carry_out(act, now)
    }

    fn carry_out(&mut self, act: Act, now: Instant) -> Option<Goto> {
        match act {
            Act::Play(line) if self.handover.is_none() => {
                self.editor = Editor::default();
                self.enter(&line, now);
            }
            Act::Submit => self.submit(now),
            Act::Type(symbol) => self.pick_peg(symbol),
            Act::Hold(place) if self.hand.held.contains(&place) => {
                _ = self.hand.held.remove(&place)
            }
            Act::Hold(place) => _ = self.hand.held.insert(place),
            Act::Correct(number) => self.begin_correction(number),
            Act::Form(index) => {
                let form = self.forms().nth(index).cloned();
                (self.filling, self.tools_open) = (form.map(Filling::new), false);
                return self.next_field(now);
            }
            Act::Fill(form) => {
                self.filling = Some(Filling::new(*form));
                return self.next_field(now);
            }
            Act::Tools => {
                self.tools_open = true;
                self.cursor.reset();
            }
            Act::Item(option) => return self.fill(Some(option), now),
            Act::Proceed => match self.handover {
                Some(handover) => self.hand_over(handover, now),
                None if self.is_paused() => self.pass_pause(now),
                None => self.timing.begin(),
            },
            Act::Again if now >= self.still_since + AFTERMATH => {
                (self.speed, self.timing, self.cursor, self.hand) = Default::default();
                self.room.decide(|stamp| Request::Again { stamp }, now);
            }
            Act::Review => self.ask_for_review(now),
            Act::Key(key) => return self.key(key, now),
            _ => {}
        }
        None
    }

    /// How many pegs the row being composed still lacks.
    fn pegs_lacking(&self) -> Option<usize> {
        self.table
            .scene
            .panels
            .iter()
            .find_map(|panel| match &panel.widget {
                Widget::Code(code) if code.composing => {
                    Some(code.length - typed_pegs(code, &self.editor.text()).len())
                }
                _ => None,
            })
    }

    fn is_picking_pegs(&self) -> bool {
        self.cursor.steered && self.hand.focus.is_some() && self.pegs_lacking().is_some()
    }

    /// Adds a peg to the row, and once that is full moves on to the button that plays it.
    fn pick_peg(&mut self, symbol: char) {
        if self.editor.is_fresh() || self.pegs_lacking() != Some(0) {
            self.editor.edit(KeyCode::Char(symbol));
        }
        if self.pegs_lacking() == Some(0) {
            let button = self
                .cursor
                .spots
                .iter()
                .find(|spot| spot.act == Act::Submit);
            self.point_at(button.and_then(|spot| spot.target));
        }
    }

    pub(super) fn is_placing(&self) -> bool {
        let placing =
            |widget: &Widget| matches!(widget, Widget::Grid(grid) if grid.piece.is_some());
        self.prompt().is_some()
            && self
                .table
                .scene
                .panels
                .iter()
                .any(|panel| placing(&panel.widget))
    }
}
