//! Hangman's commands, and the files that they read.

use crate::common::Home;
use serde_json::json;

#[test]
fn twelve_plays_the_handouts_example_from_parola_txt() {
    let home = Home::new();
    home.write("parola.txt", "calcolatore\r\n");
    home.run(
        "play impiccato --preset twelve --lang it",
        "o\no\n7\nz\nx\nq\nw\nk\nc\na\nl\nt\nr\ne\n",
    )
    .succeeds()
    .says(&[
        "11 lettere",
        "- - - - - - - - - - -",
        "- - - - o - - - o - -",
        "Mancano 11 tentativi all'impiccagione",
        "già stata provata",
        "non è una lettera",
        "Mancano 10 tentativi all'impiccagione",
        "Manca 1 tentativo all'impiccagione",
        "Hai vinto!",
    ]);
}

#[test]
fn without_parola_txt_twelve_says_so_and_plays_on() {
    let run = Home::new()
        .run("play hangman --preset twelve", "")
        .succeeds()
        .says(&["12 attempts left"]);
    assert!((run.out + &run.err).contains("There is no parola.txt"));
}

#[test]
fn a_word_file_that_cannot_be_used_is_refused_by_its_cause() {
    let home = Home::new();
    home.write("empty.txt", "\n");
    home.write("long.txt", "precipitevolissimevolmente\n42\n");
    home.run("play hangman --words missing.txt", "")
        .refuses("missing.txt");
    home.run("play hangman --words empty.txt", "")
        .refuses("is empty");
    home.run("play hangman --preset twelve --words long.txt", "")
        .refuses("no usable word");
}

#[test]
fn a_windows_list_plays_and_its_unusable_lines_are_counted() {
    let home = Home::new();
    home.write("words.txt", b"r2d2\r\nperch\xe9\r\n\x1b[2J\r\n");
    let run = home
        .run("play hangman --words words.txt", "p\ne\nr\nc\nh\n")
        .succeeds();
    let run = run.says(&["You win! The word is \"perché\"."]);
    assert!((run.out + &run.err).contains("2 lines are not words, and are left out (lines 1, 3)"));
}

#[test]
fn the_setters_word_shows_only_at_the_end() {
    let run = Home::new()
        .run(
            "play hangman --preset two-players",
            "jukebox\na\nc\nd\nf\ng\nh\ni\n",
        )
        .succeeds();
    let (before, _) = run.out.split_once("One more miss loses").unwrap();
    assert!(!before.contains("jukebox"), "{before}");
    run.says(&["Hanged!", "The word was \"jukebox\".", "Player 2 wins"]);
}

#[test]
fn solve_prefers_the_letter_that_wins_most_words() {
    let home = Home::new();
    // With one life a miss is fatal, and of the letters in three words only r tells them all apart.
    home.write("words.txt", "cab\ncad\ncam\nrex\nory\nfur\nlonger\n");
    let report = home.json("solve hangman --words words.txt --attempts 2 --pattern --- --misses z");
    assert_eq!(
        (
            &report["candidates"],
            &report["letters"]["a"],
            &report["letters"]["r"]
        ),
        (&json!(6), &json!(3), &json!(3))
    );
    assert_eq!(report["advice"]["exact"], true);
    assert_eq!(
        report["advice"]["moves"][0],
        json!({"move": "r", "value": 0.5})
    );
}

#[test]
fn a_miss_that_shows_in_the_pattern_is_a_contradiction() {
    let run = Home::new().run("solve hangman --pattern c-- --misses c --json", "");
    assert_eq!((run.status, &run.json()["candidates"]), (1, &json!(0)));
}

#[test]
fn simulate_agrees_with_solve() {
    let home = Home::new();
    let rules = "--max-letters 3 --attempts 2";
    let solved = home.json(&format!("solve hangman {rules}"));
    let chance = solved["win_chance"].as_f64().unwrap();
    let simulated = home.json(&format!("simulate hangman {rules} --games 100 --seed 1"));
    let share = simulated["seats"][0]["wins"].as_f64().unwrap() / 100.0;
    assert_eq!(solved["exact"], true);
    assert!(
        (share - chance).abs() < 4.0 * (chance * (1.0 - chance) / 100.0).sqrt(),
        "{share} against {chance}"
    );
}

#[test]
fn review_finds_a_blunder_and_needs_the_list_to_do_so() {
    let home = Home::new();
    home.write("words.txt", "cat\n");
    home.run(
        "play hangman --words words.txt --attempts 1 --record game.jsonl",
        "c\nz\n",
    )
    .succeeds();
    let decisions = &home.json("review game.jsonl")["decisions"];
    assert_eq!(
        [&decisions[0]["grade"], &decisions[1]["grade"]],
        ["best", "blunder"]
    );

    std::fs::rename(home.path("words.txt"), home.path("moved.txt")).unwrap();
    home.run("replay game.jsonl", "")
        .succeeds()
        .says(&["The word was \"cat\"."]);
    assert!(home.run("review game.jsonl", "").err.contains("--words"));
    assert_eq!(
        home.json("review game.jsonl --words moved.txt")["decisions"][1]["loss"],
        1.0
    );
}

#[test]
fn assist_advises_and_takes_a_correction() {
    let entries = "5\nt 3,4\na\n-att-\ne 2\n:fix 5 no\nletto sì\n";
    Home::new()
        .run("assist hangman --words builtin:it", entries)
        .succeeds()
        .says(&[
            "gatto, latte, letto",
            "contradict",
            "If it is on the list, it is letto or petto.",
            "You win!",
        ]);
}

#[test]
fn a_sure_win_on_the_list_is_no_sure_win_against_a_person() {
    let home = Home::new();
    home.write("words.txt", "lapdog\n");
    for (command, input) in [
        ("assist hangman", "6\nl 1\n"),
        ("play hangman --preset two-players", "laptop\nl\n:hint\n"),
    ] {
        let run = home.run(&format!("{command} --words words.txt"), input);
        let run = run.says(&["100.0% win, if the word is on the list"]);
        let is_bare = |line: &str| line.contains("100.0%") && !line.contains("if the word");
        assert!(!run.out.lines().any(is_bare), "{}", run.out);
    }
}

#[test]
fn a_spreadsheet_saved_by_windows_gives_its_words_and_clues() {
    let home = Home::new();
    let table = "\u{feff}Categoria\tParola\r\ndomande\t\"perché\"\r\n\t\r\n";
    home.write(
        "words.txt",
        Vec::from_iter(table.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    let run = home.run(
        "play hangman --preset easy --words words.txt --record game.jsonl",
        "",
    );
    assert!(
        run.says(&["6 letters", "Clue: domande."])
            .err
            .contains("column 2, \"Parola\"")
    );
    let resumed = home
        .run("resume game.jsonl", "perche\n")
        .says(&["You win!"]);
    assert_eq!(resumed.err, "");
    home.run("assist hangman --words words.txt", "6\n")
        .says(&["it is perché"]);
}
