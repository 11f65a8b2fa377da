//! Four ships that overlap in a ring: two across and two down, crossing at a rectangle's corners.

use super::lanes::{BySpot, Lanes, Strip, add};

#[derive(Default)]
pub(super) struct Frames {
    steps: [usize; 2],
    /// Each ship's links, and where its spans begin.
    links: [usize; 4],
    first_span: [usize; 4],
    /// By ship, direction and links: how many of its spots hold so many links from each cell.
    spans: Vec<Strip>,
    /// The frames that have a side from each cell.
    sides: Option<Box<Strip>>,
}

impl Frames {
    /// Takes the length and the open spots of each ship.
    #[inline(always)]
    pub fn prepare<const N: usize>(&mut self, steps: [usize; 2], ships: [(u8, &BySpot<N>); 4]) {
        self.steps = steps;
        let mut used = 0;
        for (ship, (length, open)) in ships.into_iter().enumerate() {
            let links = usize::from(length) - 1;
            self.links[ship] = links;
            if ship > 0 && links == self.links[ship - 1] {
                self.first_span[ship] = self.first_span[ship - 1];
                continue;
            }
            self.first_span[ship] = used;
            used += 2 * links;
            self.spans.resize(self.spans.len().max(used), Strip::EMPTY);
            for direction in 0..2 {
                let spans = &mut self.spans[self.first_span[ship] + direction * links..][..links];
                let Some((whole, shorter)) = spans.split_last_mut() else {
                    continue;
                };
                let mut sum = open[direction];
                *whole.lanes() = sum;
                for (spare, span) in shorter.iter_mut().rev().enumerate() {
                    add(&mut sum, whole.read(0, (spare + 1) * steps[direction]));
                    *span.lanes() = sum;
                }
            }
        }
    }

    #[inline(always)]
    fn span(&self, ship: usize, direction: usize, links: usize) -> &Strip {
        &self.spans[self.first_span[ship] + direction * self.links[ship] + links - 1]
    }

    /// For each spot of ship `x` in `direction`, the frames that the other three make with it.
    /// Numbers for spots that stick out of the board mean nothing.
    #[inline(always)]
    pub fn count<const N: usize>(&mut self, x: usize, direction: usize) -> Lanes<N> {
        let step = self.steps[direction];
        let mut frames = [0; N];
        for width in 1..=self.links[x] {
            let with_side = self.with_side::<N>(x, direction, width);
            let sides = self.sides.get_or_insert_with(|| Box::new(Strip::EMPTY));
            *sides.lanes() = with_side;
            for start in 0..=self.links[x] - width {
                add(&mut frames, sides.read(start * step, 0));
            }
        }
        frames
    }

    /// The ways to close a frame whose side on ship `x` runs `width` links from each cell.
    #[inline(always)]
    fn with_side<const N: usize>(&self, x: usize, direction: usize, width: usize) -> Lanes<N> {
        let (crosswise, far) = (1 - direction, width * self.steps[direction]);
        let mut frames = [0u32; N];
        for turn in 0..3 {
            let [opposite, left, right] = [0, 1, 2].map(|place| (x + 1 + (turn + place) % 3) % 4);
            if self.links[opposite] < width {
                continue;
            }
            for depth in 1..=self.links[left].min(self.links[right]) {
                let opposite = self.span(opposite, direction, width);
                let (left, right) = (
                    self.span(left, crosswise, depth),
                    self.span(right, crosswise, depth),
                );
                let distance = depth * self.steps[crosswise];
                // The opposite side lies further on, or back; the crossing ships start at the nearer.
                for (ahead, behind) in [(distance, 0), (0, distance)] {
                    let opposite = opposite.read::<N>(ahead, behind);
                    let near = [left.read::<N>(0, behind), right.read(0, behind)];
                    let far = [left.read::<N>(far, behind), right.read(far, behind)];
                    for lane in 0..N {
                        let crossing = near[0][lane]
                            .wrapping_mul(far[1][lane])
                            .wrapping_add(near[1][lane].wrapping_mul(far[0][lane]));
                        frames[lane] =
                            frames[lane].wrapping_add(crossing.wrapping_mul(opposite[lane]));
                    }
                }
            }
        }
        frames
    }
}
