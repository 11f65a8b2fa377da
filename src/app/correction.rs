//! Correcting a turn as people think of it: a guess with its answer, the rolls with their box.

use std::ops::Range;

use super::{GameUi, Problem, Viewer, text};
use crate::engine::{By, Mode, Played, Table, TableError, Turn};

/// Stands between the moves of a turn that is typed whole.
pub const BETWEEN_MOVES: &str = "; ";

/// What a correction did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corrected {
    /// The turn said as much already.
    Nothing,
    Turn,
    /// The game now ends sooner, and the moves after its end are gone.
    EndedSooner,
}

/// Why one reading of a correction failed.
struct Failure {
    problem: Problem,
    /// The text made sense where it was put, so this is the reading that was meant.
    was_understood: bool,
}

/// The moves of each turn, oldest first.
pub fn turns<G: GameUi>(table: &Table<G>) -> Vec<Range<usize>> {
    let mut turns: Vec<Range<usize>> = Vec::new();
    table.walk(0, |position, then, next| {
        let Some(next) = next else { return };
        let before = table.history()[..position].last();
        match turns.last_mut() {
            Some(turn) if continues_turn(then, before, next.by, &next.mv) => turn.end += 1,
            _ => turns.push(position..position + 1),
        }
    });
    turns
}

fn continues_turn<G: GameUi>(
    table: &Table<G>,
    before: Option<&Played<G::Move>>,
    by: By,
    mv: &G::Move,
) -> bool {
    let is_a_question = |before: &Played<G::Move>| before.typed && matches!(before.by, By::Seat(_));
    (by == By::Answer && before.is_some_and(is_a_question))
        || (table.mode() == Mode::Assist && table.game().continues_turn(&table.view_of(by), mv))
}

/// Corrects the turn that holds move `index`. The `lines` replace that move or, failing that, the whole turn or
/// another of its moves. With none the turn is removed.
pub fn correct<G: GameUi>(
    table: &mut Table<G>,
    index: usize,
    lines: &[String],
) -> Result<Corrected, Problem> {
    let turns = turns(table);
    let turn = turns.iter().find(|turn| turn.contains(&index));
    let turn = turn.ok_or_else(|| text!("table-no-such-move"))?.clone();
    let alone = |index: usize| index..index + 1;
    let mut readings = match lines {
        // The last turn can simply be left unfinished.
        [] if turn.end == table.history().len() => Vec::from_iter(std::iter::once(index..turn.end)),
        [] => vec![turn.clone()],
        _ => vec![alone(index), turn.clone()],
    };
    if !lines.is_empty() && table.mode() == Mode::Assist {
        readings.extend(
            turn.clone()
                .rev()
                .filter(|&other| other != index)
                .map(alone),
        );
    }
    readings.dedup();

    let mut failures: Vec<Failure> = Vec::new();
    for replaced in readings {
        match replay(table, &turns, replaced.clone(), lines) {
            Ok((replay, _)) if replay.repeats(table, &replaced) => return Ok(Corrected::Nothing),
            Ok((replay, corrected)) => {
                table.replace_from(replaced.start, replay.table.history())?;
                return Ok(corrected);
            }
            Err(failure) => failures.push(failure),
        }
    }
    let meant = failures.iter().position(|failure| failure.was_understood);
    Err(failures.swap_remove(meant.unwrap_or(0)).problem)
}

/// The game from a corrected move on.
struct Replay<'a, G: GameUi> {
    table: Table<G>,
    /// The move before the first of `table`.
    before: Option<&'a Played<G::Move>>,
    /// Whether it begins within a turn, which its first move must then go on with.
    is_mid_turn: bool,
    /// How many of its moves are new.
    new: usize,
}

impl<G: GameUi> Replay<'_, G> {
    fn continues_turn(&self, by: By, mv: &G::Move) -> bool {
        let before = self.table.history().last().or(self.before);
        continues_turn(&self.table, before, by, mv)
    }

    /// Whether the new moves are the old ones, or the last of them and as good as all.
    fn repeats(&self, old: &Table<G>, replaced: &Range<usize>) -> bool {
        let (old, new) = (&old.history()[replaced.clone()], self.table.history());
        self.new > 0 && old.ends_with(&new[..self.new])
    }

    /// Plays `lines` in place of a move by `first`, after which the game stood as in `then`.
    fn enter(&mut self, first: By, then: &G::View, lines: &[String]) -> Result<(), Problem> {
        for line in lines {
            let view = self.table.view_of(self.next_author(first));
            for text in super::any_table::split(&self.table, &view, line) {
                let by = self.next_author(first);
                let (game, view) = (self.table.game(), self.table.view_of(by));
                let mut mv = self.table.parse(by, &text)?;
                game.admit(&view, &Viewer::SPECTATOR.names(self.table.players()), &mv)?;
                if self.new == 0 {
                    mv = game.restate(then, &view, mv);
                    if self.is_mid_turn && !self.continues_turn(by, &mv) {
                        return Err(Problem(text!("table-later-entries-need-it")));
                    }
                }
                self.table.push_past_conflicts(by, mv)?;
                self.new += 1;
            }
        }
        Ok(())
    }

    fn next_author(&self, first: By) -> By {
        match self.table.turn() {
            _ if self.new == 0 || first == By::Host => first,
            Turn::Seats(seats) => seats.first().copied().map_or(first, By::Seat),
            Turn::Chance(_) => By::Chance,
            Turn::Answer(_) | Turn::Over(_) => By::Answer,
        }
    }
}

/// Plays `lines` in place of the moves `replaced`, and then the later ones, each in the turn that it was part of.
fn replay<'a, G: GameUi>(
    table: &'a Table<G>,
    turns: &[Range<usize>],
    replaced: Range<usize>,
    lines: &[String],
) -> Result<(Replay<'a, G>, Corrected), Failure> {
    let (history, game) = (table.history(), table.game());
    let mut replay = Replay {
        table: table.after(replaced.start),
        before: history[..replaced.start].last(),
        is_mid_turn: turns.iter().all(|turn| turn.start != replaced.start),
        new: 0,
    };
    let first = &history[replaced.start];
    let then = table.after(replaced.start + 1).view(first.seat);
    let fail = |problem, was_understood| Failure {
        problem,
        was_understood,
    };
    let entered = replay.enter(first.by, &then, lines);
    entered.map_err(|problem| fail(problem, replay.new > 0))?;

    let out_of_turn = || fail(Problem(text!("table-later-entries-need-it")), false);
    let mut then = table.after(replaced.end);
    for (index, later) in history.iter().enumerate().skip(replaced.end) {
        then.repeat(later);
        let now = replay.table.view_of(later.by);
        let mv = game.restate(&then.view(later.seat), &now, later.mv.clone());
        let began_turn = turns.binary_search_by_key(&index, |turn| turn.start);
        let keeps_its_turn = replay.continues_turn(later.by, &mv) != began_turn.is_ok();
        match replay.table.push_past_conflicts(later.by, mv) {
            Ok(()) if keeps_its_turn => {}
            Err(TableError::Over) if began_turn.is_ok() || replay.new == 1 => {
                return Ok((replay, Corrected::EndedSooner));
            }
            Ok(()) | Err(TableError::OutOfTurn | TableError::Over) => return Err(out_of_turn()),
            Err(refusal) => return Err(fail(refusal.into(), keeps_its_turn)),
        }
    }
    Ok((replay, Corrected::Turn))
}
