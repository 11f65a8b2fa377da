//! The range check of rules that are plain counts.

/// Refuses the first of `limits`, each a rule's name, value and maximum, that is not from 1 to its maximum.
pub(super) fn check_limits<T: Copy + PartialOrd + From<u8>, E>(
    limits: impl IntoIterator<Item = (&'static str, T, T)>,
    refusal: impl FnOnce(&'static str, T) -> E,
) -> Result<(), E> {
    let broken = limits
        .into_iter()
        .find(|&(_, value, max)| !(T::from(1)..=max).contains(&value));
    broken.map_or(Ok(()), |(rule, _, max)| Err(refusal(rule, max)))
}
