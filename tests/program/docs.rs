//! The commands in the docs run, and those in `console` blocks print what is shown.
//!
//! The lines under a `$ command` must appear in its output in that order; `...` stands for lines left out.
//! A page's commands share one scratch folder, in which `examples` is at hand.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use crate::common::{Home, project_file};

fn pages() -> Vec<PathBuf> {
    let folders = ["", "docs", "docs/games"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(project_file(folder)).unwrap());
    folders
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ext| ext == "md"))
        .collect()
}

/// Each command of a page, with the lines shown under it.
fn commands(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page
        .split("```console\n")
        .skip(1)
        .map(|block| block.split("```").next().unwrap());
    let mut commands: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => commands.push((command, Vec::new())),
            None => commands.last_mut().unwrap().1.push(line),
        }
    }
    commands
}

/// Runs a command line as a reader would, with the program on the path and both outputs together.
fn run_in_shell(home: &Home, command: &str) -> (bool, String) {
    let program_folder = Path::new(env!("CARGO_BIN_EXE_ludoteca")).parent().unwrap();
    let search_path = format!("{}:{}", program_folder.display(), env::var("PATH").unwrap());
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(home.path(""))
        .stdin(Stdio::null())
        .env("PATH", search_path)
        .env("LUDOTECA_HOME", home.path("data"))
        .env_remove("LANGUAGE")
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    (
        output.status.success(),
        String::from_utf8_lossy(&output.stdout).into_owned(),
    )
}

fn faults_of(page: &Path) -> Vec<String> {
    let home = Home::new();
    std::os::unix::fs::symlink(project_file("examples"), home.path("examples")).unwrap();
    let text = fs::read_to_string(page).unwrap();
    let faults = commands(&text).into_iter().filter_map(|(command, shown)| {
        let (succeeded, printed) = run_in_shell(&home, command);
        let mut lines = printed.lines();
        let mut wanted = shown
            .iter()
            .map(|line| line.trim())
            .filter(|line| !["", "..."].contains(line));
        let missing = wanted.find(|line| {
            !lines.any(|printed| printed.contains(line.trim_end_matches("...").trim_end()))
        });
        let failed = (shown.is_empty() && !succeeded).then_some("(success)");
        missing
            .or(failed)
            .map(|line| format!("{}: $ {command}\nlacks: {line}\n{printed}", page.display()))
    });
    faults.collect()
}

#[test]
fn commands_print_what_the_docs_show() {
    let pages = pages();
    assert!(
        pages
            .iter()
            .map(|page| commands(&fs::read_to_string(page).unwrap()).len())
            .sum::<usize>()
            > 10
    );
    let faults: Vec<String> = thread::scope(|scope| {
        let runs: Vec<_> = pages
            .iter()
            .map(|page| scope.spawn(|| faults_of(page)))
            .collect();
        runs.into_iter()
            .flat_map(|run| run.join().unwrap())
            .collect()
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The commands that a text shows without their output: on lines of their own, or as inline code.
/// Those with a placeholder, such as `FILE` or `{}`, are left out.
fn examples(text: &str) -> impl Iterator<Item = &str> {
    let lines = text
        .lines()
        .filter(|line| line.trim_start().starts_with("ludoteca "));
    let inline = text
        .lines()
        .flat_map(|line| line.split('`').skip(1).step_by(2));
    let inline = inline.filter(|code| code.starts_with("ludoteca ") || code.starts_with("play "));
    let is_placeholder = |word: &str| word.chars().all(|c| c.is_ascii_uppercase());
    lines
        .chain(inline)
        .map(|line| {
            line.split(" #")
                .next()
                .unwrap()
                .trim()
                .trim_start_matches("ludoteca ")
        })
        .filter(move |command| !command.split(' ').any(is_placeholder) && !command.contains('{'))
}

/// What keeps an example quick. One that needs the reader's own files or network only has its flags checked.
fn shortening(command: &str) -> &'static str {
    let needs_more = [
        "--bot", "serve", "resume", "review", "stats", "/usr/", "src/",
    ];
    match command.split(' ').next() {
        _ if needs_more.iter().any(|word| command.contains(word)) => "--help",
        Some("solve") => "--time-limit 0.1",
        Some("simulate") => "--games 1",
        _ => "",
    }
}

#[test]
fn examples_in_the_docs_and_in_the_rules_are_accepted() {
    let home = Home::new();
    let mut texts: Vec<String> = pages()
        .iter()
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();
    for game in home.json("list")["games"].as_array().unwrap() {
        texts.push(
            home.run_args(&["rules", game["name"].as_str().unwrap()], "")
                .out,
        );
    }
    let commands: BTreeSet<&str> = texts.iter().flat_map(|text| examples(text)).collect();
    assert!(commands.len() > 100);
    let faults = commands.into_iter().filter_map(|command| {
        let (succeeded, printed) = run_in_shell(
            &Home::new(),
            &format!("ludoteca {command} {}", shortening(command)),
        );
        (!succeeded && !printed.contains("needs a terminal"))
            .then(|| format!("{command}: {printed}"))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .map(|link| link.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(
                page.parent().unwrap().join(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
