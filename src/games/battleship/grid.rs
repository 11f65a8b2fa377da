//! Sets of cells as bits, and where a ship can lie on a board of each size.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::sync::OnceLock;

use super::notation::{Cell, Direction, Ship};

/// The side of the largest board, and so the longest ship.
pub(super) const MAX_SIZE: usize = 12;
pub(super) const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// A set of cells, numbered by rows from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells([u64; 3]);

impl Cells {
    pub const NONE: Self = Self([0; 3]);

    #[inline(always)]
    pub fn contains(self, index: usize) -> bool {
        (self.0[index / 64] >> (index % 64)) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()) as usize
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.first()?;
            self.0[index / 64] &= self.0[index / 64] - 1;
            Some(index)
        })
    }

    /// The bits of cells `8 * chunk` to `8 * chunk + 7`.
    #[inline(always)]
    pub fn chunk(self, chunk: usize) -> u8 {
        (self.0[chunk / 8] >> (chunk % 8 * 8)) as u8
    }

    /// Lowers every number by `step`, from 1 to 63.
    #[inline(always)]
    fn shifted_back(self, step: usize) -> Self {
        let [low, middle, high] = self.0;
        let carry = 64 - step;
        Self([
            low >> step | middle << carry,
            middle >> step | high << carry,
            high >> step,
        ])
    }

    #[inline(always)]
    fn zip(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([op(a[0], b[0]), op(a[1], b[1]), op(a[2], b[2])])
    }
}

impl BitAnd for Cells {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Cells {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitOrAssign for Cells {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Cells {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut cells = Self::NONE;
        indices.into_iter().for_each(|index| cells.insert(index));
        cells
    }
}

/// One way for a ship to lie on the board. Spots of one length are ordered as [`spots`] lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Spot {
    pub length: u8,
    pub direction: Direction,
    /// The top left cell.
    pub start: u8,
}

/// The cells where a ship starts, across and down.
pub(super) type Starts = [Cells; 2];

/// The geometry of a board.
#[derive(Debug)]
pub(super) struct Grid {
    pub size: usize,
    pub all: Cells,
    /// By length. A ship of one cell lies across only, so that it is counted once.
    on_board: [Starts; MAX_SIZE + 1],
    /// By [`Grid::slot`]: a spot's own cells, and those with their neighbours.
    shapes: Vec<(Cells, Cells)>,
}

impl Grid {
    /// The board of side `size`, from 1 to [`MAX_SIZE`].
    pub fn of(size: usize) -> &'static Self {
        static GRIDS: [OnceLock<Grid>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
        GRIDS[size].get_or_init(|| Self::new(size))
    }

    fn new(size: usize) -> Self {
        let block = |rows: std::ops::Range<usize>, columns: std::ops::Range<usize>| -> Cells {
            rows.flat_map(|row| columns.clone().map(move |column| row * size + column))
                .collect()
        };
        let widened = |from: usize, to: usize| from.saturating_sub(1)..size.min(to + 1);
        let mut grid = Self {
            size,
            all: block(0..size, 0..size),
            on_board: Default::default(),
            shapes: vec![Default::default(); 2 * size.pow(3)],
        };
        for length in 1..=size {
            let room = size + 1 - length;
            let down = if length > 1 {
                block(0..room, 0..size)
            } else {
                Cells::NONE
            };
            grid.on_board[length] = [block(0..size, 0..room), down];
            for spot in spots(length as u8, grid.on_board[length]) {
                let (top, left) = (
                    usize::from(spot.start) / size,
                    usize::from(spot.start) % size,
                );
                let (bottom, right) = match spot.direction {
                    Direction::Across => (top + 1, left + length),
                    Direction::Down => (top + length, left + 1),
                };
                let slot = grid.slot(spot);
                grid.shapes[slot] = (
                    block(top..bottom, left..right),
                    block(widened(top, bottom), widened(left, right)),
                );
            }
        }
        grid
    }

    #[inline(always)]
    fn slot(&self, spot: Spot) -> usize {
        let plane = usize::from(spot.length - 1) * 2 + spot.direction as usize;
        plane * self.area() + usize::from(spot.start)
    }

    #[inline(always)]
    pub fn area(&self) -> usize {
        self.size * self.size
    }

    /// How far apart the numbers of a ship's cells are.
    #[inline(always)]
    pub fn step(&self, direction: Direction) -> usize {
        match direction {
            Direction::Across => 1,
            Direction::Down => self.size,
        }
    }

    #[inline(always)]
    pub fn cells(&self, spot: Spot) -> Cells {
        self.shapes[self.slot(spot)].0
    }

    /// The cells that a ship on `spot` denies to the others.
    #[inline(always)]
    pub fn claim(&self, spot: Spot, touching: bool) -> Cells {
        let (own, surrounded) = self.shapes[self.slot(spot)];
        if touching { own } else { surrounded }
    }

    /// Where a ship can start and lie wholly within `free`.
    #[inline(always)]
    pub fn starts(&self, length: u8, free: Cells) -> Starts {
        let (mut across, mut down) = (free, free);
        for _ in 1..length {
            across = free & across.shifted_back(1);
            down = free & down.shifted_back(self.size);
        }
        let on_board = self.on_board[usize::from(length)];
        [across & on_board[0], down & on_board[1]]
    }

    /// The spots that hold the cell `index`.
    pub fn through(&self, length: u8, index: usize) -> impl Iterator<Item = Spot> {
        let reach = move |direction| {
            let on_board = self.on_board[usize::from(length)][direction as usize];
            (0..usize::from(length))
                .filter_map(move |back| index.checked_sub(back * self.step(direction)))
                .filter(move |&start| on_board.contains(start))
                .map(move |start| Spot {
                    start: start as u8,
                    length,
                    direction,
                })
        };
        reach(Direction::Across).chain(reach(Direction::Down))
    }

    pub fn holds(&self, cell: Cell) -> bool {
        usize::from(cell.row.max(cell.column)) < self.size
    }

    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.size + usize::from(cell.column)
    }

    pub fn cells_of(&self, set: Cells) -> impl Iterator<Item = Cell> {
        set.iter().map(|index| self.cell(index))
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell {
            column: (index % self.size) as u8,
            row: (index / self.size) as u8,
        }
    }

    /// The spot of `ship`, unless it sticks out of the board.
    pub fn spot(&self, ship: Ship) -> Option<Spot> {
        let direction = if ship.length == 1 {
            Direction::Across
        } else {
            ship.direction
        };
        let on_board = self.on_board.get(usize::from(ship.length))?[direction as usize];
        let start = self.index(ship.bow);
        (self.holds(ship.bow) && on_board.contains(start)).then_some(Spot {
            start: start as u8,
            length: ship.length,
            direction,
        })
    }

    pub fn ship(&self, spot: Spot) -> Ship {
        let bow = self.cell(spot.start.into());
        Ship {
            bow,
            length: spot.length,
            direction: spot.direction,
        }
    }

    /// Where one of the square's eight symmetries, numbered from 0, takes the cell `index`.
    pub fn mirror(&self, symmetry: u8, index: usize) -> usize {
        let flip = |flipped: bool, at: usize| if flipped { self.size - 1 - at } else { at };
        let row = flip(symmetry & 1 != 0, index / self.size);
        let column = flip(symmetry & 2 != 0, index % self.size);
        if symmetry & 4 != 0 {
            column * self.size + row
        } else {
            row * self.size + column
        }
    }
}

/// The spots that begin at `starts`: those across first, each kind by rows.
pub(super) fn spots(length: u8, starts: Starts) -> impl Iterator<Item = Spot> {
    Direction::BOTH.into_iter().flat_map(move |direction| {
        let spot = move |start| Spot {
            start: start as u8,
            length,
            direction,
        };
        starts[direction as usize].iter().map(spot)
    })
}

#[inline(always)]
pub(super) fn spot_count(starts: Starts) -> usize {
    starts[0].len() + starts[1].len()
}
