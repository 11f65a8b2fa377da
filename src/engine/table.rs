//! One game in progress: its seats, its history and its record.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::checkpoints::Checkpoints;
use super::corrections::{Corrections, Replaced};
use super::line::{Line, Played, Refusal};
use super::record::{self, Correction, Event, Header, Written};
use super::{
    By, Chance, Game, Key, Mode, Outcome, Player, Record, RecordError, Seat, Setup, TableError,
    Turn,
};

/// One game in progress.
///
/// The table checks turns, draws chance from the seed, and writes down all that happens.
#[derive(Clone, Debug)]
pub struct Table<G: Game> {
    game: Arc<G>,
    setup: Setup,
    seed: u64,
    line: Line<G>,
    checkpoints: Checkpoints<G>,
    corrections: Corrections,
    /// The names given since the start, which going back leaves as they are.
    renamed: BTreeMap<Seat, String>,
    events: Vec<Event>,
}

impl<G: Game> Table<G> {
    /// Opens a table. The same rules, seed and decisions always give the same game.
    pub fn new(game: G, setup: Setup, seed: u64) -> Result<Table<G>, Refusal<G>> {
        game.check().map_err(TableError::Game)?;
        Table::with_checked_rules(Arc::new(game), setup, seed)
    }

    pub(crate) fn with_checked_rules(
        game: Arc<G>,
        setup: Setup,
        seed: u64,
    ) -> Result<Table<G>, Refusal<G>> {
        let seats = game.seats(setup.mode);
        if !seats.contains(&setup.seats()) {
            return Err(TableError::Seats {
                least: *seats.start(),
                most: *seats.end(),
            });
        }
        let line = Line::start(&*game, &setup);
        Ok(Table {
            game,
            setup,
            seed,
            line,
            checkpoints: Checkpoints::new(),
            corrections: Corrections::default(),
            renamed: BTreeMap::new(),
            events: Vec::new(),
        })
    }

    /// Replays a record, checking every move.
    pub fn from_record(record: &Record) -> Result<Table<G>, Refusal<G>> {
        Table::replay(Arc::new(Table::<G>::rules_of(record)?), record)
    }

    pub(crate) fn rules_of(record: &Record) -> Result<G, Refusal<G>> {
        if record.game() != G::NAME {
            return Err(TableError::Record(RecordError::OtherGame {
                game: record.game().to_owned(),
            }));
        }
        let rules = G::deserialize(&record.header.rules);
        let rules = rules.map_err(|error| TableError::Record(record::malformed(1, &error)))?;
        rules
            .check()
            .map_err(|error| TableError::Game(error).on_line(1))?;
        Ok(rules)
    }

    pub(crate) fn replay(game: Arc<G>, record: &Record) -> Result<Table<G>, Refusal<G>> {
        let opened =
            Table::with_checked_rules(game, record.header.setup.clone(), record.header.seed);
        let mut table = opened.map_err(|error| error.on_line(1))?;
        for (line, event) in &record.events {
            let replayed = table.take(event.clone());
            replayed.map_err(|error| error.on_line(*line))?;
        }
        Ok(table)
    }

    /// Carries out a line of a record, and writes it down.
    fn take(&mut self, event: Event) -> Result<(), Refusal<G>> {
        match &event {
            Event::Move(written) => {
                self.line.push_written(&self.game, &self.setup, written)?;
                self.checkpoints.offer(self.line.moves.len(), &self.line);
            }
            &Event::Rewind {
                rewind,
                ref then,
                correction,
            } => {
                let replaced = (correction == Some(Correction::Made))
                    .then(|| Replaced::new(&self.line.moves, rewind, then.len()));
                self.go_back(rewind, then)?;
                match replaced {
                    Some(replaced) => self.corrections.push(replaced),
                    None => self.corrections.rewound(rewind, correction),
                }
                self.renamed.split_off(&Seat(self.line.players.len()));
                self.line.rename(&self.renamed);
            }
            Event::Rename { rename, .. } if rename.0 >= self.players().len() => {
                return Err(TableError::OutOfTurn);
            }
            Event::Rename { rename, name } => {
                self.renamed.insert(*rename, name.clone());
                self.line.rename(&self.renamed);
            }
            Event::Hint { .. } => {}
        }
        self.events.push(event);
        Ok(())
    }

    /// All that has happened, ready to be stored.
    ///
    /// # Panics
    /// If the rules cannot be written as JSON, which is a mistake in their `Serialize`.
    pub fn record(&self) -> Record {
        Record::new(self.header(), &self.events)
    }

    pub(crate) fn header(&self) -> Header {
        Header {
            format: record::FORMAT,
            game: G::NAME.to_owned(),
            preset: None,
            custom: false,
            rules: serde_json::to_value(&*self.game).expect("rules are plain JSON"),
            setup: self.setup.clone(),
            seed: self.seed,
            words: self.game.word_list(),
            started: None,
            continued: None,
            daily: None,
        }
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The players in seat order, those who joined late included.
    pub fn players(&self) -> &[Player] {
        &self.line.players
    }

    /// Who moves next.
    pub fn turn(&self) -> Turn {
        self.game.turn(&self.line.state)
    }

    /// How the game ended, once it has and no answers conflict.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.turn() {
            Turn::Over(outcome) if self.conflict().is_none() => Some(outcome),
            _ => None,
        }
    }

    /// What `seat` knows; `None` is a spectator.
    pub fn view(&self, seat: Option<Seat>) -> G::View {
        self.game.view(&self.line.state, seat)
    }

    /// The moves that led here, with their authors. Moves taken back are not among them.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (By, &G::Move)> {
        self.line.moves.iter().map(|played| (played.by, &played.mv))
    }

    /// Answers that cannot all be true, as indices into [`moves`](Table::moves).
    pub fn conflict(&self) -> Option<Vec<usize>> {
        let conflicting = self.game.conflict(&self.line.state)?;
        let has_answers = self.moves().any(|(by, _)| by == By::Answer);
        let answers = self
            .moves()
            .enumerate()
            .filter(|(_, (by, _))| *by == By::Answer || !has_answers);
        let named = answers
            .enumerate()
            .filter(|(ordinal, _)| conflicting.contains(ordinal));
        Some(named.map(|(_, (index, _))| index).collect())
    }

    /// Makes a move.
    pub fn play(&mut self, by: By, mv: G::Move) -> Result<(), Refusal<G>> {
        if self.game.conflict(&self.line.state).is_some() {
            return Err(TableError::Conflict);
        }
        let text = mv.to_string();
        self.line.push(&self.game, &self.setup, by, mv)?;
        self.checkpoints.offer(self.line.moves.len(), &self.line);
        self.events.push(Event::Move(Written { by, text }));
        Ok(())
    }

    /// Makes a move written as a person types it.
    pub fn play_text(&mut self, by: By, text: &str) -> Result<(), Refusal<G>> {
        let mv = self.parse(by, text)?;
        self.play(by, mv)
    }

    pub(crate) fn parse(&self, by: By, text: &str) -> Result<G::Move, Refusal<G>> {
        self.line.parse(&self.game, by, text)
    }

    /// The view on which a move of `by` is made now.
    pub(crate) fn view_of(&self, by: By) -> G::View {
        self.view(self.line.mover(&self.game, by).ok().flatten())
    }

    /// Plays chance and the answers that the game knows, until somebody must move or the game ends.
    pub fn advance(&mut self) -> Result<(), Refusal<G>> {
        while let Some((by, mv)) = self.automatic_move()? {
            self.play(by, mv)?;
        }
        Ok(())
    }

    /// The move that is due if it takes nobody's decision or knowledge.
    pub(crate) fn automatic_move(&self) -> Result<Option<(By, G::Move)>, Refusal<G>> {
        let state = &self.line.state;
        if self.game.conflict(state).is_some() {
            return Ok(None);
        }
        Ok(match self.turn() {
            Turn::Chance(key) if self.setup.mode == Mode::Play => {
                let mv = match self.supplied_text() {
                    Some(text) => Some(self.line.parse(&self.game, By::Chance, text)?),
                    None => self.game.draw(state, &mut Chance::new(self.seed, key)),
                };
                mv.map(|mv| (By::Chance, mv))
            }
            Turn::Answer(_) => self.game.answer(state).map(|mv| (By::Answer, mv)),
            _ => None,
        })
    }

    fn supplied_text(&self) -> Option<&str> {
        let supplied = &self.setup.supplied;
        let draws = self
            .moves()
            .filter(|(by, _)| *by == By::Chance)
            .take(supplied.len())
            .count();
        supplied.get(draws).map(String::as_str)
    }

    /// Chance for the next decision of a computer in `seat`, apart from the game's own.
    pub fn chance_for(&self, seat: Seat) -> Chance {
        let decisions = self.line.decisions.get(seat.0).copied().unwrap_or(0);
        Chance::new(self.seed, Key::new("computer", [seat.0, decisions]))
    }

    /// Keeps the first `keep` moves and goes on with `then`. If any is illegal, nothing changes.
    pub fn rewind(&mut self, keep: usize, then: &[(By, G::Move)]) -> Result<(), Refusal<G>> {
        let then = then.iter().map(|(by, mv)| Written::new(*by, mv));
        self.take(Event::Rewind {
            rewind: keep,
            then: then.collect(),
            correction: None,
        })
    }

    /// The same as a correction, which can be undone.
    pub(crate) fn replace_from(
        &mut self,
        first: usize,
        then: &[Played<G::Move>],
    ) -> Result<(), Refusal<G>> {
        let then = then
            .iter()
            .map(|played| Written::new(played.by, &played.mv));
        self.take(Event::Rewind {
            rewind: first,
            then: then.collect(),
            correction: Some(Correction::Made),
        })
    }

    /// The correction that was the last thing done.
    pub(crate) fn latest_correction(&self) -> Option<&Replaced> {
        self.corrections.latest(self.line.moves.len())
    }

    pub(crate) fn undo_correction(&mut self) -> Result<(), Refusal<G>> {
        let replaced = self.latest_correction().ok_or(TableError::NoSuchMove)?;
        self.take(Event::Rewind {
            rewind: replaced.first,
            then: replaced.moves.clone(),
            correction: Some(Correction::Undone),
        })
    }

    /// Makes a move of a game that is being corrected, where two wrong entries may stand for a while.
    pub(crate) fn push_past_conflicts(&mut self, by: By, mv: G::Move) -> Result<(), Refusal<G>> {
        self.line.push(&self.game, &self.setup, by, mv)
    }

    /// Replaces move `index` with `text`, or removes it. Later moves stay, unless the game now ends before them.
    #[cfg(test)]
    pub(crate) fn correct(&mut self, index: usize, text: Option<&str>) -> Result<(), Refusal<G>> {
        let by = self.line.moves.get(index).ok_or(TableError::NoSuchMove)?.by;
        let mut table = self.after(index);
        if let Some(text) = text {
            table.push_past_conflicts(by, table.parse(by, text)?)?;
        }
        for later in &self.line.moves[index + 1..] {
            match table.push_past_conflicts(later.by, later.mv.clone()) {
                Err(TableError::Over) => break,
                pushed => pushed?,
            }
        }
        self.replace_from(index, table.history())
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: &str) -> Result<(), Refusal<G>> {
        let name = name.to_owned();
        self.take(Event::Rename { rename: seat, name })
    }

    fn go_back(&mut self, keep: usize, then: &[Written]) -> Result<(), Refusal<G>> {
        let kept = self.line.moves.get(..keep).ok_or(TableError::NoSuchMove)?;
        self.checkpoints.forget_after(keep);
        let (first, mut line) = self.checkpoint(keep);
        for (position, played) in (first + 1..).zip(&kept[first..]) {
            line.repeat(&self.game, &self.setup, played);
            self.checkpoints.offer(position, &line);
        }
        for written in then {
            line.push_written(&self.game, &self.setup, written)?;
        }
        let mut moves = std::mem::take(&mut self.line.moves);
        moves.splice(first.., line.moves);
        self.line = Line { moves, ..line };
        Ok(())
    }

    /// The latest position at hand among the first `moves` moves, and how many led to it.
    fn checkpoint(&self, moves: usize) -> (usize, Line<G>) {
        let kept = self.checkpoints.latest_up_to(moves);
        kept.unwrap_or_else(|| (0, Line::start(&*self.game, &self.setup)))
    }

    /// Shows `visit` each position from `first` on, with its number and the move that came next.
    pub(crate) fn walk(
        &self,
        first: usize,
        mut visit: impl FnMut(usize, &Table<G>, Option<&Played<G::Move>>),
    ) {
        if first == self.line.moves.len() {
            return visit(first, self, None);
        }
        let mut table = self.after(first);
        for position in first..=self.line.moves.len() {
            let next = self.line.moves.get(position);
            visit(position, &table, next);
            if let Some(played) = next {
                table.repeat(played);
            }
        }
    }

    /// Makes a move that was accepted before, on a table that keeps no record.
    pub(crate) fn repeat(&mut self, played: &Played<G::Move>) {
        self.line.repeat(&self.game, &self.setup, played);
        self.line.rename(&self.renamed);
    }

    /// The position after the first `moves` moves, with no history or record.
    pub(crate) fn after(&self, moves: usize) -> Table<G> {
        let (first, mut line) = match self.line.moves.len() {
            all if all <= moves => (all, self.line.snapshot()),
            _ => self.checkpoint(moves),
        };
        for played in self.line.moves[first..].iter().take(moves - first) {
            line.repeat(&self.game, &self.setup, played);
        }
        line.moves.clear();
        line.rename(&self.renamed);
        Table {
            game: Arc::clone(&self.game),
            setup: self.setup.clone(),
            seed: self.seed,
            line,
            checkpoints: Checkpoints::new(),
            corrections: Corrections::default(),
            renamed: self.renamed.clone(),
            events: Vec::new(),
        }
    }

    /// Whether the turn is one of chance or an answer, and a person has to type it.
    pub(crate) fn needs_typing(&self) -> bool {
        match self.turn() {
            Turn::Chance(_) => self.setup.mode == Mode::Assist,
            Turn::Answer(_) => self.game.answer(&self.line.state).is_none(),
            Turn::Seats(_) | Turn::Over(_) => false,
        }
    }

    pub(crate) fn note_hint(&mut self, seat: Seat) {
        self.events.push(Event::Hint { hint: seat });
    }

    pub(crate) fn history(&self) -> &[Played<G::Move>] {
        &self.line.moves
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    #[cfg(test)]
    pub(crate) fn state(&self) -> &G::State {
        &self.line.state
    }

    pub(crate) fn mode(&self) -> Mode {
        self.setup.mode
    }
}
