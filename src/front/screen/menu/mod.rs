//! The games room: a shelf of games, a glimpse of each, and the setting of a table.

mod memory;
mod preview;
mod settings;
mod setup;
mod today;
mod view;

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use memory::Memory;
use setup::{Setting, Setup};

use super::app::{Exit, Goto, HELP, Input, Page};
use super::art::{Art, Size};
use super::editor::Editor;
use super::job::{Pending, Worker};
use super::play::Play;
use super::pointer::{Act, Spot};
use super::prose;
use super::reader::Reader;
use crate::app::scene::Panel;
use crate::app::session;
use crate::app::{CatalogueEntry, Info, Lang, Problem, Text, Verb, Words, text};
use crate::front::Style;
use crate::games;
use crate::native::records::{self, OpenGame, Save};
use crate::native::{practice, store};

const LANGUAGE: KeyCode = KeyCode::F(2);
const BROWSER: KeyCode = KeyCode::F(4);

/// How many of the latest records are searched for an unfinished game.
const RECORDS_SEARCHED: usize = 20;

/// Letters typed within this time of each other spell one name.
const SPELLING: Duration = Duration::from_secs(1);

/// A game's name, and the language of its words.
type PreviewKey = (&'static str, Lang);

enum Item {
    Resume {
        path: PathBuf,
        info: &'static Info,
        panels: Vec<Panel>,
    },
    Daily {
        entry: &'static dyn CatalogueEntry,
        done: bool,
        words: Text,
    },
    Practice {
        due: usize,
        words: Text,
    },
    Game(&'static dyn CatalogueEntry),
    Browser,
}

impl Item {
    fn info(&self) -> Option<&'static Info> {
        match self {
            Item::Resume { info, .. } => Some(info),
            Item::Game(entry) | Item::Daily { entry, .. } => Some(entry.info()),
            Item::Practice { .. } | Item::Browser => None,
        }
    }
}

pub struct Menu {
    style: Style,
    worker: Worker,
    /// Where the choices are kept. Without it nothing is read or saved.
    file: Option<PathBuf>,
    memory: Memory,
    items: Vec<Item>,
    chosen: usize,
    top: usize,
    spelt: Option<(String, Instant)>,
    setup: Option<Setup>,
    previews: HashMap<PreviewKey, Vec<Panel>>,
    previewing: Option<Pending<(PreviewKey, Vec<Panel>)>>,
    studying: today::Studying,
    problem: Option<Problem>,
    /// A game has been opened since the shelves were stocked.
    played: bool,
}

impl Menu {
    pub fn open(style: Style, worker: Worker) -> Menu {
        Menu::remembering(Some(store::home().join("menu.json")), style, worker)
    }

    pub fn remembering(file: Option<PathBuf>, style: Style, worker: Worker) -> Menu {
        let memory = file.as_deref().map(Memory::load).unwrap_or_default();
        let lang = memory
            .lang
            .filter(|_| !style.lang_chosen)
            .unwrap_or(style.lang);
        let mut menu = Menu {
            style: Style { lang, ..style },
            worker,
            file,
            memory,
            items: Vec::new(),
            chosen: 0,
            top: 0,
            spelt: None,
            setup: None,
            previews: HashMap::new(),
            previewing: None,
            studying: Default::default(),
            problem: None,
            played: false,
        };
        menu.stock();
        menu
    }

    /// Fills the shelves, and starts at the unfinished game or else the last one played.
    fn stock(&mut self) {
        let unfinished = self
            .file
            .as_ref()
            .and_then(|_| records::latest_unfinished(RECORDS_SEARCHED));
        let resume = unfinished.map(|(path, table)| {
            let panels = preview::of_position(&*table);
            Item::Resume {
                path,
                info: table.rules().info(),
                panels,
            }
        });
        let playable = |entry: &&dyn CatalogueEntry| {
            entry.info().can(Verb::Play) || entry.info().can(Verb::Assist)
        };
        let shelves = games::by_family()
            .into_iter()
            .filter(playable)
            .map(Item::Game);
        let today = self.file.is_some().then(|| self.todays_items());
        self.items = resume
            .into_iter()
            .chain(today.unwrap_or_default())
            .chain(shelves)
            .chain([Item::Browser])
            .collect();
        let starts_here = |item: &Item| match item {
            Item::Game(entry) => self.memory.game.as_deref() == Some(entry.info().name),
            other => matches!(other, Item::Resume { .. }),
        };
        let first_game = || {
            self.items
                .iter()
                .position(|item| matches!(item, Item::Game(_)))
        };
        self.chosen = self
            .items
            .iter()
            .position(starts_here)
            .or_else(first_game)
            .unwrap_or(0);
    }

    fn remember(&self) {
        if let Some(file) = &self.file {
            self.memory.store(file);
        }
    }

    fn change_language(&mut self) {
        self.style.lang = Lang::ALL
            .into_iter()
            .find(|&lang| lang != self.style.lang)
            .unwrap_or(self.style.lang);
        self.memory.lang = Some(self.style.lang);
        self.remember();
    }

    fn begin(&mut self, game: Result<OpenGame, Problem>) -> Option<Goto> {
        let game = game.map_err(|problem| self.problem = Some(problem)).ok()?;
        self.memory.game = Some(game.session.info().name.to_owned());
        if let Some(setup) = self.setup.take() {
            self.memory
                .tables
                .insert(setup.info().name.to_owned(), setup.choices);
        }
        self.remember();
        self.played = true;
        Some(Goto::Open(Box::new(Play::new(
            game,
            self.style,
            self.worker.clone(),
        ))))
    }

    fn open_chosen(&mut self) -> Option<Goto> {
        match &self.items[self.chosen] {
            Item::Resume { path, .. } => {
                return self.begin(OpenGame::resume(path, Words::AsRecorded, &[]));
            }
            Item::Daily { entry, .. } => {
                return self.begin(practice::todays_game(*entry, self.style.lang));
            }
            Item::Practice { .. } => return self.practise(),
            Item::Browser => return Some(Goto::Leave(Exit::Browser(self.style.lang))),
            Item::Game(entry) => {
                let remembered = self.memory.tables.get(entry.info().name).cloned();
                self.setup = Some(Setup::new(*entry, remembered));
            }
        }
        None
    }

    /// The chosen game's rules, and the keys of the room and of a game.
    fn help(&self) -> Reader {
        let mut reader = Reader::new("Ludoteca".into(), self.style.lang);
        if let Some(info) = self.items[self.chosen].info() {
            let rules = Text::join(session::rules_of(info), "\n\n");
            reader = reader.section(info.title(), vec![rules]);
        }
        reader
            .section(text!("screen-help-room"), vec![text!("screen-room-keys")])
            .section(text!("screen-help-keys"), vec![text!("screen-keys")])
    }

    fn browse(&mut self, input: Input, now: Instant) -> Option<Goto> {
        let (count, last) = (self.items.len(), self.items.len() - 1);
        match input {
            Input::Key(KeyCode::Esc) => return Some(Goto::Back),
            Input::Key(KeyCode::Enter | KeyCode::Right) => return self.open_chosen(),
            Input::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.chosen = (self.chosen + last) % count
            }
            Input::Key(KeyCode::Down | KeyCode::Tab) => self.chosen = (self.chosen + 1) % count,
            Input::Key(KeyCode::Home | KeyCode::PageUp) => self.chosen = 0,
            Input::Key(KeyCode::End | KeyCode::PageDown) => self.chosen = last,
            Input::Key(KeyCode::Char(letter)) => self.spell(letter, now),
            Input::Paste(text) => text.chars().for_each(|letter| self.spell(letter, now)),
            Input::Click(Some(Spot {
                act: Act::Item(item),
                ..
            })) if item == self.chosen => return self.open_chosen(),
            Input::Click(Some(Spot {
                act: Act::Item(item),
                ..
            })) => self.chosen = item.min(last),
            _ => {}
        }
        None
    }

    /// Jumps to the game whose name is being typed.
    fn spell(&mut self, letter: char, now: Instant) {
        let mut spelt = self
            .spelt
            .take()
            .filter(|(_, at)| now < *at + SPELLING)
            .map(|(spelt, _)| spelt)
            .unwrap_or_default();
        spelt.push(letter);
        let find = |fits: &dyn Fn(&'static dyn CatalogueEntry) -> bool| {
            self.items
                .iter()
                .position(|item| matches!(item, Item::Game(entry) if fits(*entry)))
        };
        let title = |entry: &dyn CatalogueEntry| {
            entry.info().title().render(self.style.lang).to_lowercase()
        };
        let found = find(&|entry| title(entry).starts_with(&spelt.to_lowercase())).or_else(|| {
            find(&|entry| {
                prose::begins_a_word(&format!("{} {}", title(entry), entry.info().name), &spelt)
            })
        });
        self.chosen = found.unwrap_or(self.chosen);
        self.spelt = Some((spelt, now));
    }

    fn set_table(&mut self, input: Input) -> Option<Goto> {
        let setup = self.setup.as_mut()?;
        match input {
            Input::Key(KeyCode::Esc) => self.setup = None,
            Input::Key(KeyCode::Left) if matches!(setup.chosen(), Setting::Start) => {
                self.setup = None
            }
            Input::Key(KeyCode::Enter) => return self.start(),
            Input::Key(KeyCode::Up | KeyCode::BackTab) => setup.step(false),
            Input::Key(KeyCode::Down | KeyCode::Tab) => setup.step(true),
            Input::Key(KeyCode::Home | KeyCode::PageUp) => setup.go_to(0),
            Input::Key(KeyCode::End | KeyCode::PageDown) => setup.go_to(usize::MAX),
            Input::Key(KeyCode::Left) => self.turn_setting(false),
            Input::Key(KeyCode::Right) => self.turn_setting(true),
            Input::Key(KeyCode::Char(' ')) if !setup.takes_typing() => self.turn_setting(true),
            Input::Key(key @ (KeyCode::Char(_) | KeyCode::Backspace)) => setup.edit(key),
            Input::Paste(text) => text
                .chars()
                .for_each(|each| setup.edit(KeyCode::Char(each))),
            Input::Key(KeyCode::Delete) | Input::Erase => setup.write(Editor::default()),
            Input::Click(Some(spot)) => match spot.act {
                Act::Proceed => return self.start(),
                Act::Setting(row) => setup.go_to(row),
                Act::Turn { row, forward } => {
                    setup.go_to(row);
                    self.turn_setting(forward);
                }
                Act::Item(item) => (self.setup, self.chosen) = (None, item),
                _ => {}
            },
            _ => {}
        }
        None
    }

    fn turn_setting(&mut self, forward: bool) {
        match &mut self.setup {
            Some(setup) if matches!(setup.chosen(), Setting::Language) => self.change_language(),
            Some(setup) => setup.turn(forward),
            None => {}
        }
    }

    /// Starts the game that has been set up, or says why it cannot be.
    fn start(&mut self) -> Option<Goto> {
        let (setup, lang) = (self.setup.as_mut()?, self.style.lang);
        let save = if self.file.is_some() {
            Save::InDataFolder
        } else {
            Save::Nowhere
        };
        let launch = setup.check_numbers().and_then(|()| setup.launch(lang));
        self.begin(launch.and_then(|launch| OpenGame::start(&launch, save, &[])))
    }
}

impl Page for Menu {
    fn draw(&mut self, size: Size, _now: Instant) -> Art {
        self.picture(size)
    }

    fn handle(&mut self, input: Input, now: Instant) -> Option<Goto> {
        if matches!(input, Input::Hover(_)) {
            return None;
        }
        self.problem = None;
        match input {
            Input::Key(LANGUAGE) => self.change_language(),
            Input::Key(BROWSER) => return Some(Goto::Leave(Exit::Browser(self.style.lang))),
            Input::Key(HELP) => return Some(Goto::Open(Box::new(self.help()))),
            _ if self.setup.is_some() => return self.set_table(input),
            _ => return self.browse(input, now),
        }
        None
    }

    fn tick(&mut self, _now: Instant) -> Option<Instant> {
        self.previews.extend(Pending::finish(&mut self.previewing));
        self.follow_study();
        if let Item::Game(entry) | Item::Daily { entry, .. } = self.items[self.chosen] {
            let key = (entry.info().name, self.style.lang);
            if self.previewing.is_none() && !self.previews.contains_key(&key) {
                let work = move || (key, preview::of_game(entry, key.1).unwrap_or_default());
                self.previewing = Some(Pending::start(&self.worker, work));
            }
        }
        None
    }

    fn take_goto(&mut self) -> Option<Goto> {
        self.awaited_sitting()
    }

    fn resume(&mut self) {
        if std::mem::take(&mut self.played) {
            self.stock();
        }
    }
}
