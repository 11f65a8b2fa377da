//! Splits a set of codes by the marks that one guess earns.

use std::cmp::Reverse;
use std::ops::Range;

use crate::games::mastermind::space::{Id, MarkId, Space};

pub(super) struct Part {
    pub mark: MarkId,
    members: Range<usize>,
}

impl Part {
    pub fn len(&self) -> usize {
        self.members.len()
    }
}

/// The parts that a guess leaves to solve. One value serves many guesses, to spare allocations.
#[derive(Default)]
pub(super) struct Partition {
    /// Largest first, without the win.
    pub parts: Vec<Part>,
    /// Whether the guess is in the set.
    pub may_win: bool,
    members: Vec<Id>,
    earned: Vec<u16>,
    cursors: Vec<u32>,
}

impl Partition {
    pub fn new(space: &Space, set: &[Id], guess: Id) -> Self {
        let mut partition = Self::default();
        partition.split(space, set, guess);
        partition
    }

    /// A counting sort, which keeps each part in ascending order.
    pub fn split(&mut self, space: &Space, set: &[Id], guess: Id) {
        let guess = space.entry(guess);
        self.cursors.clear();
        self.cursors.resize(space.win + 1, 0);
        self.earned.resize(set.len(), 0);
        self.members.resize(set.len(), 0);
        let (earned, cursors) = (&mut self.earned[..], &mut self.cursors[..]);
        space.isa.run(
            #[inline(always)]
            || {
                for (earned, &secret) in earned.iter_mut().zip(set) {
                    let mark = space.mark(guess, space.entry(secret));
                    *earned = mark as u16;
                    cursors[mark] += 1;
                }
            },
        );
        self.may_win = cursors[space.win] > 0;
        self.parts.clear();
        let mut start = 0;
        for &mark in &space.marks {
            let end = start + cursors[mark] as usize;
            cursors[mark] = start as u32;
            if end > start && mark != space.win {
                self.parts.push(Part {
                    mark,
                    members: start..end,
                });
            }
            start = end;
        }
        for (&mark, &secret) in earned.iter().zip(set) {
            let cursor = &mut cursors[usize::from(mark)];
            self.members[*cursor as usize] = secret;
            *cursor += 1;
        }
        self.parts.sort_by_key(|part| Reverse(part.len()));
    }

    pub fn members(&self, part: &Part) -> &[Id] {
        &self.members[part.members.clone()]
    }

    pub fn sets(&self) -> impl ExactSizeIterator<Item = &[Id]> + DoubleEndedIterator {
        self.parts.iter().map(|part| self.members(part))
    }

    /// Whether the answer is known beforehand, so that the guess only wastes an attempt.
    pub fn tells_nothing(&self) -> bool {
        self.parts.len() == 1 && !self.may_win
    }

    pub fn largest(&self) -> usize {
        self.parts.first().map_or(0, Part::len)
    }
}

/// The lowest member whose marks single out each of the others: a guess that none can beat.
pub(super) fn member_that_tells_all_apart(space: &Space, set: &[Id]) -> Option<Id> {
    let mut partition = Partition::default();
    set.iter().copied().find(|&member| {
        partition.split(space, set, member);
        partition.largest() <= 1
    })
}

/// The lowest member that gives the most different marks, and their number, the win included.
/// There is none for a set so large that a member is unlikely to tell nearly all of it apart.
pub(super) fn member_of_most_parts(space: &Space, set: &[Id]) -> Option<(Id, usize)> {
    if set.len() <= 2 {
        return Some((set[0], set.len()));
    }
    if set.len() > space.marks.len() * 2 / 3 || space.win >= u64::BITS as usize {
        return None;
    }
    let mut best = (set[0], 0);
    space.isa.run(
        #[inline(always)]
        || {
            for &member in set {
                let guess = space.entry(member);
                let flag = |&secret: &Id| 1u64 << space.mark(guess, space.entry(secret));
                let earned = set.iter().map(flag).fold(0, |earned, flag| earned | flag);
                if earned.count_ones() as usize > best.1 {
                    best = (member, earned.count_ones() as usize);
                }
                if best.1 == set.len() {
                    break;
                }
            }
        },
    );
    Some(best)
}
