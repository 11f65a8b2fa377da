//! The name of a room on the server.

use std::fmt;
use std::str::FromStr;

use crate::app::{Problem, text};
use crate::native::store::random_bytes;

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
