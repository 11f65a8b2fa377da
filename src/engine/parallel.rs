//! Loops that use all cores with the `parallel` feature, and one without.
//!
//! Never call these while filling a `OnceLock` that other parallel tasks wait on: that deadlocks.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// How many threads share the work.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}

/// `task(0)`, `task(1)` … `task(count - 1)`, with the results in that order.
pub(crate) fn map<T: Send>(count: usize, task: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
    #[cfg(feature = "parallel")]
    return (0..count).into_par_iter().map(task).collect();
    #[cfg(not(feature = "parallel"))]
    (0..count).map(task).collect()
}
