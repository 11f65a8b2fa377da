//! Colours and pictures, which every front end draws alike.

use serde::Serialize;

use crate::app::Text;

/// The colour of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Red,
    Blue,
    Green,
    Yellow,
    Violet,
    Orange,
    Cyan,
    Pink,
    White,
    Brown,
    Black,
    Grey,
}

impl Hue {
    /// In the order of the pegs' numbers.
    pub const ALL: [Hue; 12] = [
        Hue::Red,
        Hue::Blue,
        Hue::Green,
        Hue::Yellow,
        Hue::Violet,
        Hue::Orange,
        Hue::Cyan,
        Hue::Pink,
        Hue::White,
        Hue::Brown,
        Hue::Black,
        Hue::Grey,
    ];

    pub fn numbered(colour: u8) -> Hue {
        Hue::ALL[usize::from(colour) % Hue::ALL.len()]
    }

    pub fn rgb(self) -> &'static str {
        match self {
            Hue::Red => "#cf3328",
            Hue::Blue => "#2563c9",
            Hue::Green => "#1f8747",
            Hue::Yellow => "#f4cb2f",
            Hue::Violet => "#9441bd",
            Hue::Orange => "#f28a1e",
            Hue::Cyan => "#3ac6d6",
            Hue::Pink => "#f591bd",
            Hue::White => "#f4f0e6",
            Hue::Brown => "#7a5230",
            Hue::Black => "#17171a",
            Hue::Grey => "#9aa0a6",
        }
    }

    pub fn name(self) -> Text {
        Text::key(format!("piece-colour-{self:?}").to_lowercase())
    }
}

/// A picture for a card or a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Emblem {
    Bell,
    Carpet,
    Clock,
    Crown,
    Hourglass,
    Keyboard,
    Lamp,
    Mirror,
    Painting,
    Person,
    Postcard,
    Room,
    Statue,
    Teapot,
    Violin,
    Weapon,
}
