//! Narrows facts down to the few that matter.

/// A minimal subset of `0..count` for which `holds` is true: drop any one member, and it is false.
///
/// `holds` must be true of the whole range, and stay true when members are added: "these facts contradict each
/// other" is the usual case. It is given indices in ascending order. Earlier members are preferred, and the cost
/// is a binary search for each member kept.
pub(crate) fn minimal_subset(count: usize, mut holds: impl FnMut(&[usize]) -> bool) -> Vec<usize> {
    let mut kept: Vec<usize> = Vec::new();
    let mut candidates = count;
    while candidates > 0 && !holds(&kept) {
        // The shortest prefix that suffices ends with a member that is needed.
        let (mut too_short, mut enough) = (0, candidates);
        while enough - too_short > 1 {
            let middle = too_short.midpoint(enough);
            let trial: Vec<usize> = (0..middle).chain(kept.iter().copied()).collect();
            if holds(&trial) {
                enough = middle;
            } else {
                too_short = middle;
            }
        }
        candidates = enough - 1;
        kept.insert(0, candidates);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_every_planted_subset() {
        for planted in 0..64 {
            let needed: Vec<usize> = (0..6).filter(|bit| planted >> bit & 1 == 1).collect();
            let found = minimal_subset(6, |subset| {
                needed.iter().all(|member| subset.contains(member))
            });
            assert_eq!(found, needed);
        }
    }
}
