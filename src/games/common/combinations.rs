//! Binomial coefficients.

/// The ways to choose `k` things from `n`, unless working that out overflows.
pub(crate) fn checked_choose(n: u128, k: u128) -> Option<u128> {
    if k > n {
        return Some(0);
    }
    (0..k.min(n - k)).try_fold(1_u128, |ways, taken| {
        Some(ways.checked_mul(n - taken)? / (taken + 1))
    })
}

/// The same, for up to a deck of things.
pub(crate) fn choose(n: usize, k: usize) -> u64 {
    checked_choose(n as u128, k as u128)
        .and_then(|ways| ways.try_into().ok())
        .expect("the ways to choose from a deck fit 64 bits")
}
