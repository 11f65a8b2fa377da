//! Up to three ships in open water, counted in closed form.
//!
//! Two straight ships overlap exactly when their shared cells outnumber their shared links
//! (a link joins two neighbouring cells of a ship), and then by one. So "how many ships of
//! this length overlap each spot" is a sliding sum over cells minus one over links. Three ships
//! that overlap in pairs share a cell, so the same holds for three. Inclusion and exclusion
//! then give, for a spot `a` and the other two ships `B` and `C`:
//!
//! ```text
//! fleets(a) = (B clear of a) × (C clear of a) − (overlapping pairs b, c that are clear of a)
//! ```
//!
//! A lane is a cell of the board. Sums wrap at 16 bits, which the true values never reach.

use crate::engine::simd::Isa;
use crate::games::battleship::grid::{Cells, Grid, MAX_CELLS, spot_count};

/// A number for each cell. `N` is the board's area, rounded up to a multiple of 16.
type Lanes<const N: usize> = [u16; N];

/// A number for each spot of one ship: by direction, then by the cell where it starts.
type BySpot<const N: usize> = [Lanes<N>; 2];

/// Sums of fleets for each spot of one ship, laid out like [`BySpot`].
pub(super) type Sums<const N: usize> = [[u32; N]; 2];

/// How many boards can be added to [`Sums`] before it may overflow.
pub(super) const BOARDS_PER_SUM: u32 = u32::MAX / (3 * (2 * MAX_CELLS as u32).pow(2));

/// The ships of one length among the three.
#[derive(Clone, Copy, Default)]
pub(super) struct Member {
    pub length: u8,
    /// Which [`Sums`] takes its counts.
    pub class: usize,
}

/// A number for each cell, and for each link from a cell to the next across and down.
#[derive(Clone, Copy)]
struct Field<const N: usize> {
    cells: Lanes<N>,
    links: [Lanes<N>; 2],
}

#[inline(always)]
fn zip<const N: usize>(a: &Lanes<N>, b: &Lanes<N>, op: impl Fn(u16, u16) -> u16) -> Lanes<N> {
    let mut out = [0; N];
    for lane in 0..N {
        out[lane] = op(a[lane], b[lane]);
    }
    out
}

/// Lanes between margins of zeros, so that they can be read at an offset.
#[repr(align(64))]
struct Strip([u16; 3 * MAX_CELLS]);

impl Strip {
    #[inline(always)]
    fn write<const N: usize>(&mut self, lanes: &Lanes<N>) {
        self.0[MAX_CELLS..][..N].copy_from_slice(lanes);
    }

    #[inline(always)]
    fn read<const N: usize>(&self, from: usize) -> &Lanes<N> {
        self.0[from..]
            .first_chunk()
            .expect("the margins are longer than any ship")
    }

    /// Adds to each lane of `sum` the lane that lies `distance` further on.
    #[inline(always)]
    fn add_ahead<const N: usize>(&self, sum: &mut Lanes<N>, distance: usize) {
        *sum = zip(sum, self.read(MAX_CELLS + distance), u16::wrapping_add);
    }

    #[inline(always)]
    fn add_behind<const N: usize>(&self, sum: &mut Lanes<N>, distance: usize) {
        *sum = zip(sum, self.read(MAX_CELLS - distance), u16::wrapping_add);
    }
}

/// The sliding sums between spots and fields.
struct Slider {
    steps: [usize; 2],
    strips: [Strip; 3],
}

impl Slider {
    /// Lays each spot's number on its cells and links.
    #[inline(always)]
    fn spread<const N: usize>(&mut self, length: u8, spots: &BySpot<N>) -> Field<N> {
        let links = usize::from(length) - 1;
        self.strips[0].write(&spots[0]);
        self.strips[1].write(&spots[1]);
        let mut field = Field {
            cells: [0; N],
            links: [[0; N]; 2],
        };
        for direction in 0..2 {
            let (strip, step) = (&self.strips[direction], self.steps[direction]);
            let mut sum = [0; N];
            for link in 0..links {
                strip.add_behind(&mut sum, link * step);
            }
            field.links[direction] = sum;
            strip.add_behind(&mut sum, links * step);
            field.cells = zip(&field.cells, &sum, u16::wrapping_add);
        }
        field
    }

    /// For each spot, the field's sum over its cells minus that over its links.
    #[inline(always)]
    fn gather<const N: usize>(&mut self, length: u8, field: &Field<N>) -> BySpot<N> {
        let links = usize::from(length) - 1;
        self.strips[0].write(&zip(&field.cells, &field.links[0], u16::wrapping_sub));
        self.strips[1].write(&zip(&field.cells, &field.links[1], u16::wrapping_sub));
        self.strips[2].write(&field.cells);
        let mut spots = [[0; N]; 2];
        for (direction, out) in spots.iter_mut().enumerate() {
            let step = self.steps[direction];
            let mut sum = [0; N];
            for link in 0..links {
                self.strips[direction].add_ahead(&mut sum, link * step);
            }
            self.strips[2].add_ahead(&mut sum, links * step);
            *out = sum;
        }
        spots
    }
}

/// The kernel's working memory, kept from one board to the next.
pub(super) struct Trio<const N: usize> {
    grid: &'static Grid,
    slider: Slider,
    /// How many spots each ship has, 1 on each of them, and how many cover each cell and link.
    options: [u16; 3],
    open: [BySpot<N>; 3],
    cover: [Field<N>; 3],
    /// `[a][b]`: how many spots of ship `b` overlap each open spot of ship `a`.
    overlaps: [[BySpot<N>; 3]; 3],
    /// The same numbers, spread.
    pressure: [[Field<N>; 3]; 3],
}

impl<const N: usize> Trio<N> {
    pub fn new(grid: &'static Grid) -> Self {
        let field = Field {
            cells: [0; N],
            links: [[0; N]; 2],
        };
        let strips = [const { Strip([0; 3 * MAX_CELLS]) }; 3];
        Self {
            grid,
            slider: Slider {
                steps: [1, grid.size],
                strips,
            },
            options: [0; 3],
            open: [[[0; N]; 2]; 3],
            cover: [field; 3],
            overlaps: [[[[0; N]; 2]; 3]; 3],
            pressure: [[field; 3]; 3],
        }
    }

    /// Counts the ways to lay one to three `ships`, told apart and sorted by length, within
    /// `free`, and adds to `sums` those that use each spot.
    pub fn count(&mut self, isa: Isa, free: Cells, ships: &[Member], sums: &mut [Sums<N>]) -> u32 {
        isa.run(
            #[inline(always)]
            || self.count_inline(free, ships, sums),
        )
    }

    #[inline(always)]
    fn open_spots(&mut self, ship: usize, length: u8, free: Cells) {
        const BITS: [u16; 16] = {
            let mut bits = [0; 16];
            let mut lane = 0;
            while lane < 16 {
                bits[lane] = 1 << lane;
                lane += 1;
            }
            bits
        };
        let starts = self.grid.starts(length, free);
        self.options[ship] = spot_count(starts) as u16;
        for (lanes, starts) in self.open[ship].iter_mut().zip(starts) {
            for (chunk, lanes) in lanes.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                *lanes = zip(&[starts.chunk(chunk); 16], &BITS, |set, bit| {
                    (set & bit).min(1)
                });
            }
        }
    }

    #[inline(always)]
    fn find_overlaps(&mut self, a: usize, b: usize, length: u8) {
        let all = self.slider.gather(length, &self.cover[b]);
        for (direction, all) in all.iter().enumerate() {
            self.overlaps[a][b][direction] = zip(all, &self.open[a][direction], u16::wrapping_mul);
        }
    }

    /// For each spot of a ship, the overlapping pairs of ships `b` and `c` that are clear of it.
    #[inline(always)]
    fn clashes_clear_of(&mut self, length: u8, b: usize, c: usize) -> BySpot<N> {
        // Pairs where b meets the spot, plus those where c does, minus those where both do.
        #[inline(always)]
        fn either<const N: usize>(one: [&Lanes<N>; 2], both: [&Lanes<N>; 2]) -> Lanes<N> {
            let one = zip(one[0], one[1], u16::wrapping_add);
            zip(
                &one,
                &zip(both[0], both[1], u16::wrapping_mul),
                u16::wrapping_sub,
            )
        }
        let (bc, cb) = (&self.pressure[b][c], &self.pressure[c][b]);
        let (of_b, of_c) = (&self.cover[b], &self.cover[c]);
        let field = Field {
            cells: either([&bc.cells, &cb.cells], [&of_b.cells, &of_c.cells]),
            links: [
                either(
                    [&bc.links[0], &cb.links[0]],
                    [&of_b.links[0], &of_c.links[0]],
                ),
                either(
                    [&bc.links[1], &cb.links[1]],
                    [&of_b.links[1], &of_c.links[1]],
                ),
            ],
        };
        let mut all = [0u16; N];
        for overlaps in &self.overlaps[b][c] {
            all = zip(&all, overlaps, u16::wrapping_add);
        }
        let all = [all.iter().fold(0u16, |sum, &pairs| sum.wrapping_add(pairs)); N];
        let meeting = self.slider.gather(length, &field);
        [
            zip(&all, &meeting[0], u16::wrapping_sub),
            zip(&all, &meeting[1], u16::wrapping_sub),
        ]
    }

    /// Adds to `sums` the fleets on each spot of ship `a`, which stands for `copies` equal ships,
    /// and returns their total.
    #[inline(always)]
    fn tally(
        &mut self,
        a: usize,
        length: u8,
        copies: u16,
        others: &[usize],
        sums: &mut Sums<N>,
    ) -> u32 {
        let clashes = match *others {
            [b, c] => self.clashes_clear_of(length, b, c),
            _ => [[0; N]; 2],
        };
        let mut total = 0u32;
        for direction in 0..2 {
            let weight = zip(&self.open[a][direction], &[copies; N], u16::wrapping_mul);
            let mut clear = [[1; N]; 2];
            for (clear, &other) in clear.iter_mut().zip(others) {
                let overlaps = &self.overlaps[a][other][direction];
                *clear = zip(&[self.options[other]; N], overlaps, u16::wrapping_sub);
            }
            let first = zip(&clear[0], &weight, u16::wrapping_mul);
            let clashes = zip(&clashes[direction], &weight, u16::wrapping_mul);
            for lane in 0..N {
                let pairs = u32::from(first[lane]).wrapping_mul(clear[1][lane].into());
                let fleets = pairs.wrapping_sub(clashes[lane].into());
                sums[direction][lane] = sums[direction][lane].wrapping_add(fleets);
                total = total.wrapping_add(fleets);
            }
        }
        total
    }

    #[inline(always)]
    fn count_inline(&mut self, free: Cells, ships: &[Member], sums: &mut [Sums<N>]) -> u32 {
        // Equal ships share the work: each is represented by the first of its length.
        let mut first = [0; 3];
        let mut copies = [0; 3];
        for ship in 0..ships.len() {
            let repeated = ship > 0 && ships[ship].length == ships[ship - 1].length;
            first[ship] = if repeated { first[ship - 1] } else { ship };
            copies[first[ship]] += 1;
        }
        let distinct = || (0..ships.len()).filter(|&ship| copies[ship] > 0);

        for a in distinct() {
            self.open_spots(a, ships[a].length, free);
            if ships.len() > 1 {
                self.cover[a] = self.slider.spread(ships[a].length, &self.open[a]);
            }
        }
        for a in distinct() {
            for b in distinct().filter(|&b| b != a || copies[a] > 1) {
                self.find_overlaps(a, b, ships[a].length);
                if ships.len() == 3 {
                    self.pressure[a][b] = self.slider.spread(ships[a].length, &self.overlaps[a][b]);
                }
            }
        }
        let mut total = 0;
        for a in distinct() {
            let others = [first[(a + 1) % ships.len()], first[(a + 2) % ships.len()]];
            let others = &others[..ships.len() - 1];
            total += self.tally(
                a,
                ships[a].length,
                copies[a],
                others,
                &mut sums[ships[a].class],
            );
        }
        // Each fleet was met once for each of its ships.
        total / ships.len() as u32
    }
}
