//! Which place to pick.

use super::{CountingOut, Move, View};
use crate::engine::{Advice, Better, Budget, Solver};

/// Values the survivor's place at 1 and the others at 0. Those that last longer come first.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Picker;

impl Picker {
    /// Every place, from the survivor to the first that leaves. There are none unless one is to be picked.
    pub(super) fn ranking(view: &View) -> Vec<u64> {
        let count = view.count.filter(|_| view.awaits_pick());
        let ranked = count.and_then(|count| Some((count.survivor().ok()?, count.order().ok()?)));
        ranked.map_or_else(Vec::new, |(survivor, order)| {
            std::iter::once(survivor)
                .chain(order.into_iter().rev())
                .collect()
        })
    }
}

impl Solver<CountingOut> for Picker {
    fn advise(&self, view: &View, _budget: &Budget) -> Advice<Move> {
        let valued = Picker::ranking(view)
            .into_iter()
            .enumerate()
            .map(|(rank, place)| (Move::Pick(place), f64::from(rank == 0)));
        Advice::new("wins", Better::Higher, valued)
    }
}
