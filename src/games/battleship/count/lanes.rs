//! A number for each cell of a board, and sliding sums over them.
//!
//! The loops are over whole arrays, which the compiler turns into vector instructions. Arithmetic
//! wraps: terms may be negative or huge on the way to a count that is neither.

use crate::games::battleship::grid::{Cells, MAX_CELLS};

/// `N` is the board's area, rounded up to a multiple of 8.
pub(super) type Lanes<const N: usize> = [u32; N];

/// A number for each spot of one ship: by direction, then by the cell where it starts.
pub(super) type BySpot<const N: usize> = [Lanes<N>; 2];

/// A number for each link from a cell to the next across, for each link down, and for each cell.
pub(super) type Field<const N: usize> = [Lanes<N>; 3];
const CELLS: usize = 2;

/// 1 for each of `cells`, else 0.
#[inline(always)]
pub(super) fn expand<const N: usize>(cells: Cells, lanes: &mut Lanes<N>) {
    for (chunk, lanes) in lanes.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let bits = u32::from(cells.chunk(chunk));
        for (bit, lane) in lanes.iter_mut().enumerate() {
            *lane = (bits >> bit) & 1;
        }
    }
}

#[inline(always)]
pub(super) fn add<const N: usize>(sum: &mut Lanes<N>, term: &Lanes<N>) {
    for lane in 0..N {
        sum[lane] = sum[lane].wrapping_add(term[lane]);
    }
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut Lanes<N>, term: &Lanes<N>, factor: u32) {
    for lane in 0..N {
        sum[lane] = sum[lane].wrapping_add(term[lane].wrapping_mul(factor));
    }
}

#[inline(always)]
pub(super) fn add_product<const N: usize>(sum: &mut Lanes<N>, a: &Lanes<N>, b: &Lanes<N>) {
    for lane in 0..N {
        sum[lane] = sum[lane].wrapping_add(a[lane].wrapping_mul(b[lane]));
    }
}

/// Lanes between margins of zeros, so that they can be read at an offset.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct Strip([u32; 3 * MAX_CELLS]);

impl Strip {
    pub const EMPTY: Self = Self([0; 3 * MAX_CELLS]);

    #[inline(always)]
    pub fn lanes<const N: usize>(&mut self) -> &mut Lanes<N> {
        self.0[MAX_CELLS..]
            .first_chunk_mut()
            .expect("a strip holds the largest board")
    }

    /// For each cell, the number of the cell `ahead` further on and then `behind` back.
    #[inline(always)]
    pub fn read<const N: usize>(&self, ahead: usize, behind: usize) -> &Lanes<N> {
        self.0[MAX_CELLS + ahead - behind..]
            .first_chunk()
            .expect("a margin is a whole board")
    }
}

/// The sliding sums between spots and fields.
pub(super) struct Slider {
    /// How far apart a ship's cells are, across and down.
    pub steps: [usize; 2],
    strips: [Strip; 3],
}

impl Slider {
    pub fn new(size: usize) -> Self {
        Self {
            steps: [1, size],
            strips: [Strip::EMPTY; 3],
        }
    }

    /// Adds each spot's number, times `factor`, to its cells and links in `field`.
    #[inline(always)]
    pub fn spread<const N: usize>(
        &mut self,
        length: u8,
        spots: &BySpot<N>,
        factor: u32,
        field: &mut Field<N>,
    ) {
        for (strip, spots) in self.strips.iter_mut().zip(spots) {
            for (lane, spot) in strip.lanes::<N>().iter_mut().zip(spots) {
                *lane = spot.wrapping_mul(factor);
            }
        }
        let links = usize::from(length) - 1;
        for direction in 0..2 {
            let (strip, step) = (&self.strips[direction], self.steps[direction]);
            let mut sum = [0; N];
            for link in 0..links {
                add(&mut sum, strip.read(0, link * step));
            }
            add(&mut field[direction], &sum);
            add(&mut sum, strip.read(0, links * step));
            add(&mut field[CELLS], &sum);
        }
    }

    /// Gives each spot the field's sum over its cells, minus that over its links.
    #[inline(always)]
    pub fn gather<const N: usize>(&mut self, length: u8, field: &Field<N>, spots: &mut BySpot<N>) {
        *self.strips[CELLS].lanes() = field[CELLS];
        for direction in 0..2 {
            let net = self.strips[direction].lanes::<N>();
            for lane in 0..N {
                net[lane] = field[CELLS][lane].wrapping_sub(field[direction][lane]);
            }
        }
        let links = usize::from(length) - 1;
        for (direction, spots) in spots.iter_mut().enumerate() {
            let step = self.steps[direction];
            let mut sum = *self.strips[CELLS].read(links * step, 0);
            for link in 0..links {
                add(&mut sum, self.strips[direction].read(link * step, 0));
            }
            *spots = sum;
        }
    }
}
