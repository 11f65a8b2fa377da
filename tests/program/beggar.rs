//! Beggar-my-neighbour's commands, as a user runs them.

use crate::common::Home;
use serde_json::{Value, json};

const RECORD: &str = "---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---";
const ENDLESS: &str = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA";

fn count(report: &Value, key: &str) -> u64 {
    report[key].as_u64().unwrap()
}

#[test]
fn solve_gives_the_fate_of_a_deal() {
    let home = Home::new();
    let record = home.json(&format!("solve beggar --deal {RECORD}"));
    assert_eq!(
        record,
        json!({"winner": "B", "cards": 8344, "tricks": 1164})
    );
    let endless = home.json(&format!("solve beggar --deal {ENDLESS}"));
    assert!(endless["winner"].is_null());
    assert_eq!(
        ["lead_in_cards", "period_cards", "period_tricks"].map(|key| count(&endless["loop"], key)),
        [34, 440, 62]
    );
}

#[test]
fn piped_play_runs_to_the_first_repeat() {
    Home::new()
        .run(&format!("play beggar --deal {ENDLESS}"), "")
        .succeeds()
        .says(&["26 cards each", "Trick 66.", "never ends"]);
}

#[test]
fn shards_and_threads_change_nothing() {
    let home = Home::new();
    let search = |flags: &str| {
        home.json(&format!(
            "solve beggar --search --games 70001 --seed 3 {flags}"
        ))
    };
    let whole = search("--threads 1");
    assert_eq!(whole, search("--threads 3"));
    let shards = [1, 2, 3].map(|shard| search(&format!("--shard {shard}/3")));
    for key in ["games", "first_player_wins"] {
        assert_eq!(
            shards.iter().map(|shard| count(shard, key)).sum::<u64>(),
            count(&whole, key)
        );
    }
    assert!(
        shards
            .iter()
            .any(|shard| shard["longest"] == whole["longest"])
    );
    assert_eq!(search("--skip 46667"), shards[2]);
}

#[test]
fn a_stopped_search_says_how_to_go_on() {
    let search = "solve beggar --preset french --search --games 1000000000000 --seed 5 --shard 2/4";
    let report = Home::new().json(&format!("{search} --skip 7 --time-limit 1 --threads 1"));
    assert_eq!(report["complete"], false);
    assert_eq!(
        report["resume"],
        format!("ludoteca {search} --skip {}", 7 + count(&report, "games"))
    );
}

#[test]
fn bad_flags_are_refused() {
    let home = Home::new();
    for (flags, cause) in [
        ("--deal JQ/--", "2 and 2 cards"),
        ("--shard 0/4", "is not a shard"),
        ("--games 10 --shard 1/2 --skip 6", "at most 5"),
        (
            &format!("--search --deal {RECORD}"),
            "Leave one of them out",
        ),
    ] {
        home.run(&format!("solve beggar {flags}"), "")
            .refuses(cause);
    }
}
