//! The graph whose paths are the fleets, built by a broken-profile sweep over the cells.
//!
//! A ship is laid when the sweep reaches its top left cell. A state's key holds the stock of ships
//! and, for each column, how many rows ahead are taken. Most states pass a cell unchanged, so a
//! node is made only where a ship is laid or two states become one.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::position::Position;
use super::stock::{KEY_BITS, Lanes, Stock, Take, extent};
use super::{Meter, TooHard};
use crate::games::battleship::grid::Spot;

/// The work of taking a state over a cell, and of making an edge and counting along it both ways.
const STATE_WORK: u64 = 30;
const EDGE_WORK: u64 = 40;
const LANE_WORK: u64 = 5;
/// The most memory that the graph and its counts may take.
pub(super) const MAX_BYTES: usize = 1 << 30;
/// Making a layer takes about so many times its size, for its table and its edges.
const LAYER_COPIES: usize = 8;

const HEIGHT_BITS: u32 = 4;
const HEIGHT_MASK: u64 = (1 << HEIGHT_BITS) - 1;

/// Laying a ship at one cell.
pub(super) struct Lay {
    pub spot: Spot,
    pub take: Take,
    /// The columns that must be free, and their heights afterwards.
    columns: u64,
    heights: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    /// Those of `from` that go along.
    pub lanes: Lanes,
    /// Which of the cell's lays it makes, if any.
    pub lay: Option<u8>,
}

/// What happens at one cell. Its edges lead to its own `nodes`, from earlier ones.
pub(super) struct Step {
    pub lays: Vec<Lay>,
    pub nodes: std::ops::Range<usize>,
    pub edges: Vec<Edge>,
}

/// Paths run from the last lane of node 0 to the first lane of `end`.
pub(super) struct Graph {
    pub lanes: usize,
    pub nodes: usize,
    pub steps: Vec<Step>,
    pub end: Option<u32>,
}

#[derive(Clone, Copy)]
struct State {
    key: u64,
    node: u32,
    lanes: Lanes,
}

impl Graph {
    pub fn new(position: &Position, meter: &mut Meter) -> Result<Self, TooHard> {
        let stock = Stock::new(position, meter)?;
        let cells = position.grid().area();
        let mut graph = Self {
            lanes: stock.lanes,
            nodes: 1,
            steps: Vec::new(),
            end: None,
        };
        let mut states = vec![State {
            key: stock.full,
            node: 0,
            lanes: 1 << (stock.lanes - 1),
        }];
        let mut next = Layer::default();
        for (cell, lays) in lays_by_cell(position, &stock).into_iter().enumerate() {
            next.begin(graph.nodes as u32, stock.in_time(cell + 1));
            Crossing::new(position, cell).cross(&states, &lays, &mut next);
            let made = next.edges.len() as u64;
            let work = states.len() as u64 * STATE_WORK
                + made * (EDGE_WORK + LANE_WORK * stock.lanes as u64);
            meter.spend(work)?;
            // Give up early: a layer of the top half is followed by many like it.
            meter.afford(work * (cells / 2).saturating_sub(cell) as u64)?;
            meter.report(cell, cells);

            std::mem::swap(&mut states, &mut next.states);
            let nodes = graph.nodes..next.nodes as usize;
            graph.nodes = nodes.end;
            graph.steps.push(Step {
                lays,
                nodes,
                edges: next.edges.clone(),
            });
            if graph.bytes(size_of::<u64>()) + LAYER_COPIES * size_of_val(&states[..]) > MAX_BYTES {
                return Err(TooHard);
            }
        }
        graph.end = states.first().map(|state| state.node);
        Ok(graph)
    }

    /// The memory for the edges, and for a count of `count_bytes` in each lane of each node.
    pub fn bytes(&self, count_bytes: usize) -> usize {
        let edges: usize = self
            .steps
            .iter()
            .map(|step| size_of_val(&step.edges[..]))
            .sum();
        edges + self.nodes * self.lanes * count_bytes
    }
}

fn shift(column: usize) -> u32 {
    KEY_BITS + column as u32 * HEIGHT_BITS
}

fn height(key: u64, column: usize) -> u64 {
    (key >> shift(column)) & HEIGHT_MASK
}

fn lays_by_cell(position: &Position, stock: &Stock) -> Vec<Vec<Lay>> {
    // A wreck takes nothing from the stock: only its own spots hold its sinking shot, so exactly
    // one of them gets used.
    let wrecks = position
        .wrecks
        .iter()
        .flatten()
        .map(|&spot| (spot, Take::default()));
    let classes = position.afloat.iter().zip(&stock.takes);
    let afloat = classes.flat_map(|(class, &take)| class.spots().map(move |spot| (spot, take)));
    let size = position.size;
    let mut lays: Vec<Vec<Lay>> = (0..size * size).map(|_| Vec::new()).collect();
    for (spot, take) in wrecks.chain(afloat) {
        let start = usize::from(spot.start);
        let (row, left) = (start / size, start % size);
        let (height, width) = extent(position, spot);
        let ones: u64 = (left..size.min(left + width))
            .map(|column| 1 << shift(column))
            .sum();
        let heights = ones * height.min(size - row) as u64;
        lays[start].push(Lay {
            spot,
            take,
            columns: ones * HEIGHT_MASK,
            heights,
        });
    }
    lays
}

/// Taking states over one cell.
struct Crossing {
    column: usize,
    must_cover: bool,
    /// For ships that may not touch, the hits in the previous column from the next row down.
    hits_beside: Option<u32>,
}

impl Crossing {
    fn new(position: &Position, cell: usize) -> Self {
        let (size, column) = (position.size, cell % position.size);
        let hits_beside = (!position.touching && column > 0).then(|| {
            let below = (cell + size - 1..size * size).step_by(size).enumerate();
            below
                .map(|(rows, index)| u32::from(position.hits.contains(index)) << rows)
                .sum()
        });
        Self {
            column,
            must_cover: position.hits.contains(cell),
            hits_beside,
        }
    }

    fn cross(&self, states: &[State], lays: &[Lay], next: &mut Layer) {
        for state in states {
            let is_free = height(state.key, self.column) == 0;
            if !(is_free && self.must_cover)
                && let Some(key) = self.leave(state.key)
            {
                next.pass(key, state);
            }
            for (index, lay) in lays.iter().enumerate().take_while(|_| is_free) {
                let Take { field, one, .. } = lay.take;
                if state.key & lay.columns == 0
                    && state.key & field >= one
                    && let Some(key) = self.leave(state.key + lay.heights - one)
                {
                    next.lay(key, state, index as u8, lay.take);
                }
            }
        }
    }

    /// The key once this column has moved on to the next row, unless a hit is then out of reach.
    #[inline(always)]
    fn leave(&self, key: u64) -> Option<u64> {
        let key = key - (height(key, self.column).min(1) << shift(self.column));
        let Some(hits) = self.hits_beside else {
            return Some(key);
        };
        // Nothing fits in a pit one column wide. Filling it in halves the states.
        let pit = self.column - 1;
        let left = pit
            .checked_sub(1)
            .map_or(HEIGHT_MASK, |column| height(key, column));
        let bottom = height(key, pit);
        let rim = left.min(height(key, self.column)).max(bottom);
        let buried = (1 << rim) - (1 << bottom);
        (hits & buried == 0).then(|| key + ((rim - bottom) << shift(pit)))
    }
}

/// The states after a cell, in the making.
#[derive(Default)]
struct Layer {
    states: Vec<State>,
    places: FxHashMap<u64, u32>,
    edges: Vec<Edge>,
    in_time: Vec<Lanes>,
    /// This cell's nodes are those from `first_node` up to `nodes`.
    first_node: u32,
    nodes: u32,
}

impl Layer {
    fn begin(&mut self, first_node: u32, in_time: Vec<Lanes>) {
        self.states.clear();
        self.places.clear();
        self.edges.clear();
        (self.first_node, self.nodes, self.in_time) = (first_node, first_node, in_time);
    }

    #[inline(always)]
    fn timely(&self, key: u64, lanes: Lanes) -> Lanes {
        lanes & self.in_time[(key & ((1 << KEY_BITS) - 1)) as usize]
    }

    #[inline(always)]
    fn pass(&mut self, key: u64, from: &State) {
        let lanes = self.timely(key, from.lanes);
        if lanes != 0
            && let Some(place) = self.find_or_add(State {
                key,
                node: from.node,
                lanes,
            })
        {
            let to = self.join(place, lanes);
            self.edges.push(Edge {
                from: from.node,
                to,
                lanes,
                lay: None,
            });
        }
    }

    #[inline(always)]
    fn lay(&mut self, key: u64, from: &State, lay: u8, take: Take) {
        let lanes = self.timely(key, (from.lanes & take.lanes) >> take.shift);
        if lanes != 0 {
            let to = match self.find_or_add(State {
                key,
                node: self.nodes,
                lanes,
            }) {
                Some(place) => self.join(place, lanes),
                None => self.new_node(),
            };
            self.edges.push(Edge {
                from: from.node,
                to,
                lanes: lanes << take.shift,
                lay: Some(lay),
            });
        }
    }

    /// The place of the state with the same key; if there is none, `state` is added.
    #[inline(always)]
    fn find_or_add(&mut self, state: State) -> Option<usize> {
        match self.places.entry(state.key) {
            Entry::Occupied(place) => Some(*place.get() as usize),
            Entry::Vacant(place) => {
                place.insert(self.states.len() as u32);
                self.states.push(state);
                None
            }
        }
    }

    /// The node for more `lanes` to reach the state at `place`, which gets a new one if it was
    /// only passing.
    #[inline(always)]
    fn join(&mut self, place: usize, lanes: Lanes) -> u32 {
        let mut state = self.states[place];
        if state.node < self.first_node {
            let to = self.new_node();
            self.edges.push(Edge {
                from: state.node,
                to,
                lanes: state.lanes,
                lay: None,
            });
            state.node = to;
        }
        state.lanes |= lanes;
        self.states[place] = state;
        state.node
    }

    fn new_node(&mut self) -> u32 {
        self.nodes += 1;
        self.nodes - 1
    }
}
