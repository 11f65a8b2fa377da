//! The range check of rules that are plain numbers.

use std::ops::RangeInclusive;

/// A rule is outside its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rule} must be from {min} to {max}")]
#[non_exhaustive]
pub struct OutOfRange {
    /// The rule, by the name of its flag.
    pub rule: &'static str,
    /// The least allowed.
    pub min: u64,
    /// The most allowed.
    pub max: u64,
}

/// Refuses a `value` of `rule` that is not `allowed`.
pub(crate) fn within<T: PartialOrd + TryInto<u64>>(
    rule: &'static str,
    value: T,
    allowed: RangeInclusive<T>,
) -> Result<(), OutOfRange> {
    if allowed.contains(&value) {
        return Ok(());
    }
    let widen = |limit: T| limit.try_into().unwrap_or(u64::MAX);
    let (min, max) = allowed.into_inner();
    Err(OutOfRange {
        rule,
        min: widen(min),
        max: widen(max),
    })
}

#[cfg(feature = "ui")]
impl crate::app::Explain for OutOfRange {
    fn explain(&self) -> crate::app::Text {
        use crate::app::{Text, text};
        text!(
            "common-rule-range",
            flag = self.rule,
            min = self.min,
            max = Text::count(self.max)
        )
    }
}
