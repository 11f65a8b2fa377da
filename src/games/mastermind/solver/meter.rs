//! Counts a search's work against its budget.

use crate::engine::{Budget, Exhausted};

/// Work gathered before the shared budget is told, so that threads seldom touch it.
const INSTALMENT: u64 = 1 << 16;

/// One thread's account. A unit is one pass over a block of lanes, which takes about a nanosecond.
pub(super) struct Meter<'a> {
    budget: &'a Budget,
    unpaid: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, unpaid: 0 }
    }

    #[inline]
    pub fn spend(&mut self, units: usize) -> Result<(), Exhausted> {
        self.unpaid += units as u64;
        if self.unpaid < INSTALMENT {
            return Ok(());
        }
        self.budget.spend(std::mem::take(&mut self.unpaid))
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        // The work is done; whoever spends next learns that the budget has run out.
        let _ = self.budget.spend(self.unpaid);
    }
}
