use super::*;
use crate::engine::chance::tests::assert_uniform;
use crate::engine::{By, Chance, Game, Key, Setup, Table, simulate};

fn after(rules: Slots, spins: &[&str]) -> Table<Slots> {
    let mut table = Table::new(rules, Setup::default(), 0).unwrap();
    spins
        .iter()
        .for_each(|spin| table.play_text(By::Chance, spin).unwrap());
    table
}

#[test]
fn each_line_pays_its_prize_and_a_win_costs_nothing() {
    let paid = [
        ("$$$", 10),
        ("!!!", 8),
        ("***", 6),
        ("???", 6),
        ("$*$", 5),
        ("!$$", 5),
        ("$!!", 5),
        ("**$", -2),
        ("$!?", -2),
    ];
    for (spin, gain) in paid {
        assert_eq!(
            after(Slots::default(), &[spin]).view(None).capital as i32,
            100 + gain,
            "{spin}"
        );
    }
}

#[test]
fn the_game_ends_with_the_last_dollar_or_the_last_spin() {
    let table = after(
        Slots {
            capital: 3,
            ..Slots::default()
        },
        &["$!*", "$!*"],
    );
    assert_eq!(
        (
            table.view(None).last_gain,
            table.outcome().unwrap().standings[0].score
        ),
        (-1, 0.0)
    );
    assert_eq!(after(Slots::default(), &["$$$"; 99]).outcome(), None);
    assert_eq!(
        after(Slots::default(), &["$$$"; 100])
            .outcome()
            .unwrap()
            .standings[0]
            .score,
        1100.0
    );
}

#[test]
fn the_known_values_hold() {
    let analysis = Slots::default().analyse().unwrap();
    assert_eq!(analysis.expected_spin, (9, 16));
    assert!((analysis.ruin_probability - 3.676_149_264_7e-6).abs() < 1e-16);
    assert!((analysis.expected_capital - 156.249_977_493).abs() < 1e-9);
}

#[test]
fn simulation_agrees_with_the_analysis() {
    for rules in [
        Slots::default(),
        Slots {
            capital: 5,
            cost: 3,
            ..Slots::default()
        },
    ] {
        let tally = &simulate(rules, 0, 1000, 1, |_, _, _| None).unwrap().seats[0];
        assert!(
            (tally.mean_score - rules.analyse().unwrap().expected_capital).abs()
                < 4.0 * tally.score_error
        );
    }
}

#[test]
fn spins_are_uniform() {
    let rules = Slots::default();
    let draw = |seed| {
        rules.draw(
            &rules.start(&Setup::default()),
            &mut Chance::new(seed, Key::new("spin", [0])),
        )
    };
    assert_uniform(64, (0..6400).map(|seed| draw(seed).unwrap().to_string()));
}

#[test]
fn rules_past_the_limits_are_refused() {
    assert!(
        Slots {
            capital: 0,
            ..Slots::default()
        }
        .analyse()
        .is_err()
    );
    assert!(
        Slots {
            prizes: [u32::MAX; 6],
            ..Slots::default()
        }
        .analyse()
        .is_err()
    );
}
