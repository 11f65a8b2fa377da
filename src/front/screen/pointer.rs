//! The parts of a picture that can be chosen, and the way from one to another.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

use crate::app::scene::Form;

/// A group of spots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zone {
    Entries,
    Panel(usize),
    Buttons,
    Advice,
}

/// Names a spot from one frame to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub zone: Zone,
    pub part: usize,
}

/// What choosing a spot does.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// Enters a line.
    Play(String),
    /// Adds a character to the line being typed.
    Type(char),
    /// Enters the line being typed.
    Submit,
    /// Holds a die or a gap of a word, or lets it go.
    Hold(usize),
    /// Starts to correct the entry with this number.
    Correct(usize),
    /// Opens one of the forms on offer.
    Form(usize),
    /// Opens a form of a widget's own.
    Fill(Box<Form>),
    /// Shows the game's tools.
    Tools,
    /// Picks an item of a list.
    Item(usize),
    /// Goes to the setting in this row.
    Setting(usize),
    /// Moves a setting to its next value, or to the one before.
    Turn {
        row: usize,
        forward: bool,
    },
    /// Goes on from a pause or a cover.
    Proceed,
    Again,
    Review,
    Key(KeyCode),
}

#[derive(Clone, Debug)]
pub struct Spot {
    /// The part of it that is on show, which may be none.
    pub area: Rect,
    /// Its left edge, its right edge and its middle row, on show or not.
    left: i32,
    right: i32,
    pub row: i32,
    /// Without one, only the mouse can reach it.
    pub target: Option<Target>,
    pub act: Act,
}

impl Spot {
    pub fn new(area: Rect, target: Option<Target>, act: Act) -> Spot {
        let row = (area.y + area.height / 2).into();
        Spot {
            area,
            left: area.left().into(),
            right: area.right().into(),
            row,
            target,
            act,
        }
    }

    pub fn moved(&self, dx: i32, dy: i32, bounds: Rect) -> Spot {
        let shift =
            |edge: u16, by: i32, limit: u16| (i32::from(edge) + by).clamp(0, limit.into()) as u16;
        let (x, right) = (
            shift(self.area.left(), dx, bounds.width),
            shift(self.area.right(), dx, bounds.width),
        );
        let (y, bottom) = (
            shift(self.area.top(), dy, bounds.height),
            shift(self.area.bottom(), dy, bounds.height),
        );
        let area = Rect::new(x, y, right - x, bottom - y);
        Spot {
            area,
            left: self.left + dx,
            right: self.right + dx,
            row: self.row + dy,
            ..self.clone()
        }
    }

    pub fn zone(&self) -> Option<Zone> {
        self.target.map(|target| target.zone)
    }

    /// How far right and down `other` is, in quarters of a row: a column is half as wide as a row is tall.
    fn offset_to(&self, other: &Spot) -> (i32, i32) {
        (
            other.left + other.right - self.left - self.right,
            4 * (other.row - self.row),
        )
    }
}

pub fn at(spots: &[Spot], position: Position) -> Option<&Spot> {
    spots.iter().rev().find(|spot| spot.area.contains(position))
}

pub fn find(spots: &[Spot], target: Option<Target>) -> Option<&Spot> {
    spots
        .iter()
        .find(|spot| target.is_some() && spot.target == target)
}

/// The spot of the same zone that is closest to where `gone` was.
pub fn nearest<'a>(spots: &'a [Spot], gone: &Spot) -> Option<&'a Spot> {
    spots
        .iter()
        .filter(|spot| spot.zone() == gone.zone())
        .min_by_key(|spot| {
            let (dx, dy) = gone.offset_to(spot);
            (dx.abs() + dy.abs(), dy.abs(), -dx)
        })
}

/// The spot that an arrow leads to from `from`: in its own zone if there is one that way.
pub fn towards<'a>(spots: &'a [Spot], from: &Spot, arrow: KeyCode) -> Option<&'a Spot> {
    let cost = |spot: &Spot| {
        let (dx, dy) = from.offset_to(spot);
        let (ahead, aside) = match arrow {
            KeyCode::Left if spot.right <= from.left => (-dx, dy),
            KeyCode::Right if spot.left >= from.right => (dx, dy),
            KeyCode::Up => (-dy, dx),
            KeyCode::Down => (dy, dx),
            _ => return None,
        };
        let sideways = matches!(arrow, KeyCode::Left | KeyCode::Right);
        let in_line = if sideways {
            aside == 0
        } else {
            spot.left < from.right && from.left < spot.right
        };
        let at_home = spot.zone() == from.zone();
        let distance = if sideways {
            ahead + 4 * aside.abs()
        } else {
            8 * ahead + aside.abs()
        };
        (ahead > 0).then_some((!at_home, !(at_home && in_line), distance))
    };
    let reachable = spots.iter().filter(|spot| spot.target.is_some());
    reachable
        .filter_map(|spot| Some((cost(spot)?, spot)))
        .min_by_key(|(cost, _)| *cost)
        .map(|(_, spot)| spot)
}

/// The first row to show of `total`, in a window of `height`, so that `row` is in it with a margin.
pub fn scrolled_to(top: usize, row: usize, height: usize, total: usize) -> usize {
    let margin = (height.saturating_sub(1) / 2).min(2);
    let top = top
        .min(row.saturating_sub(margin))
        .max((row + margin + 1).saturating_sub(height));
    top.min(total.saturating_sub(height))
}
