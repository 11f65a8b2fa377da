//! Where the cursor rests, and how the arrows move it.

use std::collections::BTreeSet;

use crossterm::event::KeyCode;

use super::Play;
use crate::app::room::Phase;
use crate::app::scene::{GridStyle, Typing, Widget};
use crate::front::screen::pointer::{self, Act, Spot, Target, Zone};

#[derive(Default)]
pub struct Cursor {
    /// The spots of the last picture.
    pub spots: Vec<Spot>,
    /// The player is pointing rather than typing.
    pub steered: bool,
    /// Where the player last pointed, which may since have gone.
    last: Option<Spot>,
    /// The zones that had spots when the cursor last settled.
    zones: BTreeSet<Zone>,
    settled: bool,
    /// The first row on show of a stage that is too tall.
    pub top: usize,
    /// The stage was scrolled by hand, and does not follow the cursor.
    pub scrolled: bool,
}

impl Cursor {
    /// Has the cursor look for its place again, near where it was.
    pub fn unsettle(&mut self) {
        (self.settled, self.scrolled) = (false, false);
    }

    /// Has the cursor start over.
    pub fn reset(&mut self) {
        self.last = None;
        self.unsettle();
    }
}

impl Play {
    pub(super) fn focused(&self) -> Option<&Spot> {
        pointer::find(&self.cursor.spots, self.hand.focus)
    }

    /// Puts the cursor on one of `spots`, or on none, and says whether it moved.
    pub(super) fn settle_cursor(&mut self, spots: &[Spot]) -> bool {
        let still_there =
            self.hand.focus.is_none() || pointer::find(spots, self.hand.focus).is_some();
        let focus = if self.is_busy() {
            self.cursor.settled = false;
            None
        } else if self.cursor.settled && still_there {
            self.hand.focus
        } else {
            let zones: BTreeSet<Zone> = spots
                .iter()
                .filter_map(Spot::zone)
                .filter(|&zone| zone != Zone::Advice)
                .collect();
            // A zone that has just opened is where the next move is likely to be.
            let last = self
                .cursor
                .last
                .as_ref()
                .filter(|_| zones.is_subset(&self.cursor.zones) && !self.is_over());
            let kept = last.and_then(|last| match last.zone()? {
                Zone::Panel(_) => {
                    pointer::find(spots, last.target).or_else(|| pointer::nearest(spots, last))
                }
                _ => spots
                    .iter()
                    .find(|spot| spot.zone() == last.zone() && spot.act == last.act),
            });
            let focus = kept
                .or_else(|| self.home(spots))
                .and_then(|spot| spot.target);
            // Pauses and covers come between a person's turns, and must not make the cursor forget.
            if self.prompt().is_some() {
                self.cursor.zones = zones;
            }
            self.cursor.settled = true;
            focus
        };
        std::mem::replace(&mut self.hand.focus, focus) != focus
    }

    /// Where the cursor starts: on what a bare Enter would do, and nowhere if the move is to be typed.
    fn home<'a>(&self, spots: &'a [Spot]) -> Option<&'a Spot> {
        let in_zone = |zone| spots.iter().filter(move |spot| spot.zone() == Some(zone));
        if self.filling.is_some() || self.tools_open {
            return in_zone(Zone::Buttons).next();
        }
        if !self.editor.is_fresh() {
            return None;
        }
        if self.entries.is_some() || self.table.phase == Phase::Conflict {
            return in_zone(Zone::Entries).next_back();
        }
        let Some(prompt) = self.prompt().filter(|_| self.table.scene.cue.is_none()) else {
            return in_zone(Zone::Buttons).next();
        };
        match &prompt.default {
            Some(default) => spots
                .iter()
                .find(|spot| spot.target.is_some() && spot.act == Act::Play(default.clone())),
            None if prompt.entry == Typing::Optional => self.first_spot(spots),
            None => None,
        }
    }

    /// The first spot of the first zone; on a board, the middle one.
    fn first_spot<'a>(&self, spots: &'a [Spot]) -> Option<&'a Spot> {
        let first = spots
            .iter()
            .filter(|spot| spot.target.is_some())
            .min_by_key(|spot| spot.target)?;
        let widget = match first.zone() {
            Some(Zone::Panel(place)) => self
                .table
                .scene
                .panels
                .get(place)
                .map(|panel| &panel.widget),
            _ => None,
        };
        match widget {
            Some(Widget::Grid(grid))
                if matches!(grid.style, GridStyle::Sea | GridStyle::Squares) =>
            {
                let width = grid.rows.first().map_or(0, Vec::len);
                let middle =
                    grid.rows.len().saturating_sub(1) / 2 * width + width.saturating_sub(1) / 2;
                let of_grid = spots.iter().filter(|spot| spot.zone() == first.zone());
                of_grid.min_by_key(|spot| spot.target.map(|target| target.part.abs_diff(middle)))
            }
            _ => Some(first),
        }
    }

    pub(super) fn point_at(&mut self, target: Option<Target>) {
        if let Some(spot) = pointer::find(&self.cursor.spots, target) {
            self.cursor.last = Some(spot.clone());
            (self.hand.focus, self.cursor.steered, self.cursor.scrolled) = (target, true, false);
        }
    }

    pub(super) fn steer(&mut self, arrow: KeyCode) {
        let spots = &self.cursor.spots;
        let reached = match self.focused() {
            Some(from) if from.zone() == Some(Zone::Buttons) && arrow == KeyCode::Down => {
                pointer::towards(spots, from, arrow).or_else(|| self.first_spot(spots))
            }
            Some(from) => pointer::towards(spots, from, arrow).or(Some(from)),
            None => self.first_spot(spots),
        };
        self.point_at(reached.and_then(|spot| spot.target));
    }

    /// Jumps to the next zone, or to the one before.
    pub(super) fn change_zone(&mut self, forward: bool) {
        let mut firsts: Vec<Target> = self
            .cursor
            .spots
            .iter()
            .filter_map(|spot| spot.target)
            .collect();
        firsts.sort_unstable();
        firsts.dedup_by_key(|target| target.zone);
        let here = firsts.iter().position(|first| {
            self.hand
                .focus
                .is_some_and(|focus| focus.zone == first.zone)
        });
        let step = if forward {
            1
        } else {
            firsts.len().saturating_sub(1)
        };
        self.point_at(
            firsts
                .get(here.map_or(0, |here| (here + step) % firsts.len()))
                .copied(),
        );
    }
}
