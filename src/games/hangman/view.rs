//! What a seat knows.

use serde::Serialize;

use super::letter::Letters;
use super::{Guess, Pattern, Word};
use crate::engine::Seat;

/// The game as one seat, or a spectator, sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Who is looking: seat 1 guesses, seat 2 sets the word, and `None` watches.
    pub seat: Option<Seat>,
    /// What the game is waiting for.
    pub phase: Phase,
    /// The word with its blanks. It is empty until there is a word.
    pub pattern: Pattern,
    /// The word's category, when it is given as a clue.
    pub category: Option<String>,
    /// The guesses that have had their answer, in order.
    pub tried: Vec<Tried>,
    /// The guess that waits for its answer.
    pub pending: Option<Guess>,
    /// The attempts that are left.
    pub attempts_left: usize,
    /// Where the word comes from.
    pub(super) source: Source,
    /// The word: the setter sees it throughout, and everyone at the end.
    pub secret: Option<String>,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Phase {
    /// The word, from chance or the setter.
    Secret,
    /// The blanks of a word at a real table.
    Blanks,
    /// A guess.
    Guess,
    /// The answer to a guess, at a real table.
    Reply,
    /// Nothing: the word was found.
    Won,
    /// Nothing: the attempts ran out.
    Lost,
}

/// Where the word comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Source {
    /// Chance draws it from the list.
    List,
    /// The second seat chooses it, so it may not be on the list.
    Setter,
    /// Somebody at a real table keeps it in their head.
    Table,
}

/// A guess and how it went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tried {
    /// The letter or word.
    pub guess: Guess,
    /// How many places the letter filled; 1 for the right word; 0 for a miss.
    pub hits: usize,
}

impl View {
    /// The letters that show, and those that missed.
    pub(super) fn guessed(&self) -> Letters {
        let mut letters = self.pattern.found();
        for tried in &self.tried {
            if let Guess::Letter(letter) = tried.guess {
                letters.insert(letter);
            }
        }
        letters
    }

    /// Whether this word was guessed whole, and was wrong.
    pub(super) fn was_denied(&self, word: &Word) -> bool {
        self.tried.iter().any(|tried| {
            tried.hits == 0
                && matches!(&tried.guess, Guess::Word(wrong) if wrong.is_spelled_like(word))
        })
    }
}
