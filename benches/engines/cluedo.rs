//! Counting Cluedo and Clueno positions.

use std::fmt::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

use divan::Bencher;
use ludoteca::games::cluedo::{Detective, Log};
use ludoteca::games::clueno::{Calls, Clueno};
use ludoteca::{Budget, Chance, Key, Solver};

const GAMES: usize = 200;
const TURNS: usize = 40;
const PLAYERS: usize = 6;
const KINDS: [std::ops::Range<usize>; 3] = [0..6, 6..12, 12..21];

/// The log before each turn of a game of random suggestions, as player 1 or an observer keeps it.
fn positions(game: usize, observer: bool) -> Vec<Log> {
    let mut chance = Chance::new(1, Key::new("game", [game]));
    let mut text = String::from("players: 1, 2, 3, 4, 5, 6\n");
    let blank: Log = text.parse().unwrap();
    let names: Vec<&str> = blank.cards().collect();
    let list = |cards: &[usize]| {
        cards
            .iter()
            .map(|&card| names[card])
            .collect::<Vec<_>>()
            .join(", ")
    };
    let one_of_each = |chance: &mut Chance| KINDS.map(|kind| kind.start + chance.index(kind.len()));

    let envelope = one_of_each(&mut chance);
    let mut rest: Vec<usize> = (0..names.len())
        .filter(|card| !envelope.contains(card))
        .collect();
    chance.shuffle(&mut rest);
    let hands: Vec<&[usize]> = rest.chunks(rest.len() / PLAYERS).collect();
    if !observer {
        writeln!(text, "me: 1\nhand: {}", list(hands[0])).unwrap();
    }

    let mut logs = Vec::new();
    for asker in (0..PLAYERS).cycle().take(TURNS) {
        logs.push(text.parse().unwrap());
        let cards = one_of_each(&mut chance);
        let mut others = (1..PLAYERS).map(|step| (asker + step) % PLAYERS);
        let shown = others.find_map(|player| {
            Some((
                player,
                *cards.iter().find(|card| hands[player].contains(card))?,
            ))
        });
        let answer = match shown {
            Some((player, card)) if asker == 0 && !observer => {
                format!("{} shows {}", player + 1, names[card])
            }
            Some((player, _)) => format!("{} shows", player + 1),
            None => "nobody".to_owned(),
        };
        writeln!(text, "{} asks {}: {answer}", asker + 1, list(&cards)).unwrap();
    }
    logs
}

/// Each sample is another position, so the slowest sample is the hardest position.
#[divan::bench(args = ["observer", "player"], sample_size = 1, sample_count = (GAMES * TURNS) as u32)]
fn count_every_position(bencher: Bencher, keeper: &str) {
    let logs: Vec<Log> = (0..GAMES)
        .flat_map(|game| positions(game, keeper == "observer"))
        .collect();
    let next = AtomicUsize::new(0);
    bencher.bench(|| {
        logs[next.fetch_add(1, Ordering::Relaxed) % logs.len()]
            .notebook()
            .unwrap()
    });
}

#[divan::bench(args = [0, 6, 18], sample_count = 10)]
fn weigh_every_suggestion(bencher: Bencher, turns: usize) {
    let log = &positions(0, false)[turns];
    bencher.bench(|| Detective::default().advise(log, &Budget::for_move()));
}

#[divan::bench]
fn read_and_count_twenty_clueno_calls() -> u128 {
    let text = divan::black_box(include_str!("../../examples/data/clueno-20-calls.pl"));
    Calls::from_prolog(text)
        .unwrap()
        .notebook(&Clueno::default())
        .deals()
}
