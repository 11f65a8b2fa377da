//! Counts the parts into which every guess splits a set, without counting their sizes.
//!
//! A secret's row holds one bit per guess and mark. The OR of a set's rows shows which marks
//! each guess can earn, at the price of one instruction per vector of guesses and eight marks.

use std::sync::OnceLock;

use super::columns::{Bytes, Columns, LANES, Lanes, Secret, marks_fit_lanes};
use crate::games::mastermind::space::{Id, Space};

/// Beyond this many marks, rows are so wide that counting sizes is as quick.
const MOST_MARKS: usize = 96;

/// For a block of guesses, eight marks' bits.
type Page = Bytes;

pub(super) struct PartTable {
    /// Filled when first needed. Filling one starts no parallel work, so waiting on it is safe.
    rows: Vec<OnceLock<Box<[Page]>>>,
    pages_per_block: usize,
}

impl PartTable {
    /// The memory that the rows of `secrets` codes take, if a table suits these rules at all.
    pub fn bytes(space: &Space, secrets: usize) -> Option<u64> {
        let row = space.len().next_multiple_of(LANES) * space.marks.len().div_ceil(8);
        (marks_fit_lanes(space) && space.marks.len() <= MOST_MARKS)
            .then_some(row as u64 * secrets as u64)
    }

    pub fn new(space: &Space) -> Self {
        Self {
            rows: (0..space.len()).map(|_| OnceLock::new()).collect(),
            pages_per_block: space.marks.len().div_ceil(8),
        }
    }

    /// The work of [`Self::yields`] for a set of `size` codes.
    pub fn work(&self, columns: &Columns, size: usize) -> usize {
        3 * columns.blocks.len() * self.pages_per_block * (size + 4)
    }

    /// Writes each guess's *yield* on `set` into `yields`, by id, and returns the highest: its
    /// number of parts, with the win counted twice. `columns` holds every code.
    pub fn yields(
        &self,
        space: &Space,
        columns: &Columns,
        set: &[Id],
        yields: &mut Vec<Lanes<u8>>,
    ) -> u8 {
        let rows: Vec<&[Page]> = set
            .iter()
            .map(|&secret| self.row(space, columns, secret))
            .collect();
        yields.resize(columns.blocks.len(), [0; LANES]);
        space.isa.run(
            #[inline(always)]
            || {
                for (block, out) in yields.iter_mut().enumerate() {
                    *out = self.parts_of_block(&rows, block);
                }
                let yields = &mut yields.as_flattened_mut()[..space.len()];
                for &member in set {
                    yields[member as usize] += 1;
                }
                yields.iter().fold(0, |highest, &next| highest.max(next))
            },
        )
    }

    #[inline(always)]
    fn parts_of_block(&self, rows: &[&[Page]], block: usize) -> Lanes<u8> {
        let mut parts = [0u8; LANES];
        for page in block * self.pages_per_block..(block + 1) * self.pages_per_block {
            let mut earned = [0u8; LANES];
            for row in rows {
                let Bytes(bits) = &row[page];
                for lane in 0..LANES {
                    earned[lane] |= bits[lane];
                }
            }
            for lane in 0..LANES {
                parts[lane] = parts[lane].wrapping_add(earned[lane].count_ones() as u8);
            }
        }
        parts
    }

    #[inline]
    fn row(&self, space: &Space, columns: &Columns, secret: Id) -> &[Page] {
        self.rows[secret as usize].get_or_init(|| self.fill_row(space, columns, secret))
    }

    fn fill_row(&self, space: &Space, columns: &Columns, secret: Id) -> Box<[Page]> {
        let secret = Secret::new(space.code(secret));
        let mut row = Vec::with_capacity(columns.blocks.len() * self.pages_per_block);
        space.isa.run(
            #[inline(always)]
            || {
                for block in &columns.blocks {
                    let earned = block.marks(space, &secret);
                    for marks in space.marks.chunks(8) {
                        let mut bits = [0u8; LANES];
                        for (bit, &mark) in marks.iter().enumerate() {
                            let flag = 1u8 << bit;
                            for lane in 0..LANES {
                                bits[lane] |= if earned[lane] == mark as u8 { flag } else { 0 };
                            }
                        }
                        row.push(Bytes(bits));
                    }
                }
            },
        );
        row.into_boxed_slice()
    }
}
