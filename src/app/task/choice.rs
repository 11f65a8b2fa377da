//! Which cases a class is asked: all of a few, or of many an equal share of each kind.

use std::collections::{BTreeMap, BTreeSet};

use super::Task;
use crate::engine::{Budget, Chance, Key, parallel};

pub const USUAL_CASES: usize = 200;
pub const MOST_CASES: usize = 100_000;
/// Up to this many cases are all looked through, and none is drawn.
const LISTED: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    Count(usize),
    All,
}

/// The cases, least first; `None` if all are wanted and they are more than [`MOST_CASES`].
pub(super) fn choose<T: Task>(
    task: &T,
    wanted: Wanted,
    seed: u64,
    watch: &Budget,
) -> Option<Vec<T::Case>> {
    let every_up_to = |most: usize| {
        let listed: Vec<T::Case> = task.every()?.take(most + 1).collect();
        (listed.len() <= most).then(|| BTreeSet::from_iter(listed))
    };
    let Wanted::Count(count) = wanted else {
        return every_up_to(MOST_CASES).map(Vec::from_iter);
    };
    // A very long list has every kind already, and needs only enough draws to make up for those that repeat.
    let draws = (T::DRAWS * count.clamp(20, 1000)).max(2 * count);
    let pool = every_up_to(draws.max(LISTED)).unwrap_or_else(|| {
        let drawn = parallel::map(draws, |index| {
            let mut chance = Chance::new(seed, Key::new("case", [index]));
            (!watch.is_cancelled()).then(|| task.draw(&mut chance))?
        });
        drawn.into_iter().flatten().collect()
    });

    let mut kinds = BTreeMap::<_, Vec<T::Case>>::new();
    for case in pool {
        kinds.entry(task.kind(&case)).or_default().push(case);
    }
    let mut chance = Chance::new(seed, Key::new("choice", []));
    let mut kinds = Vec::from_iter(kinds.into_values());
    chance.shuffle(&mut kinds);
    let mut queue = Vec::new();
    for mut cases in kinds {
        // The least of a kind is the easiest to debug, but too regular to stand for the kind alone: it comes second.
        chance.shuffle(&mut cases[1..]);
        let second = 1.min(cases.len() - 1);
        cases.swap(0, second);
        queue.extend(cases.into_iter().enumerate());
    }
    queue.sort_by_key(|(round, _)| *round);
    let mut chosen = Vec::from_iter(queue.into_iter().take(count).map(|(_, case)| case));
    chosen.sort();
    Some(chosen)
}
