//! Up to four ships in open water, counted in closed form for every spot at once.
//!
//! Inclusion and exclusion turns "no two ships overlap" into a signed sum over clusters of ships
//! that do. Two facts make each cluster a few sliding sums:
//!
//! - Straight ships share a cell exactly when their shared cells outnumber their shared links
//!   (a link joins two neighbouring cells of a ship), and then by one.
//! - A cluster may be taken as a tree of knots, where a knot is `m` ships that share a cell and
//!   weighs `−(m − 2)!`. This is exact unless ships form a ring. Among four ships the only ring
//!   is a rectangular frame, and [`Frames`] counts those apart.
//!
//! For a ship `x` and a set `S` of other ships, with `B` ranging over the subsets that hold the
//! first ship of `S`:
//!
//! ```text
//! trees(x, S) = Σ branch(x, B) · trees(x, S − B)       clusters of x and S, by spot of x
//! branch(x, S) = gather(knots(S))                      those that meet x at one knot
//! knots(S)    = Σ knots(B) · reach(S − B) − reach(S)   S hanging from one knot, by cell and link
//! reach(S)    = Σ spread(trees(y, S − y)) over y in S  clusters of S, by cell and link
//! ```

use super::frames::Frames;
use super::lanes::{BySpot, Field, Slider, add_product, add_scaled, expand};
use crate::engine::simd::Isa;
use crate::games::battleship::grid::{Cells, Grid};

pub(super) const MAX_SHIPS: usize = 4;

/// A set of ships, as bits.
type Set = usize;
const SETS: usize = 1 << MAX_SHIPS;

/// The fleets with a ship of one class on each spot, laid out like [`BySpot`].
pub(super) type OnSpot<const N: usize> = [[u64; N]; 2];

/// One of the ships to lay.
#[derive(Clone, Copy, Default)]
pub(super) struct Member {
    pub length: u8,
    /// Which [`OnSpot`] takes its counts.
    pub class: usize,
}

/// A term for one ship and a set of others.
struct Rooted<const N: usize> {
    branch: BySpot<N>,
    trees: BySpot<N>,
}

/// A term for a set of ships.
struct Hanging<const N: usize> {
    reach: Field<N>,
    knots: Field<N>,
}

/// The kernel's working memory, kept from one board to the next.
pub(super) struct Clusters<const N: usize> {
    grid: &'static Grid,
    slider: Slider,
    frames: Frames,
    rooted: Vec<Rooted<N>>,
    hanging: Vec<Hanging<N>>,
}

/// Where each term is kept. Sets that differ only in which of some equal ships they hold share one.
#[derive(Default)]
struct Index {
    rooted: [[u8; SETS]; MAX_SHIPS],
    hanging: [u8; SETS],
    /// The signed count of each set's clusters, and the ways to lay the set by itself.
    clusters: [u32; SETS],
    layouts: [u32; SETS],
}

impl<const N: usize> Clusters<N> {
    pub fn new(grid: &'static Grid) -> Self {
        Self {
            grid,
            slider: Slider::new(grid.size),
            frames: Frames::default(),
            rooted: Vec::new(),
            hanging: Vec::new(),
        }
    }

    /// Counts the ways to lay one to four `ships`, told apart and sorted by length, within `free`.
    /// Adds those that use each spot, times `weight`, to `on_spot`.
    pub fn count(
        &mut self,
        isa: Isa,
        free: Cells,
        ships: &[Member],
        weight: u32,
        on_spot: &mut [OnSpot<N>],
    ) -> u64 {
        isa.run(
            #[inline(always)]
            || {
                let index = self.expand_terms(free, ships);
                self.sum_terms(&index, ships, weight, on_spot)
            },
        )
    }

    #[inline(always)]
    fn expand_terms(&mut self, free: Cells, ships: &[Member]) -> Index {
        let mut index = Index::default();
        index.layouts[0] = 1;
        let (mut rooted, mut hanging) = (0, 0);
        // Bit x says that ship x is as long as the one before it.
        let twins: Set = (1..ships.len())
            .filter(|&x| ships[x].length == ships[x - 1].length)
            .map(|x| 1 << x)
            .sum();
        for set in 0..(1 << ships.len()) - 1 {
            let outside = members(!set & ((1 << ships.len()) - 1));
            // A ship whose earlier twin is absent can stand in for it.
            if let Some(x) = members(set & twins & !(set << 1)).next() {
                let swap = |ship| if ship == x - 1 { x } else { ship };
                let like = set ^ (0b11 << (x - 1));
                (index.hanging[set], index.clusters[set], index.layouts[set]) = (
                    index.hanging[like],
                    index.clusters[like],
                    index.layouts[like],
                );
                outside.for_each(|ship| index.rooted[ship][set] = index.rooted[swap(ship)][like]);
                continue;
            }
            if set != 0 {
                index.hanging[set] = hanging;
                self.hang(&mut index, ships, set, twins);
                hanging += 1;
            }
            for x in outside {
                if (twins & !(set << 1)) >> x & 1 == 1 {
                    index.rooted[x][set] = index.rooted[x - 1][set];
                } else {
                    index.rooted[x][set] = rooted;
                    self.root(&index, free, (x, ships[x].length), set);
                    rooted += 1;
                }
            }
        }
        index
    }

    /// Computes `reach(set)`, `knots(set)` and the set's own counts.
    #[inline(always)]
    fn hang(&mut self, index: &mut Index, ships: &[Member], set: Set, twins: Set) {
        let slot = usize::from(index.hanging[set]);
        if slot == self.hanging.len() {
            self.hanging.push(Hanging {
                reach: [[0; N]; 3],
                knots: [[0; N]; 3],
            });
        }
        let (earlier, [Hanging { reach, knots }, ..]) = self.hanging.split_at_mut(slot) else {
            unreachable!("the slot was just made");
        };
        let trees = |y: usize| &self.rooted[usize::from(index.rooted[y][set ^ (1 << y)])].trees;
        *reach = [[0; N]; 3];
        for y in members(set & !twins) {
            let copies = members(set)
                .filter(|&other| ships[other].length == ships[y].length)
                .count();
            self.slider
                .spread(ships[y].length, trees(y), copies as u32, reach);
        }
        for (kind, knots) in knots.iter_mut().enumerate() {
            let mut sum = [0; N];
            add_scaled(&mut sum, &reach[kind], u32::MAX);
            for first in subsets_with_first(set).skip(1) {
                let term = |set: Set| &earlier[usize::from(index.hanging[set])];
                add_product(
                    &mut sum,
                    &term(first).knots[kind],
                    &term(set ^ first).reach[kind],
                );
            }
            *knots = sum;
        }

        let by_spot = trees(set.trailing_zeros() as usize).as_flattened();
        index.clusters[set] = by_spot
            .iter()
            .fold(0, |sum, &clusters| sum.wrapping_add(clusters));
        let terms = subsets_with_first(set)
            .map(|first| index.clusters[first].wrapping_mul(index.layouts[set ^ first]));
        index.layouts[set] = terms.fold(0, u32::wrapping_add);
    }

    /// Computes `branch(x, set)` and `trees(x, set)`.
    #[inline(always)]
    fn root(&mut self, index: &Index, free: Cells, (x, length): (usize, u8), set: Set) {
        let slot = usize::from(index.rooted[x][set]);
        if slot == self.rooted.len() {
            self.rooted.push(Rooted {
                branch: [[0; N]; 2],
                trees: [[0; N]; 2],
            });
        }
        let (earlier, [Rooted { branch, trees }, ..]) = self.rooted.split_at_mut(slot) else {
            unreachable!("the slot was just made");
        };
        if set == 0 {
            for (starts, trees) in self.grid.starts(length, free).into_iter().zip(trees) {
                expand(starts, trees);
            }
            return;
        }
        self.slider.gather(
            length,
            &self.hanging[usize::from(index.hanging[set])].knots,
            branch,
        );
        let term = |set: Set| &earlier[usize::from(index.rooted[x][set])];
        for (direction, trees) in trees.iter_mut().enumerate() {
            let mut sum = [0; N];
            add_product(&mut sum, &branch[direction], &term(0).trees[direction]);
            for first in subsets_with_first(set).skip(1) {
                add_product(
                    &mut sum,
                    &term(first).branch[direction],
                    &term(set ^ first).trees[direction],
                );
            }
            *trees = sum;
        }
    }

    /// The fleets on a spot of `x` are its clusters with any set, times the layouts of the rest.
    #[inline(always)]
    fn sum_terms(
        &mut self,
        index: &Index,
        ships: &[Member],
        weight: u32,
        on_spot: &mut [OnSpot<N>],
    ) -> u64 {
        let trees = |x: usize, set: Set| &self.rooted[usize::from(index.rooted[x][set])].trees;
        let has_frames = ships.len() == MAX_SHIPS;
        if has_frames {
            self.frames.prepare(
                self.slider.steps,
                std::array::from_fn(|x| (ships[x].length, trees(x, 0))),
            );
        }
        let mut total = 0;
        for x in (0..ships.len()).filter(|&x| x == 0 || ships[x].length != ships[x - 1].length) {
            let others = ((1 << ships.len()) - 1) ^ (1 << x);
            let copies = ships
                .iter()
                .filter(|other| other.length == ships[x].length)
                .count() as u32;
            for (direction, on_spot) in on_spot[ships[x].class].iter_mut().enumerate() {
                let mut fleets = [0; N];
                if has_frames {
                    add_product(
                        &mut fleets,
                        &self.frames.count(x, direction),
                        &trees(x, 0)[direction],
                    );
                }
                for set in (0..=others).filter(|set| set & !others == 0) {
                    add_scaled(
                        &mut fleets,
                        &trees(x, set)[direction],
                        index.layouts[others ^ set],
                    );
                }
                for (on_spot, &fleets) in on_spot.iter_mut().zip(&fleets) {
                    *on_spot += u64::from(fleets) * u64::from(weight * copies);
                }
                if x == 0 {
                    total += fleets.iter().map(|&fleets| u64::from(fleets)).sum::<u64>();
                }
            }
        }
        total
    }
}

#[inline(always)]
fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..MAX_SHIPS).filter(move |ship| set >> ship & 1 == 1)
}

/// The subsets that hold the first ship of `set`, beginning with `set` itself.
#[inline(always)]
fn subsets_with_first(set: Set) -> impl Iterator<Item = Set> {
    let rest = set & (set - 1);
    let subsets = std::iter::successors(Some(rest), move |&subset| {
        Some(subset.checked_sub(1)? & rest)
    });
    subsets.map(move |subset| subset | (set ^ rest))
}
