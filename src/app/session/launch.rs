//! Starting a session: a new game, a saved one, or the same again.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use unicode_normalization::UnicodeNormalization;

use super::{SeatedBots, Session};
use crate::app::text::is_unprintable;
use crate::app::{
    AnyTable, Args, CatalogueEntry, FlagKind, Info, Problem, Text, Verb, Words, text,
};
use crate::engine::record::json_line;
use crate::engine::{Chance, Mode, Player, Record, Role, Seat, Setup, seats_of};
use crate::native::bot::{Bot, BotCommand};
use crate::native::store::{self, Journal};

const MAX_NAME_CHARS: usize = 24;

/// Finds a game by the name in its record. The catalogue is passed in, since it depends on this module.
pub type Finder = fn(&str) -> Result<&'static dyn CatalogueEntry, Problem>;

/// Where a game is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Save {
    #[default]
    InDataFolder,
    To(PathBuf),
    Nowhere,
}

/// All that starts a new game. `args.verb` says whether it is played or assisted.
#[derive(Clone)]
pub struct Launch {
    pub entry: &'static dyn CatalogueEntry,
    pub args: Args,
    /// `None` takes the preset's seats.
    pub roles: Option<Vec<Role>>,
    /// Names in seat order; an empty one leaves its seat unnamed.
    pub names: Vec<String>,
    pub seed: Option<u64>,
    pub save: Save,
    /// One for each `bot` seat.
    pub bots: Vec<BotCommand>,
}

/// Who sits down for `args` when nobody says.
pub fn default_roles(info: &Info, args: &Args) -> Vec<Role> {
    match args.verb {
        Verb::Assist => vec![Role::Human; info.assist_seats],
        Verb::Simulate => {
            let seats = (0..args.preset.seats.len()).filter(|&seat| Some(seat) != info.keeper);
            seats.map(|_| Role::Best).collect()
        }
        _ => args.preset.seats.to_vec(),
    }
}

/// A player's name, tidied, or why it cannot be one.
pub fn check_name(name: &str) -> Result<String, Problem> {
    let name: String = name.trim().nfc().collect();
    if name.is_empty() || name.chars().count() > MAX_NAME_CHARS || name.contains(is_unprintable) {
        let shown: String = name.chars().take(2 * MAX_NAME_CHARS).collect();
        return Err(Problem(text!(
            "table-bad-name",
            name = shown,
            limit = MAX_NAME_CHARS
        )));
    }
    Ok(name)
}

impl Launch {
    pub fn new(entry: &'static dyn CatalogueEntry, args: Args) -> Launch {
        Launch {
            entry,
            args,
            roles: None,
            names: Vec::new(),
            seed: None,
            save: Save::default(),
            bots: Vec::new(),
        }
    }

    /// Opens the table alone: nothing is saved, and no bot is started.
    pub fn table(&self, notices: &mut Vec<Text>) -> Result<Box<dyn AnyTable>, Problem> {
        let info = self.entry.info();
        if !info.can(self.args.verb) {
            return Err(Problem(text!("common-unsupported", game = info.name)));
        }
        let rules = self.entry.rules(&self.args, notices)?;
        let mode = self.args.verb.mode();
        let setup = Setup {
            mode,
            players: self.players(mode)?,
            supplied: rules.supplied(&self.args)?,
        };
        let most = *rules.seats(mode).end();
        if self.names.len() > most {
            return Err(Problem(text!(
                "table-too-many-names",
                names = self.names.len(),
                seats = most
            )));
        }
        let checks_supplied = !setup.supplied.is_empty();
        let table = rules.open(setup, self.seed.unwrap_or_else(store::fresh_seed))?;
        if checks_supplied {
            table.copy().play_automatic()?;
        }
        Ok(table)
    }

    fn players(&self, mode: Mode) -> Result<Vec<Player>, Problem> {
        let info = self.entry.info();
        let roles = self.roles.clone().unwrap_or_else(|| {
            let usual = default_roles(info, &self.args);
            // Naming more players than the preset seats means that people are playing each other.
            if self.names.len() > usual.len() {
                vec![Role::Human; self.names.len()]
            } else {
                usual
            }
        });
        if self.names.len() > roles.len() {
            return Err(Problem(text!(
                "table-too-many-names",
                names = self.names.len(),
                seats = roles.len()
            )));
        }
        if (mode == Mode::Assist || info.is_timed())
            && roles.iter().any(|&role| role != Role::Human)
        {
            return Err(Problem(text!("table-people-only")));
        }
        if !info.decisions && roles.contains(&Role::Bot) {
            return Err(Problem(text!("bot-nothing-to-decide")));
        }
        let mut players: Vec<Player> = roles.into_iter().map(Player::from).collect();
        for (player, name) in players
            .iter_mut()
            .zip(&self.names)
            .filter(|(_, name)| !name.trim().is_empty())
        {
            if self
                .names
                .iter()
                .filter(|other| other.trim() == name.trim())
                .count()
                > 1
            {
                return Err(Problem(text!("table-same-name", name = name.trim())));
            }
            player.name = Some(check_name(name)?);
        }
        Ok(players)
    }

    /// Starts a bot for each `bot` seat of `players`.
    pub fn start_bots(players: &[Player], commands: &[BotCommand]) -> Result<Vec<Bot>, Problem> {
        let seats: Vec<Seat> = seats_of(Role::Bot, players).collect();
        if seats.len() != commands.len() {
            return Err(Problem(text!(
                "bot-count",
                seats = seats.len(),
                commands = commands.len()
            )));
        }
        seats
            .into_iter()
            .zip(commands)
            .map(|(seat, command)| Bot::start(command.clone(), seat))
            .collect()
    }

    pub fn open(&self) -> Result<Session, Problem> {
        let mut notices = Vec::new();
        let table = self.table(&mut notices)?;
        let bots = seat_bots(&*table, &self.bots)?;
        let mut session = Session::at(table, Some(self.args.preset.name.to_owned()), bots, notices);
        let mut rules = self
            .entry
            .info()
            .flags
            .iter()
            .filter(|flag| !matches!(flag.kind, FlagKind::Outcome { .. }));
        session.custom = rules.any(|flag| self.args.differs_from_preset(flag.name));
        session.start_record(&self.save)?;
        Ok(session)
    }
}

fn seat_bots(table: &dyn AnyTable, commands: &[BotCommand]) -> Result<SeatedBots, Problem> {
    let bots = Launch::start_bots(table.players(), commands)?.into_iter();
    Ok(bots
        .map(|bot| (bot.seat(), Arc::new(Mutex::new(bot))))
        .collect())
}

/// Replays the record at `path` for looking at.
pub fn open_record(
    path: &Path,
    words: Words,
    find: Finder,
    notices: &mut Vec<Text>,
) -> Result<(Record, Box<dyn AnyTable>), Problem> {
    let record = store::read_record(path)?;
    let table = replay(path, &record, words, find, notices)?;
    Ok((record, table))
}

fn replay(
    path: &Path,
    record: &Record,
    words: Words,
    find: Finder,
    notices: &mut Vec<Text>,
) -> Result<Box<dyn AnyTable>, Problem> {
    if record.was_torn() {
        notices.push(text!("record-torn", file = path));
    }
    find(record.game())
        .and_then(|entry| entry.replay(record, words, notices))
        .map_err(|problem| problem.in_file(path))
}

/// The unfinished game that was played last, among the latest `depth` records.
pub fn latest_unfinished(find: Finder, depth: usize) -> Option<(PathBuf, Box<dyn AnyTable>)> {
    store::records().into_iter().take(depth).find_map(|path| {
        let (_, table) = open_record(&path, Words::Unneeded, find, &mut Vec::new()).ok()?;
        table.outcome().is_none().then_some((path, table))
    })
}

impl Session {
    fn at(
        table: Box<dyn AnyTable>,
        preset: Option<String>,
        bots: SeatedBots,
        notices: Vec<Text>,
    ) -> Session {
        Session {
            saved: table.events().len(),
            table,
            preset,
            custom: false,
            journal: None,
            behind: false,
            bots,
            notices,
        }
    }

    /// Goes on with the game saved at `path`.
    pub fn resume(
        path: &Path,
        words: Words,
        bots: &[BotCommand],
        find: Finder,
    ) -> Result<Session, Problem> {
        let (record, journal) = Journal::reopen(path)?;
        let mut notices = Vec::new();
        let table = replay(path, &record, words, find, &mut notices)?;
        let bots = seat_bots(&*table, bots)?;
        let mut session = Session::at(table, record.header.preset, bots, notices);
        session.custom = record.header.custom;
        session.keep_in(journal);
        Ok(session)
    }

    /// Starts building the solver in the background, so that it is ready when first needed.
    pub fn warm_up(&self) {
        let rules = self.table.rules();
        std::thread::spawn(move || rules.prepare());
    }

    /// Another game with the same rules and players, in the data folder if this one was saved.
    pub fn again(&self) -> Result<Session, Problem> {
        let header = self.table.header();
        let setup = Setup {
            supplied: Vec::new(),
            ..header.setup
        };
        let table = self
            .table
            .rules()
            .open(setup, Chance::game_seed(header.seed, 0))?;
        let mut session = Session {
            custom: self.custom,
            ..Session::at(table, self.preset.clone(), self.bots.clone(), Vec::new())
        };
        session.start_record(if self.journal.is_some() {
            &Save::InDataFolder
        } else {
            &Save::Nowhere
        })?;
        Ok(session)
    }

    fn start_record(&mut self, save: &Save) -> Result<(), Problem> {
        match save {
            Save::InDataFolder => {
                self.keep_in(Journal::create(&store::new_record_path(self.info().name)))
            }
            Save::To(path) => self.journal = Some(Journal::create(path)?),
            Save::Nowhere => return Ok(()),
        }
        let mut header = self.table.header();
        (header.preset, header.started) = (self.preset.clone(), Some(store::now()));
        header.custom = self.custom;
        self.write(&json_line(&header));
        Ok(())
    }

    fn keep_in(&mut self, journal: Result<Journal, Problem>) {
        match journal {
            Ok(journal) => self.journal = Some(journal),
            Err(problem) => self
                .notices
                .push(text!("record-not-saved", cause = problem.0)),
        }
    }
}
