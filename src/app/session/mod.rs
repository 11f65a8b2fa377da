//! A game being played: what every front end drives.
//!
//! A front end loops on [`Session::next`]. It hands people's lines to [`Session::enter`], and runs the rest with
//! [`Session::step`], or off its own thread with [`Session::thought`] and [`Session::commit`]. Every change is saved.

mod command;
mod entries;
mod launch;
mod manual;
mod thought;

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

pub use command::{Command, Reply};
pub use entries::Entry;
pub use launch::{Finder, Launch, Save, check_name, default_roles, latest_unfinished, open_record};
pub use manual::rules_of;
pub use thought::Decided;

use super::coach::{Hint, Review};
use super::scene::Scene;
use super::{AnyTable, Info, PlayerNames, Problem, Text, Viewer, text};
use crate::engine::record::{Event, json_line};
use crate::engine::{Budget, By, Mode, Outcome, Player, Role, Seat, Turn, seats_of};
use crate::native::bot::Bot;
use crate::native::store::Journal;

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

/// Each bot is shared with the thread that waits for its move, and with the next game.
type SeatedBots = Vec<(Seat, Arc<Mutex<Bot>>)>;

pub struct Session {
    table: Box<dyn AnyTable>,
    preset: Option<String>,
    /// Whether flags changed the preset.
    custom: bool,
    journal: Option<Journal>,
    /// How many of the table's events the journal has.
    saved: usize,
    /// Whether the last attempt to save failed, and the player has been told.
    behind: bool,
    bots: SeatedBots,
    notices: Vec<Text>,
}

impl Session {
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

    /// Where the game is saved, if it is, up to its last move.
    pub fn path(&self) -> Option<&Path> {
        self.journal
            .as_ref()
            .filter(|_| !self.behind)
            .map(Journal::path)
    }

    /// Warnings that have not been shown yet, such as a full disk.
    pub fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }

    pub fn humans(&self) -> Vec<Seat> {
        seats_of(Role::Human, self.players()).collect()
    }

    pub fn next(&self) -> Next {
        if let Some(moves) = self.table.conflict() {
            return Next::Conflict(
                self.entries()
                    .into_iter()
                    .filter(|entry| moves.contains(&entry.index))
                    .collect(),
            );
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

    fn computer_to_move(&self) -> Option<(Seat, Role)> {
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

    /// The news of every position from `first` up to this one.
    pub fn news_from(&self, first: usize, viewer: Viewer) -> Vec<Text> {
        if first >= self.position() {
            return if first == self.position() {
                self.table.news(viewer)
            } else {
                Vec::new()
            };
        }
        let (mut news, mut position) = (Vec::new(), 0);
        self.table.walk(&mut |shown| {
            if position >= first {
                news.extend(shown.news(viewer));
            }
            position += 1;
        });
        news
    }

    /// Changes whenever anything that `seat` decided on has become stale: it moved, or moves were taken back.
    /// Without a seat, it changes with every move.
    pub fn stamp(&self, seat: Option<Seat>) -> usize {
        let is_another =
            |by: By| matches!((by, seat), (By::Seat(mover), Some(seat)) if mover != seat);
        let (mut stamp, mut follows_another) = (0, false);
        for event in self.table.events() {
            match event {
                Event::Hint { .. } => {}
                Event::Move(written) if is_another(written.by) => follows_another = true,
                // What chance does for another seat, such as laying out its fleet, is part of that seat's move.
                Event::Move(written) if written.by == By::Chance && follows_another => {
                    follows_another = false
                }
                _ => (stamp, follows_another) = (stamp + 1, false),
            }
        }
        stamp
    }

    /// Seats a latecomer, in a game that takes them.
    pub fn welcome(&mut self, name: &str) -> Result<Seat, Problem> {
        let seat = self.table.welcome(&check_name(name)?)?;
        self.save();
        Ok(seat)
    }

    /// Notes that `seat` took a hint, and returns the work of finding it, for any thread.
    pub fn hint(&mut self, seat: Option<Seat>) -> impl FnOnce(&Budget) -> Hint + Send + use<> {
        if let (Some(seat), Mode::Play, true) = (seat, self.table.mode(), self.info().decisions) {
            self.table.note_hint(seat);
            self.save();
        }
        let table = self.table.copy();
        move |budget| table.hint(seat, budget)
    }

    /// Whether people made decisions that a review could grade.
    pub fn can_review(&self) -> bool {
        self.info().decisions
            && self
                .table
                .authors()
                .iter()
                .any(|played| played.typed && matches!(played.by, By::Seat(_)))
    }

    /// The work of grading the decisions of `seats`, for any thread. Its budget only reports progress and cancels.
    pub fn review(&self, seats: Vec<Seat>) -> impl FnOnce(&Budget) -> Review + Send + use<> {
        let table = self.table.copy();
        move |watch| table.review(&seats, watch)
    }

    /// Appends what is new to the record. A failure is a notice, once, and play goes on.
    fn save(&mut self) {
        if !self.bots.is_empty()
            && let Some(outcome) = self.table.outcome()
            && matches!(self.table.events().last(), Some(Event::Move(_)))
        {
            for (_, bot) in &self.bots {
                bot.lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .end_game(&*self.table, Some(&outcome));
            }
        }
        let lines: String = self.table.events()[self.saved..]
            .iter()
            .map(json_line)
            .collect();
        self.saved = self.table.events().len();
        self.write(&lines);
    }

    fn write(&mut self, lines: &str) {
        let written = self
            .journal
            .as_mut()
            .map_or(Ok(()), |journal| journal.append(lines));
        if let (Err(problem), false) = (&written, self.behind) {
            self.notices
                .push(text!("record-not-saved", cause = &problem.0));
        }
        self.behind = written.is_err();
    }
}
