//! Checking what somebody shouts against the numbers that are out.

use std::str::FromStr;

use super::notation::{items, number};
use super::{Card, CardId, Error, Prize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// Whatever one of our cards has.
    Card(CardId),
    /// These numbers, read out from any card.
    Numbers(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// The numbers make this prize, and have done since draw `since`, counting from 1.
    Good {
        prize: Prize,
        numbers: Vec<u8>,
        since: usize,
    },
    /// These of the numbers claimed are still in the bag.
    NotOut(Vec<u8>),
    /// The card has no two numbers on a row.
    Nothing,
}

impl Claim {
    /// `drawn` holds the numbers that are out, in order.
    pub fn check(&self, drawn: &[u8]) -> Finding {
        match self {
            Self::Numbers(numbers) => check_numbers(numbers.clone(), drawn),
            Self::Card(id) => {
                let rows = Card::with_id(*id).rows();
                let out = rows.map(|row| {
                    row.into_iter()
                        .filter(|n| drawn.contains(n))
                        .collect::<Vec<_>>()
                });
                if out.iter().all(|row| row.len() == Card::ROW) {
                    return check_numbers(rows.concat(), drawn);
                }
                // The fullest row, and among equals the one that got there first.
                let rank = |row: &Vec<u8>| (Card::ROW - row.len(), last_draw(row, drawn));
                check_numbers(out.into_iter().min_by_key(rank).unwrap_or_default(), drawn)
            }
        }
    }
}

fn check_numbers(numbers: Vec<u8>, drawn: &[u8]) -> Finding {
    let missing: Vec<u8> = numbers
        .iter()
        .copied()
        .filter(|n| !drawn.contains(n))
        .collect();
    if !missing.is_empty() {
        return Finding::NotOut(missing);
    }
    match Prize::for_numbers(numbers.len()) {
        Some(prize) => Finding::Good {
            prize,
            since: last_draw(&numbers, drawn),
            numbers,
        },
        None => Finding::Nothing,
    }
}

fn last_draw(numbers: &[u8], drawn: &[u8]) -> usize {
    drawn
        .iter()
        .rposition(|number| numbers.contains(number))
        .map_or(0, |at| at + 1)
}

impl FromStr for Claim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let [only] = items(text).collect::<Vec<_>>()[..] {
            return only.parse().map(Self::Card);
        }
        let mut numbers = items(text).map(number).collect::<Result<Vec<_>, _>>()?;
        numbers.sort_unstable();
        let repeats = numbers.windows(2).any(|pair| pair[0] == pair[1]);
        if repeats || Prize::for_numbers(numbers.len()).is_none() {
            return Err(Error::NotAClaim);
        }
        Ok(Self::Numbers(numbers))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(claim: &str, drawn: &[u8]) -> Result<Finding, Error> {
        claim.parse::<Claim>().map(|claim| claim.check(drawn))
    }

    fn good(prize: Prize, numbers: &[u8], since: usize) -> Result<Finding, Error> {
        Ok(Finding::Good {
            prize,
            numbers: numbers.to_vec(),
            since,
        })
    }

    #[test]
    fn numbers_from_any_card_are_checked() {
        let drawn = [40, 5, 17, 88];
        assert_eq!(
            check("17, 5 40", &drawn),
            good(Prize::Terno, &[5, 17, 40], 3)
        );
        assert_eq!(check("5 6 17 90", &drawn), Ok(Finding::NotOut(vec![6, 90])));
    }

    #[test]
    fn a_number_said_twice_or_alone_makes_no_prize() {
        assert_eq!(check("5 5", &[5]), Err(Error::NotAClaim));
        assert_eq!(check("1 2 3 4 5 6", &[]), Err(Error::NotAClaim));
        assert_eq!(check("", &[]), Err(Error::NotAClaim));
        assert_eq!(check("17", &[17]), Err(Error::NotAnId("17".into())));
        assert_eq!(check("5 91", &[5]), Err(Error::NotANumber("91".into())));
    }

    #[test]
    fn an_id_stands_for_the_best_that_its_card_has() {
        let rows = Card::with_id("1A7".parse().unwrap()).rows();
        let [top, middle, bottom] = rows;
        assert_eq!(
            check("1a7", &[top[0], middle[0], bottom[0]]),
            Ok(Finding::Nothing)
        );
        let drawn = [top[0], bottom[0], bottom[1], top[1]];
        assert_eq!(check("1A7", &drawn), good(Prize::Ambo, &bottom[..2], 3));
        assert_eq!(
            check("1A7", &rows.concat()),
            good(Prize::Tombola, &rows.concat(), 15)
        );
    }
}
