//! Moves that take nobody's typing. A computer's can be thought out on another thread.

use std::sync::{Arc, Mutex, PoisonError};

use super::Session;
use crate::app::{AnyTable, Problem, text};
use crate::engine::{Budget, By, Role, Seat};
use crate::native::bot::Bot;

/// A computer seat's decision, still to be made.
pub struct Thought {
    pub seat: Seat,
    role: Role,
    stamp: usize,
    table: Box<dyn AnyTable>,
    bot: Option<Arc<Mutex<Bot>>>,
}

/// A computer seat's decision, still to be played.
#[derive(Debug)]
pub struct Decided {
    seat: Seat,
    stamp: usize,
    text: Result<String, Problem>,
}

impl Thought {
    /// Decides, which may take a second. Give it [`Budget::for_move`], and drop the result if you cancel that.
    pub fn run(self, budget: &Budget) -> Decided {
        let text = match &self.bot {
            Some(bot) => bot
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .ask(&*self.table)
                .map_err(Problem::from),
            None => self
                .table
                .choose(self.seat, self.role, budget)
                .ok_or_else(|| Problem(text!("table-stuck"))),
        };
        Decided {
            seat: self.seat,
            stamp: self.stamp,
            text,
        }
    }
}

impl Session {
    /// The decision that is due from a computer seat, if one is.
    pub fn thought(&self) -> Option<Thought> {
        let (seat, role) = self.computer_to_move()?;
        let bot = self.bot(seat).cloned();
        Some(Thought {
            seat,
            role,
            stamp: self.stamp(Some(seat)),
            table: self.table.copy(),
            bot,
        })
    }

    /// Plays a decision, unless the position has changed under it. After an error the game cannot go on.
    pub fn commit(&mut self, decided: Decided) -> Result<(), Problem> {
        if decided.stamp != self.stamp(Some(decided.seat)) {
            return Ok(());
        }
        let text = decided.text?;
        self.table
            .play(By::Seat(decided.seat), &text)
            .map_err(|why| match self.bot(decided.seat) {
                Some(bot) => bot
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .refused(&text, why)
                    .into(),
                None => why,
            })?;
        self.save();
        Ok(())
    }

    /// Makes one automatic move, thinking here if need be. After an error the game cannot go on.
    pub fn step(&mut self) -> Result<(), Problem> {
        if let Some(thought) = self.thought() {
            return self.commit(thought.run(&Budget::for_move()));
        }
        if !self.table.play_automatic()? {
            return Err(Problem(text!("table-stuck")));
        }
        self.save();
        Ok(())
    }

    fn bot(&self, seat: Seat) -> Option<&Arc<Mutex<Bot>>> {
        self.bots
            .iter()
            .find(|(taken, _)| *taken == seat)
            .map(|(_, bot)| bot)
    }
}
