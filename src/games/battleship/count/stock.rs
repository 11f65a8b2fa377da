//! The ships that a sweep has still to lay, and by which cell it must have laid them.
//!
//! Long ships are counted in bit fields of a state's key. The many short ones would multiply the
//! states, so each state has instead a lane for every choice of how many of them are left.

use super::position::Position;
use super::{Meter, TooHard};
use crate::games::battleship::grid::{MAX_SIZE, Spot};
use crate::games::battleship::notation::Direction;

/// A set of lanes.
pub(super) type Lanes = u32;

/// The bits that a key has for the stock.
pub(super) const KEY_BITS: u32 = 16;
const DEADLINE_WORK: u64 = 50;

/// How laying one ship changes the stock. The default changes nothing.
#[derive(Clone, Copy)]
pub(super) struct Take {
    /// The field of the key that must not be zero, and one ship in it; or zeros.
    pub field: u64,
    pub one: u64,
    /// The lanes that have such a ship, and how far they move down.
    pub lanes: Lanes,
    pub shift: u32,
}

impl Default for Take {
    fn default() -> Self {
        Self {
            field: 0,
            one: 0,
            lanes: Lanes::MAX,
            shift: 0,
        }
    }
}

pub(super) struct Stock {
    /// By class of ships afloat.
    pub takes: Vec<Take>,
    /// The key with every ship left; the lane for that is the last. Key and lane 0 have none.
    pub full: u64,
    pub lanes: usize,
    /// By key, then lane: the first cell at which it is too late to lay those ships.
    too_late: Vec<u8>,
}

impl Stock {
    pub fn new(position: &Position, meter: &mut Meter) -> Result<Self, TooHard> {
        let mut stock = Self {
            takes: Vec::new(),
            full: 0,
            lanes: 1,
            too_late: Vec::new(),
        };
        let mut bits = 0;
        for class in position.afloat.iter().rev() {
            let (counts, stride) = (usize::from(class.ships) + 1, stock.lanes);
            let mut take = Take::default();
            // A lane is only worth having if it is seldom empty.
            if class.length <= 2 && stride * counts <= Lanes::BITS as usize {
                stock.lanes *= counts;
                let having = (0..Lanes::BITS)
                    .filter(|&lane| !(lane as usize / stride).is_multiple_of(counts));
                (take.lanes, take.shift) = (having.map(|lane| 1 << lane).sum(), stride as u32);
            } else {
                let width = class.ships.ilog2() + 1;
                (take.field, take.one) = (((1 << width) - 1) << bits, 1 << bits);
                stock.full += u64::from(class.ships) << bits;
                bits += width;
            }
            stock.takes.insert(0, take);
        }
        if bits > KEY_BITS {
            return Err(TooHard);
        }
        meter.spend((stock.full + 1) * stock.lanes as u64 * DEADLINE_WORK)?;
        stock.too_late = stock.deadlines(position);
        Ok(stock)
    }

    /// Ships can no longer be laid once their spots are all behind, or cover too small an area.
    fn deadlines(&self, position: &Position) -> Vec<u8> {
        let (room, margin) = (
            room_from_each_cell(position),
            usize::from(!position.touching),
        );
        let past_last_start = |class: &super::position::Class| {
            class.spots().map(|spot| usize::from(spot.start) + 1).max()
        };
        let ends: Vec<usize> = position
            .afloat
            .iter()
            .map(|class| past_last_start(class).unwrap_or(0))
            .collect();
        let deadline = |key: u64, lane: usize| {
            let (mut area, mut end) = (0, room.len());
            for ((class, take), &class_end) in position.afloat.iter().zip(&self.takes).zip(&ends) {
                let ships = match take.one {
                    0 => lane / take.shift as usize % (usize::from(class.ships) + 1),
                    one => ((key & take.field) / one) as usize,
                };
                area += ships * (usize::from(class.length) + margin) * (1 + margin);
                end = if ships > 0 { end.min(class_end) } else { end };
            }
            end.min(room.partition_point(|&room| room >= area)) as u8
        };
        (0..=self.full)
            .flat_map(|key| (0..self.lanes).map(move |lane| deadline(key, lane)))
            .collect()
    }

    /// By key, the lanes whose ships can still be laid from `cell` on.
    pub fn in_time(&self, cell: usize) -> Vec<Lanes> {
        let lanes = |too_late: &[u8]| {
            too_late
                .iter()
                .rev()
                .fold(0, |lanes, &end| lanes << 1 | Lanes::from(cell < end.into()))
        };
        self.too_late.chunks(self.lanes).map(lanes).collect()
    }
}

/// The area that ships starting at each cell or later can cover, margins included.
fn room_from_each_cell(position: &Position) -> Vec<usize> {
    let size = position.size;
    let mut spots: Vec<Spot> = position
        .afloat
        .iter()
        .flat_map(|class| class.spots())
        .collect();
    spots.sort_by_key(|spot| spot.start);
    let mut covered = [0u16; MAX_SIZE + 1];
    let mut room = vec![0; size * size + 1];
    for start in (0..size * size).rev() {
        while let Some(spot) = spots.pop_if(|spot| usize::from(spot.start) == start) {
            let (height, width) = extent(position, spot);
            for row in &mut covered[start / size..][..height] {
                *row |= ((1 << width) - 1) << (start % size);
            }
        }
        room[start] = covered.iter().map(|row| row.count_ones() as usize).sum();
    }
    room
}

/// The rows and columns that a ship takes. Ships that may not touch are grown by one cell to the
/// right and below, and then simply may not overlap.
pub(super) fn extent(position: &Position, spot: Spot) -> (usize, usize) {
    let margin = usize::from(!position.touching);
    let (along, beam) = (usize::from(spot.length) + margin, 1 + margin);
    match spot.direction {
        Direction::Across => (beam, along),
        Direction::Down => (along, beam),
    }
}
