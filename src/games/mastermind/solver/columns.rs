//! Marks many guesses at once, one guess to a vector lane.

use std::ops::ControlFlow;

use crate::games::mastermind::code::{Code, MAX_PEGS, Marking};
use crate::games::mastermind::space::{Id, Space};

/// Guesses in a block: a few vectors' worth, so that each loop has independent work in flight.
pub(super) const LANES: usize = 128;

/// Secrets marked before their marks are counted. They stay in the first-level cache, and
/// their counts fit a byte.
const BATCH: usize = 120;

/// The ceiling under which [`Columns::split`] passes over nothing.
pub(super) const ANY_SIZE: u32 = u32::MAX;

/// One value for each guess of a block.
pub(super) type Lanes<T> = [T; LANES];

#[repr(align(64))]
pub(super) struct Block {
    /// The digit at each place.
    digits: [Lanes<u8>; MAX_PEGS],
    /// How many pegs show each digit.
    times: [Lanes<u8>; 10],
}

/// A secret, unpacked once for all blocks.
pub(super) struct Secret {
    digits: [u8; MAX_PEGS],
    /// At each place, how many pegs before it show the same digit.
    earlier: [u8; MAX_PEGS],
}

impl Secret {
    pub fn new(code: Code) -> Self {
        let mut secret = Self {
            digits: [0; MAX_PEGS],
            earlier: [0; MAX_PEGS],
        };
        let mut seen = [0; 10];
        for (place, digit) in code.digits().enumerate() {
            secret.digits[place] = digit;
            secret.earlier[place] = seen[usize::from(digit)];
            seen[usize::from(digit)] += 1;
        }
        secret
    }
}

impl Block {
    fn new(space: &Space, guesses: &[Id]) -> Self {
        let mut block = Self {
            digits: [[0; LANES]; MAX_PEGS],
            times: [[0; LANES]; 10],
        };
        for (lane, &guess) in guesses.iter().enumerate() {
            for (place, digit) in space.code(guess).digits().enumerate() {
                block.digits[place][lane] = digit;
                block.times[usize::from(digit)][lane] += 1;
            }
        }
        block
    }

    /// Each guess's mark id against `secret`. Ids must fit a byte: see [`marks_fit_lanes`].
    #[inline(always)]
    pub fn marks(&self, space: &Space, secret: &Secret) -> Lanes<u8> {
        let pegs = space.shape.pegs.min(MAX_PEGS);
        match space.shape.marking {
            Marking::Counts => self.counts(pegs, secret),
            Marking::Positions => self.signs(pegs, secret),
        }
    }

    #[inline(always)]
    fn counts(&self, pegs: usize, secret: &Secret) -> Lanes<u8> {
        let mut ids = [0u8; LANES];
        for place in 0..pegs {
            let (digit, earlier) = (secret.digits[place], secret.earlier[place]);
            let (guessed, times) = (&self.digits[place], &self.times[usize::from(digit)]);
            for lane in 0..LANES {
                let black = if guessed[lane] == digit {
                    pegs as u8
                } else {
                    0
                };
                // Signed, because x86 compares only signed bytes in one instruction.
                let shared = u8::from(times[lane] as i8 > earlier as i8);
                ids[lane] = ids[lane].wrapping_add(black).wrapping_add(shared);
            }
        }
        ids
    }

    #[inline(always)]
    fn signs(&self, pegs: usize, secret: &Secret) -> Lanes<u8> {
        let mut ids = [0u8; LANES];
        for (guessed, &here) in self.digits[..pegs].iter().zip(&secret.digits) {
            let mut held = [0u8; LANES];
            for &digit in &secret.digits[..pegs] {
                for lane in 0..LANES {
                    held[lane] |= u8::from(guessed[lane] == digit);
                }
            }
            for lane in 0..LANES {
                let sign = held[lane].wrapping_add(u8::from(guessed[lane] == here));
                ids[lane] = ids[lane].wrapping_mul(3).wrapping_add(sign);
            }
        }
        ids
    }
}

/// False only for per-position marks on six pegs or more, which are marked one pair at a time.
pub(super) fn marks_fit_lanes(space: &Space) -> bool {
    space.win <= usize::from(u8::MAX)
}

/// A list of guesses, laid out for the vector kernels.
pub(super) struct Columns {
    pub guesses: Vec<Id>,
    pub blocks: Vec<Block>,
}

impl Columns {
    pub fn new(space: &Space, guesses: Vec<Id>) -> Self {
        let blocks = guesses
            .chunks(LANES)
            .map(|chunk| Block::new(space, chunk))
            .collect();
        Self { guesses, blocks }
    }

    /// The work of splitting a set of `size` codes by one block of guesses.
    pub fn block_work(space: &Space, size: usize) -> usize {
        if marks_fit_lanes(space) {
            (size + 12) * (space.marks.len() + 3 * space.shape.pegs)
        } else {
            (size * 4 * space.shape.pegs + space.marks.len()) * LANES
        }
    }

    /// Splits `set` by every guess. `visit` gets a block's guesses and, for each of
    /// [`Space::marks`], the size of that part in each guess's lane. Mark it `#[inline(always)]`,
    /// and it is compiled for the same vector instructions.
    ///
    /// To go on, `visit` names the largest part that still interests it. Later blocks in which
    /// every guess leaves a larger one may be passed over.
    #[inline(always)]
    pub fn split<B>(
        &self,
        space: &Space,
        set: &[Id],
        mut visit: impl FnMut(&[Id], &[Lanes<u32>]) -> ControlFlow<B, u32>,
    ) -> ControlFlow<B> {
        let secrets: Vec<_> = set.iter().map(|&id| Secret::new(space.code(id))).collect();
        let mut counter = Counter::new(space, set.len());
        space.isa.run(
            #[inline(always)]
            || {
                let mut ceiling = ANY_SIZE;
                for (block, guesses) in self.blocks.iter().zip(self.guesses.chunks(LANES)) {
                    if !marks_fit_lanes(space) {
                        count_in_pairs(space, guesses, set, &mut counter.sizes);
                    } else if !counter.count(space, block, &secrets, ceiling) {
                        continue;
                    }
                    ceiling = visit(guesses, &counter.sizes)?;
                }
                ControlFlow::Continue(())
            },
        )
    }
}

/// A byte for each lane, aligned so that no load straddles two cache lines.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Bytes(pub Lanes<u8>);

/// Room for counting the parts of one block of guesses.
struct Counter {
    /// For each secret of a batch, its marks.
    marked: Vec<Bytes>,
    /// For each mark, how many secrets of the batch earn it,
    counts: Vec<Bytes>,
    /// and how many in all.
    sizes: Vec<Lanes<u32>>,
}

impl Counter {
    fn new(space: &Space, secrets: usize) -> Self {
        Self {
            marked: vec![Bytes([0; LANES]); secrets.min(BATCH)],
            counts: vec![Bytes([0; LANES]); space.marks.len()],
            sizes: vec![[0; LANES]; space.marks.len()],
        }
    }

    /// Fills `sizes`, or gives up and returns false once every lane has a part above `ceiling`.
    #[inline(always)]
    fn count(&mut self, space: &Space, block: &Block, secrets: &[Secret], ceiling: u32) -> bool {
        for (number, batch) in secrets.chunks(BATCH).enumerate() {
            let marked = &mut self.marked[..batch.len()];
            for (row, secret) in marked.iter_mut().zip(batch) {
                row.0 = block.marks(space, secret);
            }
            let mut largest = [0u8; LANES];
            for &index in &space.commonest {
                let count = count_equal(marked, space.marks[index] as u8);
                self.counts[index].0 = count;
                if (ceiling as usize) < batch.len() {
                    for lane in 0..LANES {
                        largest[lane] = largest[lane].max(count[lane]);
                    }
                    if largest
                        .iter()
                        .fold(true, |all, &size| all & (size > ceiling as u8))
                    {
                        return false;
                    }
                }
            }
            for (size, Bytes(count)) in self.sizes.iter_mut().zip(&self.counts) {
                if number == 0 {
                    for lane in 0..LANES {
                        size[lane] = count[lane].into();
                    }
                } else {
                    for lane in 0..LANES {
                        size[lane] = size[lane].wrapping_add(count[lane].into());
                    }
                }
            }
        }
        true
    }
}

#[inline(always)]
fn count_equal(rows: &[Bytes], mark: u8) -> Lanes<u8> {
    let mut count = [0u8; LANES];
    for Bytes(row) in rows {
        for lane in 0..LANES {
            count[lane] = count[lane].wrapping_add(u8::from(row[lane] == mark));
        }
    }
    count
}

/// Per-position mark ids have no gaps, so here an id is its own index.
fn count_in_pairs(space: &Space, guesses: &[Id], set: &[Id], sizes: &mut [Lanes<u32>]) {
    sizes.fill([0; LANES]);
    for (lane, &guess) in guesses.iter().enumerate() {
        for &secret in set {
            sizes[space.mark(space.entry(guess), space.entry(secret))][lane] += 1;
        }
    }
}

#[inline(always)]
pub(super) fn fold_lanes<T: Copy>(
    parts: &[Lanes<u32>],
    start: T,
    step: impl Fn(T, u32) -> T,
) -> Lanes<T> {
    let mut folded = [start; LANES];
    for part in parts {
        for lane in 0..LANES {
            folded[lane] = step(folded[lane], part[lane]);
        }
    }
    folded
}
