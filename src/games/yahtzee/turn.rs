//! One turn under best play, for several positions side by side that share their open boxes.

use std::ops::Range;

use super::{
    Category, Dice, Yahtzee,
    category::Boxes,
    dice::FACES,
    lattice::{KEEPS, LATTICE, Lattice, Link, ROLLS, ROOM},
};

pub(super) const LANES: usize = 8;

/// What it is worth to end the turn in a box. More points there must never be worth less.
pub(super) trait Entries {
    fn value(&self, category: Category, points: u32) -> Lanes;

    /// The same, with the bonus that a further yahtzee may earn.
    fn value_of_five_alike(&self, category: Category, points: u32) -> Lanes;
}

/// What the rolls score under some rules.
pub(super) struct Scoring {
    /// For each box, the rolls that score there, grouped by their points; jokers apart.
    pub rolls: [Vec<(u32, Vec<Link>)>; Category::ALL.len()],
    /// The rolls of five alike, with their places in the lattice.
    pub yahtzees: Vec<(Dice, usize)>,
}

impl Scoring {
    pub fn new(rules: &Yahtzee) -> Self {
        Self {
            rolls: Category::ALL.map(|category| scoring_rolls(rules, category)),
            yahtzees: Vec::from_iter(Dice::five_alike().map(|dice| (dice, LATTICE.place(dice)))),
        }
    }
}

fn scoring_rolls(rules: &Yahtzee, category: Category) -> Vec<(u32, Vec<Link>)> {
    let mut groups = std::collections::BTreeMap::<u32, Vec<Link>>::new();
    for roll in ROLLS {
        groups
            .entry(rules.points(category, LATTICE.sets[roll]))
            .or_default()
            .push(Link::to(roll));
    }
    groups
        .into_iter()
        .filter(|&(points, _)| points > 0)
        .collect()
}

/// The work space for a turn.
pub(super) struct Turn<'a> {
    rules: &'a Yahtzee,
    scoring: &'a Scoring,
    lattice: &'a Lattice,
    open: Boxes,
    /// Where each roll of five alike may be written.
    yahtzee_options: [Vec<(Category, u32)>; FACES],
    sets: Sets,
}

impl<'a> Turn<'a> {
    #[inline(always)]
    pub fn new(rules: &'a Yahtzee, scoring: &'a Scoring) -> Self {
        Self {
            rules,
            scoring,
            lattice: &LATTICE,
            open: Boxes::default(),
            yahtzee_options: Default::default(),
            sets: Sets([Lanes::splat(0.0); _]),
        }
    }

    pub fn set_filled(&mut self, filled: Boxes) {
        self.open = filled.others();
        for (options, &(dice, _)) in self.yahtzee_options.iter_mut().zip(&self.scoring.yahtzees) {
            options.clear();
            options.extend(self.rules.options(filled, dice));
        }
    }

    /// What the turn is worth before its first roll.
    #[inline(always)]
    pub fn value(&mut self, entries: &impl Entries) -> Lanes {
        self.score_rolls(entries);
        for _ in 0..self.rules.rerolls {
            self.sets.average_over_rolls(self.lattice);
            self.sets.choose_keeps(self.lattice);
        }
        self.sets.first_roll(self.lattice)
    }

    /// Gives each roll the value of its best box.
    #[inline(always)]
    fn score_rolls(&mut self, entries: &impl Entries) {
        let sets = &mut self.sets;
        // Points in a box are never worse than a zero there, so every roll may be offered every zero.
        let mut best_zero = Lanes::splat(0.0);
        for category in self.open.iter() {
            best_zero = best_zero.max(entries.value(category, 0));
        }
        // Every roll scores in chance, so it gives the first values.
        if self.open.has(Category::Chance) {
            for (points, rolls) in &self.scoring.rolls[Category::Chance as usize] {
                let value = entries.value(Category::Chance, *points).max(best_zero);
                rolls.iter().for_each(|&roll| *sets.at(roll) = value);
            }
        } else {
            sets.0[ROLLS].fill(best_zero);
        }

        for category in self.open.without(Category::Chance).iter() {
            for (points, rolls) in &self.scoring.rolls[category as usize] {
                let value = entries.value(category, *points);
                // Few dice in an upper box are often worse than a zero elsewhere.
                if value.is_at_most(best_zero) {
                    continue;
                }
                for &roll in rolls {
                    // With a single comparison this would compile to a masked store, which is slow on AMD.
                    *sets.at(roll) = sets.at(roll).max(value).max(best_zero);
                }
            }
        }

        for (&(_, roll), options) in self.scoring.yahtzees.iter().zip(&self.yahtzee_options) {
            let mut best = Lanes::splat(0.0);
            for &(category, points) in options {
                best = best.max(entries.value_of_five_alike(category, points));
            }
            sets.0[roll] = best;
        }
    }
}

/// One value for each position.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub [f64; LANES]);

impl Lanes {
    #[inline(always)]
    pub fn splat(value: f64) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(f64, f64) -> f64) -> Self {
        for lane in 0..LANES {
            self.0[lane] = join(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        self.zip(Self::splat(factor), |a, b| a * b)
    }

    #[inline(always)]
    fn is_at_most(self, other: Self) -> bool {
        (0..LANES).fold(true, |all, lane| all & (self.0[lane] <= other.0[lane]))
    }

    /// Unlike `f64::max`, which looks out for NaN, this is one instruction.
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }
}

/// The value of holding each set of dice.
struct Sets([Lanes; ROOM]);

impl Sets {
    #[inline(always)]
    fn at(&mut self, link: Link) -> &mut Lanes {
        &mut self.0[link.set()]
    }

    /// From the value of each roll, that of keeping each smaller set and rolling the rest.
    #[inline(always)]
    fn average_over_rolls(&mut self, lattice: &Lattice) {
        for (keep, &[a, b, c, d, e, f]) in lattice.larger[..KEEPS].iter().enumerate().rev() {
            let low = self.at(a).add(*self.at(b)).add(*self.at(c));
            let high = self.at(d).add(*self.at(e)).add(*self.at(f));
            self.0[keep] = low.add(high).times(1.0 / FACES as f64);
        }
    }

    /// Raises each set to the value of its best subset.
    #[inline(always)]
    fn choose_keeps(&mut self, lattice: &Lattice) {
        for (faces, stretch) in &lattice.stretches {
            match faces {
                // A single comparison would compile to a masked store, which is slow on AMD.
                ..=2 => self.raise::<2>(lattice, stretch.clone()),
                3 => self.raise::<3>(lattice, stretch.clone()),
                4 => self.raise::<4>(lattice, stretch.clone()),
                _ => self.raise::<5>(lattice, stretch.clone()),
            }
        }
    }

    #[inline(always)]
    fn raise<const LINKS: usize>(&mut self, lattice: &Lattice, stretch: Range<usize>) {
        for (set, smaller) in stretch.clone().zip(&lattice.smaller[stretch]) {
            let mut best = self.0[set % ROOM];
            for &subset in &smaller[..LINKS] {
                best = best.max(*self.at(subset));
            }
            self.0[set % ROOM] = best;
        }
    }

    /// The average over the rolls of all five dice.
    #[inline(always)]
    fn first_roll(&self, lattice: &Lattice) -> Lanes {
        // Four sums hide the latency of an addition.
        let mut sums = [Lanes::splat(0.0); 4];
        let (rolls, chances) = (
            self.0[ROLLS].as_chunks::<4>().0,
            lattice.chances.as_chunks::<4>().0,
        );
        for (rolls, chances) in rolls.iter().zip(chances) {
            for nth in 0..4 {
                sums[nth] = sums[nth].add(rolls[nth].times(chances[nth]));
            }
        }
        sums[0].add(sums[1]).add(sums[2].add(sums[3]))
    }
}
