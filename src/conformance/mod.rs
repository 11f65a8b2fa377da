//! What every game in the catalogue must do, checked on each of its presets.
//!
//! [`faulty`] shows that each check can fail.

mod clicks;
mod corrections;
mod faulty;
mod knowledge;
mod moves;
mod opening;
mod page;
mod reviews;
mod samples;
mod secrecy;
mod stamps;
mod words;

use std::ops::Range;

use opening::Opening;

use crate::app::{CatalogueEntry, Verb};
use crate::engine::Role;

const SEEDS: Range<u64> = 0..3;

pub fn check(entry: &'static dyn CatalogueEntry) {
    let info = entry.info();
    words::check_info(info);
    for preset in info.presets {
        if info.can(Verb::Play) {
            let opening = Opening::new(entry, preset, Verb::Play);
            let computers = opening.seating(Role::Random, preset.seats.len());
            moves::check(&computers);
            secrecy::check(&computers, knowledge::of(info.name));
            clicks::check(&opening);
        }
        if info.can(Verb::Assist) {
            let opening = Opening::new(entry, preset, Verb::Assist);
            clicks::check(&opening);
            corrections::check(&opening);
        }
    }
}
