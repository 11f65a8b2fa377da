//! Two games that differ only in what a viewer cannot know must look the same to that viewer.
//!
//! One secret move of a random game is replaced, and the later moves are made again. The two games are twins for
//! as long as the viewer's [`Knowledge`] of them is the same.

use std::collections::HashSet;

use super::SEEDS;
use super::knowledge::Knowledge;
use super::moves::NONSENSE;
use super::opening::{Opening, history, play, play_at_random, reaction, sample, viewers};
use crate::app::{AnyTable, Speaker, Viewer};
use crate::engine::record::Written;
use crate::engine::{Budget, By, Chance, Key, Mode, Role, Turn};

/// How far a game is followed: past the placing of two fleets by hand.
const MOVES: usize = 36;

/// How many replacements are tried for a secret.
const TRIES: usize = 200;

pub fn check(opening: &Opening, knowledge: Option<Knowledge>) {
    let Some(knowledge) = knowledge else {
        return check_nothing_is_hidden(opening);
    };
    // Who keeps a secret depends on how many play.
    for seats in opening.rules.seats(Mode::Play) {
        let opening = opening.seating(Role::Random, seats);
        let mut found = HashSet::new();
        for seed in SEEDS {
            found.extend(compare_twins(&opening, seed, knowledge));
        }
        let has_twins = |seated: bool| found.iter().any(|viewer| viewer.seat.is_some() == seated);
        assert!(
            has_twins(false) && (seats == 0 || has_twins(true)),
            "no twins were found among {seats} seats, but for {found:?}"
        );
    }
}

/// A game that hides something must say what, in [`super::knowledge`], or it would escape the check.
fn check_nothing_is_hidden(opening: &Opening) {
    let info = opening.entry.info();
    assert!(
        !info.hidden_views && info.keeper.is_none(),
        "the game has undeclared secrets"
    );
    let moves = history(&*random_game(opening, 0));
    for index in 0..moves.len().min(3) {
        let others = replacements(opening, &moves[..index], 4);
        let tables: Vec<_> = others
            .into_iter()
            .map(|other| replayed(opening, 0, &[&moves[..index], &[other]].concat()))
            .collect();
        for pair in tables.windows(2) {
            let shows = |viewer: &Viewer| {
                pair[0].view_json(viewer.seat) != pair[1].view_json(viewer.seat)
                    || pair[0].scene(*viewer) != pair[1].scene(*viewer)
            };
            assert!(
                pair[0].state() == pair[1].state() || viewers(&*pair[0]).iter().any(shows),
                "the game has undeclared secrets, in move {index}"
            );
        }
    }
}

/// The start of a game. Odd seeds pick among the listed moves, since a computer places no ship by hand.
fn random_game(opening: &Opening, seed: u64) -> Box<dyn AnyTable> {
    let mut table = opening.table(seed);
    let mut chance = Chance::new(seed, Key::new("listed", []));
    while table.outcome().is_none() && table.move_count() < MOVES {
        match listed(&*table).filter(|_| seed % 2 == 1) {
            Some((by, legal)) => play(&mut *table, by, chance.pick(&legal).unwrap()),
            None => play_at_random(&mut *table),
        }
    }
    table
}

fn listed(table: &dyn AnyTable) -> Option<(By, Vec<String>)> {
    let Turn::Seats(seats) = table.turn() else {
        return None;
    };
    let legal = table.legal(seats[0])?;
    (!legal.is_empty() && reaction(table, seats[0]).is_none()).then(|| (By::Seat(seats[0]), legal))
}

fn replayed(opening: &Opening, seed: u64, moves: &[Written]) -> Box<dyn AnyTable> {
    let mut table = opening.table(seed);
    for mv in moves {
        play(&mut *table, mv.by, &mv.text);
    }
    table
}

/// Up to about `count` moves that could follow `moves`.
fn replacements(opening: &Opening, moves: &[Written], count: usize) -> Vec<Written> {
    if let Some((by, legal)) = listed(&*replayed(opening, 0, moves)) {
        let written = |text| Written { by, text };
        return sample(&legal, count).into_iter().map(written).collect();
    }
    let drawn = |seed| {
        let mut table = replayed(opening, SEEDS.end + seed, moves);
        play_at_random(&mut *table);
        history(&*table).pop()
    };
    (0..count as u64).filter_map(drawn).collect()
}

/// Compares a game with its longest twins, and returns the viewers who had one.
fn compare_twins(opening: &Opening, seed: u64, knowledge: Knowledge) -> Vec<Viewer> {
    let game = random_game(opening, seed);
    let mut moves = history(&*game);
    // The end reveals the secrets.
    moves.truncate(moves.len() - usize::from(game.outcome().is_some()));
    let mut secrets: Vec<usize> = (0..moves.len())
        .filter(|&index| knowledge(&moves[..=index], index, None) != moves[index].text)
        .collect();
    // The first secret and the last are enough: there may be one for each ship.
    if secrets.len() > 2 {
        secrets.drain(1..secrets.len() - 1);
    }

    let mut found = Vec::new();
    for index in secrets {
        let start = replayed(opening, seed, &moves[..index]);
        let others: Vec<Vec<Written>> = replacements(opening, &moves[..index], TRIES)
            .into_iter()
            .filter(|other| *other != moves[index])
            .map(|other| continued(start.copy(), &other, &moves[index + 1..]))
            .collect();
        for viewer in viewers(&*game) {
            let shared = |other: &Vec<Written>| {
                let is_twin = |&length: &usize| {
                    let (one, other) = (&moves[..length], &other[..length]);
                    (index..length).all(|at| {
                        one[at].by == other[at].by
                            && knowledge(one, at, viewer.seat) == knowledge(other, at, viewer.seat)
                    })
                };
                (index + 1..=other.len()).take_while(is_twin).last()
            };
            let twins = others
                .iter()
                .filter_map(|other| other.get(..shared(other)?));
            if let Some(twin) = twins.max_by_key(|twin| twin.len()) {
                let pair = [&moves[index..twin.len()], &twin[index..]];
                compare_along(&*start, pair, viewer);
                found.push(viewer);
            }
        }
    }
    found
}

/// The history after `first` and as many of `later` as can be made short of the end. Answers are given afresh.
fn continued(mut table: Box<dyn AnyTable>, first: &Written, later: &[Written]) -> Vec<Written> {
    for mv in std::iter::once(first).chain(later) {
        let is_made = match mv.by {
            By::Answer => table.play_automatic() == Ok(true),
            by => table.play(by, &mv.text).is_ok(),
        };
        if !is_made || table.outcome().is_some() {
            break;
        }
    }
    let mut moves = history(&*table);
    moves.truncate(moves.len() - usize::from(table.outcome().is_some()));
    moves
}

fn compare_along(start: &dyn AnyTable, moves: [&[Written]; 2], viewer: Viewer) {
    let mut tables = [start.copy(), start.copy()];
    // A refusal is likeliest to betray a secret when the line names it.
    let secrets = moves.map(|moves| moves[0].text.as_str());
    let mut was_advised = false;
    for step in 0..moves[0].len() {
        for (table, moves) in tables.iter_mut().zip(moves) {
            play(&mut **table, moves[step].by, &moves[step].text);
        }
        let twins = Twins {
            tables: [&*tables[0], &*tables[1]],
            viewer,
        };
        twins.compare_what_is_shown();
        twins.compare_replies(secrets);
        // Solvers are slow: they are asked on the viewer's first turn, and at the last position.
        let first_turn = !was_advised && twins.is_viewers_turn();
        if first_turn || step + 1 == moves[0].len() {
            twins.compare_advice();
            was_advised = true;
        }
    }
}

struct Twins<'a> {
    tables: [&'a dyn AnyTable; 2],
    viewer: Viewer,
}

impl Twins<'_> {
    #[track_caller]
    fn agree<T: PartialEq + std::fmt::Debug>(&self, what: &str, ask: impl Fn(&dyn AnyTable) -> T) {
        let [one, other] = self.tables;
        assert_eq!(
            ask(one),
            ask(other),
            "{what} gives a secret away to {:?}, between\n{}and\n{}",
            self.viewer.seat,
            one.record(),
            other.record()
        );
    }

    fn is_viewers_turn(&self) -> bool {
        let moves = |seat| matches!(self.tables[0].turn(), Turn::Seats(all) if all.contains(&seat));
        self.viewer.seat.is_some_and(moves)
    }

    fn compare_what_is_shown(&self) {
        self.agree("the turn", |table| table.turn());
        self.agree("the view", |table| table.view_json(self.viewer.seat));
        self.agree("the scene", |table| table.scene(self.viewer));
        self.agree("the news", |table| table.news(self.viewer));
    }

    fn compare_replies(&self, secrets: [&str; 2]) {
        let seat = self.viewer.seat;
        for (name, _) in self.tables[0].rules().info().commands {
            let speaker = Speaker { seat, host: false };
            self.agree("a command", |table| {
                table.command(self.viewer, speaker, name, "")
            });
        }
        let legal = seat.and_then(|seat| self.tables[0].legal(seat));
        let legal = sample(&legal.unwrap_or_default(), 6);
        let words = secrets.iter().flat_map(|secret| secret.split(' '));
        let lines = NONSENSE.into_iter().chain(secrets).chain(words);
        for line in lines.chain(legal.iter().map(String::as_str)) {
            for by in seat.map(By::Seat).into_iter().chain([By::Host]) {
                self.agree("a refusal", |table| table.copy().play(by, line));
            }
        }
    }

    fn compare_advice(&self) {
        let budget = || Budget::new(100_000);
        self.agree("a hint", |table| table.hint(self.viewer.seat, &budget()));
    }
}
