//! Random play ends and repeats, and its moves are written, refused and replayed as they should be.

use super::SEEDS;
use super::opening::{Opening, play, play_at_random, sample};
use super::words::{draw_everywhere, read_in_both_languages};
use crate::app::Lang;
use crate::app::{AnyTable, CatalogueEntry, Words};
use crate::engine::record::Event;
use crate::engine::{By, Record, Seat, Turn};

/// Blind guesses at one of 5,040 codes, with no limit on attempts, make the longest games.
const LONGEST_GAME: usize = 40_000;

/// Only positions before this one are examined, since each costs many copies of the table.
const EXAMINED: usize = 600;

/// Lines that no game accepts as a decision on every turn, and none may choke on.
pub const NONSENSE: [&str; 9] = [
    "",
    "?",
    "-1",
    "99999999999999999999999",
    "é\u{301}ß",
    "keep",
    "1,",
    "A0 h",
    "\u{1b}[2J",
];

pub fn check(opening: &Opening) {
    for seed in SEEDS {
        // Between them the seeds cover the first six positions, and every 23rd.
        let is_examined = |position: usize| {
            (position < 6 || position.is_multiple_of(23) && position < EXAMINED)
                && position as u64 % SEEDS.end == seed
        };
        let table = play_out(opening, seed, is_examined);
        draw_everywhere(&*table);
        assert!(
            table.events() == play_out(opening, seed, |_| false).events(),
            "seed {seed} gives two games"
        );
        check_replay(opening.entry, &*table);
    }
}

fn play_out(
    opening: &Opening,
    seed: u64,
    is_examined: impl Fn(usize) -> bool,
) -> Box<dyn AnyTable> {
    let mut table = opening.table(seed);
    while table.outcome().is_none() {
        assert!(
            table.move_count() < LONGEST_GAME,
            "random play does not end, with seed {seed}"
        );
        if is_examined(table.move_count()) {
            examine(&*table);
        }
        play_at_random(&mut *table);
    }
    table
}

fn examine(table: &dyn AnyTable) {
    draw_everywhere(table);
    if let Turn::Seats(seats) = table.turn() {
        let legal = table.legal(seats[0]).unwrap_or_default();
        check_notation(table, seats[0], &sample(&legal, 12));
        check_refusals(table, seats[0]);
    }
}

/// A legal move is accepted and written as it was listed, and so is what each language calls it.
fn check_notation(table: &dyn AnyTable, seat: Seat, legal: &[String]) {
    for text in legal {
        let mut after = table.copy();
        play(&mut *after, By::Seat(seat), text);
        assert!(
            matches!(after.events().last(), Some(Event::Move(written)) if written.text == *text),
            "a move is not written as it was listed: {text}"
        );
        for said in Lang::ALL.map(|lang| after.said(table.move_count()).render(lang)) {
            let mut again = table.copy();
            play(&mut *again, By::Seat(seat), &said);
            assert_eq!(
                again.events().last(),
                after.events().last(),
                "a move is said as another: {said}"
            );
        }
    }
}

fn check_refusals(table: &dyn AnyTable, seat: Seat) {
    for (by, text) in NONSENSE
        .into_iter()
        .flat_map(|text| [(By::Seat(seat), text), (By::Host, text), (By::Chance, text)])
    {
        let mut after = table.copy();
        if let Err(why) = after.play(by, text) {
            read_in_both_languages(&[why.0]);
            assert_eq!(
                (after.state(), after.events()),
                (table.state(), table.events()),
                "a refusal changes the game: {text}"
            );
        }
    }
}

pub fn check_replay(entry: &dyn CatalogueEntry, table: &dyn AnyTable) {
    let record: Record = table.record().to_string().parse().unwrap();
    let replayed = entry.replay(&record, Words::Unneeded, &mut Vec::new());
    assert_eq!(
        replayed.map(|replayed| (replayed.state(), replayed.outcome())),
        Ok((table.state(), table.outcome())),
        "a record replays to another game"
    );
}
