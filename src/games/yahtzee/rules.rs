//! What can be varied, and what a roll scores.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Category, Dice, Error, category::Boxes, lattice};
use crate::games::common::limits::within;

/// What five alike may be used for once the yahtzee box is filled, with points or with a zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Joker {
    /// The matching upper box if it is open, else any lower box at its full value, else a zero
    /// in an upper box.
    Forced,
    /// Any open box; the full house and the straights pay only if the matching upper box is filled.
    Free,
    /// Nothing special, and no bonus.
    None,
}

/// What three and four of a kind score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kinds {
    /// The sum of all five dice.
    Sum,
    /// Three or four times the face.
    Face,
}

/// The rules of a game. The default is the official game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Yahtzee {
    /// Rerolls in a turn, 0 to 5.
    pub rerolls: u8,
    /// What a further yahtzee may be used for.
    pub joker: Joker,
    /// What three and four of a kind score.
    pub kinds: Kinds,
    /// The bonus for the upper boxes, 0 to 100.
    pub upper_bonus: u32,
    /// The upper total that earns the bonus, 1 to 105.
    pub bonus_at: u32,
    /// The points of a full house, 1 to 100.
    pub full_house: u32,
    /// The points of a small straight, 1 to 100.
    pub small_straight: u32,
    /// The points of a large straight, 1 to 100.
    pub large_straight: u32,
    /// The points of a yahtzee, 1 to 100.
    pub yahtzee: u32,
    /// The bonus for each joker while the yahtzee box holds points, 0 to 100.
    pub yahtzee_bonus: u32,
}

pub(super) const REROLLS: RangeInclusive<u32> = 0..=5;
pub(super) const BONUS: RangeInclusive<u32> = 0..=100;
pub(super) const BONUS_AT: RangeInclusive<u32> = 1..=105;
pub(super) const POINTS: RangeInclusive<u32> = 1..=100;

impl Default for Yahtzee {
    fn default() -> Self {
        Self::OFFICIAL
    }
}

impl Yahtzee {
    /// Two rerolls, 35 more for 63 in the upper boxes, 100 for a further yahtzee, forced joker.
    pub const OFFICIAL: Self = Self {
        rerolls: 2,
        joker: Joker::Forced,
        kinds: Kinds::Sum,
        upper_bonus: 35,
        bonus_at: 63,
        full_house: 25,
        small_straight: 30,
        large_straight: 40,
        yahtzee: 50,
        yahtzee_bonus: 100,
    };

    /// The classroom game: one reroll, no bonus, no joker, and only the dice alike count.
    pub const ONE_REROLL: Self = Self {
        rerolls: 1,
        joker: Joker::None,
        kinds: Kinds::Face,
        upper_bonus: 0,
        ..Self::OFFICIAL
    };

    pub(super) fn check_ranges(&self) -> Result<(), Error> {
        for (rule, value, range) in [
            ("rerolls", self.rerolls.into(), REROLLS),
            ("upper-bonus", self.upper_bonus, BONUS),
            ("bonus-at", self.bonus_at, BONUS_AT),
            ("full-house", self.full_house, POINTS),
            ("small-straight", self.small_straight, POINTS),
            ("large-straight", self.large_straight, POINTS),
            ("yahtzee", self.yahtzee, POINTS),
            ("yahtzee-bonus", self.yahtzee_bonus, BONUS),
        ] {
            within(rule, value, range)?;
        }
        Ok(())
    }

    /// The bonus for a further yahtzee, which goes with the joker.
    pub(super) fn extra_yahtzee(&self) -> u32 {
        if self.joker == Joker::None {
            0
        } else {
            self.yahtzee_bonus
        }
    }

    /// The bonus earned by an upper total.
    pub(super) fn bonus_for(&self, upper: u32) -> u32 {
        if upper >= self.bonus_at {
            self.upper_bonus
        } else {
            0
        }
    }

    /// What five dice score in a box, jokers apart.
    pub(super) fn points(&self, category: Category, dice: Dice) -> u32 {
        let alike = |times: u8| match (dice.of_a_kind(times), self.kinds) {
            (None, _) => 0,
            (Some(_), Kinds::Sum) => dice.sum(),
            (Some(face), Kinds::Face) => u32::from(face * times),
        };
        let full_house = || {
            dice.distinct()
                .all(|face| matches!(dice.count(face), 2 | 3))
        };
        match category {
            Category::ThreeKind => alike(3),
            Category::FourKind => alike(4),
            Category::FullHouse if full_house() => self.full_house,
            Category::SmallStraight if dice.longest_run() >= 4 => self.small_straight,
            Category::LargeStraight if dice.longest_run() >= 5 => self.large_straight,
            Category::Yahtzee if dice.of_a_kind(5).is_some() => self.yahtzee,
            Category::Chance => dice.sum(),
            _ => category
                .face()
                .map_or(0, |face| u32::from(face * dice.count(face))),
        }
    }

    /// All that a box can hold, jokers apart, lowest first.
    pub(super) fn possible_points(&self, category: Category) -> Vec<u32> {
        let rolls = &lattice::LATTICE.sets[lattice::ROLLS];
        let mut possible = Vec::from_iter(rolls.iter().map(|&dice| self.points(category, dice)));
        possible.sort_unstable();
        possible.dedup();
        possible
    }

    /// Whether five alike give these points, and no other dice do.
    #[cfg(feature = "ui")]
    pub(super) fn takes_five_alike(&self, category: Category, points: u32) -> bool {
        let rolls = lattice::LATTICE.sets[lattice::ROLLS].iter();
        let mut rolls = rolls
            .filter(|&&dice| self.points(category, dice) == points)
            .peekable();
        rolls.peek().is_some() && rolls.all(|dice| dice.of_a_kind(5).is_some())
    }

    /// The face of a roll that is a joker.
    pub(super) fn joker_face(&self, filled: Boxes, dice: Dice) -> Option<u8> {
        dice.of_a_kind(5)
            .filter(|_| self.joker != Joker::None && filled.has(Category::Yahtzee))
    }

    /// The boxes where five dice may be written, with their points there, bonuses apart.
    pub(super) fn options(
        &self,
        filled: Boxes,
        dice: Dice,
    ) -> impl Iterator<Item = (Category, u32)> {
        let open = filled.others();
        let matching = self.joker_face(filled, dice).map(Category::of_face);
        let allowed = match (matching, self.joker) {
            (Some(upper), Joker::Forced) if open.has(upper) => Boxes::default().with(upper),
            (Some(_), Joker::Forced) if open.lower().len() > 0 => open.lower(),
            _ => open,
        };
        let wild = matching.is_some_and(|upper| filled.has(upper));
        allowed.iter().map(move |category| match category {
            Category::FullHouse if wild => (category, self.full_house),
            Category::SmallStraight if wild => (category, self.small_straight),
            Category::LargeStraight if wild => (category, self.large_straight),
            _ => (category, self.points(category, dice)),
        })
    }
}
