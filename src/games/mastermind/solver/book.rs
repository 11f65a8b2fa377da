//! Whole strategies whose first guesses take too long to find during a game.
//!
//! A book has a guess to a line: each is followed by the guesses for its parts, in the order of their
//! marks. A single code needs no line. `docs/games/mastermind.md` has the commands that write them.

use super::floor::Attempts;
use super::partition::Partition;
use super::symmetry::Relabelling;
use super::tree::Tree;
use crate::games::mastermind::code::{Clue, Code, Marking};
use crate::games::mastermind::shape::Shape;
use crate::games::mastermind::space::{Id, Space};

pub(super) struct Book {
    pub tree: Tree,
    /// Whether the strategy is proven optimal, and not just the best known.
    pub proven: bool,
}

impl Book {
    pub fn of(space: &Space) -> Option<Self> {
        let Shape {
            pegs,
            symbols,
            distinct,
            marking,
        } = space.shape;
        let (lines, proven) = match (pegs, symbols, distinct, marking) {
            (4, 10, true, Marking::Counts) => (include_str!("books/bulls-cows.txt"), true),
            (5, 8, false, Marking::Counts) => (include_str!("books/super.txt"), false),
            _ => return None,
        };
        let code = |line: &str| Code::from_digits(line.bytes().map(|digit| digit - b'0'));
        let mut guesses = lines.lines().filter_map(|line| space.id(code(line)));
        let tree = read(space, &space.all(), &mut guesses);
        Some(Self { tree, proven })
    }

    /// The guess after `clues` and its total, if the book has it and the attempts suffice.
    /// `set` is what fits the clues.
    pub fn look_up(
        &self,
        space: &Space,
        clues: &[Clue],
        set: &[Id],
        attempts: Attempts,
    ) -> Option<(Id, u32)> {
        // An opening that is the book's with other colours, or in another order, does as well.
        let opening = clues.first().map_or(self.tree.guess(), |clue| clue.guess);
        let renamed = Relabelling::between(space, self.tree.guess(), opening)?;
        let mut page = &self.tree;
        for clue in clues {
            if renamed.apply(page.guess()) == clue.guess {
                page = page.after(&clue.marks)?;
            }
        }
        // Other guesses leave the book, unless they ruled nothing out.
        let secrets: u64 = page.histogram().iter().sum();
        let guess = space.id(renamed.apply(page.guess()))?;
        (secrets == set.len() as u64 && page.worst_case() <= attempts)
            .then(|| (guess, page.total_guesses() as u32))
    }
}

fn read(space: &Space, set: &[Id], guesses: &mut impl Iterator<Item = Id>) -> Tree {
    let guess = match set {
        &[only] => only,
        _ => guesses.next().expect("the book is a whole strategy"),
    };
    let mut partition = Partition::new(space, set, guess);
    partition.parts.sort_by_key(|part| part.mark);
    let branches = partition.sets().map(|part| read(space, part, guesses));
    Tree::new(space, guess, &partition, branches.collect())
}
