//! A game being played: whose move it waits for, and what a line that a person enters does to it.

mod branch;
mod command;
mod entries;
mod history;
mod launch;
mod manual;
mod rename;

pub use command::{Command, Reply};
pub use entries::{Entry, Reopened, Undo};
use history::History;
pub use history::TypedMove;
pub use launch::{Launch, check_name, default_roles};
pub use manual::rules_of;

use super::scene::Scene;
use super::{AnyTable, Info, PlayerNames, Problem, Text, Viewer, text};
use crate::engine::record::{Daily, Event, Header, json_line};
use crate::engine::{By, Chance, Mode, Outcome, Player, Record, Role, Seat, Setup, Turn, seats_of};

/// What a session is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    /// Chance, a known answer or a computer's decision. The scene may ask for a pause first.
    Automatic,
    /// A line from any of these.
    People(Vec<Asked>),
    /// The correction of one of these entries, which contradict each other.
    Conflict(Vec<Entry>),
    Over(Outcome),
}

/// A move that a person has to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asked {
    pub by: By,
    /// Whose view holds the prompt. Without a seat it falls to the host.
    pub seat: Option<Seat>,
}

pub struct Session {
    table: Box<dyn AnyTable>,
    history: History,
    preset: Option<String>,
    /// Whether flags changed the preset.
    custom: bool,
    /// Seconds since 1970, once it has been saved and opened again.
    started: Option<u64>,
    /// How many moves were taken from another game, if it goes on from one.
    continued: Option<usize>,
    daily: Option<Daily>,
    /// How many of the table's events have been handed over for saving; `None` until its header has.
    recorded: Option<usize>,
    /// Warnings from its opening, such as a word list that has changed.
    pub notices: Vec<Text>,
}

impl Session {
    fn new(table: Box<dyn AnyTable>, preset: Option<String>, custom: bool) -> Session {
        let mut history = History::default();
        history.follow(&*table);
        Session {
            table,
            history,
            preset,
            custom,
            started: None,
            continued: None,
            daily: None,
            recorded: None,
            notices: Vec::new(),
        }
    }

    /// Goes on with `record`, which `table` has replayed.
    pub fn resume(record: Record, table: Box<dyn AnyTable>, notices: Vec<Text>) -> Session {
        Session {
            recorded: Some(table.events().len()),
            notices,
            started: record.header.started,
            continued: record.header.continued,
            daily: record.header.daily,
            ..Session::new(table, record.header.preset, record.header.custom)
        }
    }

    /// Another game with the same rules, for those who are at the table now.
    pub fn again(&self) -> Result<Session, Problem> {
        let setup = Setup {
            mode: self.table.mode(),
            players: self.players().to_vec(),
            supplied: Vec::new(),
        };
        // A continued game shares its seed with one whose next game may have been played.
        let index = self.continued.map_or(0, |moves| moves + 1);
        let seed = Chance::game_seed(self.table.header().seed, index as u64);
        let mut table = self.table.rules().open(setup, seed)?;
        for text in self.table.carried_over() {
            table.play(By::Host, &text)?;
        }
        Ok(Session::new(table, self.preset.clone(), self.custom))
    }

    pub fn header(&self) -> Header {
        Header {
            preset: self.preset.clone(),
            custom: self.custom,
            started: self.started,
            continued: self.continued,
            daily: self.daily.clone(),
            ..self.table.header()
        }
    }

    /// The first line of a record that has not been started yet.
    pub fn take_header(&mut self) -> Option<Header> {
        let is_new = self.recorded.is_none();
        self.recorded.get_or_insert(0);
        is_new.then(|| self.header())
    }

    /// The lines that the record still lacks.
    pub fn take_lines(&mut self) -> String {
        let events = self.table.events();
        let first = self.recorded.replace(events.len()).unwrap_or(0);
        events[first..].iter().map(json_line).collect()
    }

    pub fn info(&self) -> &'static Info {
        self.table.rules().info()
    }

    /// The table, for looking at.
    pub fn table(&self) -> &dyn AnyTable {
        &*self.table
    }

    pub fn players(&self) -> &[Player] {
        self.table.players()
    }

    pub fn preset(&self) -> Option<&str> {
        self.preset.as_deref()
    }

    /// Makes a new game a try at the game of the day.
    #[must_use]
    pub fn into_daily(self, daily: Daily) -> Session {
        Session {
            daily: Some(daily),
            ..self
        }
    }

    pub fn daily(&self) -> Option<&Daily> {
        self.daily.as_ref()
    }

    /// Whether `seat` has had a hint, a move back, a chosen secret, or the start of a game that it knew.
    pub fn is_aided(&self, seat: Seat) -> bool {
        let took_help = self.table.events().iter().any(|event| match event {
            Event::Hint { hint } => *hint == seat,
            // Correcting an answer is no help, but taking a decision back is.
            Event::Rewind { then, .. } => then.iter().all(|written| written.by != By::Answer),
            Event::Move(_) | Event::Rename { .. } => false,
        });
        took_help || self.continued.is_some() || !self.table.header().setup.supplied.is_empty()
    }

    pub fn humans(&self) -> Vec<Seat> {
        seats_of(Role::Human, self.players()).collect()
    }

    pub fn next(&self) -> Next {
        if let Some(moves) = self.table.conflict() {
            return Next::Conflict(self.disputed_entries(&moves));
        }
        let assisted = self.table.mode() == Mode::Assist && !self.players().is_empty();
        let operator = assisted.then_some(Seat(0));
        match self.table.turn() {
            Turn::Over(outcome) => Next::Over(outcome),
            Turn::Seats(seats) if self.computer_to_move().is_none() => Next::People(
                seats
                    .into_iter()
                    .map(|seat| Asked {
                        by: By::Seat(seat),
                        seat: Some(seat),
                    })
                    .collect(),
            ),
            Turn::Chance(_) if self.table.needs_typing() => Next::People(vec![Asked {
                by: By::Chance,
                seat: operator,
            }]),
            Turn::Answer(keeper) if self.table.needs_typing() => Next::People(vec![Asked {
                by: By::Answer,
                seat: keeper.or(operator),
            }]),
            _ => Next::Automatic,
        }
    }

    pub fn computer_to_move(&self) -> Option<(Seat, Role)> {
        let Turn::Seats(seats) = self.table.turn() else {
            return None;
        };
        let roles = seats
            .into_iter()
            .filter_map(|seat| Some((seat, self.players().get(seat.0)?.role)));
        roles.into_iter().find(|(_, role)| *role != Role::Human)
    }

    /// The view for a screen that all the people share: the only person's, or else a spectator's.
    pub fn shared_viewer(&self) -> Viewer {
        Viewer::shared(&*self.table)
    }

    /// The view for asking `seat` on a screen that all the people share.
    pub fn viewer_at(&self, seat: Option<Seat>) -> Viewer {
        Viewer {
            seat,
            alone: self.humans().len() == 1,
        }
    }

    /// Whether people at one screen must look away in turn.
    pub fn needs_cover(&self) -> bool {
        self.info().hidden_views && self.table.mode() == Mode::Play && self.humans().len() > 1
    }

    pub fn names(&self, viewer: Viewer) -> PlayerNames<'_> {
        viewer.names(self.players())
    }

    pub fn scene(&self, viewer: Viewer) -> Scene {
        self.table.scene(viewer)
    }

    /// How many moves led here. Position 0 is the start.
    pub fn position(&self) -> usize {
        self.table.move_count()
    }

    /// The moves that people entered, oldest first.
    pub fn typed(&self) -> &[TypedMove] {
        &self.history.typed
    }

    /// Whether anybody has done anything yet. A deal, or a computer's opening move, does not count.
    pub fn has_begun(&self) -> bool {
        let plays_itself = || !self.info().decisions || self.humans().is_empty();
        !self.typed().is_empty() || (self.position() > 0 && plays_itself())
    }

    /// Changes whenever anything that `seat` decided on has become stale: it moved, or moves were taken back.
    /// Without a seat, and at a real table, it changes with every move.
    pub fn stamp(&self, seat: Option<Seat>) -> usize {
        self.history.stamp(seat)
    }

    /// The one way to change the table, so that its history keeps up.
    fn change<T>(&mut self, change: impl FnOnce(&mut dyn AnyTable) -> T) -> T {
        let result = change(&mut *self.table);
        self.history.follow(&*self.table);
        result
    }

    /// Seats a latecomer, in a game that takes them.
    pub fn welcome(&mut self, name: &str) -> Result<Seat, Problem> {
        self.change(|table| table.welcome(&check_name(name)?))
    }

    pub fn note_hint(&mut self, seat: Seat) {
        self.change(|table| table.note_hint(seat));
    }

    pub fn play_for(&mut self, seat: Seat, text: &str) -> Result<(), Problem> {
        self.change(|table| table.play(By::Seat(seat), text))
    }

    /// Plays chance or a known answer. After an error the game cannot go on.
    pub fn play_automatic(&mut self) -> Result<(), Problem> {
        let played = self.change(|table| table.play_automatic())?;
        played.then_some(()).ok_or(Problem(text!("table-stuck")))
    }

    /// Makes one automatic move, thinking here if need be.
    #[cfg(any(test, fuzzing))]
    pub fn step(&mut self) -> Result<(), Problem> {
        let Some((seat, role)) = self.computer_to_move() else {
            return self.play_automatic();
        };
        let chosen = self.table.choose(seat, role, &crate::Budget::for_move());
        self.play_for(seat, &chosen.ok_or_else(|| text!("table-stuck"))?)
    }
}
