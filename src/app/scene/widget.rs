//! The pieces that games are made of.

use serde::{Deserialize, Serialize};

use super::{Bars, Emblem, Hue, River, Sheet};
use crate::app::Text;

macro_rules! widgets {
    ($($name:ident),+) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(tag = "widget", rename_all = "kebab-case")]
        pub enum Widget {
            Note { text: Text },
            $($name($name)),+
        }

        $(impl From<$name> for Widget {
            fn from(widget: $name) -> Widget {
                Widget::$name(widget)
            }
        })+
    };
}
widgets!(
    Banner, Bars, Cards, Code, Dice, Figure, Grid, Letters, Matches, Reels, Ring, River, Sheet,
    Word
);

/// A number or a letter, large enough to read across a room.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Banner {
    pub value: String,
    pub caption: Option<Text>,
    /// What a caller's voice says when the banner is fresh.
    pub call: Option<Text>,
}

/// Cells in rows and columns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grid {
    pub style: GridStyle,
    /// The labels above the columns and beside the rows; either may be empty.
    pub column_labels: Vec<String>,
    pub row_labels: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    /// The length of the piece being placed. It reaches right from a cell's `play`, and down from its `play_turned`.
    pub piece: Option<usize>,
    /// Placing that piece completes the set, after which none can be taken back.
    pub last_piece: bool,
}

impl Grid {
    pub fn new(style: GridStyle, rows: Vec<Vec<Cell>>) -> Grid {
        Grid {
            style,
            column_labels: Vec::new(),
            row_labels: Vec::new(),
            rows,
            piece: None,
            last_piece: false,
        }
    }

    /// Letters the columns from A, and numbers the rows from 1.
    #[must_use]
    pub fn with_coordinates(self) -> Grid {
        let width = self.rows.first().map_or(0, Vec::len);
        Grid {
            column_labels: ('A'..='Z').take(width).map(String::from).collect(),
            row_labels: (1..=self.rows.len()).map(|row| row.to_string()).collect(),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum GridStyle {
    /// A few large squares for crosses and noughts.
    Squares,
    Sea,
    /// Numbers that light up.
    Board,
    /// A card of numbers with gaps, which its holder may cover by hand.
    Ticket,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell {
    #[serde(flatten)]
    pub face: Face,
    /// Stands out: the last move, the winning line.
    #[serde(skip_serializing_if = "std::ops::Not::not", default)]
    pub marked: bool,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub play: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub play_turned: Option<String>,
    /// A share from 0 to 1, for a heat map.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub heat: Option<f64>,
    /// The sides on which the same ship goes on, as far as the viewer knows.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub joins: Vec<Side>,
}

/// A side of a cell. North is the row above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl From<Face> for Cell {
    fn from(face: Face) -> Cell {
        Cell {
            face,
            marked: false,
            play: None,
            play_turned: None,
            heat: None,
            joins: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "face", rename_all = "kebab-case")]
pub enum Face {
    /// A free square, unknown water, a gap in a ticket.
    Empty,
    Cross,
    Nought,
    Ship,
    Miss,
    Hit,
    /// A hit that shows the length of its ship.
    #[serde(rename = "hit")]
    HitOn {
        number: u8,
    },
    Sunk,
    /// `lit` once it is drawn or taken.
    Number {
        number: u32,
        lit: bool,
    },
}

/// Rows of guessed pegs with their marks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Code {
    pub length: usize,
    /// The pegs to choose from.
    pub palette: Vec<Peg>,
    pub rows: Vec<CodeRow>,
    /// How many rows the board has, if they are limited.
    pub capacity: Option<usize>,
    /// The secret, once the viewer may see it.
    pub secret: Option<Vec<Peg>>,
    /// Whether the viewer is composing a row. Choosing a peg types its symbol, and the line is the move.
    pub composing: bool,
    /// What each kind of mark means.
    pub legend: Vec<LegendEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LegendEntry {
    pub mark: Mark,
    pub meaning: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Peg {
    pub symbol: char,
    /// Which colour, by its place in [`Hue::ALL`]; a plain digit has none.
    pub colour: Option<u8>,
    /// That colour as `#rrggbb`, and its name.
    pub rgb: Option<String>,
    pub name: Option<Text>,
}

impl Peg {
    pub fn new(symbol: char, colour: Option<u8>) -> Peg {
        let hue = colour.map(Hue::numbered);
        Peg {
            symbol,
            colour,
            rgb: hue.map(|hue| hue.rgb().to_owned()),
            name: hue.map(Hue::name),
        }
    }

    /// The colours of a row, in words.
    pub fn names(pegs: &[Peg]) -> Text {
        Text::join(pegs.iter().flat_map(|peg| &peg.name), ", ")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CodeRow {
    pub pegs: Vec<Peg>,
    /// `None` until the row is answered.
    pub marks: Option<Vec<Mark>>,
    /// The row is part of a conflict.
    pub disputed: bool,
}

/// A mark beside a row. `symbol` is how the rules write it; without one it is a small black or white peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "mark", content = "symbol", rename_all = "kebab-case")]
pub enum Mark {
    Right(Option<char>),
    Misplaced(Option<char>),
    Absent(Option<char>),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dice {
    pub dice: Vec<Die>,
    /// Lets the viewer hold dice and roll the rest: the line is this word, a space, and the held faces in ascending order.
    pub hold: Option<String>,
}

impl Dice {
    pub fn showing(faces: impl IntoIterator<Item = u8>) -> Dice {
        Dice {
            dice: faces
                .into_iter()
                .map(|face| Die {
                    face,
                    held: false,
                    play: None,
                })
                .collect(),
            hold: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Die {
    /// From 1 to 6, or 0 for a die not rolled yet.
    pub face: u8,
    /// It was kept from the roll before.
    pub held: bool,
    pub play: Option<String>,
}

/// A hand or a pile, from left to right.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cards {
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    #[serde(flatten)]
    pub face: CardFace,
    /// Stands out: part of the winning set, a penalty card.
    pub marked: bool,
    pub play: Option<String>,
}

impl From<CardFace> for Card {
    fn from(face: CardFace) -> Card {
        Card {
            face,
            marked: false,
            play: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "face", rename_all = "kebab-case")]
pub enum CardFace {
    /// The ace is 1. French suits go on to 11, 12, 13 for jack, queen, king; Italian to 8, 9, 10 for fante, cavallo, re.
    Suited {
        rank: u8,
        suit: Suit,
    },
    Named {
        name: Text,
        emblem: Option<Emblem>,
    },
    /// A pile of `count` cards, face down.
    Back {
        count: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Suit {
    Hearts,
    Diamonds,
    Clubs,
    Spades,
    Coins,
    Cups,
    Swords,
    Batons,
}

impl Suit {
    pub const FRENCH: [Suit; 4] = [Suit::Hearts, Suit::Diamonds, Suit::Clubs, Suit::Spades];
    pub const ITALIAN: [Suit; 4] = [Suit::Coins, Suit::Cups, Suit::Swords, Suit::Batons];
}

/// A pile of matches, which may be too many to draw one by one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Matches {
    pub left: u64,
    /// How many the last move took.
    pub taken: u64,
    /// The lines that take one, two and so on from the end, on the viewer's turn.
    pub takes: Vec<String>,
}

/// A word with gaps.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Word {
    /// `None` is a letter still hidden.
    pub letters: Vec<Option<char>>,
    /// A letter for the viewer to put into any of the gaps. The line is their places, from 1, with commas between.
    pub placing: Option<char>,
}

impl Word {
    /// The line that puts the letter at these indices.
    pub fn line(indices: impl IntoIterator<Item = usize>) -> String {
        let places = indices.into_iter().map(|index| (index + 1).to_string());
        Vec::from_iter(places).join(",")
    }
}

/// An alphabet to choose from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Letters {
    pub letters: Vec<Letter>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Letter {
    pub letter: char,
    pub state: LetterState,
    pub play: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum LetterState {
    Untried,
    Right,
    Wrong,
}

/// A drawing that is `stage` steps of `stages` towards a lost game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    pub kind: FigureKind,
    pub stage: u32,
    pub stages: u32,
}

impl Figure {
    /// The stage in a drawing of `steps` steps, which is complete only when the game is lost.
    pub fn scaled_to(&self, steps: u32) -> u32 {
        let scaled = (self.stage * steps).div_ceil(self.stages.max(1));
        scaled.min(if self.stage < self.stages {
            steps - 1
        } else {
            steps
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum FigureKind {
    /// Grows in seven steps: a face, two arms, two legs and two feet.
    Gallows,
    /// Melts in ten steps.
    Snowman,
}

/// People in a circle, clockwise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ring {
    pub people: Vec<Person>,
    /// Whom the count starts from next.
    pub pointer: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Person {
    pub name: String,
    pub state: PersonState,
    /// The place that a player picked.
    pub marked: bool,
    pub play: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PersonState {
    Standing,
    /// Counted out by the last move.
    Leaving,
    Out,
    Winner,
}

/// The windows of a slot machine.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reels {
    pub showing: Vec<char>,
    /// All that a reel carries, for spinning it.
    pub symbols: Vec<char>,
    pub winning: bool,
}
