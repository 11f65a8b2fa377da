//! The fewest shots that are sure to find a ship of two cells.
//!
//! One cell of each of its spots must be fired at, so such a set is a least vertex cover of the
//! graph whose edges are the spots. The graph is bipartite, like a chessboard, and a greatest
//! matching gives its least covers (Kőnig). That a hunt gains by keeping to them is a finding of
//! the Broadside engine.

use super::grid::{Cells, Grid, MAX_CELLS, Starts};

/// Two least covers, leaning to the dark and to the light squares. Every cell of any least cover is
/// in one of them.
pub(super) fn covering_shots(grid: &Grid, spots: Starts) -> [Cells; 2] {
    let mut matching = Matching {
        size: grid.size,
        spots,
        partner: [None; MAX_CELLS],
    };
    let joined = |&cell: &usize| matching.neighbours(cell).next().is_some();
    let is_dark = |cell: &usize| (cell / grid.size + cell % grid.size).is_multiple_of(2);
    let cells: Cells = grid.all.iter().filter(joined).collect();
    let dark: Cells = cells.iter().filter(is_dark).collect();
    for cell in dark.iter() {
        matching.augment(cell, &mut Cells::default());
    }
    [(dark, cells - dark), (cells - dark, dark)].map(|(own, other)| {
        // Alternating paths from this side's unmatched cells: their own cells leave the cover,
        // and those of the other side join it.
        let mut reached = Cells::NONE;
        for cell in own.iter().filter(|&cell| matching.partner[cell].is_none()) {
            matching.reach(cell, &mut reached);
        }
        (own - reached) | (other & reached)
    })
}

struct Matching {
    size: usize,
    spots: Starts,
    partner: [Option<u8>; MAX_CELLS],
}

impl Matching {
    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let [across, down] = self.spots;
        let ahead = |starts: Cells, step| starts.contains(cell).then_some(cell + step);
        let behind = |starts: Cells, step| {
            cell.checked_sub(step)
                .filter(|&start| starts.contains(start))
        };
        [
            ahead(across, 1),
            ahead(down, self.size),
            behind(across, 1),
            behind(down, self.size),
        ]
        .into_iter()
        .flatten()
    }

    /// Finds `cell` a partner, moving others along if need be.
    fn augment(&mut self, cell: usize, tried: &mut Cells) -> bool {
        let unmatched = self
            .neighbours(cell)
            .find(|&next| self.partner[next].is_none());
        let freed = || {
            self.neighbours(cell).find(|&next| {
                let is_new = !tried.contains(next);
                tried.insert(next);
                is_new && self.partner[next].is_some_and(|rival| self.augment(rival.into(), tried))
            })
        };
        let Some(next) = unmatched.or_else(freed) else {
            return false;
        };
        (self.partner[cell], self.partner[next]) = (Some(next as u8), Some(cell as u8));
        true
    }

    fn reach(&self, cell: usize, reached: &mut Cells) {
        reached.insert(cell);
        for next in self.neighbours(cell) {
            if !reached.contains(next) {
                reached.insert(next);
                self.partner[next]
                    .into_iter()
                    .for_each(|partner| self.reach(partner.into(), reached));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Chance, Key};
    use crate::games::battleship::grid::spot_count;

    #[test]
    fn the_two_covers_hold_exactly_the_cells_of_the_least_ones() {
        let (grid, mut chance) = (Grid::of(4), Chance::new(1, Key::new("test", [])));
        for _ in 0..20 {
            let water: Vec<usize> = (0..16).filter(|_| chance.below(4) > 0).collect();
            let all: Cells = water.iter().copied().collect();
            let subset = |bits: u32| -> Cells {
                (0..water.len())
                    .filter(|at| bits >> at & 1 == 1)
                    .map(|at| water[at])
                    .collect()
            };
            let covers: Vec<Cells> = (0..1 << water.len())
                .map(subset)
                .filter(|&cover| spot_count(grid.starts(2, all - cover)) == 0)
                .collect();
            let least = covers.iter().map(|cover| cover.len()).min();
            let covers: Vec<Cells> = covers
                .into_iter()
                .filter(|cover| Some(cover.len()) == least)
                .collect();
            let [dark, light] = covering_shots(grid, grid.starts(2, all));
            assert!(covers.contains(&dark) && covers.contains(&light));
            assert_eq!(
                dark | light,
                covers
                    .into_iter()
                    .fold(Cells::NONE, |cells, cover| cells | cover)
            );
        }
    }
}
