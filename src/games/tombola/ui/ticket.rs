//! Numbers as cells: on the board, and on cards.

use super::title;
use crate::app::scene::{Cell, Face, Grid, GridStyle, Panel};
use crate::app::{PlayerNames, Text, text};
use crate::engine::Seat;
use crate::games::tombola::{Card, CardId, NUMBERS, View};

pub(super) fn cell(view: &View, number: u8) -> Cell {
    let face = Face::Number {
        number: number.into(),
        lit: view.in_progress.is_out(number),
    };
    Cell {
        marked: view.drawn.last() == Some(&number),
        ..face.into()
    }
}

pub(super) fn board(view: &View) -> Panel {
    let awaits_number = view.real_bag && !view.paused && !view.round_over;
    let cell = |&number: &u8| Cell {
        play: (awaits_number && !view.in_progress.is_out(number)).then(|| number.to_string()),
        ..cell(view, number)
    };
    let numbers: Vec<u8> = (1..=NUMBERS).collect();
    let rows = numbers
        .chunks(10)
        .map(|row| row.iter().map(cell).collect())
        .collect();
    Panel::titled(text!("tombola-board"), Grid::new(GridStyle::Board, rows))
}

/// A card as it is printed. Those of the board have no gaps.
pub(super) fn grid(id: CardId, card: &Card, cell: impl Fn(u8) -> Cell) -> Grid {
    let rows = if id.is_of_the_board() {
        card.rows().map(|row| row.map(&cell).to_vec())
    } else {
        let cell = |number: Option<u8>| number.map_or(Face::Empty.into(), &cell);
        card.grid().map(|row| row.map(cell).to_vec())
    };
    Grid::new(GridStyle::Ticket, rows.to_vec())
}

/// A player's card, with the row marked that has just won.
pub(super) fn held(view: &View, names: &PlayerNames, seat: Seat, id: CardId, card: &Card) -> Panel {
    let name = names.about(seat, text!("tombola-card-title", id = Text::plain(id)));
    let mut hand = view.hand(seat).0.iter();
    if hand.any(|held| held.waits && held.id() == Some(id)) {
        let blank = |number: u8| {
            Face::Number {
                number: number.into(),
                lit: false,
            }
            .into()
        };
        return Panel::titled(
            text!("tombola-card-waits", card = name),
            grid(id, card, blank),
        );
    }
    let (mut grid, mut best) = (grid(id, card, |number| cell(view, number)), None);
    for won in &view.in_progress.won {
        let Some(win) = won.wins.iter().find(|win| win.card == Some(id)) else {
            continue;
        };
        best = Some(title(won.prize));
        let is_winning = |row| won.draw == view.drawn.len() && win.row.is_none_or(|won| won == row);
        let rows = grid.rows.iter_mut().enumerate();
        for (_, cells) in rows.filter(|&(row, _)| is_winning(row)) {
            cells.iter_mut().for_each(|cell| cell.marked = true);
        }
    }
    Panel::titled(Text::join([name].into_iter().chain(best), " · "), grid)
}
