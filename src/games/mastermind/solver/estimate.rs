//! Values guesses from the sizes of their parts alone, where a proof would take too long.

use std::ops::ControlFlow;

use super::columns::{ANY_SIZE, Columns, LANES, fold_lanes};
use super::floor::Attempts;
use super::partition::Partition;
use super::symmetry::{Symmetry, THINNED_FROM};
use crate::games::mastermind::space::{Id, Space};

/// The work that an estimate may take. Beyond it, secrets and guesses are sampled.
const WORK: usize = 60_000_000;
const MOST_SECRETS: usize = 2000;
/// Totals are whole numbers of these parts of a guess, so that sums and ties repeat exactly.
const PRECISION: f64 = 256.0;

/// What guesses are valued by.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// The guesses still to come on average.
    Guesses,
    /// The chance of winning within these attempts, which are at least two.
    Wins(Attempts),
}

impl Aim {
    /// For a part of `size` secrets that a guess leaves: about how many guesses find them all, or how many of them
    /// are not found in time. The unit is 1/[`PRECISION`].
    fn cost(self, space: &Space, size: f64) -> u64 {
        // Good play divides the candidates by roughly half the number of marks at each guess.
        let division = space.marks.len() as f64 / 2.0 + 1.0;
        let cost = match self {
            Self::Guesses => {
                (size * (1.0 + size.max(1.0).ln() / division.ln())).max(2.0 * size - 1.0)
            }
            Self::Wins(attempts) => {
                // Each secret is taken to fall at random on one of the ways in which a game can be won.
                let ways = (2..attempts.min(64)).fold(1.0, |ways, _| 1.0 + division * ways);
                size - size.min(ways * (1.0 - (1.0 - 1.0 / ways).powf(size)))
            }
        };
        (cost * PRECISION).round() as u64
    }
}

/// About what `guess` is worth. The guesses to come include it.
pub(super) fn value(space: &Space, set: &[Id], guess: Id, aim: Aim) -> f64 {
    let partition = Partition::new(space, set, guess);
    let later: u64 = partition
        .sets()
        .map(|part| aim.cost(space, part.len() as f64))
        .sum();
    let mean = later as f64 / PRECISION / set.len() as f64;
    match aim {
        Aim::Guesses => 1.0 + mean,
        Aim::Wins(_) => 1.0 - mean,
    }
}

/// The `count` guesses that look best, with their [`value`]s.
pub(super) fn shortlist(
    space: &Space,
    every: &Columns,
    set: &[Id],
    count: usize,
    aim: Aim,
) -> Vec<(Id, f64)> {
    let secrets = sample(set, MOST_SECRETS);
    let affordable = (WORK / Columns::block_work(space, secrets.len())).max(1) * LANES;
    let chosen;
    let columns = if set.len() < THINNED_FROM && space.len() <= affordable {
        every
    } else {
        chosen = Columns::new(space, guesses_worth_trying(space, set, affordable));
        &chosen
    };
    let scale = set.len() as f64 / secrets.len() as f64;
    let totals: Vec<u64> = (0..=secrets.len())
        .map(|size| aim.cost(space, size as f64 * scale))
        .collect();
    // A guess that is in the sample wins against one secret, and not all those that the sample stands for.
    let unwon = if aim == Aim::Guesses {
        0
    } else {
        ((scale - 1.0) * PRECISION) as u64
    };
    let mut leaders: Vec<(u64, bool, Id)> = Vec::new();
    let _: ControlFlow<()> = columns.split(
        space,
        &secrets,
        #[inline(always)]
        |guesses, sizes| {
            let (wins, unsolved) = sizes.split_last().expect("a win is always among the marks");
            let later = fold_lanes(unsolved, 0, |sum, part| sum + totals[part as usize]);
            for (lane, &guess) in guesses.iter().enumerate() {
                let entry = (
                    later[lane] + unwon * u64::from(wins[lane]),
                    wins[lane] == 0,
                    guess,
                );
                if leaders.len() < count || entry < leaders[count - 1] {
                    leaders.insert(leaders.partition_point(|leader| *leader < entry), entry);
                    leaders.truncate(count);
                }
            }
            ControlFlow::Continue(ANY_SIZE)
        },
    );
    leaders
        .iter()
        .map(|&(_, _, guess)| (guess, value(space, set, guess, aim)))
        .collect()
}

/// One guess of each kind; if those are too many, some that still fit and some of the rest.
fn guesses_worth_trying(space: &Space, set: &[Id], affordable: usize) -> Vec<Id> {
    let kinds = Symmetry::of(space, set).guesses(space);
    if kinds.len() <= affordable {
        return kinds;
    }
    let (fitting, others): (Vec<Id>, Vec<Id>) = kinds
        .iter()
        .partition(|guess| set.binary_search(guess).is_ok());
    let mut guesses = sample(&fitting, affordable / 2);
    guesses.extend(sample(&others, affordable - guesses.len()));
    guesses
}

/// At most `count` of `ids`, one from each stretch. The place within a stretch varies, since
/// evenly spaced codes would share their last pegs.
fn sample(ids: &[Id], count: usize) -> Vec<Id> {
    if ids.len() <= count {
        return ids.to_vec();
    }
    let start = |stretch: usize| (stretch as u64 * ids.len() as u64 / count as u64) as usize;
    let pick = |stretch: usize| {
        let scattered = (stretch as u32).wrapping_mul(0x9e37_79b9) >> 8;
        ids[start(stretch) + scattered as usize % (start(stretch + 1) - start(stretch))]
    };
    (0..count).map(pick).collect()
}
