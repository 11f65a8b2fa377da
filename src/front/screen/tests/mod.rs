//! The screen driven by keys and clicks, with a clock and a worker of the test's own.

mod catalogue;
mod input;
#[cfg(unix)]
mod panic;
mod play;
mod room;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::app::{App, Page};
use super::art::{Art, Size};
use super::play::Play;
use crate::app::session::Launch;
use crate::app::{Args, Lang, Session, Verb};
use crate::engine::Role;
use crate::front::Style;
use crate::games;
use crate::native::local_room::{Task, Worker};
use crate::native::records::{OpenGame, Resources};

const STYLE: Style = Style {
    lang: Lang::English,
    lang_chosen: true,
    ascii: false,
    colour: true,
};

/// A game with a fixed seed.
fn launch(game: &str, verb: Verb, preset: Option<&str>) -> Launch {
    let entry = games::find(game).unwrap();
    let args = Args::new(entry.info(), verb, Lang::English, preset, Vec::new()).unwrap();
    Launch::new(entry, args, 3)
}

struct Rig {
    app: App,
    size: Size,
    now: Instant,
    /// When the page wants to be drawn next.
    due: Option<Instant>,
    tasks: Rc<RefCell<Vec<Task>>>,
    picture: Art,
}

impl Rig {
    fn new<P: Page + 'static>(style: Style, open: impl FnOnce(Worker) -> P) -> Rig {
        let tasks = Rc::new(RefCell::new(Vec::new()));
        let queue = Rc::clone(&tasks);
        let app = App::new(
            open(Rc::new(move |task| queue.borrow_mut().push(task))),
            style,
        );
        let mut rig = Rig {
            app,
            size: Size::new(80, 24),
            now: Instant::now(),
            due: None,
            tasks,
            picture: Art::default(),
        };
        rig.draw();
        rig
    }

    fn at(session: Session, style: Style) -> Rig {
        let resources = Resources::default();
        let game = OpenGame { session, resources };
        Rig::new(style, |worker| Play::new(game, style, worker))
    }

    fn playing(game: &str, roles: &[Role]) -> Rig {
        let launch = Launch {
            roles: Some(roles.to_vec()),
            ..launch(game, Verb::Play, None)
        };
        let mut rig = Rig::at(launch.open().unwrap(), STYLE);
        rig.settle();
        rig
    }

    fn draw(&mut self) {
        (self.picture, self.due) = self.app.frame(self.size, self.now);
        self.app.page().shown(self.now);
    }

    fn wait(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        self.draw();
    }

    /// Finishes the jobs that have been started, and says whether there were any.
    fn work(&mut self) -> bool {
        let tasks = self.tasks.take();
        let any = !tasks.is_empty();
        tasks.into_iter().for_each(|task| task());
        any
    }

    /// Lets time pass until the page waits for a key.
    fn settle(&mut self) {
        while self.work() || self.due.is_some() {
            self.wait(1000);
        }
    }

    fn send(&mut self, event: Event) {
        self.app.handle(&event, self.now);
        self.draw();
    }

    /// Presses a key, and does not wait for what follows.
    fn tap(&mut self, key: KeyCode) {
        self.send(Event::Key(key.into()));
    }

    fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.tap(key);
            self.settle();
        }
    }

    fn spell(&mut self, text: &str) {
        text.chars()
            .for_each(|character| self.tap(KeyCode::Char(character)));
    }

    fn enter(&mut self, line: &str) {
        self.spell(line);
        self.press(&[KeyCode::Enter]);
    }

    fn mouse(&mut self, kind: MouseEventKind, column: usize, row: usize) {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: column as u16,
            row: row as u16,
            modifiers: KeyModifiers::NONE,
        }));
    }

    /// Clicks on the first place where `label` is written.
    #[track_caller]
    fn click(&mut self, label: &str) {
        let text = self.text();
        let found = text
            .lines()
            .enumerate()
            .find_map(|(row, line)| Some((line[..line.find(label)?].chars().count(), row)));
        let (column, row) = found.unwrap_or_else(|| panic!("no {label:?} in:\n{text}"));
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row);
        self.settle();
    }

    fn text(&self) -> String {
        self.picture.to_text()
    }

    #[track_caller]
    fn shows(&self, piece: &str) {
        assert!(
            self.text().contains(piece),
            "no {piece:?} in:\n{}",
            self.text()
        );
    }

    #[track_caller]
    fn hides(&self, piece: &str) {
        assert!(
            !self.text().contains(piece),
            "{piece:?} in:\n{}",
            self.text()
        );
    }
}
