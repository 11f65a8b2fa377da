//! The docs' `console` blocks run, and print what they show.
//!
//! The lines under a `$ command` must appear in its output in that order; `...` stands for lines left out.
//! A page's commands share one scratch folder, in which `examples` is at hand.

#![cfg(unix)]

mod common;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use common::{Home, project_file};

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

fn faults_of(page: &Path) -> Vec<String> {
    let home = Home::new();
    std::os::unix::fs::symlink(project_file("examples"), home.path("examples")).unwrap();
    let program_folder = Path::new(env!("CARGO_BIN_EXE_ludoteca")).parent().unwrap();
    let search_path = format!("{}:{}", program_folder.display(), env::var("PATH").unwrap());
    let text = fs::read_to_string(page).unwrap();
    let faults = commands(&text).into_iter().filter_map(|(command, shown)| {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {command}")])
            .current_dir(home.path(""))
            .stdin(Stdio::null());
        shell
            .env("PATH", &search_path)
            .env("LUDOTECA_HOME", home.path("data"))
            .env_remove("LANGUAGE")
            .env("LC_ALL", "C");
        let output = shell.output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        let mut lines = printed.lines();
        let mut wanted = shown
            .iter()
            .map(|line| line.trim())
            .filter(|line| !["", "..."].contains(line));
        let missing = wanted.find(|line| {
            !lines.any(|printed| printed.contains(line.trim_end_matches("...").trim_end()))
        });
        let failed = (shown.is_empty() && !output.status.success()).then_some("(success)");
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
