//! What every game in the catalogue must do, checked on each of its presets.
//!
//! [`faulty`] shows that each check can fail.

mod clicks;
mod corrections;
mod faulty;
mod house_rules;
mod knowledge;
mod limits;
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

use crate::app::{CatalogueEntry, Info, Verb};
use crate::engine::Role;

const SEEDS: Range<u64> = 0..3;

pub fn check(entry: &'static dyn CatalogueEntry) {
    let info = entry.info();
    words::check_info(info);
    for preset in info.presets {
        check_openings(info, |verb| Opening::new(entry, preset, verb));
    }
}

fn check_openings(info: &Info, open: impl Fn(Verb) -> Opening) {
    if info.can(Verb::Play) {
        let opening = open(Verb::Play);
        let computers = opening.seating(Role::Random, opening.setup.seats());
        moves::check(&computers);
        secrecy::check(&computers, knowledge::of(info.name));
        clicks::check(&opening);
    }
    if info.can(Verb::Assist) {
        let opening = open(Verb::Assist);
        clicks::check(&opening);
        corrections::check(&opening);
    }
}
