//! The circle, and what is fixed or drawn before the count.

use serde::{Deserialize, Serialize};

use super::{Count, Error};

pub(super) const MAX_PLAYED: u64 = 1000;
pub(super) const MAX_NAME_CHARS: usize = 24;

/// The rules of a game. The default has ten people, and draws the start and a step from 2 to 99.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CountingOut {
    /// How many stand in the circle, up to 1000.
    pub people: u64,
    /// Their names in order, or none.
    pub names: Vec<String>,
    /// The place that is counted first, unless it is drawn.
    pub start: Option<u64>,
    /// The least step that is drawn.
    pub min_step: u64,
    /// The greatest. A fixed step is both.
    pub max_step: u64,
}

impl Default for CountingOut {
    fn default() -> CountingOut {
        CountingOut {
            people: 10,
            names: Vec::new(),
            start: None,
            min_step: 2,
            max_step: 99,
        }
    }
}

impl CountingOut {
    /// The count with this step and start, if these rules can draw it.
    pub(super) fn count(&self, step: u64, start: u64) -> Result<Count, Error> {
        let is_allowed = (self.min_step..=self.max_step).contains(&step)
            && self.start.is_none_or(|fixed| fixed == start);
        if is_allowed {
            Count::new(self.people, step, start)
        } else {
            Err(Error::NotNow)
        }
    }

    /// The place that `text` gives, by number or by name.
    pub(super) fn place_of(&self, text: &str) -> Result<u64, Error> {
        let lowered = text.to_lowercase();
        let named = || {
            self.names
                .iter()
                .zip(1..)
                .find(|(name, _)| name.to_lowercase() == lowered)
                .map(|(_, place)| place)
        };
        self.checked_place(text.parse().ok().or_else(named).unwrap_or(0))
    }

    pub(super) fn checked_place(&self, place: u64) -> Result<u64, Error> {
        if (1..=self.people).contains(&place) {
            Ok(place)
        } else {
            Err(Error::NoSuchPlace {
                people: self.people,
            })
        }
    }
}
