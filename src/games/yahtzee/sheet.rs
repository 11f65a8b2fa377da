//! A score sheet, and the part of it that bears on the rest of the game.

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{Category, Dice, Error, Yahtzee, category::Boxes};

/// One player's score sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Sheet {
    #[serde(serialize_with = "by_name")]
    boxes: [Option<u32>; Category::ALL.len()],
    upper_bonus: u32,
    yahtzee_bonus: u32,
    total: u32,
}

fn by_name<S: Serializer>(boxes: &[Option<u32>; 13], serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(Some(boxes.len()))?;
    for (category, points) in Category::ALL.iter().zip(boxes) {
        map.serialize_entry(category, points)?;
    }
    map.end()
}

impl Sheet {
    /// The points in a box, if it is filled.
    pub fn get(&self, category: Category) -> Option<u32> {
        self.boxes[category as usize]
    }

    /// The sum of the upper boxes, without their bonus.
    pub fn upper(&self) -> u32 {
        self.boxes[..6].iter().flatten().sum()
    }

    /// The bonus earned in the upper boxes.
    pub fn upper_bonus(&self) -> u32 {
        self.upper_bonus
    }

    /// The bonuses earned by further yahtzees.
    pub fn yahtzee_bonus(&self) -> u32 {
        self.yahtzee_bonus
    }

    /// All boxes and bonuses.
    pub fn total(&self) -> u32 {
        self.total
    }

    pub(super) fn filled(&self) -> Boxes {
        let filled = Category::ALL
            .into_iter()
            .filter(|&category| self.get(category).is_some());
        filled.fold(Boxes::default(), Boxes::with)
    }

    pub(super) fn stage(&self, rules: &Yahtzee) -> Stage {
        let holds_yahtzee = self.get(Category::Yahtzee).is_some_and(|points| points > 0);
        Stage {
            filled: self.filled(),
            upper: self.upper() as u8,
            extra: holds_yahtzee && rules.extra_yahtzee() > 0,
        }
    }

    /// Writes five dice in a box.
    pub(super) fn score(
        &mut self,
        rules: &Yahtzee,
        category: Category,
        dice: Dice,
    ) -> Result<(), Error> {
        let stage = self.stage(rules);
        if self.get(category).is_some() {
            return Err(Error::Filled(category));
        }
        let options = Vec::from_iter(rules.options(stage.filled, dice));
        let Some(&(_, points)) = options.iter().find(|&&(allowed, _)| allowed == category) else {
            return Err(Error::ForcedJoker(
                options.iter().map(|&(allowed, _)| allowed).collect(),
            ));
        };
        self.write(rules, category, points, stage.extra_for(rules, dice));
        Ok(())
    }

    /// Fills a box from its points alone, as when copying a paper sheet.
    ///
    /// # Errors
    /// If the rules are impossible, the box is filled, or no roll gives these points there.
    pub fn enter(&mut self, rules: &Yahtzee, category: Category, points: u32) -> Result<(), Error> {
        rules.check_ranges()?;
        if self.get(category).is_some() {
            return Err(Error::Filled(category));
        }
        let possible = rules.possible_points(category);
        if !possible.contains(&points) {
            return Err(Error::ImpossiblePoints {
                category,
                points,
                possible,
            });
        }
        self.write(rules, category, points, 0);
        Ok(())
    }

    /// The same, where the dice were five alike: they earn the bonus if the yahtzee box holds points.
    pub(super) fn enter_five_alike(
        &mut self,
        rules: &Yahtzee,
        category: Category,
        points: u32,
    ) -> Result<(), Error> {
        let stage = self.stage(rules);
        // The other boxes may be under correction, so any that a joker could need count as filled.
        let gives_them = |&dice: &Dice| {
            let mut options = rules.options(Boxes::ALL.without(category), dice);
            options.any(|option| option == (category, points))
                || rules.points(category, dice) == points
        };
        let dice = Dice::five_alike().find(gives_them);
        let dice = dice.ok_or(Error::NotFiveAlike { category, points })?;
        self.enter(rules, category, points)?;
        self.write(rules, category, points, stage.extra_for(rules, dice));
        Ok(())
    }

    /// The same sheet with one box empty, and its bonuses left as they were.
    pub(super) fn without(mut self, category: Category) -> Self {
        self.boxes[category as usize] = None;
        self
    }

    fn write(&mut self, rules: &Yahtzee, category: Category, points: u32, yahtzee_bonus: u32) {
        self.boxes[category as usize] = Some(points);
        self.yahtzee_bonus += yahtzee_bonus;
        self.upper_bonus = rules.bonus_for(self.upper());
        self.total =
            self.boxes.iter().flatten().sum::<u32>() + self.upper_bonus + self.yahtzee_bonus;
    }
}

/// All that the points still to come depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    pub filled: Boxes,
    pub upper: u8,
    /// Whether a further yahtzee earns a bonus.
    pub extra: bool,
}

impl Stage {
    /// The stage after an entry, and the points it gains, with any upper bonus.
    #[inline(always)]
    pub fn after(self, rules: &Yahtzee, category: Category, points: u32) -> (Self, u32) {
        let next = Self {
            filled: self.filled.with(category),
            upper: self.upper + category.face().map_or(0, |_| points as u8),
            extra: self.extra
                || (category == Category::Yahtzee && points > 0 && rules.extra_yahtzee() > 0),
        };
        (
            next,
            points + rules.bonus_for(next.upper.into()) - rules.bonus_for(self.upper.into()),
        )
    }

    /// The bonus that these dice earn in whichever box they go.
    pub fn extra_for(self, rules: &Yahtzee, dice: Dice) -> u32 {
        dice.of_a_kind(5).map_or(0, |_| self.further_yahtzee(rules))
    }

    /// The bonus that five alike would earn.
    #[inline(always)]
    pub fn further_yahtzee(self, rules: &Yahtzee) -> u32 {
        u32::from(self.extra) * rules.extra_yahtzee()
    }
}
