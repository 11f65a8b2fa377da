//! Marking a class. These tests need `sh`, `cc` and `python3`, and use `swipl` where it is installed.

use std::fs;
use std::process::Command;

use crate::common::{Home, Run, project_file};
use serde_json::{Value, json};

/// Runs `mark` with `args`, which are split at spaces, and with `more`, which are not.
fn mark(home: &Home, args: &str, more: &[&str]) -> Run {
    let args = ["mark"]
        .into_iter()
        .chain(args.split(' '))
        .chain(more.iter().copied());
    home.run_args(&Vec::from_iter(args), "")
}

/// Marks a program of `tests/students` as it is, and with each slip. Gives what is said of the slips.
fn catches(game: &str, task: &str, rules: &str, slips: &[&str]) -> Vec<String> {
    let home = Home::new();
    let mut compiler = Command::new("cc");
    compiler.arg("-o").arg(home.path("student"));
    compiler.arg(project_file(&format!("tests/students/{game}-{task}.c")));
    assert!(compiler.status().unwrap().success());
    let run = format!("'{}' {{}}", home.path("student").display());
    let files = [&["right"], slips].concat();
    for file in &files {
        home.write(file, "");
    }
    let args = format!(
        "{game} --task {task}{rules} --json {} --run",
        files.join(" ")
    );
    let report = mark(&home, &args, &[&run]).succeeds().json();
    let (right, wrong) = report["programs"]
        .as_array()
        .unwrap()
        .split_first()
        .unwrap();
    assert_eq!(
        *right,
        json!({"name": "right", "passed": report["cases"], "failure": null})
    );
    assert_eq!(wrong.len(), slips.len());
    let reason = |program: &Value| {
        assert_eq!(program["failure"]["fault"], "wrong", "{program}");
        assert!(program["passed"].as_u64() < report["cases"].as_u64());
        program["failure"]["reason"].as_str().unwrap().to_owned()
    };
    wrong.iter().map(reason).collect()
}

#[test]
fn mastermind_marks() {
    let counted = [
        "right-place-counted-again",
        "secret-digit-counted-twice",
        "guessed-digit-counted-twice",
    ];
    catches("mastermind", "marks", "", &counted);
    let signs = ["digits-used-up", "looks-only-right", "zero-is-nothing"];
    catches("mastermind", "marks", " --preset three-digits", &signs);
}

#[test]
fn mastermind_guess() {
    let slips = ["repeated-digits", "last-row-only", "counts-from-zero"];
    let said = catches("mastermind", "guess", " --cases 20", &slips);
    assert!(said[1].contains("ran out of attempts (10)"), "{said:?}");
    assert!(
        said[2].contains("guessed 1110. “0” is not a symbol"),
        "{said:?}"
    );
}

#[test]
fn matches_move() {
    let slips = [
        "two-then-three",
        "takes-none-when-lost",
        "takes-too-many",
        "last-wins",
    ];
    let said = catches("matches", "move", "", &slips);
    assert_eq!(said[0], "with 1 left took 3; only 1 can be taken");
    assert_eq!(said[3], "with 2 left took 2; 1 wins");
    catches(
        "matches",
        "move",
        " --preset even",
        &["ignores-own-matches"],
    );
}

#[test]
fn tic_tac_toe_winner() {
    let slips = [
        "one-diagonal",
        "rows-wrap",
        "empty-line-ends-search",
        "full-board-is-a-draw",
    ];
    catches("tic-tac-toe", "winner", "", &slips);
}

#[test]
fn tic_tac_toe_move() {
    let slips = [
        "win-block-centre-corner",
        "four-moves-ahead",
        "always-x",
        "counts-from-zero",
    ];
    catches("tic-tac-toe", "move", "", &slips);
}

#[test]
fn yahtzee_score() {
    let slips = [
        "five-alike-is-full",
        "pair-breaks-straight",
        "exactly-three",
        "large-is-not-small",
        "five-faces-are-large",
        "expects-sorted",
    ];
    let said = catches("yahtzee", "score", "", &slips);
    assert_eq!(
        said[0],
        "with the dice 1 1 1 1 1 gave 25 for Full house; it scores 0"
    );
}

#[test]
fn counting_out_order() {
    catches(
        "counting-out",
        "order",
        "",
        &[
            "ignores-start",
            "start-is-zero",
            "step-reduced-once",
            "no-winner",
        ],
    );
}

#[test]
fn slots_payout() {
    catches(
        "slots",
        "payout",
        "",
        &["loss-is-positive", "pair-must-touch", "any-pair-pays"],
    );
}

#[test]
fn five_cards_winner() {
    let slips = [
        "ace-is-high",
        "lower-pair-counts",
        "two-pairs-beat-one",
        "full-beats-three",
        "high-card-wins",
    ];
    catches("five-cards", "winner", "", &slips);
}

#[test]
fn hangman_reveal() {
    let slips = [
        "first-place-only",
        "last-place-missed",
        "first-letter-given",
        "letters-cut-to-word",
    ];
    catches("hangman", "reveal", " --lang it", &slips);
}

#[test]
fn beggar_play() {
    let slips = ["pile-reversed", "last-card-loses", "gives-up-early"];
    catches("beggar", "play", "", &slips);
}

#[test]
fn clueno_deals() {
    let slips = [
        "no-least-size",
        "no-greatest-size",
        "no-hand-sizes",
        "exactly-one-card",
        "silence-keeps-cards-together",
        "first-deal-only",
        "always-some-deal",
    ];
    let said = catches("clueno", "deals", " --cases 25", &slips);
    assert!(said[0].contains("holds 1 card"), "{said:?}");
    assert!(said[1].contains("holds 4 cards"), "{said:?}");
    assert!(said[3].contains("missed the deal"), "{said:?}");
}

#[test]
fn a_prolog_model_is_marked() {
    if Command::new("swipl").arg("--version").output().is_err() {
        assert!(
            std::env::var_os("NEEDS_SWIPL").is_none(),
            "swipl is missing"
        );
        return;
    }
    let home = Home::new();
    let model = fs::read_to_string(project_file("examples/marking/deals.pl")).unwrap();
    home.write("right.pl", &model);
    home.write(
        "xor.pl",
        model.replace("Responder #\\/ Weapon", "Responder #\\ Weapon"),
    );
    home.write("risposte.pl", &model);
    let args = "clueno --task deals --cases 4 right.pl xor.pl risposte.pl --timeout 60 --run";
    mark(&home, args, &["swipl -q -g main -t halt {}"])
        .succeeds()
        .says(&[
            "right.pl",
            "4/4",
            "xor.pl",
            "missed the deal",
            "0/4",
            "rename it",
        ]);
}

#[test]
fn python_programs_are_marked_in_either_language() {
    let home = Home::new();
    home.write(
        "-right one.py",
        "n = int(input('Left (1-15)? '))\nprint([(n - 1) % 4 or 1])",
    );
    home.write("greedy.py", "input()\ninput()");
    let args = "matches --task move --pile 3 --lang it greedy.py --run";
    mark(&home, args, &["python3 -S {}", "--", "-right one.py"])
        .succeeds()
        .says(&[
            "0/3  con 1 sul tavolo è uscito con stato 1: EOFError",
            "-right one.py  3/3",
        ]);
}

/// The report on C programs for matches, each given as the body of its `main`.
fn mark_c(home: &Home, bodies: &[&str], more: &[&str]) -> Value {
    let mut args = "matches --task move --pile 6 --json --run ./prog".to_owned();
    for (index, body) in bodies.iter().enumerate() {
        let source = format!(
            "#include <stdio.h>\n#include <unistd.h>\nint main(void) {{ int n; scanf(\"%d\", &n); {body} }}"
        );
        home.write(&format!("{index}.c"), source);
        args += &format!(" {index}.c");
    }
    let args = ["mark"]
        .into_iter()
        .chain(args.split(' '))
        .chain(["--build", "cc {} -o prog"]);
    let mut command = home.command(&Vec::from_iter(args.chain(more.iter().copied())));
    fs::create_dir(home.path("scratch")).unwrap();
    let output = command
        .env("TMPDIR", home.path("scratch"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(fs::read_dir(home.path("scratch")).unwrap().count(), 0);
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["programs"].clone()
}

const RIGHT: &str = r#"printf("%d", (n - 1) % 4 ? (n - 1) % 4 : 1);"#;

#[test]
fn a_broken_program_fails_with_its_reason_and_the_run_goes_on() {
    let programs = [
        ("oops", 0, "build", "oops"),
        (
            &format!("if (n == 4) *(volatile int *)0 = 1; {RIGHT}"),
            5,
            "crashed",
            "with 4 left crashed with SIGSEGV",
        ),
        (
            r#"while (scanf("%d", &n) != 1) puts("Again?");"#,
            0,
            "flooded",
            "read more input",
        ),
        ("return 3;", 0, "crashed", "status 3"),
        ("", 0, "wrong", "printed nothing"),
        (r#"printf("\033]0;title\a");"#, 0, "wrong", "took 0"),
        (
            &format!(r#"unlink("prog"); {RIGHT}"#),
            1,
            "build",
            "./prog cannot be started",
        ),
    ];
    let careless = format!("{RIGHT} return 7;");
    let bodies = Vec::from_iter(programs.iter().map(|program| program.0).chain([&*careless]));
    let report = mark_c(&Home::new(), &bodies, &[]);
    for (index, (_, passed, fault, reason)) in programs.iter().enumerate() {
        let (marked, failure) = (&report[index], &report[index]["failure"]);
        assert_eq!(
            [&marked["passed"], &failure["fault"]],
            [&json!(passed), &json!(fault)],
            "{marked}"
        );
        assert!(
            failure["reason"].as_str().unwrap().contains(reason),
            "{marked}"
        );
    }
    let failure = &report[1]["failure"];
    assert_eq!(
        [&failure["input"], &failure["expected"], &failure["got"]],
        ["4", "3", ""]
    );
    assert_eq!(report[programs.len()]["passed"], 6);
}

/// Whether the processes listed in the file `ids` have all ended, and how many they were.
#[cfg(target_os = "linux")]
fn ended(home: &Home) -> usize {
    let ids = home.read("ids");
    for id in ids.lines() {
        // A process that has ended but is not yet collected has no command line.
        assert_eq!(
            fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default(),
            b"",
            "{id} lives on"
        );
    }
    ids.lines().count()
}

#[cfg(target_os = "linux")]
#[test]
fn three_time_outs_running_end_a_program_and_nothing_of_it_is_left() {
    let home = Home::new();
    let note = format!(
        r#"FILE *ids = fopen({:?}, "a"); fprintf(ids, "%d\n", getpid()); fclose(ids);"#,
        home.path("ids")
    );
    let loops = format!("if (n > 1) {{ fork(); {note} sleep(600); }} {RIGHT}");
    let daemon = format!(
        "int ready[2]; pipe(ready); if (!fork()) {{ setsid(); {note} close(ready[1]); sleep(600); }} close(ready[1]); read(ready[0], ready, 1); {RIGHT}"
    );
    let report = mark_c(&home, &[&loops, &daemon], &["--timeout", "1"]);
    assert_eq!(
        [&report[0]["passed"], &report[0]["failure"]["fault"]],
        [&json!(1), &json!("late")]
    );
    assert_eq!(report[1]["passed"], 6);
    assert_eq!(ended(&home), 3 * 2 + 6);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_leaves_no_process_no_scratch_file_and_no_half_table() {
    use rustix::process::{Pid, Signal, kill_process};
    let home = Home::new();
    let ids = home.path("ids");
    home.write(
        "slow.sh",
        format!(
            "#!/bin/sh\necho $$ > id; mv id '{}'; exec sleep 600",
            ids.display()
        ),
    );
    fs::create_dir(home.path("scratch")).unwrap();
    let args = "mark matches --task move --timeout 600 --csv marks.csv slow.sh";
    let mut command = home.command(&Vec::from_iter(args.split(' ')));
    let mut child = command.env("TMPDIR", home.path("scratch")).spawn().unwrap();
    while !ids.exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("Programs not marked: 1"));
    assert_eq!(ended(&home), 1);
    assert_eq!(fs::read_dir(home.path("scratch")).unwrap().count(), 0);
    assert!(!home.path("marks.csv").exists());
}

#[test]
fn the_table_suits_the_language_and_keeps_text_as_text() {
    let home = Home::new();
    home.write("=1+1;\"è\".sh", "echo '= = ='");
    let args = "mastermind --task marks --pegs 1 --symbols 2 --marks positions --csv voti.csv =1+1;\"è\".sh --lang";
    mark(&home, args, &["it", "--run", "sh {}"]).succeeds();
    assert_eq!(
        home.read("voti.csv"),
        "\u{feff}\"file\";\"superati\";\"casi\";\"errore\";\"motivo\";\"input\";\"atteso\";\"ottenuto\"\r\n\
         \"'=1+1;\"\"è\"\".sh\";0;4;\"risposta sbagliata\";\
         \"con il segreto 1 e il tentativo 1 ha stampato =; la risposta è +\";\"'1 1\";\"'+\";\"'=\"\r\n"
    );
    mark(&home, args, &["en", "--run", "sh {}"]).succeeds();
    assert!(home.read("voti.csv").contains(".sh\",0,4,\"wrong\","));
}

#[test]
fn every_task_has_a_statement_with_examples_in_both_languages() {
    let home = Home::new();
    let mut count = 0;
    for game in home.json("list")["games"].as_array().unwrap() {
        let name = game["name"].as_str().unwrap();
        if !game["commands"]
            .as_array()
            .unwrap()
            .contains(&json!("mark"))
        {
            mark(&home, name, &[]).refuses("has no “mark”");
            continue;
        }
        for task in home.json(&format!("mark {name}"))["tasks"]
            .as_array()
            .unwrap()
        {
            let args = format!("{name} --task {} --lang", task["name"].as_str().unwrap());
            mark(&home, &args, &["en"])
                .succeeds()
                .says(&["Print", "Example 2", "Output:"]);
            mark(&home, &args, &["it"])
                .succeeds()
                .says(&["Stampa", "Esempio 2"]);
            count += 1;
        }
    }
    assert_eq!(count, 12);
    mark(&home, "slots --task payout --cost 7", &[]).says(&["costs 7", "-7"]);
}

#[test]
fn everyone_gets_the_same_cases_unless_the_seed_changes() {
    let home = Home::new();
    home.write("a", "");
    let asked = |args: &str| {
        let run = format!("tee -a '{}'", home.path("asked").display());
        let report = mark(&home, &format!("{args} a --json --run"), &[&run])
            .succeeds()
            .json();
        let asked = home.read("asked");
        fs::remove_file(home.path("asked")).unwrap();
        let different = std::collections::BTreeSet::from_iter(asked.lines()).len();
        assert_eq!(report["cases"], different);
        (different, asked)
    };
    let usual = asked("five-cards --task winner --cases 30");
    assert_eq!(usual.0, 30);
    assert_eq!(
        usual,
        asked("five-cards --task winner --cases 30 --threads 1")
    );
    assert_ne!(usual, asked("five-cards --task winner --cases 30 --seed 2"));
    assert_eq!(asked("slots --task payout").0, 64);
    assert_eq!(asked("matches --task move --pile 210").0, 200);
    assert_eq!(asked("matches --task move --pile 210 --cases all").0, 210);
}

#[test]
fn a_slip_in_the_command_is_refused_before_anything_is_lost() {
    let home = Home::new();
    home.write("anna.c", "int main;");
    for (args, cause) in [
        ("matches anna.c", "--task takes move"),
        ("matches --task mvoe", "move"),
        ("matches --task move *.c", "*.c"),
        ("matches --task move .", "folder"),
        ("matches --task move anna.c --cases 0", "--cases"),
        ("beggar --task play anna.c --cases all", "limit"),
        ("matches --task move anna.c --run 'open", "not a command"),
        (
            "matches --task move anna.c --build no-such-compiler",
            "no-such-compiler",
        ),
        (
            "matches --task move anna.c --csv nowhere/marks.csv",
            "nowhere",
        ),
        ("matches --task move --csv anna.c anna.c", "left alone"),
    ] {
        mark(&home, args, &[]).refuses(cause);
    }
    assert_eq!(home.read("anna.c"), "int main;");
    mark(&home, "--help", &[]).says(&["unsandboxed", "sandbox first"]);
}
