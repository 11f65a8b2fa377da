//! The parameters of a game, and their limits.

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::Error;
use super::code::{Clue, MAX_PEGS, Marking};
use super::colour::Colour;
use super::shape::Shape;
use super::space::Space;
use crate::engine::conflict::minimal_subset;
use crate::engine::simd::Isa;

pub(super) const MAX_CODES: u64 = 1_000_000;
pub(super) const MAX_ATTEMPTS: u32 = 1000;

/// The rules of a game of Mastermind. The default is the classic one: 4 pegs of 6 colours,
/// counted marks and 10 attempts.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Mastermind {
    shape: Shape,
    attempts: Option<u32>,
    /// Those of the player's own pegs, if they are not the usual ones.
    own_colours: Vec<Colour>,
    /// Listed when first needed, and shared by the clones of these rules.
    space: Arc<OnceLock<Space>>,
}

/// The rules as a record holds them.
#[derive(Serialize, Deserialize)]
struct Written {
    pegs: usize,
    symbols: usize,
    attempts: Option<u32>,
    distinct: bool,
    marks: Marking,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    colours: Vec<String>,
}

impl Mastermind {
    /// Codes of `pegs` pegs, each one of `symbols` symbols, with no limit on attempts. If
    /// `distinct`, neither the secret nor a guess may repeat a symbol.
    pub fn new(
        pegs: usize,
        symbols: usize,
        distinct: bool,
        marking: Marking,
    ) -> Result<Self, Error> {
        if !(1..=MAX_PEGS).contains(&pegs) {
            return Err(Error::Pegs);
        }
        if !(2..=10).contains(&symbols) {
            return Err(Error::Symbols);
        }
        let shape = Shape {
            pegs,
            symbols: symbols as u8,
            distinct,
            marking,
        };
        match shape.code_count() {
            0 => Err(Error::TooFewSymbols { pegs }),
            codes if codes > MAX_CODES => Err(Error::TooManyCodes { codes }),
            _ => Ok(Self {
                shape,
                attempts: None,
                own_colours: Vec::new(),
                space: Arc::default(),
            }),
        }
    }

    /// The same rules, with a limit on attempts or with none.
    pub fn with_attempts(self, attempts: Option<u32>) -> Result<Self, Error> {
        if attempts.is_some_and(|attempts| !(1..=MAX_ATTEMPTS).contains(&attempts)) {
            return Err(Error::Attempts);
        }
        Ok(Self { attempts, ..self })
    }

    /// The same rules, with a colour for each symbol in turn. With none, they have the usual ones.
    pub(super) fn with_colours(self, own_colours: Vec<Colour>) -> Result<Self, Error> {
        let symbols = self.symbols();
        let present = Colour::all().filter(|colour| own_colours.contains(colour));
        match own_colours.len() {
            0 => {}
            _ if !self.has_colours() => return Err(Error::Colourless),
            given if given == symbols && present.count() == symbols => {}
            _ => return Err(Error::Colours { symbols }),
        }
        Ok(Self {
            own_colours,
            ..self
        })
    }

    /// Ten symbols are the digits; fewer are colours, unless each is marked in its place.
    pub(super) fn has_colours(&self) -> bool {
        self.marking() == Marking::Counts && self.symbols() < 10
    }

    /// The colours of the symbols from 1 on.
    pub(super) fn colours(&self) -> Vec<Colour> {
        if self.own_colours.is_empty() && self.has_colours() {
            Colour::all().take(self.symbols()).collect()
        } else {
            self.own_colours.clone()
        }
    }

    /// The pegs in a code.
    pub fn pegs(&self) -> usize {
        self.shape.pegs
    }

    /// How many symbols there are. Up to nine are typed from 1; ten are typed 0 to 9.
    pub fn symbols(&self) -> usize {
        self.shape.symbols.into()
    }

    /// Whether the symbols of a code must all differ.
    pub fn distinct(&self) -> bool {
        self.shape.distinct
    }

    /// How guesses are marked.
    pub fn marking(&self) -> Marking {
        self.shape.marking
    }

    /// The limit on attempts, if there is one.
    pub fn attempts(&self) -> Option<u32> {
        self.attempts
    }

    /// If no code fits all of `clues`, the indices of some that cannot be true together, such
    /// that a code fits once any one of them is dropped.
    pub fn conflict_among(&self, clues: &[Clue]) -> Option<Vec<usize>> {
        let fit_nothing = |clues: &[Clue]| self.space().fitting(clues).is_empty();
        let chosen = |indices: &[usize]| {
            indices
                .iter()
                .map(|&index| clues[index].clone())
                .collect::<Vec<_>>()
        };
        fit_nothing(clues)
            .then(|| minimal_subset(clues.len(), |indices| fit_nothing(&chosen(indices))))
    }

    pub(super) fn shape(&self) -> Shape {
        self.shape
    }

    pub(super) fn space(&self) -> &Space {
        self.space
            .get_or_init(|| Space::new(self.shape, Isa::detect()))
    }

    /// The same rules, solved with other vector instructions.
    #[cfg(test)]
    pub(super) fn on(&self, isa: Isa) -> Self {
        Self {
            space: Arc::new(Space::new(self.shape, isa).into()),
            ..self.clone()
        }
    }
}

impl Default for Mastermind {
    fn default() -> Self {
        let shape = Shape {
            pegs: 4,
            symbols: 6,
            distinct: false,
            marking: Marking::Counts,
        };
        Self {
            shape,
            attempts: Some(10),
            own_colours: Vec::new(),
            space: Arc::default(),
        }
    }
}

impl PartialEq for Mastermind {
    fn eq(&self, other: &Self) -> bool {
        (self.shape, self.attempts, self.colours())
            == (other.shape, other.attempts, other.colours())
    }
}

impl Eq for Mastermind {}

impl fmt::Debug for Mastermind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mastermind")
            .field("shape", &self.shape)
            .field("attempts", &self.attempts)
            .field("own_colours", &self.own_colours)
            .finish()
    }
}

impl TryFrom<Written> for Mastermind {
    type Error = Error;

    fn try_from(
        Written {
            pegs,
            symbols,
            attempts,
            distinct,
            marks,
            colours,
        }: Written,
    ) -> Result<Self, Error> {
        Self::new(pegs, symbols, distinct, marks)?
            .with_colours(Colour::read_set(&colours.join(","))?)?
            .with_attempts(attempts)
    }
}

impl From<Mastermind> for Written {
    fn from(rules: Mastermind) -> Self {
        let Shape {
            pegs,
            symbols,
            distinct,
            marking,
        } = rules.shape;
        Self {
            pegs,
            symbols: symbols.into(),
            attempts: rules.attempts,
            distinct,
            marks: marking,
            colours: rules.own_colours.iter().map(Colour::to_string).collect(),
        }
    }
}
