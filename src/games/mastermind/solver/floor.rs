//! Lower bounds on the guesses that a set needs, from its size alone.

use crate::games::mastermind::space::Space;

/// Attempts left. [`UNLIMITED`] never runs down.
pub(super) type Attempts = u32;
pub(super) const UNLIMITED: Attempts = Attempts::MAX;

pub(super) fn after_a_guess(attempts: Attempts) -> Attempts {
    if attempts == UNLIMITED {
        UNLIMITED
    } else {
        attempts.saturating_sub(1)
    }
}

/// Bounds for every subset of a set, given the set's highest yield: no guess splits a subset
/// into more parts than it splits the whole.
///
/// The total of guesses is the sum, over each number of guesses made, of the secrets not yet
/// found; and the secrets found are at most those of a tree that branches perfectly.
#[derive(Clone, Copy)]
pub(super) struct Floor {
    /// How many secrets 0, 1, 2… guesses can find. The second and third are bounded together:
    /// a guess that can win at once has a part fewer for the next guess to finish.
    pub found: [u32; 7],
    branching: u32,
}

impl Floor {
    pub fn new(space: &Space, highest_yield: u32) -> Self {
        let branching = highest_yield.min(space.marks.len() as u32 - 1);
        let mut found = [0; 7];
        for guesses in 1..found.len() {
            found[guesses] = branching
                .saturating_mul(found[guesses - 1])
                .saturating_add(1);
        }
        found[2] = found[2].min(highest_yield - 1);
        Self { found, branching }
    }

    /// The bounds that hold for any set.
    pub fn general(space: &Space) -> Self {
        Self::new(space, space.marks.len() as u32 + 1)
    }

    #[inline]
    pub fn total(&self, size: usize) -> u32 {
        self.found
            .iter()
            .map(|&found| (size as u32).saturating_sub(found))
            .sum()
    }

    /// No more secrets than this can all be found within `attempts`.
    pub fn capacity(&self, attempts: Attempts) -> usize {
        // Only a single peg branches once, and it has ten codes at most.
        if attempts >= 32 {
            return usize::MAX;
        }
        if attempts == 2 {
            return self.branching.min(self.found[2]) as usize + 1;
        }
        let deeper = |found: usize, _| {
            found
                .saturating_mul(self.branching as usize)
                .saturating_add(1)
        };
        (0..attempts).fold(0, deeper)
    }
}
