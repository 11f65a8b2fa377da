//! The optimal strategy for bulls and cows, whose first two guesses take seconds to prove.
//!
//! It is what this writes:
//! `ludoteca solve mastermind --preset bulls-cows --tree src/games/mastermind/solver/bulls-cows.json`

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::floor::Attempts;
use super::partition::Partition;
use crate::games::mastermind::code::{Clue, Code, Marking};
use crate::games::mastermind::shape::Shape;
use crate::games::mastermind::space::{Id, Space};

const SHAPE: Shape = Shape {
    pegs: 4,
    symbols: 10,
    distinct: true,
    marking: Marking::Counts,
};

static BOOK: LazyLock<Page> = LazyLock::new(|| {
    serde_json::from_str(include_str!("bulls-cows.json")).expect("the book is a strategy tree")
});

#[derive(Deserialize)]
struct Page {
    guess: String,
    #[serde(default)]
    next: HashMap<String, Page>,
}

/// Reads the book with its digits renamed, so that it opens with whatever was played first.
struct Reader<'a> {
    space: &'a Space,
    renamed: [u8; 10],
}

impl Reader<'_> {
    fn guess(&self, page: &Page) -> Option<Id> {
        let digits = page
            .guess
            .bytes()
            .map(|digit| self.renamed[usize::from(digit - b'0')]);
        self.space.id(Code::from_digits(digits))
    }

    /// The total and the worst case of `page` over `set`.
    fn replay(&self, page: &Page, set: &[Id]) -> Option<(u32, Attempts)> {
        let partition = Partition::new(self.space, set, self.guess(page)?);
        let (mut total, mut worst) = (set.len() as u32, 1);
        for part in &partition.parts {
            let next = page.next.get(&self.space.marks_of(part.mark).to_string())?;
            let (later, deepest) = self.replay(next, partition.members(part))?;
            total += later;
            worst = worst.max(deepest + 1);
        }
        Some((total, worst))
    }
}

/// The optimal guess after `clues` and its total, if the book has it and the attempts suffice.
/// `set` is what fits the clues.
pub(super) fn look_up(
    space: &Space,
    clues: &[Clue],
    set: &[Id],
    attempts: Attempts,
) -> Option<(Id, u32)> {
    if space.shape != SHAPE {
        return None;
    }
    // The book opens with 0123, and every opening is that one with other names.
    let mut digits: Vec<u8> = clues
        .first()
        .map_or(Vec::new(), |clue| clue.guess.digits().collect());
    let unused: Vec<u8> = (0..10).filter(|digit| !digits.contains(digit)).collect();
    digits.extend(unused);
    let reader = Reader {
        space,
        renamed: digits.try_into().ok()?,
    };
    let mut page = &*BOOK;
    let mut followed = Vec::new();
    for clue in clues {
        if reader.guess(page) == space.id(clue.guess) {
            page = page.next.get(&clue.marks.to_string())?;
            followed.push(clue.clone());
        }
    }
    // Other guesses leave the book, unless they ruled nothing out.
    if followed.len() < clues.len() && space.fitting(&followed).len() > set.len() {
        return None;
    }
    let (total, worst) = reader.replay(page, set)?;
    Some((reader.guess(page)?, total)).filter(|_| worst <= attempts)
}
