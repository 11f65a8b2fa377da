//! Signals and keys, and how they are written.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::Error;
use crate::engine::Seat;

/// A signal that is on its way. A spectator sees neither its wait nor its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Signal {
    /// The wait before it, in milliseconds.
    pub gap_ms: u32,
    /// The capital letter that it shows; a sound has none.
    pub letter: Option<char>,
}

impl Signal {
    /// A spectator is told only that a signal is coming.
    pub(crate) fn seen_by(self, seat: Option<Seat>) -> Signal {
        if seat.is_some() {
            self
        } else {
            Signal {
                gap_ms: 0,
                letter: None,
            }
        }
    }
}

/// Anything that happens in a timed game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Chance draws the next signal: `wait 2300`, or `wait 2300 K`.
    Wait(Signal),
    /// A key was pressed: `215`, or `-340 k`.
    Key {
        /// The milliseconds from the signal to the key, negative for a false start.
        ms: i64,
        /// The key, if it is a letter or a digit.
        key: Option<char>,
    },
    /// No key came: `none`.
    NoKey,
    /// The player stops: `stop`.
    Stop,
}

impl Move {
    /// A key that is neither a letter nor a digit.
    pub(crate) const fn key_after(ms: i64) -> Move {
        Move::Key { ms, key: None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Wait(Signal {
                gap_ms,
                letter: None,
            }) => write!(f, "wait {gap_ms}"),
            Move::Wait(Signal {
                gap_ms,
                letter: Some(letter),
            }) => write!(f, "wait {gap_ms} {letter}"),
            Move::Key { ms, key: None } => write!(f, "{ms}"),
            Move::Key { ms, key: Some(key) } => write!(f, "{ms} {key}"),
            Move::NoKey => f.write_str("none"),
            Move::Stop => f.write_str("stop"),
        }
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move, Error> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let parsed = match words[..] {
            ["none"] => Some(Move::NoKey),
            ["stop"] => Some(Move::Stop),
            ["wait", ref rest @ ..] => {
                number_and_key(rest).map(|(gap_ms, letter)| Move::Wait(Signal { gap_ms, letter }))
            }
            _ => number_and_key(&words).map(|(ms, key)| Move::Key { ms, key }),
        };
        parsed.ok_or(Error::NotAMove)
    }
}

fn number_and_key<T: FromStr>(words: &[&str]) -> Option<(T, Option<char>)> {
    match words {
        [number] => Some((number.parse().ok()?, None)),
        [number, key] => Some((number.parse().ok()?, Some(key.parse().ok()?))),
        _ => None,
    }
}
