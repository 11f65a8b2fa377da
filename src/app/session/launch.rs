//! Starting a new game: its rules, its players and its seed.

use unicode_normalization::UnicodeNormalization;

use super::Session;
use crate::app::text::is_unprintable;
use crate::app::{AnyTable, Args, CatalogueEntry, FlagKind, Info, Problem, Text, Verb, text};
use crate::engine::{Mode, Player, Role, Setup};

const MAX_NAME_CHARS: usize = 24;

/// All that starts a new game. `args.verb` says whether it is played or assisted.
#[derive(Clone)]
pub struct Launch {
    pub entry: &'static dyn CatalogueEntry,
    pub args: Args,
    /// `None` takes the preset's seats.
    pub roles: Option<Vec<Role>>,
    /// Names in seat order; an empty one leaves its seat unnamed.
    pub names: Vec<String>,
    pub seed: u64,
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
    pub fn new(entry: &'static dyn CatalogueEntry, args: Args, seed: u64) -> Launch {
        Launch {
            entry,
            args,
            roles: None,
            names: Vec::new(),
            seed,
        }
    }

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
        let table = rules.open(setup, self.seed)?;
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
            return Err(Problem(text!("table-nothing-for-bots")));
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

    pub fn open(&self) -> Result<Session, Problem> {
        let mut notices = Vec::new();
        let table = self.table(&mut notices)?;
        let flags = self.entry.info().flags.iter();
        let mut rules = flags.filter(|flag| !matches!(flag.kind, FlagKind::Outcome { .. }));
        let custom = rules.any(|flag| self.args.differs_from_preset(flag.name));
        Ok(Session {
            notices,
            ..Session::new(table, Some(self.args.preset.name.to_owned()), custom)
        })
    }
}
