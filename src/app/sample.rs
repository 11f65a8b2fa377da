//! A game of random moves, to picture it in a menu.

use super::AnyTable;
use crate::engine::{Budget, By, Role, Turn};

const MOST_MOVES: usize = 90;

/// Plays on at random for some dozens of moves, or until the end or a move that a person must type.
pub fn play_at_random(table: &mut dyn AnyTable) {
    while table.move_count() < MOST_MOVES && move_at_random(table).is_some() {}
}

fn move_at_random(table: &mut dyn AnyTable) -> Option<()> {
    let Turn::Seats(seats) = table.turn() else {
        return table.play_automatic().ok()?.then_some(());
    };
    let seat = *seats.first()?;
    let chosen = table.choose(seat, Role::Random, &Budget::for_move())?;
    table.play(By::Seat(seat), &chosen).ok()
}
