//! The counter for any fleet: paths through the [`Graph`], counted backward and then forward.

use super::graph::{Edge, Graph, MAX_BYTES, Step};
use super::position::Position;
use super::{Meter, Tally, TooHard};
use crate::games::battleship::grid::Spot;

/// The number of fleets, and of those that have a ship on each spot.
pub(in crate::games::battleship) struct SpotCounts {
    pub fleets: u128,
    pub spots: Vec<(Spot, u128)>,
}

pub(super) fn count(position: &Position, meter: &mut Meter) -> Result<Tally, TooHard> {
    let counts = count_spots(position, meter)?;
    let mut tally = Tally::new(position, counts.fleets);
    for (spot, fleets) in counts.spots {
        let afloat = position
            .afloat
            .iter()
            .position(|class| class.length == spot.length && class.allows(spot));
        let cells = afloat.map_or(&mut tally.wrecks, |class| &mut tally.afloat[class]);
        position
            .grid()
            .cells(spot)
            .iter()
            .for_each(|index| cells[index] += fleets);
    }
    Ok(tally)
}

pub(in crate::games::battleship) fn count_spots(
    position: &Position,
    meter: &mut Meter,
) -> Result<SpotCounts, TooHard> {
    let graph = Graph::new(position, meter)?;
    count_paths::<u64>(&graph)
        .or_else(|| count_paths::<u128>(&graph))
        .ok_or(TooHard)
}

/// A number of paths, which sticks at its greatest value.
trait Count: Copy + PartialEq + From<u8> + Into<u128> {
    const TOO_MANY: Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
}

macro_rules! count {
    ($($type:ty),*) => {$(
        impl Count for $type {
            const TOO_MANY: Self = <$type>::MAX;
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }
            /// Paths to an edge times paths from it are at most the total, which did fit.
            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    )*};
}
count!(u64, u128);

/// Calls `visit` with where each lane of `edge` starts among all nodes' lanes, and where it ends
/// among those of the step's own nodes.
#[inline(always)]
fn for_each_lane(graph: &Graph, step: &Step, edge: &Edge, mut visit: impl FnMut(usize, usize)) {
    let shift = edge
        .lay
        .map_or(0, |lay| step.lays[usize::from(lay)].take.shift as usize);
    let from = edge.from as usize * graph.lanes;
    let to = (edge.to as usize - step.nodes.start) * graph.lanes;
    let mut lanes = edge.lanes;
    while lanes != 0 {
        let lane = lanes.trailing_zeros() as usize;
        visit(from + lane, to + lane - shift);
        lanes &= lanes - 1;
    }
}

/// The counts, unless they overflow `C` or the memory.
fn count_paths<C: Count>(graph: &Graph) -> Option<SpotCounts> {
    if graph.bytes(size_of::<C>()) > MAX_BYTES {
        return None;
    }
    let (none, one) = (C::from(0), C::from(1));
    let Some(end) = graph.end else {
        return Some(SpotCounts {
            fleets: 0,
            spots: Vec::new(),
        });
    };
    // First, for each lane of each node, the paths from it to the end.
    let mut paths = vec![none; graph.nodes * graph.lanes];
    paths[end as usize * graph.lanes] = one;
    for step in graph.steps.iter().rev() {
        let (earlier, own) = paths.split_at_mut(step.nodes.start * graph.lanes);
        for edge in &step.edges {
            for_each_lane(graph, step, edge, |from, to| {
                earlier[from] = earlier[from].plus(own[to])
            });
        }
    }
    let fleets = std::mem::replace(&mut paths[graph.lanes - 1], one);
    if fleets == C::TOO_MANY {
        return None;
    }

    // Then, step by step and in the same memory, the paths to it from the start.
    let mut spots = Vec::new();
    let mut arriving = Vec::new();
    for step in &graph.steps {
        let (earlier, later) = paths.split_at_mut(step.nodes.start * graph.lanes);
        let own = &mut later[..step.nodes.len() * graph.lanes];
        let mut on_spot = vec![none; step.lays.len()];
        arriving.clear();
        arriving.resize(own.len(), none);
        for edge in &step.edges {
            let mut through = none;
            for_each_lane(graph, step, edge, |from, to| {
                arriving[to] = arriving[to].plus(earlier[from]);
                through = through.plus(earlier[from].times(own[to]));
            });
            if let Some(lay) = edge.lay.map(usize::from) {
                on_spot[lay] = on_spot[lay].plus(through);
            }
        }
        own.copy_from_slice(&arriving);
        spots.extend(
            step.lays
                .iter()
                .zip(on_spot)
                .map(|(lay, fleets)| (lay.spot, fleets.into())),
        );
    }
    Some(SpotCounts {
        fleets: fleets.into(),
        spots,
    })
}
