use std::collections::HashSet;

use super::*;
use crate::engine::{Setup, Table};

#[test]
fn the_presets_are_the_librarys_rules() {
    for (preset, rules) in [("board", Tombola::board()), ("cards", Tombola::cards())] {
        let args = Args::new(
            &Tombola::INFO,
            Verb::Play,
            Lang::English,
            Some(preset),
            Vec::new(),
        );
        assert_eq!(
            Tombola::from_args(&args.unwrap(), &mut Vec::new()),
            Ok(rules)
        );
    }
}

#[test]
fn a_players_scene_is_no_larger_in_a_full_room() {
    let size = |players| {
        let mut table =
            Table::new(Tombola::cards(), Setup::play(vec![Role::Human; players]), 1).unwrap();
        table.advance().unwrap();
        let names = PlayerNames {
            players: table.players(),
            you: Some(Seat(1)),
        };
        Lang::English
            .to_json(&table.game().scene(&table.view(names.you), &names))
            .len()
    };
    assert!(size(1000) < size(3));
}

#[test]
fn prices_are_whole_cents() {
    assert_eq!(
        ["2", "0,5", "1.50", "0"].map(cents),
        [200, 50, 150, 0].map(Some)
    );
    assert_eq!(
        ["", ".", "+", "-1", "1.505", "1,5,0", "due", "1e9"].map(cents),
        [None; 8]
    );
}

#[test]
fn every_number_has_a_name_of_its_own() {
    for lang in Lang::ALL {
        assert_eq!(
            (1..=90)
                .map(|number| smorfia(number).render(lang))
                .collect::<HashSet<_>>()
                .len(),
            90
        );
    }
    assert_eq!(smorfia_in_full(90).render(Lang::Italian), "la paura");
    assert_eq!(
        smorfia_in_full(25).render(Lang::English),
        "Natale (Christmas)"
    );
}
