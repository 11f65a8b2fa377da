//! How long one card waits for each prize.

use num_rational::Ratio;

use super::{Card, NUMBERS, Prize};
use crate::games::common::combinations::choose;

/// The average draw at which one card first qualifies for this prize, as a fraction in lowest terms.
///
/// ```
/// use ludoteca::games::tombola::{Prize, expected_draw};
///
/// assert_eq!(expected_draw(Prize::Ambo), (17, 1));
/// assert_eq!(expected_draw(Prize::Tombola), (1365, 16));
/// ```
pub fn expected_draw(prize: Prize) -> (u64, u64) {
    // A card's 15 numbers cut the other 75 into 16 gaps that are equal on average, whatever order
    // its own come in. So each of its numbers takes 91/16 draws.
    let draws_per_mark = Ratio::new(u64::from(NUMBERS) + 1, Card::NUMBERS as u64 + 1);
    let marks: Ratio<u64> = (0..Card::NUMBERS)
        .map(|marks| still_waiting(prize, marks))
        .sum();
    (marks * draws_per_mark).into()
}

/// The chance that a card with this many marks does not yet qualify.
fn still_waiting(prize: Prize, marks: usize) -> Ratio<u64> {
    if !prize.is_for_a_row() {
        return Ratio::from_integer(1);
    }
    let too_few = 0..prize.numbers();
    let mut ways = 0;
    for top in too_few.clone() {
        for middle in too_few.clone() {
            if let Some(bottom) = marks
                .checked_sub(top + middle)
                .filter(|n| too_few.contains(n))
            {
                ways += [top, middle, bottom]
                    .map(|n| choose(Card::ROW, n))
                    .iter()
                    .product::<u64>();
            }
        }
    }
    Ratio::new(ways, choose(Card::NUMBERS, marks))
}
