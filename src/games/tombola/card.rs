//! Cards, and the series of six that they come in.
//!
//! Printed cards are checked by their id alone, so the way a series is made must never change.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{CardId, NUMBERS};
use crate::engine::{Chance, Key};

/// Three rows of five numbers, spread over nine columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Card {
    rows: [[u8; Card::ROW]; Card::ROWS],
}

const SERIES_LEN: usize = CardId::SERIES_LEN as usize;

/// How many numbers a card has in each column.
type Heights = [usize; Card::COLUMNS];

impl Card {
    pub(crate) const ROWS: usize = 3;
    pub(crate) const COLUMNS: usize = 9;
    /// The numbers in a row.
    pub(crate) const ROW: usize = 5;
    /// The numbers on a card.
    pub(crate) const NUMBERS: usize = Self::ROWS * Self::ROW;

    /// The card with this id.
    pub fn with_id(id: CardId) -> Self {
        series(id.series())[id.place()]
    }

    /// The numbers of each row, from the left.
    pub fn rows(&self) -> [[u8; 5]; 3] {
        self.rows
    }

    /// The card as it is printed, with `None` for an empty cell.
    pub(crate) fn grid(&self) -> [[Option<u8>; Self::COLUMNS]; Self::ROWS] {
        self.rows.map(|row| {
            std::array::from_fn(|at| row.into_iter().find(|number| column(at).contains(number)))
        })
    }

    /// The numbers of a row, or of the whole card.
    pub(super) fn part(&self, row: Option<usize>) -> Vec<u8> {
        row.map_or_else(|| self.rows.concat(), |row| self.rows[row].to_vec())
    }

    /// How many numbers of each row are out.
    pub(crate) fn marks(&self, is_out: impl Fn(u8) -> bool) -> [usize; Self::ROWS] {
        self.rows
            .map(|row| row.into_iter().filter(|&number| is_out(number)).count())
    }
}

/// The numbers of a column: 1 to 9, 10 to 19, and so on up to 80 to 90.
fn column(at: usize) -> RangeInclusive<u8> {
    let tens = 10 * at as u8;
    match at {
        0 => 1..=9,
        8 => tens..=NUMBERS,
        _ => tens..=tens + 9,
    }
}

/// The six cards of a series, which hold each number once.
pub(super) fn series(number: u32) -> [Card; SERIES_LEN] {
    if number == 0 {
        return std::array::from_fn(board_card);
    }
    let mut chance = Chance::new(number.into(), Key::new("tombola series", []));
    let mut unused: [Vec<u8>; Card::COLUMNS] = std::array::from_fn(|at| column(at).collect());
    for numbers in &mut unused {
        chance.shuffle(numbers);
    }
    column_heights(&mut chance).map(|heights| {
        let layout = layout(heights, &mut chance);
        let mut rows = [const { Vec::new() }; Card::ROWS];
        for (at, unused) in unused.iter_mut().enumerate() {
            let mut numbers = unused.split_off(unused.len() - heights[at]);
            numbers.sort_unstable();
            let filled = (0..Card::ROWS).filter(|&row| layout[at][row]);
            for (row, number) in filled.zip(numbers) {
                rows[row].push(number);
            }
        }
        Card {
            rows: rows.map(|row| row.try_into().expect("a layout has five cells in a row")),
        }
    })
}

/// A sixth of the caller's board: half of three of its rows.
fn board_card(place: usize) -> Card {
    let first = 1 + 30 * (place / 2) + 5 * (place % 2);
    Card {
        rows: std::array::from_fn(|row| std::array::from_fn(|at| (first + 10 * row + at) as u8)),
    }
}

/// Gives each card one number of every column, and deals out the rest until no column has over three.
fn column_heights(chance: &mut Chance) -> [Heights; SERIES_LEN] {
    let mut spare: Vec<usize> = (0..Card::COLUMNS)
        .flat_map(|at| column(at).skip(SERIES_LEN).map(move |_| at))
        .collect();
    loop {
        chance.shuffle(&mut spare);
        let mut cards = [[1; Card::COLUMNS]; SERIES_LEN];
        for (turn, &at) in spare.iter().enumerate() {
            cards[turn % SERIES_LEN][at] += 1;
        }
        if cards
            .as_flattened()
            .iter()
            .all(|&height| height <= Card::ROWS)
        {
            return cards;
        }
    }
}

/// Picks the filled cells of each column, until every row has five.
fn layout(heights: Heights, chance: &mut Chance) -> [[bool; Card::ROWS]; Card::COLUMNS] {
    loop {
        let columns = heights.map(|height| {
            let mut cells: [bool; Card::ROWS] = std::array::from_fn(|row| row < height);
            chance.shuffle(&mut cells);
            cells
        });
        let filled = |row: usize| columns.iter().filter(|cells| cells[row]).count();
        if (0..Card::ROWS).all(|row| filled(row) == Card::ROW) {
            return columns;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_series_holds_each_number_once_on_well_formed_cards() {
        for number in (1..500).chain([CardId::LAST_SERIES]) {
            let cards = series(number);
            let mut numbers: Vec<u8> = cards.iter().flat_map(|card| card.rows.concat()).collect();
            numbers.sort_unstable();
            assert!(numbers.into_iter().eq(1..=NUMBERS));
            for grid in cards.map(|card| card.grid()) {
                assert!(grid.iter().all(|row| row.iter().flatten().count() == 5));
                for at in 0..Card::COLUMNS {
                    let downwards: Vec<u8> = grid.iter().filter_map(|row| row[at]).collect();
                    assert!(!downwards.is_empty() && downwards.is_sorted());
                }
            }
        }
    }

    #[test]
    fn the_first_thousands_of_cards_all_differ() {
        let sorted = |card: Card| {
            let mut numbers = card.rows.concat();
            numbers.sort_unstable();
            numbers
        };
        let cards: HashSet<_> = (1..=1000).flat_map(series).map(sorted).collect();
        assert_eq!(cards.len(), 6000);
    }

    #[test]
    fn printed_cards_never_change() {
        let rows = |id: &str| Card::with_id(id.parse().unwrap()).rows();
        assert_eq!(
            rows("1A7"),
            [
                [13, 21, 41, 53, 80],
                [33, 44, 67, 78, 81],
                [2, 26, 45, 59, 90]
            ]
        );
        assert_eq!(
            rows("12C0"),
            [
                [3, 10, 21, 53, 79],
                [30, 43, 55, 67, 81],
                [6, 14, 23, 38, 87]
            ]
        );
    }
}
