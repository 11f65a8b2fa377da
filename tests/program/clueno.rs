//! Clueno's commands, as a teacher, a student and a player use them.

use std::collections::HashSet;

use crate::common::{Home, project_file};
use serde_json::json;

/// Two silences about the same cards put both in the envelope.
const TWO_SILENCES: &str = "% a comment\nrisposta(1,2,1,1).\nrisposta(1,0,5,3).\n\nrisposta(2,0,5,3).\nrisposta(3,4,5,6).\n";

#[test]
fn solve_names_the_envelope_and_when_it_became_certain() {
    let home = Home::new();
    home.write("calls.pl", TWO_SILENCES);
    let report = home.json("solve clueno calls.pl --explain");
    assert_eq!(
        report["envelopes"],
        json!([{"cards": ["5", "3"], "deals": report["deals"]}])
    );
    assert_eq!(
        (&report["solved_at_call"], &report["solved_at_line"]),
        (&json!(3), &json!(5))
    );
    assert_eq!(
        report["explain"][2],
        json!({"kind": "weapon", "name": "6", "owner": 4, "lines": [3, 6]})
    );

    home.run("solve clueno - --explain --lang it", TWO_SILENCES)
        .succeeds()
        .says(&[
            "Assassino: 5. Arma: 3.",
            "dopo la chiamata 3 di 4 (riga 5)",
            "Giocatore 4 ha l'arma 6, per le chiamate 2 e 4.",
        ]);
}

#[test]
fn the_example_file_has_the_count_that_clingo_finds() {
    let calls = std::fs::read_to_string(project_file("examples/data/clueno-20-calls.pl")).unwrap();
    let report = Home::new()
        .run("solve clueno - --json", &calls)
        .succeeds()
        .json();
    assert_eq!(report["deals"], 19);
}

#[test]
fn known_hand_sizes_can_turn_a_file_into_a_contradiction() {
    let home = Home::new();
    home.write(
        "calls.pl",
        "risposta(1,4,1,1).\nrisposta(1,2,6,6).\nrisposta(1,4,2,2).\nrisposta(1,4,3,3).",
    );
    home.run("solve clueno calls.pl --hands 2,2,3,3", "")
        .succeeds();
    let run = home.run("solve clueno calls.pl --hands 3,3,2,2 --json", "");
    assert_eq!(
        (run.status, &run.json()["conflict"]),
        (1, &json!([1, 3, 4]))
    );
    home.run("solve clueno calls.pl --hands 3,3,2,2", "")
        .says(&["No deal fits", "Call 3 (line 3)"]);
    home.run("solve clueno calls.pl --hands 4,2,2,2", "")
        .refuses("two 3s and two 2s");
}

#[test]
fn a_bad_file_names_the_line_the_cause_and_the_form() {
    let home = Home::new();
    home.write("bad.pl", "risposta(1,2,3,4).\r\nrisposta(1,2,7,4).\r\n");
    home.run("solve clueno bad.pl", "")
        .refuses("bad.pl, line 2")
        .refuses("from 1 to 6, not “7”")
        .refuses("risposta(Asker, Responder, Suspect, Weapon)");
}

#[test]
fn generated_exams_differ_and_each_has_the_one_deal_of_its_answer() {
    let home = Home::new();
    let written = home.json("generate clueno --count 8 --seed 1 -o exams");
    let mut files = HashSet::new();
    for exam in written["exams"].as_array().unwrap() {
        let file = exam["file"].as_str().unwrap();
        let (suspect, weapon) = (exam["suspect"].to_string(), exam["weapon"].to_string());
        let report = home.json(&format!("solve clueno {file}"));
        assert_eq!(
            report["envelopes"],
            json!([{"cards": [suspect, weapon], "deals": 1}])
        );
        let solved = home.json(&format!("solve clueno {file}"));
        let cards = solved["cards"].as_array().unwrap().iter();
        let owner = |card: &serde_json::Value| {
            let counts = card["owners"].as_array().unwrap();
            serde_json::json!(counts.iter().position(|count| count == 1))
        };
        let owners: Vec<_> = cards.map(owner).collect();
        assert_eq!(exam["owners"].as_array(), Some(&owners));
        let answer = home.read(exam["answer"].as_str().unwrap());
        assert!(answer.starts_with(&format!("Murderer: {suspect}. Weapon: {weapon}.")));
        assert_eq!(home.read(file).matches("\nrisposta(").count(), 14);
        files.insert(home.read(file));
    }
    assert_eq!(files.len(), 8);

    home.json("generate clueno --count 1 --seed 1 --threads 1 -o again");
    assert_eq!(home.read("again/exam-01.pl"), home.read("exams/exam-01.pl"));
    home.run("generate clueno --count 9 -o exams", "")
        .refuses("exists already");
    assert!(!home.path("exams/exam-09.pl").exists());
    home.run("generate clueno --count 1 --calls 4 -o short", "")
        .refuses("at least 8 calls");
}

#[test]
fn the_calls_of_a_game_are_saved_as_a_file_that_solve_reads() {
    let home = Home::new();
    // With this seed, suspect 1 and weapon 1 are in the envelope, and player 4 holds suspect 3.
    let moves = "1 1\n1 1\n3 1\ns\n:save\n";
    home.run(
        "play clueno --seed 7 --seats human,human,human,human",
        moves,
    )
    .succeeds();
    assert_eq!(
        home.read("risposte.pl"),
        "risposta(1,0,1,1).\nrisposta(2,0,1,1).\nrisposta(3,4,3,1).\n"
    );
    assert_eq!(home.json("solve clueno risposte.pl")["solved_at_call"], 2);
}

#[test]
fn assist_names_a_wrong_entry_and_advises_once_it_is_corrected() {
    let entries = "hand 2 s4 w3 w4\n1 0 4 1\n:fix 2 1 0 5 1\n2 0 5 1\n";
    Home::new().run("assist clueno", entries).succeeds().says(&[
        "1) You hold suspect 4",
        "2) Player 1 calls suspect 4",
        "accuse 5 1",
        "a sure win",
    ]);
}

#[test]
fn a_directive_that_adds_facts_is_refused_and_a_file_without_calls_is_noticed() {
    let home = Home::new();
    home.write("include.pl", "% calls\n:- include('more.pl').\n");
    home.run("solve clueno include.pl", "")
        .refuses("The directive include");
    home.write("none.pl", ":- dynamic risposta/4.\n");
    let run = home.run("solve clueno none.pl --json", "").succeeds();
    assert!(
        run.err.contains("none.pl holds no call") && run.json().is_object(),
        "{run:?}"
    );
}

#[test]
fn an_exam_has_the_words_of_the_real_one_and_owners_only_when_they_are_certain() {
    let home = Home::new();
    let written = home
        .json("generate clueno --lang it --count 1 --unique envelope --calls 4 --seed 1 -o esami");
    assert_eq!(written["exams"][0].get("owners"), None);
    assert!(
        home.read("esami/exam-01.pl")
            .starts_with("% risposta(Richiedente, Rispondente, Assassino, Arma).")
    );
}
