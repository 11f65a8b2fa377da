//! The id printed on each of our cards.

use std::{fmt, str::FromStr};

use super::Error;
use crate::games::common::as_text::serialize_as_text;

/// Names one of our cards, for ever: `12C0` is series 12, third card, check digit 0.
///
/// The letter keeps the bare number on a shop-bought card from passing for an id. The check digit
/// catches any one mistyped character. `T1` to `T6` are the six cards of the caller's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId {
    series: u32,
    place: u8,
}

impl CardId {
    /// The cards in a series.
    pub(crate) const SERIES_LEN: u32 = 6;
    pub(crate) const LAST_SERIES: u32 = 99_999;
    /// How many different ids there are.
    pub(super) const COUNT: u32 = Self::LAST_SERIES * Self::SERIES_LEN;

    /// The id of the `n`-th card, from 1 to [`Self::COUNT`]. Cards 1 to 6 are series 1.
    pub(super) fn nth(n: u32) -> Option<Self> {
        (1..=Self::COUNT).contains(&n).then(|| Self {
            series: (n - 1) / Self::SERIES_LEN + 1,
            place: ((n - 1) % Self::SERIES_LEN) as u8,
        })
    }

    /// The six cards of the caller's board, which are series 0.
    pub(super) fn of_the_board() -> impl Iterator<Item = Self> {
        (0..Self::SERIES_LEN as u8).map(|place| Self { series: 0, place })
    }

    pub(super) fn is_of_the_board(self) -> bool {
        self.series == 0
    }

    pub(crate) fn series(self) -> u32 {
        self.series
    }

    /// Where the card is in its series, from 0.
    pub(crate) fn place(self) -> usize {
        usize::from(self.place)
    }

    /// Luhn's check digit of the series followed by the letter as a digit (A is 1).
    fn check_digit(self) -> u32 {
        let mut digits = self.series * 10 + u32::from(self.place) + 1;
        let mut sum = 0;
        for weight in [2, 1].into_iter().cycle() {
            if digits == 0 {
                break;
            }
            let product = digits % 10 * weight;
            sum += product / 10 + product % 10;
            digits /= 10;
        }
        (10 - sum % 10) % 10
    }
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_of_the_board() {
            return write!(f, "T{}", self.place + 1);
        }
        let letter = char::from(b'A' + self.place);
        write!(f, "{}{letter}{}", self.series, self.check_digit())
    }
}

impl FromStr for CardId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let not_an_id = || Error::NotAnId(text.to_owned());
        let upper = text.to_ascii_uppercase();
        if let [b'T', digit @ b'1'..=b'6'] = upper.as_bytes() {
            let place = digit - b'1';
            return Ok(Self { series: 0, place });
        }
        let [digits @ .., letter @ b'A'..=b'F', check @ b'0'..=b'9'] = upper.as_bytes() else {
            return Err(not_an_id());
        };
        let series = upper[..digits.len()]
            .parse()
            .ok()
            .filter(|series| (1..=Self::LAST_SERIES).contains(series))
            .ok_or_else(not_an_id)?;
        let id = Self {
            series,
            place: letter - b'A',
        };
        if id.check_digit() != u32::from(check - b'0') {
            return Err(Error::MistypedId(upper));
        }
        Ok(id)
    }
}

serialize_as_text!(CardId);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_pinned_and_parse_back() {
        let text = |n| CardId::nth(n).unwrap().to_string();
        assert_eq!(
            [text(1), text(6), text(7), text(69)],
            ["1A7", "1F6", "2A6", "12C0"]
        );
        for n in (1..500).chain([CardId::COUNT]) {
            assert_eq!(text(n).to_lowercase().parse(), Ok(CardId::nth(n).unwrap()));
        }
        assert_eq!(
            [CardId::nth(0), CardId::nth(CardId::COUNT + 1)],
            [None, None]
        );
    }

    #[test]
    fn the_number_on_a_shop_card_is_no_id() {
        for text in ["17", "174", "", "A7", "0A8", "1G4", "1A", "èA7", "100000A0"] {
            assert_eq!(text.parse::<CardId>(), Err(Error::NotAnId(text.to_owned())));
        }
    }

    #[test]
    fn any_one_mistyped_character_is_caught() {
        for n in (1..CardId::COUNT).step_by(4999) {
            let id = CardId::nth(n).unwrap().to_string();
            for (at, right) in id.char_indices() {
                for wrong in ('0'..='9').chain('A'..='Z').filter(|&wrong| wrong != right) {
                    let typed = format!("{}{wrong}{}", &id[..at], &id[at + 1..]);
                    assert!(typed.parse::<CardId>().is_err(), "{typed} passed for {id}");
                }
            }
        }
    }
}
