//! The codebreaker: proven optimal strategies, the one-step classics, and advice in play.

mod advice;
mod beam;
mod best_chance;
mod book;
mod columns;
mod estimate;
mod floor;
mod memo;
mod meter;
mod one_step;
#[cfg(test)]
mod oracle;
mod part_table;
mod partition;
mod progress;
mod proof;
mod ranking;
mod search;
mod shortlist;
mod symmetry;
#[cfg(test)]
mod tests;
mod tree;
mod unproven;

use std::collections::HashMap;
use std::fmt;
use std::sync::{Mutex, OnceLock};

pub(crate) use advice::{GUESSES, WIN_CHANCE};
pub use one_step::OneStep;
pub use proof::Finding;
pub use tree::Tree;

use self::beam::Beam;
use self::book::Book;
use self::columns::Columns;
use self::floor::UNLIMITED;
use self::memo::Memo;
use self::one_step::Builder;
use self::part_table::PartTable;
use self::partition::Partition;
use self::search::Search;
use super::code::{Clue, Code};
use super::space::Space;
use super::{Mastermind, Move};
use crate::engine::{Budget, parallel};

/// A table of every code this small is kept from one search to the next.
const KEPT_TABLE: u64 = 64 << 20;

/// What an optimal strategy must keep within, and its search too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most guesses that any secret may take from here. By default there is no limit.
    pub within: Option<u32>,
    /// The bytes that the search may use: 2 GiB by default. Less makes it slower, never wrong.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            within: None,
            memory: 2 << 30,
        }
    }
}

/// How a guess divides the candidates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    pub candidates: usize,
    /// Whether the guess is one of them.
    pub fits: bool,
    /// How many different answers it can get.
    pub answers: usize,
    /// The most candidates that an answer leaves.
    pub leaves: usize,
    /// How many it leaves on average.
    pub mean: f64,
}

/// The solver for one set of rules.
///
/// ```
/// use ludoteca::Budget;
/// use ludoteca::games::mastermind::{Codebreaker, Limits, Marking, Mastermind};
///
/// let rules = Mastermind::new(3, 4, false, Marking::Counts)?;
/// let found = Codebreaker::new(&rules).optimal(&[], Limits::default(), &Budget::unlimited());
/// assert_eq!(found.tree.map(|tree| tree.total_guesses()), Some(206));
/// # Ok::<(), ludoteca::games::mastermind::Error>(())
/// ```
pub struct Codebreaker {
    rules: Mastermind,
    // None is filled by parallel work, so threads may safely wait on them.
    columns: OnceLock<Columns>,
    table: OnceLock<PartTable>,
    book: OnceLock<Option<Book>>,
    choices: Mutex<HashMap<advice::Situation, Move>>,
}

impl fmt::Debug for Codebreaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Codebreaker")
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}

impl Codebreaker {
    /// A solver for `rules`. Its tables are filled as they are needed.
    pub fn new(rules: &Mastermind) -> Self {
        Self {
            rules: rules.clone(),
            columns: OnceLock::new(),
            table: OnceLock::new(),
            book: OnceLock::new(),
            choices: Mutex::default(),
        }
    }

    /// The codes that fit every clue, in ascending order.
    pub fn candidates(&self, clues: &[Clue]) -> Vec<Code> {
        let space = self.space();
        space
            .fitting(clues)
            .into_iter()
            .map(|id| space.code(id))
            .collect()
    }

    /// The tree of a one-step strategy, over the codes that fit `clues`. If the budget runs
    /// out, the rest of the tree guesses the lowest code that fits.
    pub fn one_step(&self, clues: &[Clue], strategy: OneStep, budget: &Budget) -> Finding {
        let set = self.space().fitting(clues);
        if set.is_empty() {
            return Finding::NONE;
        }
        let (tree, complete) = Builder::build(self.space(), self.columns(), strategy, &set, budget);
        Finding {
            tree: Some(tree),
            complete,
            at_least: None,
        }
    }

    /// The strategy with the least total of guesses over the codes that fit `clues`, and among
    /// such the least worst case. The rules' own limit on attempts plays no part.
    ///
    /// With an unlimited budget it uses all cores. If the budget runs out or is cancelled, the
    /// finding holds the best strategy so far.
    pub fn optimal(&self, clues: &[Clue], limits: Limits, budget: &Budget) -> Finding {
        let set = self.space().fitting(clues);
        let attempts = limits.within.unwrap_or(UNLIMITED);
        if set.is_empty() || set.len() > floor::Floor::general(self.space()).capacity(attempts) {
            return Finding::NONE;
        }
        // It is gone before the memo fills.
        let memory = limits.memory / 3 * 2;
        let beam = Beam::new(self.space(), self.columns(), set.len(), memory, budget);
        self.with_search(set.len(), limits.memory, budget, |search| {
            proof::prove(search, beam, &set, attempts)
        })
    }

    /// How `guess` divides the codes that fit `clues`.
    pub(crate) fn outlook(&self, clues: &[Clue], guess: Code) -> Option<Outlook> {
        let set = self.space().fitting(clues);
        let partition = Partition::new(self.space(), &set, self.space().id(guess)?);
        Some(Outlook {
            candidates: set.len(),
            fits: partition.may_win,
            answers: partition.parts.len() + usize::from(partition.may_win),
            leaves: partition.largest(),
            mean: partition
                .sets()
                .map(|part| (part.len() as f64).powi(2))
                .sum::<f64>()
                / set.len().max(1) as f64,
        })
    }

    fn space(&self) -> &Space {
        self.rules.space()
    }

    fn columns(&self) -> &Columns {
        self.columns
            .get_or_init(|| Columns::new(self.space(), self.space().all()))
    }

    fn book(&self) -> Option<&Book> {
        self.book.get_or_init(|| Book::of(self.space())).as_ref()
    }

    /// Whether `guess` is what the book plays after `clues`.
    pub(crate) fn is_booked(&self, clues: &[Clue], guess: Code) -> bool {
        let space = self.space();
        let look_up = |book: &Book| book.look_up(space, clues, &space.fitting(clues), UNLIMITED);
        (self.book().and_then(look_up)).is_some_and(|(booked, _)| space.code(booked) == guess)
    }

    /// Runs `job` with a fresh memo, so that what it counts depends on nothing done before.
    fn with_search<T>(
        &self,
        secrets: usize,
        memory: u64,
        budget: &Budget,
        job: impl FnOnce(&Search) -> T,
    ) -> T {
        let space = self.space();
        let fits =
            |secrets, room| PartTable::bytes(space, secrets).is_some_and(|bytes| bytes <= room);
        let own_table;
        let table = if !fits(secrets, memory / 3) {
            None
        } else if fits(space.len(), KEPT_TABLE) {
            Some(self.table.get_or_init(|| PartTable::new(space)))
        } else {
            own_table = PartTable::new(space);
            Some(&own_table)
        };
        let threads = if budget.is_unlimited() {
            parallel::threads()
        } else {
            1
        };
        job(&Search {
            space,
            columns: self.columns(),
            table,
            budget,
            memo: Memo::new(space, memory / 2),
            threads,
        })
    }
}
