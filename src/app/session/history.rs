//! What is asked of a game's past at every move, kept up to date so that no move has to read all of it.

use crate::app::AnyTable;
use crate::engine::record::Event;
use crate::engine::{By, Mode, Seat};

/// A move that a person entered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypedMove {
    /// How many moves came before it.
    pub index: usize,
    pub by: By,
    pub seat: Option<Seat>,
}

#[derive(Default)]
pub(super) struct History {
    pub typed: Vec<TypedMove>,
    events_read: usize,
    moves_read: usize,
    /// How many events changed the position, and how many of them matter to every seat.
    changes: usize,
    shared_changes: usize,
    own_changes: Vec<usize>,
    /// The seat that made the last move.
    mover: Option<Seat>,
}

impl History {
    /// Reads what has happened at `table` since the last call.
    pub fn follow(&mut self, table: &dyn AnyTable) {
        for event in &table.events()[self.events_read..] {
            let owner = match event {
                Event::Hint { .. } => continue,
                Event::Rename { .. } => None,
                Event::Rewind { rewind, .. } => {
                    self.moves_read = self.moves_read.min(*rewind);
                    self.mover = None;
                    None
                }
                Event::Move(written) => self.owner_of(written.by),
            };
            self.changes += 1;
            // At a real table one person enters every seat's moves.
            match owner.filter(|_| table.mode() == Mode::Play) {
                Some(Seat(seat)) => {
                    self.own_changes
                        .resize(self.own_changes.len().max(seat + 1), 0);
                    self.own_changes[seat] += 1;
                }
                None => self.shared_changes += 1,
            }
        }
        let kept = self
            .typed
            .partition_point(|typed| typed.index < self.moves_read);
        self.typed.truncate(kept);
        let new_moves = self.moves_read..table.move_count();
        self.typed
            .extend(new_moves.filter_map(|index| table.typed_move(index)));
        (self.events_read, self.moves_read) = (table.events().len(), table.move_count());
    }

    /// What chance does for a seat, such as laying out its fleet, is part of that seat's move.
    fn owner_of(&mut self, by: By) -> Option<Seat> {
        let last_mover = self.mover.take();
        match by {
            By::Seat(seat) => Some(*self.mover.insert(seat)),
            By::Chance => last_mover,
            _ => None,
        }
    }

    pub fn stamp(&self, seat: Option<Seat>) -> usize {
        seat.map_or(self.changes, |Seat(seat)| {
            self.shared_changes + self.own_changes.get(seat).unwrap_or(&0)
        })
    }
}
