mod kernels;
mod play;
mod strategies;

use serde_json::Value;

use super::oracle::Oracle;
use super::*;
use crate::engine::simd::Isa;
use crate::engine::{Advice, By, Chance, Game, Key, Role, Seat, Setup, Solver, Table, simulate};
use crate::games::mastermind::Marking::{self, Counts, Positions};
use crate::games::mastermind::{Marks, View};

fn rules(pegs: usize, symbols: usize, distinct: bool, marking: Marking) -> Mastermind {
    Mastermind::new(pegs, symbols, distinct, marking).unwrap()
}

/// Rules of every kind that the oracle can solve at once.
fn small_rules() -> Vec<Mastermind> {
    vec![
        rules(1, 9, false, Counts),
        rules(2, 5, false, Counts),
        rules(3, 3, false, Counts),
        rules(4, 2, false, Counts),
        rules(3, 4, true, Counts),
        rules(4, 4, true, Counts),
        rules(2, 5, false, Positions),
        rules(3, 4, true, Positions),
    ]
}

fn optimal(rules: &Mastermind, clues: &[Clue], within: Option<u32>) -> Option<Tree> {
    let limits = Limits {
        within,
        ..Limits::default()
    };
    let found = Codebreaker::new(rules).optimal(clues, limits, &Budget::unlimited());
    assert!(found.complete);
    assert_eq!(found.at_least, found.tree.as_ref().map(Tree::total_guesses));
    found.tree
}

/// Plays a tree, as written in JSON, against each secret: its total and its worst case.
fn replay(rules: &Mastermind, tree: &Value, secrets: &[Code]) -> (u64, u32) {
    let guesses_for = |&secret: &Code| {
        let (mut node, mut guesses) = (tree, 1);
        loop {
            let guess = rules.code(node["guess"].as_str().unwrap()).unwrap();
            if guess == secret {
                return guesses;
            }
            node = &node["next"][Marks::earned(rules.marking(), guess, secret).to_string()];
            guesses += 1;
        }
    };
    let guesses: Vec<u32> = secrets.iter().map(guesses_for).collect();
    (
        guesses.iter().map(|&count| u64::from(count)).sum(),
        *guesses.iter().max().unwrap(),
    )
}

fn replay_tree(rules: &Mastermind, tree: &Tree, clues: &[Clue]) -> (u64, u32) {
    let secrets = Codebreaker::new(rules).candidates(clues);
    let replayed = replay(rules, &serde_json::to_value(tree).unwrap(), &secrets);
    assert_eq!(replayed, (tree.total_guesses(), tree.worst_case()));
    replayed
}

/// Clues from random guesses, until at most `most` codes fit.
fn random_clues(rules: &Mastermind, seed: u64, most: usize) -> Vec<Clue> {
    let mut chance = Chance::new(seed, Key::new("clues", []));
    let mut any = || {
        rules
            .shape()
            .code_at(chance.below(rules.shape().code_count()))
    };
    let (secret, mut clues) = (any(), Vec::new());
    while rules.space().fitting(&clues).len() > most {
        let guess = any();
        clues.push(Clue {
            guess,
            marks: Marks::earned(rules.marking(), guess, secret),
        });
    }
    clues
}

/// The breaker's view after `clues`, with `attempts_left`.
fn view_after(rules: &Mastermind, clues: &[Clue], attempts_left: Option<u32>) -> View {
    let start = rules.view(&rules.start(&Setup::assist([Role::Human])), Some(Seat(0)));
    View {
        clues: clues.to_vec(),
        attempts_left,
        ..start
    }
}

fn clues(rules: &Mastermind, texts: &[&str]) -> Vec<Clue> {
    texts.iter().map(|text| rules.clue(text).unwrap()).collect()
}

fn best_value(advice: &Advice<Move>) -> f64 {
    advice.best().unwrap().value
}
