//! The random keys that let people in: to a room, and to a seat in it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::app::{Problem, text};

/// A device's secret: 128 random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Token(u128);

impl Token {
    pub fn new() -> Result<Token, Problem> {
        Ok(Token(u128::from_le_bytes(random_bytes()?)))
    }
}

impl From<Token> for String {
    fn from(token: Token) -> String {
        format!("{:032x}", token.0)
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Token, Self::Error> {
        let bits = u128::from_str_radix(&text, 16).ok();
        bits.filter(|_| text.len() == 32)
            .map(Token)
            .ok_or("a token has 32 hexadecimal digits")
    }
}

fn random_bytes<const N: usize>() -> Result<[u8; N], Problem> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)
        .map_err(|error| text!("web-cannot-serve", cause = error.to_string()))?;
    Ok(bytes)
}

/// The part of a room's link that lets people in: 50 random bits, short enough to type on a television.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId([u8; 10]);

impl RoomId {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

    pub fn new() -> Result<RoomId, Problem> {
        Ok(RoomId(random_bytes()?.map(|byte| {
            RoomId::ALPHABET[usize::from(byte) % RoomId::ALPHABET.len()]
        })))
    }
}

impl FromStr for RoomId {
    type Err = Problem;

    fn from_str(text: &str) -> Result<RoomId, Problem> {
        let letters = <[u8; 10]>::try_from(text.to_ascii_lowercase().as_bytes()).ok();
        let letters = letters.filter(|letters| {
            letters
                .iter()
                .all(|letter| RoomId::ALPHABET.contains(letter))
        });
        letters
            .map(RoomId)
            .ok_or_else(|| Problem(text!("web-no-such-room")))
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_id_can_name_no_other_file() {
        assert_eq!(
            "ABCDE01234".parse::<RoomId>().unwrap().to_string(),
            "abcde01234"
        );
        for text in ["", "../../room", "abcde.json", "abcdefghjkm", "abcdefghè"] {
            assert!(text.parse::<RoomId>().is_err(), "{text}");
        }
    }
}
