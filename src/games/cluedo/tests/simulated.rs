//! Whole games between players who suggest at random, noted down as a log.

use std::fmt::Write;

use super::super::write::joined;
use super::*;
use crate::engine::{Chance, Key};
use crate::games::common::deduction::{Cards, Deal};

const TURNS: usize = 30;

/// A deal, and the log of its game with every kind of line.
fn simulated_game(seed: u64) -> (Deal, String) {
    let mut chance = Chance::new(seed, Key::new("game", []));
    let players = 3 + chance.index(4);
    let mut text = format!(
        "players: {}\n",
        joined((1..=players).map(|player| format!("P{player}")))
    );
    let blank = log(&text);
    let names = |cards: Cards| joined(cards.iter().map(|card| blank.deck.name(card).text()));
    let selections = blank.case().unwrap().setup.selections();

    let mut deal = Deal::default();
    deal[0] = *chance.pick(&selections).unwrap();
    let mut rest: Vec<usize> = (blank.deck.all() - deal[0]).iter().collect();
    chance.shuffle(&mut rest);
    let first = chance.index(players);
    for (place, card) in rest.into_iter().enumerate() {
        deal[1 + (first + place) % players] |= Cards::one(card);
    }
    let me = (chance.index(2) == 0).then_some(1);
    if me.is_some() {
        writeln!(text, "me: P1\nhand: {}", names(deal[1])).unwrap();
    }

    for asker in (1..=players).cycle().take(chance.index(TURNS + 1)) {
        let cards = *chance.pick(&selections).unwrap();
        let mut heard: Vec<&str> = cards
            .iter()
            .map(|card| blank.deck.name(card).text())
            .collect();
        match chance.index(12) {
            0 if cards != deal[0] => {
                writeln!(text, "P{asker} accuses {}: wrong", names(cards)).unwrap()
            }
            1 => heard[chance.index(3)] = "?",
            _ => {}
        }
        let mut others = (1..players).map(|step| (asker - 1 + step) % players + 1);
        let answer = match others.find(|&player| deal[player].meets(cards)) {
            Some(player) if me == Some(asker) => {
                format!(
                    "P{player} shows {}",
                    names((deal[player] & cards).iter().take(1).collect())
                )
            }
            Some(player) => format!("P{player} shows"),
            None => "nobody".to_owned(),
        };
        writeln!(text, "P{asker} asks {}: {answer}", joined(heard)).unwrap();
    }
    (deal, text)
}

#[test]
fn the_true_deal_always_stays_possible() {
    for seed in 0..2_000 {
        let (deal, mut text) = simulated_game(seed);
        let blank = log(&text);
        if seed % 10 == 0 {
            let notebook = blank.notebook().unwrap();
            for (owner, hand) in deal.iter().enumerate() {
                assert!(
                    hand.iter().all(|card| notebook.owners(card)[owner] > 0),
                    "{text}"
                );
            }
        }
        // Told every hand, the notebook must be left with that very deal.
        for (player, hand) in deal
            .iter()
            .enumerate()
            .skip(1)
            .filter(|(_, hand)| !hand.is_empty())
        {
            writeln!(
                text,
                "P{player} has {}",
                joined(hand.iter().map(|card| blank.deck.name(card).text()))
            )
            .unwrap();
        }
        assert_eq!(log(&text).notebook().unwrap().deals(), 1, "{text}");
    }
}
