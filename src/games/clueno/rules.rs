//! The parameters of a game.

use serde::{Deserialize, Serialize};

use super::Error;
use super::call::{self, PLAYERS};
use crate::engine::Game;
use crate::games::common::deduction::{self};

/// The rules of Clueno. By default, nobody is told who holds three cards and who two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clueno {
    pub(super) hands: Option<[usize; PLAYERS]>,
}

impl Clueno {
    /// Rules in which everybody knows the size of each hand, such as `[3, 3, 2, 2]`.
    pub fn with_hands(hands: [usize; 4]) -> Result<Self, Error> {
        let rules = Self { hands: Some(hands) };
        rules.check().map(|()| rules)
    }

    pub(super) fn setup(&self) -> deduction::Setup {
        call::setup(match self.hands {
            Some(sizes) => sizes.map(|size| size..=size),
            None => std::array::repeat(2..=3),
        })
    }
}
