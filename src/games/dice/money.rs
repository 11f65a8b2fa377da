//! Amounts of money, and how they are written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Error;

/// An amount of money, written `2`, `1.50` or `1,50`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cents(pub i64);

impl Cents {
    /// The most that can be bought or bet at once: a million euros.
    pub(super) const MAX: Cents = Cents(100_000_000);

    pub(super) fn euros(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// The amount, if it can be bought or bet.
    pub(super) fn checked(self) -> Result<Cents, Error> {
        match self {
            Cents(..=0) => Err(Error::NotPositive),
            _ if self > Cents::MAX => Err(Error::TooLarge),
            _ => Ok(self),
        }
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        match (self.0.unsigned_abs() / 100, self.0.unsigned_abs() % 100) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (whole, cents) => write!(f, "{sign}{whole}.{cents:02}"),
        }
    }
}

impl FromStr for Cents {
    type Err = Error;

    fn from_str(text: &str) -> Result<Cents, Error> {
        let text = text
            .trim_end_matches("euros")
            .trim_end_matches("euro")
            .trim_matches([' ', '€']);
        let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let digits = format!("{whole}{fraction:0<2}");
        // Three decimals are refused rather than rounded: `1.000` is a thousand to an Italian.
        if whole.len() + fraction.len() == 0
            || fraction.len() > 2
            || !digits.bytes().all(|byte| byte.is_ascii_digit())
        {
            return Err(Error::NotAnAmount);
        }
        digits
            .parse()
            .map(|cents: i64| Cents(sign * cents))
            .map_err(|_| Error::TooLarge)
    }
}
