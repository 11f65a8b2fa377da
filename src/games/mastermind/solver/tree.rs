//! A complete strategy.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::partition::Partition;
use crate::games::mastermind::code::{Code, Marks};
use crate::games::mastermind::space::{Id, Space};

/// A strategy: a guess, and how to go on after each answer that it can get.
///
/// As JSON it is `{"guess": "1123", "next": {"0,0": {…}, …}}`, without `next` where only a win can follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    guess: Code,
    wins: bool,
    next: Vec<(Marks, Tree)>,
}

impl Tree {
    /// `branches` follow the order of the partition's parts.
    pub(super) fn new(
        space: &Space,
        guess: Id,
        partition: &Partition,
        branches: Vec<Self>,
    ) -> Self {
        let mut next: Vec<_> = partition
            .parts
            .iter()
            .map(|part| part.mark)
            .zip(branches)
            .collect();
        next.sort_unstable_by_key(|&(mark, _)| mark);
        let next = next
            .into_iter()
            .map(|(mark, tree)| (space.marks_of(mark), tree))
            .collect();
        Self {
            guess: space.code(guess),
            wins: partition.may_win,
            next,
        }
    }

    /// The code to try now.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// How to go on after `marks`; `None` after a win, or if no secret gives them.
    pub fn after(&self, marks: &Marks) -> Option<&Self> {
        self.next
            .iter()
            .find(|(each, _)| each == marks)
            .map(|(_, tree)| tree)
    }

    /// How many secrets are found at the first guess, the second, and so on.
    pub fn histogram(&self) -> Vec<u64> {
        let mut histogram = Vec::new();
        self.count_wins(0, &mut histogram);
        histogram
    }

    /// The guesses made, summed over every secret.
    pub fn total_guesses(&self) -> u64 {
        (1..)
            .zip(self.histogram())
            .map(|(guesses, secrets)| guesses * secrets)
            .sum()
    }

    /// The most guesses that any secret takes.
    pub fn worst_case(&self) -> u32 {
        1 + self
            .next
            .iter()
            .map(|(_, tree)| tree.worst_case())
            .max()
            .unwrap_or(0)
    }

    fn count_wins(&self, depth: usize, histogram: &mut Vec<u64>) {
        if histogram.len() == depth {
            histogram.push(0);
        }
        histogram[depth] += u64::from(self.wins);
        for (_, tree) in &self.next {
            tree.count_wins(depth + 1, histogram);
        }
    }
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("guess", &self.guess)?;
        if !self.next.is_empty() {
            map.serialize_entry("next", &Branches(&self.next))?;
        }
        map.end()
    }
}

struct Branches<'a>(&'a [(Marks, Tree)]);

impl Serialize for Branches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(marks, tree)| (marks, tree)))
    }
}
