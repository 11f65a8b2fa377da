//! The checks, on rules that no preset has but that bring their own moves or pieces.

use super::opening::Opening;
use crate::games;

#[test]
fn battleship() {
    let small = [("size", "6"), ("fleet", "3,2,2")];
    for flags in [
        &[
            ("announce", "hits"),
            ("again", "true"),
            ("own-fleet", "true"),
        ][..],
        &[("announce", "nothing"), ("row-letters", "true")],
        &[
            ("no-touch", "true"),
            ("row-letters", "true"),
            ("own-fleet", "true"),
        ],
    ] {
        check("battleship", &[&small, flags].concat());
    }
}

#[test]
fn mastermind() {
    check(
        "mastermind",
        &[("pegs", "3"), ("colours", "black,grey,white,red")],
    );
}

fn check(game: &str, flags: &[(&str, &str)]) {
    let entry = games::find(game).unwrap();
    let preset = &entry.info().presets[0];
    super::check_openings(entry.info(), |verb| {
        Opening::with_flags(entry, preset, verb, flags)
    });
}
