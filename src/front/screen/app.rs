//! The pages that are open, and the events that reach the one on top.

use std::time::Instant;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::art::{Art, Size};
use super::palette;
use super::pointer::{self, Act, Spot, Target};
use crate::app::{Lang, Problem, Text, text};
use crate::front::{Style, tty};

/// The smallest window in which a page is drawn.
const LEAST: Size = Size {
    width: 40,
    height: 12,
};

pub const HELP: KeyCode = KeyCode::F(1);
pub const UNDO: KeyCode = KeyCode::F(3);

#[derive(Clone, Debug)]
pub enum Input {
    Key(KeyCode),
    /// Pasted text, as one line that can be printed.
    Paste(String),
    /// Empties the line being typed.
    Erase,
    /// A click, on a spot or on nothing.
    Click(Option<Spot>),
    Hover(Target),
}

pub enum Goto {
    Open(Box<dyn Page>),
    Back,
    Leave(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Browser(Lang),
}

/// Something that fills the window.
pub trait Page {
    fn draw(&mut self, size: Size, now: Instant) -> Art;

    /// Takes an input that came at `now`.
    fn handle(&mut self, input: Input, now: Instant) -> Option<Goto>;

    /// Does what is due, and says when something next will be. A finished job calls it too.
    fn tick(&mut self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Where the last tick has led, as a finished job can.
    fn take_goto(&mut self) -> Option<Goto> {
        None
    }

    /// Whether the picture just drawn comes with a sound.
    fn rings(&self) -> bool {
        false
    }

    /// The picture just drawn has reached the terminal.
    fn shown(&mut self, _now: Instant) {}

    /// The page is on show again, after another or a window too small.
    fn resume(&mut self) {}

    /// What to leave in the terminal when the program ends here, or why it failed.
    fn farewell(&self) -> Result<Vec<String>, Problem> {
        Ok(Vec::new())
    }
}

pub struct App {
    /// Never empty: going back from the first page leaves.
    pages: Vec<Box<dyn Page>>,
    style: Style,
    spots: Vec<Spot>,
    hovered: Option<Target>,
    /// Whether the window is too small, so that the page waits unseen.
    cramped: bool,
    pub exit: Option<Exit>,
}

impl App {
    pub fn new(page: impl Page + 'static, style: Style) -> App {
        App {
            pages: vec![Box::new(page)],
            style,
            spots: Vec::new(),
            hovered: None,
            cramped: false,
            exit: None,
        }
    }

    pub fn page(&mut self) -> &mut dyn Page {
        &mut **self
            .pages
            .last_mut()
            .expect("the first page is never closed")
    }

    /// Brings the page up to `now` and draws it. Also says when it must next be drawn, if nothing happens.
    pub fn frame(&mut self, size: Size, now: Instant) -> (Art, Option<Instant>) {
        let was_cramped = std::mem::replace(&mut self.cramped, !size.holds(LEAST));
        if self.cramped {
            let plea = text!(
                "screen-too-small",
                width = LEAST.width,
                height = LEAST.height
            );
            self.spots.clear();
            return (self.notice(&plea, size), None);
        }
        if was_cramped {
            self.page().resume();
        }
        let due = self.page().tick(now);
        let goto = self.page().take_goto();
        self.go(goto);
        let art = self.page().draw(size, now);
        self.spots.clone_from(&art.spots);
        (art, due)
    }

    fn notice(&self, text: &Text, size: Size) -> Art {
        let mut art = Art::new(size.width, size.height);
        art.paste_centred(&Art::paragraph(
            &text.render(self.style.lang),
            size.width,
            palette::ACCENT,
        ));
        art
    }

    /// Takes an event that came at `now`, and says whether the picture may have changed.
    pub fn handle(&mut self, event: &Event, now: Instant) -> bool {
        let input = match event {
            // Windows also reports releases.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => Some(Input::Paste(one_line(text))),
            Event::Resize(..) => return true,
            _ => None,
        };
        let Some(input) =
            input.filter(|input| !self.cramped || matches!(input, Input::Key(KeyCode::Esc)))
        else {
            return false;
        };
        let goto = self.page().handle(input, now);
        self.go(goto);
        true
    }

    fn go(&mut self, goto: Option<Goto>) {
        match goto {
            Some(Goto::Open(page)) => self.pages.push(page),
            Some(Goto::Back) if self.pages.len() > 1 => {
                self.pages.pop();
                self.page().resume();
            }
            Some(Goto::Back) => self.exit = Some(Exit::Quit),
            Some(Goto::Leave(exit)) => self.exit = Some(exit),
            None => {}
        }
    }

    fn key(&mut self, key: &KeyEvent) -> Option<Input> {
        let code = match (key.modifiers == KeyModifiers::CONTROL, key.code) {
            (true, KeyCode::Char('c' | 'd')) => {
                self.exit = Some(Exit::Quit);
                return None;
            }
            (true, KeyCode::Char('u')) => return Some(Input::Erase),
            // Editors and laptops keep the F-keys for themselves, and pass these on.
            (true, KeyCode::Char('r')) => HELP,
            (true, KeyCode::Char('t')) => KeyCode::F(2),
            (true, KeyCode::Char('z')) => UNDO,
            (true, KeyCode::Char('o')) => KeyCode::F(4),
            (true, KeyCode::Char('l')) => KeyCode::F(5),
            _ => tty::typed(key)?,
        };
        Some(Input::Key(code))
    }

    fn mouse(&mut self, mouse: &MouseEvent) -> Option<Input> {
        let spot = pointer::at(&self.spots, Position::new(mouse.column, mouse.row));
        Some(match (mouse.kind, spot) {
            (
                MouseEventKind::Down(MouseButton::Left),
                Some(Spot {
                    act: Act::Key(key), ..
                }),
            ) => Input::Key(*key),
            (MouseEventKind::Down(MouseButton::Left), _) => Input::Click(spot.cloned()),
            (MouseEventKind::Down(MouseButton::Right), _) => Input::Key(KeyCode::Tab),
            (MouseEventKind::ScrollUp, _) => Input::Key(KeyCode::Up),
            (MouseEventKind::ScrollDown, _) => Input::Key(KeyCode::Down),
            (MouseEventKind::Moved, _) => {
                let target = spot.and_then(|spot| spot.target);
                let before = std::mem::replace(&mut self.hovered, target);
                Input::Hover(target.filter(|_| target != before)?)
            }
            _ => return None,
        })
    }

    pub fn farewell(&self) -> Result<Vec<String>, Problem> {
        let said: Result<Vec<Vec<String>>, Problem> =
            self.pages.iter().map(|page| page.farewell()).collect();
        Ok(said?.concat())
    }
}

/// A line break in a paste is a space, so that nothing is entered before it has been seen.
fn one_line(pasted: &str) -> String {
    let words: Vec<&str> = pasted.split_whitespace().collect();
    words.join(" ").replace(char::is_control, "")
}
