//! Correcting an earlier move as people think of it, for whom a guess and its answer are one entry.

use super::{GameUi, Problem, text};
use crate::engine::{By, Table, TableError};

/// Replaces move `index` with `text`, or removes it. Where that alone cannot be done, the guess or the answer
/// that goes with it is replaced or removed too.
pub fn correct<G: GameUi>(
    table: &mut Table<G>,
    index: usize,
    text: Option<&str>,
) -> Result<(), Problem> {
    let Err(refusal) = table.correct(index, text) else {
        return Ok(());
    };
    let history = table.history();
    let is_answer = |index: usize| {
        history
            .get(index)
            .is_some_and(|played| played.by == By::Answer)
    };
    let start = index - usize::from(index > 0 && is_answer(index));
    let parts = match (text, history.get(start)) {
        (Some(text), Some(first)) => table
            .game()
            .split(&table.after(start).view(first.seat), text),
        _ => Vec::new(),
    };
    let is_pair = text.is_none() && is_answer(start + 1);
    let moves = start..start + if is_pair { 2 } else { parts.len() };
    let were_typed = history
        .get(moves.clone())
        .is_some_and(|moves| moves.iter().all(|played| played.typed));
    let outcome = if moves.len() > 1 && were_typed {
        table.replace(moves, &parts.iter().map(String::as_str).collect::<Vec<_>>())
    } else {
        Err(refusal)
    };
    outcome.map_err(|refusal| match refusal {
        TableError::OutOfTurn => Problem(text!("table-later-entries-need-it")),
        refusal => refusal.into(),
    })
}
