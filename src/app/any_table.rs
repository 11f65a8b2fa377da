//! A table of any game, whose moves are text.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::catalogue::RulesWithSolver;
use super::coach::{self, Decision, Hint, Review};
use super::correction::{self, Corrected};
use super::scene::{Ending, Scene};
use super::session::TypedMove;
use super::{CommandResult, GameUi, PlayerNames, Problem, Rules, Speaker, Text, text};
use crate::engine::corrections::Replaced;
use crate::engine::record::{Event, Header, Written};
use crate::engine::{
    Budget, By, Mode, Outcome, Played, Player, Record, Role, Seat, Solver, Table, Turn, seats_of,
};

/// Who is reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Viewer {
    /// Whose view it is; `None` is a spectator's.
    pub seat: Option<Seat>,
    /// Whether the seat is addressed as "you", as it is unless people share a screen.
    pub alone: bool,
}

impl Viewer {
    pub const SPECTATOR: Viewer = Viewer {
        seat: None,
        alone: false,
    };

    pub fn alone(seat: Seat) -> Viewer {
        Viewer {
            seat: Some(seat),
            alone: true,
        }
    }

    /// The view for a screen that all the people share: the only person's, or else a spectator's.
    pub fn shared(table: &dyn AnyTable) -> Viewer {
        let mut humans = seats_of(Role::Human, table.players());
        match (humans.next(), humans.next()) {
            (Some(seat), None) => Viewer::alone(seat),
            (seat, _) if table.mode() == Mode::Assist => Viewer { seat, alone: false },
            _ => Viewer::SPECTATOR,
        }
    }

    pub fn names(self, players: &[Player]) -> PlayerNames<'_> {
        PlayerNames {
            players,
            you: self.seat.filter(|_| self.alone),
        }
    }
}

/// [`Table`], with the game's types hidden and its scenes and solver at hand.
pub trait AnyTable: Send + Sync {
    fn rules(&self) -> Arc<dyn Rules>;
    fn copy(&self) -> Box<dyn AnyTable>;
    /// The position after `moves` moves, without those that led to it.
    fn after(&self, moves: usize) -> Box<dyn AnyTable>;
    fn record(&self) -> Record;
    fn header(&self) -> Header;
    fn events(&self) -> &[Event];
    fn mode(&self) -> Mode;
    fn players(&self) -> &[Player];
    fn move_count(&self) -> usize;
    /// Move `index`, if a person entered it.
    fn typed_move(&self, index: usize) -> Option<TypedMove>;
    /// Move `index` as the reader would type it.
    fn said(&self, index: usize) -> Text;
    /// Move `index` as its record has it.
    fn written(&self, index: usize) -> String;
    /// The moves that led here, likewise.
    fn moves(&self) -> Vec<Written>;
    fn turn(&self) -> Turn;
    fn outcome(&self) -> Option<Outcome>;
    fn conflict(&self) -> Option<Vec<usize>>;
    /// Whether the turn is one of chance or an answer, and a person has to type it.
    fn needs_typing(&self) -> bool;

    fn play(&mut self, by: By, text: &str) -> Result<(), Problem>;
    /// Plays chance or a known answer, and says whether there was one.
    fn play_automatic(&mut self) -> Result<bool, Problem>;
    /// Takes back all but the first `keep` moves.
    fn truncate(&mut self, keep: usize) -> Result<(), Problem>;
    /// The moves of each turn, oldest first.
    fn turns(&self) -> Vec<Range<usize>>;
    /// Puts `lines` in the place of move `index`, or of its turn.
    fn correct(&mut self, index: usize, lines: &[String]) -> Result<Corrected, Problem>;
    /// The correction that was the last thing done.
    fn latest_correction(&self) -> Option<&Replaced>;
    fn undo_correction(&mut self) -> Result<(), Problem>;
    fn rename(&mut self, seat: Seat, name: &str) -> Result<(), Problem>;
    fn note_hint(&mut self, seat: Seat);
    /// Seats a latecomer.
    fn welcome(&mut self, name: &str) -> Result<Seat, Problem>;
    fn takes_latecomers(&self) -> bool;
    /// The host's moves with which another game for these players opens.
    fn carried_over(&self) -> Vec<String>;

    fn scene(&self, viewer: Viewer) -> Scene;
    fn news(&self, viewer: Viewer) -> Vec<Text>;
    /// Shows `visit` each position from `first` on, with its number.
    fn walk(&self, first: usize, visit: &mut dyn FnMut(usize, &dyn Shown));
    fn split(&self, seat: Option<Seat>, line: &str) -> Vec<String>;
    fn command(
        &self,
        viewer: Viewer,
        speaker: Speaker,
        name: &str,
        rest: &str,
    ) -> Result<CommandResult<String>, Problem>;
    fn view_json(&self, seat: Option<Seat>) -> Value;
    fn legal(&self, seat: Seat) -> Option<Vec<String>>;

    /// The whole position, for comparing.
    #[cfg(test)]
    fn state(&self) -> String;

    /// The decision of a computer with this `role` in `seat`.
    fn choose(&self, seat: Seat, role: Role, budget: &Budget) -> Option<String>;
    fn hint(&self, seat: Option<Seat>, budget: &Budget) -> Hint;
    /// Grades a move that `seat` could make now.
    fn grade(&self, seat: Seat, text: &str) -> Result<Decision, Problem>;
    /// Grades the decisions of `seats`. `watch` is told the progress, and can cancel.
    fn review(&self, seats: &[Seat], watch: &Budget) -> Review;
}

/// A position passed on a walk through a game.
pub trait Shown {
    fn news(&self, viewer: Viewer) -> Vec<Text>;
    fn scene(&self, viewer: Viewer) -> Scene;
}

impl<G: GameUi> Shown for Table<G> {
    fn news(&self, viewer: Viewer) -> Vec<Text> {
        self.game()
            .news(&self.view(viewer.seat), &viewer.names(self.players()))
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        let (view, names) = (self.view(viewer.seat), viewer.names(self.players()));
        let outcome = self.outcome().filter(|_| self.conflict().is_none());
        let usual = outcome.map(|outcome| Ending::usual(&outcome, &names, G::INFO.sides));
        Scene {
            ending: usual.map(|usual| self.game().ending(&view, &names, usual)),
            ..self.game().scene(&view, &names)
        }
    }
}

/// The moves in a typed line. A game knows no names, so in `Anna: …` it is given the number of her seat.
pub(super) fn split<G: GameUi>(table: &Table<G>, view: &G::View, line: &str) -> Vec<String> {
    let names = Viewer::SPECTATOR.names(table.players());
    let is_shared = table.mode() == Mode::Assist && table.players().len() > 1;
    let named = line.rsplit_once(':').filter(|_| is_shared);
    match named.and_then(|(who, rest)| Some((names.find(who)?, rest))) {
        Some((seat, rest)) => table
            .game()
            .split(view, &format!("{}:{rest}", seat.number())),
        None => table.game().split(view, line),
    }
}

#[derive(Clone)]
pub(super) struct GameTable<G: GameUi> {
    pub rules: Arc<RulesWithSolver<G>>,
    pub table: Table<G>,
}

impl<G: GameUi> GameTable<G> {
    fn play_new(&mut self, by: By, mv: G::Move) -> Result<(), Problem> {
        let names = Viewer::SPECTATOR.names(self.players());
        let view = self.table.view_of(by);
        self.table.game().admit(&view, &names, &mv)?;
        Ok(self.table.play(by, mv)?)
    }
}

impl<G: GameUi> AnyTable for GameTable<G> {
    fn rules(&self) -> Arc<dyn Rules> {
        self.rules.clone()
    }

    fn copy(&self) -> Box<dyn AnyTable> {
        Box::new(self.clone())
    }

    fn after(&self, moves: usize) -> Box<dyn AnyTable> {
        Box::new(GameTable {
            rules: Arc::clone(&self.rules),
            table: self.table.after(moves),
        })
    }

    fn record(&self) -> Record {
        self.table.record()
    }

    fn header(&self) -> Header {
        self.table.header()
    }

    fn events(&self) -> &[Event] {
        self.table.events()
    }

    fn mode(&self) -> Mode {
        self.table.mode()
    }

    fn players(&self) -> &[Player] {
        self.table.players()
    }

    fn move_count(&self) -> usize {
        self.table.history().len()
    }

    fn typed_move(&self, index: usize) -> Option<TypedMove> {
        let &Played {
            by, seat, typed, ..
        } = self.table.history().get(index)?;
        typed.then_some(TypedMove { index, by, seat })
    }

    fn said(&self, index: usize) -> Text {
        self.table
            .history()
            .get(index)
            .map(|played| self.table.game().say(&played.mv))
            .unwrap_or_default()
    }

    fn written(&self, index: usize) -> String {
        let played = self.table.history().get(index);
        played
            .map(|played| played.mv.to_string())
            .unwrap_or_default()
    }

    fn moves(&self) -> Vec<Written> {
        let moves = self.table.moves();
        moves.map(|(by, mv)| Written::new(by, mv)).collect()
    }

    fn turn(&self) -> Turn {
        self.table.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    fn conflict(&self) -> Option<Vec<usize>> {
        self.table.conflict()
    }

    fn needs_typing(&self) -> bool {
        self.table.needs_typing()
    }

    fn play(&mut self, by: By, text: &str) -> Result<(), Problem> {
        let mv = self.table.parse(by, text)?;
        self.play_new(by, mv)
    }

    fn play_automatic(&mut self) -> Result<bool, Problem> {
        let Some((by, mv)) = self.table.automatic_move()? else {
            return Ok(false);
        };
        self.table.play(by, mv)?;
        Ok(true)
    }

    fn truncate(&mut self, keep: usize) -> Result<(), Problem> {
        Ok(self.table.rewind(keep, &[])?)
    }

    fn turns(&self) -> Vec<Range<usize>> {
        correction::turns(&self.table)
    }

    fn correct(&mut self, index: usize, lines: &[String]) -> Result<Corrected, Problem> {
        correction::correct(&mut self.table, index, lines)
    }

    fn latest_correction(&self) -> Option<&Replaced> {
        self.table.latest_correction()
    }

    fn undo_correction(&mut self) -> Result<(), Problem> {
        Ok(self.table.undo_correction()?)
    }

    fn rename(&mut self, seat: Seat, name: &str) -> Result<(), Problem> {
        Ok(self.table.rename(seat, name)?)
    }

    fn note_hint(&mut self, seat: Seat) {
        self.table.note_hint(seat);
    }

    fn welcome(&mut self, name: &str) -> Result<Seat, Problem> {
        let mv = self
            .table
            .game()
            .welcome(name)
            .ok_or_else(|| text!("table-no-latecomers"))?;
        let seat = Seat(self.players().len());
        self.play_new(By::Host, mv)?;
        Ok(seat)
    }

    fn takes_latecomers(&self) -> bool {
        self.table.game().welcome("?").is_some()
    }

    fn carried_over(&self) -> Vec<String> {
        let moves = self.table.game().carried_over(&self.table.view(None));
        moves.iter().map(ToString::to_string).collect()
    }

    fn scene(&self, viewer: Viewer) -> Scene {
        self.table.scene(viewer)
    }

    fn news(&self, viewer: Viewer) -> Vec<Text> {
        self.table.news(viewer)
    }

    fn walk(&self, first: usize, visit: &mut dyn FnMut(usize, &dyn Shown)) {
        self.table
            .walk(first, |position, table, _| visit(position, table));
    }

    fn split(&self, seat: Option<Seat>, line: &str) -> Vec<String> {
        split(&self.table, &self.table.view(seat), line)
    }

    fn command(
        &self,
        viewer: Viewer,
        speaker: Speaker,
        name: &str,
        rest: &str,
    ) -> Result<CommandResult<String>, Problem> {
        let (view, names) = (self.table.view(viewer.seat), viewer.names(self.players()));
        Ok(
            match self
                .table
                .game()
                .command(&view, &names, speaker, name, rest)?
            {
                CommandResult::Tell(texts) => CommandResult::Tell(texts),
                CommandResult::Rule(ruling) => CommandResult::Rule(ruling),
                CommandResult::Move(mv) => CommandResult::Move(mv.to_string()),
                CommandResult::Correct { index, lines, told } => {
                    CommandResult::Correct { index, lines, told }
                }
                CommandResult::Export { name, contents } => {
                    CommandResult::Export { name, contents }
                }
            },
        )
    }

    fn view_json(&self, seat: Option<Seat>) -> Value {
        serde_json::to_value(self.table.view(seat)).expect("views are plain JSON")
    }

    fn legal(&self, seat: Seat) -> Option<Vec<String>> {
        let moves = self.table.game().legal(&self.table.view(Some(seat)))?;
        Some(moves.iter().map(ToString::to_string).collect())
    }

    #[cfg(test)]
    fn state(&self) -> String {
        format!("{:?}", self.table.state())
    }

    fn choose(&self, seat: Seat, role: Role, budget: &Budget) -> Option<String> {
        let (game, view) = (self.table.game(), self.table.view(Some(seat)));
        let mut chance = self.table.chance_for(seat);
        let chosen = match role {
            Role::Best => self.rules.solver().choose(&view, budget, &mut chance),
            Role::Casual => game.casual(self.rules.solver(), &view, &mut chance),
            _ => None,
        };
        // Where a solver has no opinion, as in hiding a secret, any move is as good as another.
        chosen
            .or_else(|| game.random(&view, &mut chance))
            .map(|mv| mv.to_string())
    }

    fn hint(&self, seat: Option<Seat>, budget: &Budget) -> Hint {
        let (solver, view) = (self.rules.solver(), self.table.view(seat));
        let names = Viewer { seat, alone: false }.names(self.players());
        let advice = solver.advise(&view, budget);
        Hint::new(self.table.game(), solver, &view, &names, &advice)
    }

    fn grade(&self, seat: Seat, text: &str) -> Result<Decision, Problem> {
        let (game, solver) = (self.table.game(), self.rules.solver());
        let (view, mv) = (
            self.table.view(Some(seat)),
            self.table.parse(By::Seat(seat), text)?,
        );
        let graded = coach::grade(game, solver, self.move_count(), seat, &view, &mv);
        Ok(graded.ok_or_else(|| text!("practice-no-grade"))?)
    }

    fn review(&self, seats: &[Seat], watch: &Budget) -> Review {
        coach::review(&self.table, self.rules.solver(), seats, watch)
    }
}
