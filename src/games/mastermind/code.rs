//! Codes, and the marks that a guess earns.

use std::fmt;

use serde::Serialize;

use crate::games::common::as_text::serialize_as_text;

/// The most pegs in a code.
pub(crate) const MAX_PEGS: usize = 8;

/// A row of pegs: a secret or a guess. It prints as it is typed, and codes of one length
/// sort as their texts do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(u32);

impl Code {
    /// Packs each digit plus one into four bits, so that a leading 0 still counts as a peg.
    pub(crate) fn from_digits(digits: impl IntoIterator<Item = u8>) -> Self {
        let push = |packed: u32, digit: u8| packed << 4 | u32::from(digit + 1);
        Self(digits.into_iter().fold(0, push))
    }

    /// The symbols from left to right, each as the digit that is typed for it.
    #[inline]
    pub fn digits(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..self.pegs())
            .rev()
            .map(move |place| (self.0 >> (4 * place) & 15) as u8 - 1)
    }

    pub(crate) fn pegs(self) -> usize {
        MAX_PEGS - self.0.leading_zeros() as usize / 4
    }

    pub(crate) fn packed(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serialize_as_text!(Code);

/// How a guess is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Marking {
    /// How many pegs are in the right place, and how many in a wrong one. A peg is matched once.
    Counts,
    /// One [`Sign`] for each peg. A symbol of the secret is never used up.
    Positions,
}

/// What one peg earns under [`Marking::Positions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// `-`: the secret does not hold this symbol.
    Absent,
    /// `=`: the secret holds this symbol at another position.
    Elsewhere,
    /// `+`: the secret holds this symbol here.
    Here,
}

impl Sign {
    pub(crate) const ALL: [Self; 3] = [Self::Absent, Self::Elsewhere, Self::Here];

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Absent => '-',
            Self::Elsewhere => '=',
            Self::Here => '+',
        }
    }
}

/// The answer to a guess. It prints as it is typed: `1,2` or `=-+`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marks {
    /// The answer under [`Marking::Counts`].
    Counts {
        /// Pegs in the right place.
        black: u8,
        /// Further pegs that the secret holds in another place.
        white: u8,
    },
    /// The answer under [`Marking::Positions`], from left to right.
    Positions(Vec<Sign>),
}

impl Marks {
    /// What `guess` earns against `secret`. This is the rule; every kernel is tested against it.
    pub(crate) fn earned(marking: Marking, guess: Code, secret: Code) -> Self {
        let pairs = guess.digits().zip(secret.digits());
        let times = |code: Code, digit: u8| code.digits().filter(|&d| d == digit).count() as u8;
        match marking {
            Marking::Counts => {
                let black = pairs.filter(|(guessed, held)| guessed == held).count() as u8;
                let shared: u8 = (0..10).map(|d| times(guess, d).min(times(secret, d))).sum();
                Self::Counts {
                    black,
                    white: shared - black,
                }
            }
            Marking::Positions => {
                let sign = |(guessed, held)| match times(secret, guessed) {
                    _ if guessed == held => Sign::Here,
                    0 => Sign::Absent,
                    _ => Sign::Elsewhere,
                };
                Self::Positions(pairs.map(sign).collect())
            }
        }
    }

    /// Whether these marks say that a guess of `pegs` pegs is the secret.
    pub(crate) fn is_win(&self, pegs: usize) -> bool {
        match self {
            Self::Counts { black, .. } => usize::from(*black) == pegs,
            Self::Positions(signs) => signs.iter().all(|&sign| sign == Sign::Here),
        }
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Counts { black, white } => write!(f, "{black},{white}"),
            Self::Positions(signs) => signs
                .iter()
                .try_for_each(|sign| write!(f, "{}", sign.symbol())),
        }
    }
}

serialize_as_text!(Marks);

/// A guess with the marks that it earned.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Clue {
    /// The code that was tried.
    pub guess: Code,
    /// The answer to it.
    pub marks: Marks,
}
