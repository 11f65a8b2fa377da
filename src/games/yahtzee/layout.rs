//! Where each stage is kept in the table: a row for each set of filled boxes, and in it a
//! slot for each upper total that matters.

use super::{
    Category, Yahtzee,
    category::Boxes,
    dice::{DICE, FACES},
    sheet::Stage,
    turn::LANES,
};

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

/// What an upper entry does to a batch of stages: their slots in the next row, and the points gained.
#[derive(Clone, Copy, Default)]
pub(super) struct UpperEntry {
    pub slots: [u8; LANES],
    pub gains: [u8; LANES],
}

/// By the face, and by how many dice show it.
pub(super) type UpperEntries = [[UpperEntry; DICE + 1]; FACES];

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

    /// For each batch of a row. They are the same whatever lower boxes are filled, the yahtzee apart.
    pub fn upper_entries(&self, rules: &Yahtzee, filled: Boxes) -> Vec<UpperEntries> {
        let of_batch = |stages: &[Stage]| {
            let mut entries = UpperEntries::default();
            for (face, category) in (1..)
                .zip(Category::ALL)
                .take(FACES)
                .filter(|&(_, category)| !filled.has(category))
            {
                for (count, entry) in (0..).zip(&mut entries[category as usize]) {
                    for (lane, stage) in stages.iter().enumerate() {
                        let (next, gain) = stage.after(rules, category, face * count);
                        (entry.slots[lane], entry.gains[lane]) =
                            (self.slot(next) as u8, gain as u8);
                    }
                }
            }
            entries
        };
        self.row(filled).chunks(LANES).map(of_batch).collect()
    }

    /// The stage that stands for all those of the same slot.
    pub fn representative(&self, stage: Stage) -> Stage {
        let Totals { totals, slots } = self.totals(stage.filled);
        Stage {
            upper: totals[usize::from(slots[usize::from(stage.upper)])],
            ..stage
        }
    }

    #[inline(always)]
    pub fn slot(&self, stage: Stage) -> usize {
        let Totals { totals, slots } = self.totals(stage.filled);
        usize::from(slots[usize::from(stage.upper)]) + usize::from(stage.extra) * totals.len()
    }
}
