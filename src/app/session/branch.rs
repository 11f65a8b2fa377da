//! A game cut short at one of its decisions, to make it again.

use super::Session;
use crate::app::{Problem, text};
use crate::engine::record::{Event, Written};
use crate::engine::{By, Record, Role, Seat};

impl Session {
    /// The record of the first `moves` moves, and the seat that decided the next.
    fn cut(&self, moves: usize) -> Result<(Seat, Record), Problem> {
        let mut played = self.table.moves();
        let Some(&Written {
            by: By::Seat(seat), ..
        }) = played.get(moves)
        else {
            return Err(Problem(text!("practice-no-such-decision")));
        };
        played.truncate(moves);
        let mut header = self.table.header();
        // They have the names that they were given since.
        for (first, now) in header.setup.players.iter_mut().zip(self.players()) {
            first.name.clone_from(&now.name);
        }
        let events: Vec<Event> = played.into_iter().map(Event::Move).collect();
        Ok((seat, Record::new(header, &events)))
    }

    fn replayed(&self, record: &Record) -> Result<Session, Problem> {
        let table = self.table.rules().replay(record)?;
        Ok(Session::new(table, self.preset.clone(), self.custom))
    }

    /// A new game that goes on from just before the decision made after `moves` moves.
    pub fn continued_from(&self, moves: usize) -> Result<Session, Problem> {
        Ok(Session {
            continued: Some(moves),
            ..self.replayed(&self.cut(moves)?.1)?
        })
    }

    /// That position with a person in the seat that decides, in a game that has no record.
    pub fn before_decision(&self, moves: usize) -> Result<(Seat, Session), Problem> {
        let (seat, mut record) = self.cut(moves)?;
        if let Some(player) = record.header.setup.players.get_mut(seat.0) {
            player.role = Role::Human;
        }
        Ok((seat, self.replayed(&record)?.copy()))
    }

    /// The same game, with no record.
    pub fn copy(&self) -> Session {
        Session {
            recorded: Some(self.table.events().len()),
            ..Session::new(self.table.copy(), self.preset.clone(), self.custom)
        }
    }
}
