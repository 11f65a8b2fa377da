//! Where each stage is kept in the table: a row for each set of filled boxes, and in it a
//! slot for each upper total that matters.

use super::{Category, Yahtzee, category::Boxes, dice::DICE, sheet::Stage};

/// The upper totals that some filled upper boxes can hold.
struct Totals {
    /// A total for each slot. The first stands for all those where the bonus is won or out of
    /// reach, since the rest of the game is the same for them.
    totals: Vec<u8>,
    slots: [u8; 256],
}

impl Totals {
    fn new(rules: &Yahtzee, filled: Boxes) -> Self {
        let faces = |boxes: Boxes| boxes.iter().filter_map(Category::face).map(u32::from);
        let mut reachable = 1u128;
        for face in faces(filled) {
            reachable = (0..=DICE as u32).fold(0, |all, count| all | reachable << (face * count));
        }
        let still_to_come = DICE as u32 * faces(filled.others()).sum::<u32>();
        let undecided = (rules.bonus_at.saturating_sub(still_to_come)..rules.bonus_at)
            .filter(|total| rules.upper_bonus > 0 && reachable >> total & 1 == 1);

        let totals = Vec::from_iter(
            [rules.bonus_at]
                .into_iter()
                .chain(undecided)
                .map(|t| t as u8),
        );
        let mut slots = [0; 256];
        for (slot, &total) in (0..).zip(&totals) {
            slots[usize::from(total)] = slot;
        }
        Self { totals, slots }
    }
}

pub(super) struct Layout {
    by_upper_boxes: Vec<Totals>,
    has_extra: bool,
}

impl Layout {
    pub fn new(rules: &Yahtzee) -> Self {
        let uppers = 0..=Boxes::ALL.upper().0;
        Self {
            by_upper_boxes: uppers
                .map(|filled| Totals::new(rules, Boxes(filled)))
                .collect(),
            has_extra: rules.extra_yahtzee() > 0,
        }
    }

    #[inline(always)]
    fn totals(&self, filled: Boxes) -> &Totals {
        &self.by_upper_boxes[usize::from(filled.upper().0)]
    }

    /// A stage for each slot of a row.
    pub fn row(&self, filled: Boxes) -> Vec<Stage> {
        let totals = &self.totals(filled).totals;
        let with = |extra| {
            totals.iter().map(move |&upper| Stage {
                filled,
                upper,
                extra,
            })
        };
        let mut row = Vec::from_iter(with(false));
        if self.has_extra && filled.has(Category::Yahtzee) {
            row.extend(with(true));
        }
        row
    }

    #[inline(always)]
    pub fn slot(&self, stage: Stage) -> usize {
        let Totals { totals, slots } = self.totals(stage.filled);
        usize::from(slots[usize::from(stage.upper)]) + usize::from(stage.extra) * totals.len()
    }
}
