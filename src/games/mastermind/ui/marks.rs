//! Which marks can occur at all.

use crate::games::mastermind::{Marks, Mastermind, Sign};

/// Whether some guess earns `marks` against some secret.
pub(super) fn can_occur(rules: &Mastermind, marks: &Marks) -> bool {
    let (pegs, symbols) = (rules.pegs(), rules.symbols());
    let (right, misplaced) = match marks {
        &Marks::Counts { black, white } => (usize::from(black), usize::from(white)),
        Marks::Positions(signs) => {
            let count = |wanted| signs.iter().filter(|&&sign| sign == wanted).count();
            let misplaced = count(Sign::Elsewhere);
            if !rules.distinct() {
                // A secret that lacks one of two symbols has the other in every place.
                let is_one_symbol = pegs == 1 || (symbols == 2 && count(Sign::Absent) > 0);
                return misplaced == 0 || !is_one_symbol;
            }
            (count(Sign::Here), misplaced)
        }
    };
    let has_no_other_place = right + 1 == pegs && misplaced == 1;
    // Pegs of two symbols can only be swapped in pairs.
    let lacks_its_pair = symbols == 2 && misplaced % 2 == 1;
    let shares_too_few = rules.distinct() && right + misplaced + symbols < 2 * pegs;
    !(has_no_other_place || lacks_its_pair || shares_too_few)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::mastermind::Marking;

    fn every_answer(marking: Marking, pegs: u8) -> Vec<Marks> {
        if marking == Marking::Counts {
            let whites =
                |black| (0..=pegs - black).map(move |white| Marks::Counts { black, white });
            return (0..=pegs).flat_map(whites).collect();
        }
        let signs =
            |number: usize| (0..pegs.into()).map(move |at| Sign::ALL[number / 3_usize.pow(at) % 3]);
        let numbers = 0..3_usize.pow(pegs.into());
        numbers
            .map(|number| Marks::Positions(signs(number).collect()))
            .collect()
    }

    #[test]
    fn the_marks_that_can_occur_are_those_that_some_pair_of_codes_gives() {
        for (pegs, symbols) in [
            (1, 2),
            (1, 3),
            (2, 2),
            (2, 3),
            (2, 4),
            (3, 2),
            (3, 3),
            (3, 4),
            (3, 6),
            (4, 3),
            (4, 4),
            (5, 2),
            (5, 3),
        ] {
            for marking in [Marking::Counts, Marking::Positions] {
                let both = [false, true]
                    .map(|distinct| Mastermind::new(pegs.into(), symbols, distinct, marking));
                for rules in both.into_iter().flatten() {
                    let codes = || rules.space().codes();
                    let against_all =
                        |guess| codes().map(move |secret| Marks::earned(marking, guess, secret));
                    let given: HashSet<Marks> = codes().flat_map(against_all).collect();
                    for marks in every_answer(marking, pegs) {
                        assert_eq!(
                            can_occur(&rules, &marks),
                            given.contains(&marks),
                            "{rules:?} {marks}"
                        );
                    }
                }
            }
        }
    }
}
