//! Checks that start from the sample records.

use super::SEEDS;
use super::clicks::click_on;
use super::opening::rewound;
use crate::app::{AnyTable, Words};
use crate::engine::{Mode, Record, Turn};
use crate::games;

fn samples() -> impl Iterator<Item = Box<dyn AnyTable>> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records/format-1");
    std::fs::read_dir(folder).unwrap().map(|file| {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let record: Record = text.parse().unwrap();
        let entry = games::find(record.game()).unwrap();
        let table = entry.replay(&record, Words::AsRecorded, &mut Vec::new());
        table.unwrap()
    })
}

/// The sample records pin the game that a seed gives: each move of chance in them is drawn again.
#[test]
fn a_seed_gives_the_same_chance_in_every_release() {
    let mut draws = 0;
    for table in samples() {
        for index in (0..table.move_count()).filter(|&index| table.typed_move(index).is_none()) {
            let mut again = rewound(&*table, index);
            if !matches!(again.turn(), Turn::Chance(_)) {
                continue;
            }
            assert!(again.play_automatic().unwrap());
            assert_eq!(
                again.said(index),
                table.said(index),
                "move {index} of {}",
                table.rules().info().name
            );
            draws += 1;
        }
    }
    assert!(draws > 100);
}

/// Cluedo opens with names to be typed, so clicks alone never get into a game of it.
#[test]
fn clicks_go_on_from_what_was_typed_at_a_real_table() {
    let mut games = Vec::new();
    for table in samples().filter(|table| table.mode() == Mode::Assist) {
        for (seed, moves) in SEEDS.zip([1, 2, table.move_count()]) {
            click_on(rewound(&*table, moves), seed);
        }
        games.push(table.rules().info().name);
    }
    assert!(games.contains(&"cluedo"));
}
