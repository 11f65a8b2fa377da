//! Cluedo's commands, from a log and at the table.

use crate::common::{Home, Run, project_file};
use serde_json::json;

fn example(name: &str) -> String {
    std::fs::read_to_string(project_file("examples/data").join(name)).unwrap()
}

fn solve(flags: &str, log: &str) -> Run {
    Home::new().run(&format!("solve cluedo - {flags}"), log)
}

#[test]
fn a_player_gets_the_notebook_and_a_suggestion_for_each_room() {
    let report = solve("--json", &example("cluedo.txt")).succeeds().json();
    assert_eq!(
        report["cards"][3],
        json!({"kind": "suspect", "name": "Green", "owners": [report["deals"], 0, 0, 0, 0]})
    );
    assert_eq!(
        report["cards"][1]["owners"],
        json!([0, 0, 0, 0, 0]),
        "Mustard is face up"
    );
    assert_eq!(report["by_room"].as_array().unwrap().len(), 9);
    assert_eq!(
        report["by_room"][0]["move"],
        report["advice"]["moves"][0]["move"]
    );

    solve("--explain", &example("cluedo.txt"))
        .succeeds()
        .says(&[
            "The envelope holds Wrench, by lines 5, 12 and 15.",
            "Line 15: Bruno lacks Wrench",
            "Do not accuse yet",
            "Show these again",
        ]);
}

#[test]
fn the_json_is_the_same_in_both_languages_and_an_observer_gets_no_advice() {
    let [english, italian] =
        ["en", "it"].map(|lang| solve(&format!("--json --lang {lang}"), &example("cluedo-it.txt")));
    assert_eq!(english.out, italian.out);
    assert_eq!(
        italian.json()["envelopes"][0]["cards"],
        json!(["Green", "Knife", "Conservatory"])
    );
    assert_eq!(italian.json().get("advice"), None);
    solve("--lang it", &example("cluedo-it.txt")).says(&["Arma: Pugnale.", "Sala da pranzo"]);
}

#[test]
fn a_waiting_suggestion_gets_the_card_to_show() {
    let log = example("cluedo.txt") + "Bruno asks White, Rope, Library: ?";
    let show = &solve("--json", &log).json()["show"]["moves"][0];
    assert_eq!(
        show["move"],
        "Bruno asks White, Rope, Library: Anna shows Library"
    );
}

#[test]
fn counts_past_64_bits_are_exact_integers() {
    let names = |kind: &str| {
        (1..=10)
            .map(|number| format!("{kind} {number}"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let log = format!(
        "players: A (5), B (5), C (5), D, E, F\nsuspects: {}\nweapons: {}\nrooms: {}",
        names("S"),
        names("W"),
        names("R")
    );
    // 10³ envelopes, and 27! / (5!³ 4!³) ways to deal the rest.
    solve("--json", &log)
        .succeeds()
        .says(&["\"deals\":455832543410244000000,"]);
}

#[test]
fn a_contradiction_names_its_lines_and_exits_with_1() {
    let log = example("cluedo.txt") + "Carla has Scarlet";
    let run = solve("--json", &log);
    assert_eq!((run.status, &run.json()["conflict"]), (1, &json!([7, 16])));
    solve("", &log).says(&["No deal fits", "Line 7:", "Line 16: Carla has Scarlet"]);
}

#[test]
fn a_slip_gets_the_nearest_name() {
    for (line, meant) in [
        ("Brunno has Knife", "Bruno"),
        (
            "Bruno asks Green, Knife, Dinning Room: nobody",
            "Dining Room",
        ),
        ("Bruno ha Rivoltela", "Rivoltella"),
        ("Bruno aks Green, Knife, Hall: nobody", "asks"),
        ("wepons: Axe, Bat", "weapons"),
    ] {
        solve("", &(example("cluedo.txt") + line))
            .refuses("line 16")
            .refuses(&format!("Did you mean {meant}?"));
    }
}

#[test]
fn a_turn_needs_no_punctuation_and_the_example_fits_names_that_begin_alike() {
    let turns = "Marco, Maria, Pia\nMarco asks Peacock, Pipe, Kitchen, Pia shows\nMaria asks Green Rope Hall Pia\n";
    Home::new().run("assist cluedo", turns).says(&[
        "Marco asks Peacock, Pipe, Kitchen: Pia shows",
        "maria sca can kit pia",
        "Maria asks Green, Rope, Hall: Pia shows",
    ]);
}

#[test]
fn a_whole_game_is_followed_with_a_wrong_entry_corrected() {
    let home = Home::new();
    let opening = "Anna Bruno Carla\na\nwh rop lib stu hal pl\na g k k c g\nc g pi lo b g\n";
    let ending =
        ":fix 4 a g k k -\n:drop 5\nb pl ro hal\na rop\n:explain\n:save\na accuses g k k: right\n";
    home.run("assist cluedo --record game.jsonl", opening)
        .succeeds();
    home.run("resume game.jsonl", ending).succeeds().says(&[
        "4) Anna asks Green, Knife, Kitchen: Carla shows Green",
        "5) Carla asks Green, Pipe, Lounge: Bruno shows Green",
        "Anna shows Plum",
        "Accuse now: it is Green, Knife and Kitchen.",
        "The envelope holds Green, by entries 3 and 4.",
    ]);
    assert_eq!(home.json("solve cluedo cluedo.txt")["solved_at_line"], 4);
}

#[test]
fn a_log_is_saved_in_the_language_of_its_keeper() {
    let home = Home::new();
    let turns = "Anna Bruno Carla\nb pe tu cuc c\n:salva\n";
    home.run("assist cluedo --lang it", turns).succeeds();
    assert_eq!(
        home.read("cluedo.txt"),
        "giocatori: Anna, Bruno, Carla\nBruno chiede Peacock, Tubo, Cucina: Carla mostra\n"
    );
}
