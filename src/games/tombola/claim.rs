//! Checking what somebody shouts against the numbers that are out, and the prize in play.

use std::str::FromStr;

use super::notation::{items, number};
use super::round::Round;
use super::{Card, CardId, Error, Prize, Tombola};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// One of our cards.
    Card(CardId),
    /// These numbers, read out from any card.
    Numbers(Vec<u8>),
}

/// How a claim stands towards one prize.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    pub prize: Prize,
    /// The numbers that count: those read out, a card's best row, or all of it.
    pub numbers: Vec<u8>,
    /// The draw, from 1, since which they make the prize.
    pub since: Option<usize>,
}

impl Claim {
    /// Judges it for the prize in play, unless it ties for one that the last number settled. Without players no
    /// prize is ever awarded, so it is judged for the best that it makes.
    pub fn check(&self, rules: &Tombola, round: &Round, has_players: bool) -> Finding {
        let judged = |prize| self.towards(rules, round, prize);
        if !has_players {
            let prizes = Prize::ALL[..=Prize::Tombola as usize].iter().rev();
            let mut findings = prizes.map(|&prize| judged(prize));
            let best = findings.find(|finding| finding.since.is_some());
            return best.unwrap_or_else(|| judged(self.named().unwrap_or(Prize::Ambo)));
        }
        let latest = round.won.iter().rev();
        let tie = latest
            .filter(|won| won.draw == round.drawn.len())
            .filter(|won| match self {
                Self::Card(id) => won.wins.iter().all(|win| win.card != Some(*id)),
                Self::Numbers(numbers) => numbers.len() == won.prize.numbers(),
            })
            .map(|won| judged(won.prize))
            .find(|finding| match self {
                Self::Card(_) => finding.since == Some(round.drawn.len()),
                Self::Numbers(_) => finding.since.is_some(),
            });
        let last = round.won.last().map_or(Prize::Ambo, |won| won.prize);
        let in_play = judged(round.due(rules).unwrap_or(last));
        // A card that is full as the tombola is won shares that, and not the tombolino.
        match tie {
            Some(tie) if in_play.since.is_none() || tie.prize == Prize::Tombola => tie,
            _ => in_play,
        }
    }

    /// The prize that so many numbers make.
    pub fn named(&self) -> Option<Prize> {
        match self {
            Self::Card(_) => None,
            Self::Numbers(numbers) => Prize::for_numbers(numbers.len()),
        }
    }

    pub fn towards(&self, rules: &Tombola, round: &Round, prize: Prize) -> Finding {
        let finding = |numbers: Vec<u8>, count| Finding {
            prize,
            since: round.completion(&numbers, count),
            numbers,
        };
        let id = match self {
            Self::Card(id) => *id,
            Self::Numbers(all) => return finding(all.clone(), all.len().max(prize.numbers())),
        };
        let card = Card::with_id(id);
        let parts = prize.parts().iter();
        let open = parts.filter(|&&row| !round.is_barred(rules, prize, id, row));
        // The row that got there first, or else the fullest.
        open.map(|&row| finding(card.part(row), prize.numbers()))
            .min_by_key(|found| {
                (
                    found.since.unwrap_or(usize::MAX),
                    found.missing(round).len(),
                )
            })
            .unwrap_or_else(|| finding(Vec::new(), prize.numbers()))
    }
}

impl Finding {
    /// Those of its numbers that are still in the bag.
    pub fn missing(&self, round: &Round) -> Vec<u8> {
        let numbers = self.numbers.iter().copied();
        numbers.filter(|&number| !round.is_out(number)).collect()
    }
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

    /// The prize for which `claim` is judged and since when it is good, once the first `won` prizes have gone at
    /// the last number.
    fn check(claim: &str, drawn: &[u8], won: usize, has_players: bool) -> (Prize, Option<usize>) {
        let (rules, mut round) = (Tombola::cards(), Round::new(1, 0));
        drawn.iter().for_each(|&n| round.draw(n).unwrap());
        (0..won).for_each(|_| round.pay(&rules, Vec::new()));
        let claim: Claim = claim.parse().unwrap();
        let finding = claim.check(&rules, &round, has_players);
        (finding.prize, finding.since)
    }

    fn rows() -> [[u8; 5]; 3] {
        Card::with_id("1A7".parse().unwrap()).rows()
    }

    #[test]
    fn a_claim_is_judged_for_the_prize_in_play() {
        let drawn = [&rows()[0][..], &[1]].concat();
        assert_eq!(check("1A7", &drawn, 4, true), (Prize::Tombola, None));
        assert_eq!(check("1A7", &drawn, 2, true), (Prize::Quaterna, Some(4)));
        assert_eq!(check("13 21 41", &drawn, 0, true), (Prize::Ambo, Some(3)));
        assert_eq!(check("13 21 42", &drawn, 0, true), (Prize::Ambo, None));
    }

    #[test]
    fn a_claim_on_the_winning_number_ties() {
        assert_eq!(check("1A7", &[13, 21], 1, true), (Prize::Ambo, Some(2)));
        assert_eq!(check("21, 13", &[13, 21], 1, true), (Prize::Ambo, Some(2)));
        assert_eq!(check("13 22", &[13, 21], 1, true), (Prize::Terno, None));
    }

    #[test]
    fn without_players_a_claim_stands_for_the_best_that_it_makes() {
        let [top, middle, bottom] = rows();
        let scattered = [top[0], middle[0], bottom[0]];
        assert_eq!(check("1a7", &scattered, 0, false), (Prize::Ambo, None));
        assert_eq!(check("1A7", &top, 0, false), (Prize::Cinquina, Some(5)));
        assert_eq!(check("5 6 17", &[5, 17], 0, false), (Prize::Terno, None));
    }

    #[test]
    fn a_number_said_twice_or_alone_makes_no_claim() {
        let refusal = |claim: &str| claim.parse::<Claim>().unwrap_err();
        assert_eq!(
            ["5 5", "1 2 3 4 5 6", ""].map(refusal),
            [const { Error::NotAClaim }; 3]
        );
        assert_eq!(refusal("17"), Error::NotAnId("17".into()));
        assert_eq!(refusal("5 91"), Error::NotANumber("91".into()));
    }
}
