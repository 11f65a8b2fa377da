use std::collections::HashSet;

use super::call::{self, Call, DECK, PLAYERS, Pair};
use super::calls::case_of;
use super::exam::{Brief, MOST_CALLS, USUAL_CALLS, Unique, any_hand_sizes};
use super::solver::casual;
use super::*;
use crate::engine::chance::tests::assert_uniform;
use crate::engine::{
    Budget, By, Chance, Game, Key, Role, Seat, Setup, Solver, Table, TableError, Turn, simulate,
};
use crate::games::common::deduction::oracle::{all_deals, notebook_of};

/// Suspect 1 and weapon 1 are in the envelope; player 1 holds s2, s3 and w2; player 2 holds s4, w3 and w4.
const DEAL: &str = "deal 011234012234";

fn chance(seed: u64) -> Chance {
    Chance::new(seed, Key::new("test", []))
}

fn dealt() -> Table<Clueno> {
    let setup = Setup::play([Role::Human; PLAYERS]).supplying(DEAL);
    let mut table = Table::new(Clueno::default(), setup, 1).unwrap();
    table.advance().unwrap();
    table
}

fn play(table: &mut Table<Clueno>, player: usize, text: &str) -> Result<(), Error> {
    let played = table.play_text(By::Seat(Seat(player - 1)), text);
    played
        .and_then(|()| table.advance())
        .map_err(|error| match error {
            TableError::Game(error) => error,
            other => panic!("{other:?}"),
        })
}

fn best_move(view: &View) -> String {
    Detective
        .advise(view, &Budget::for_move())
        .best()
        .unwrap()
        .mv
        .to_string()
}

#[test]
fn with_no_calls_every_deal_fits() {
    let silence = Calls::from_prolog("").unwrap();
    assert_eq!(silence.notebook(&Clueno::default()).deals(), 5_443_200);
    assert_eq!(
        silence
            .notebook(&Clueno::with_hands([3, 2, 3, 2]).unwrap())
            .deals(),
        907_200
    );
    assert_eq!(Clueno::with_hands([4, 2, 2, 2]), Err(Error::HandSizes));
}

#[test]
fn the_real_deck_counts_the_same_as_brute_force() {
    let rules = Clueno::with_hands([2, 3, 3, 2]).unwrap();
    let calls = Calls::from_prolog(
        "risposta(1,2,1,1). risposta(2,0,3,5). risposta(3,2,4,1). risposta(4,1,3,6).",
    )
    .unwrap();
    let facts: Vec<_> = calls
        .by_line
        .iter()
        .flat_map(|(_, call)| call.facts())
        .collect();
    let expected = notebook_of(&rules.setup(), &all_deals(&rules.setup(), &facts));
    assert_eq!(calls.notebook(&rules), expected);
}

#[test]
fn a_conflict_is_minimal_by_lines() {
    let text = "risposta(1,2,1,1).\nrisposta(4,3,6,6).\nrisposta(1,2,2,2). risposta(3,0,2,2).\n";
    assert_eq!(
        Calls::from_prolog(text)
            .unwrap()
            .conflict(&Clueno::default()),
        Some(vec![3])
    );
}

#[test]
fn deals_are_uniform_and_pinned() {
    let deals = || (0..20_000).map(|seed| call::deal(None, &mut chance(seed)));
    assert_uniform(36, deals().map(|deal| deal[0]));
    assert_uniform(6, deals().map(|deal| deal.map(|hand| hand.len())));
    assert_uniform(
        4,
        deals().filter_map(|deal| deal[1..].iter().position(|hand| hand.contains(0))),
    );

    let mut table = Table::new(Clueno::default(), Setup::play([Role::Human; PLAYERS]), 7).unwrap();
    table.advance().unwrap();
    assert_eq!(
        table.moves().next().unwrap().1.to_string(),
        "deal 034411012232"
    );
}

#[test]
fn only_the_asker_and_the_responder_see_the_card() {
    let mut table = dealt();
    play(&mut table, 1, "4,3").unwrap();
    assert_eq!(play(&mut table, 2, "w4"), Err(Error::NotCalled));
    play(&mut table, 2, "mostra a").unwrap();
    let seen = |seat: Option<usize>| table.view(seat.map(Seat)).calls().next().unwrap().1;
    assert_eq!(
        [Some(0), Some(1), Some(2), None].map(seen),
        [Some(8), Some(8), None, None]
    );
}

#[test]
fn a_card_that_is_not_held_cannot_be_shown() {
    let mut table = dealt();
    play(&mut table, 1, "call s4 w1").unwrap();
    assert_eq!(play(&mut table, 2, "show w1"), Err(Error::NotHeld));
}

#[test]
fn a_wrong_accuser_loses_their_turns_but_still_answers() {
    let mut table = dealt();
    play(&mut table, 1, "accuse 1 2").unwrap();
    play(&mut table, 2, "21").unwrap();
    play(&mut table, 1, "s").unwrap();
    play(&mut table, 3, "1 1").unwrap();
    play(&mut table, 4, "1 1").unwrap();
    assert_eq!(table.turn(), Turn::of(Seat(1)));
    assert_eq!(best_move(&table.view(Some(Seat(1)))), "accuse 1 1");
    play(&mut table, 2, "accuso 1 1").unwrap();
    let scores: Vec<f64> = table
        .outcome()
        .unwrap()
        .standings
        .iter()
        .map(|side| side.score)
        .collect();
    assert_eq!(scores, [0.0, 1.0, 0.0, 0.0]);
}

#[test]
fn the_detective_shows_the_same_card_again() {
    let mut table = dealt();
    for (player, text) in [
        (1, "1 3"),
        (2, "w"),
        (2, "4 3"),
        (3, "accuse 2 2"),
        (4, "accuse 2 2"),
        (1, "4 3"),
    ] {
        play(&mut table, player, text).unwrap();
    }
    assert_eq!(best_move(&table.view(Some(Seat(1)))), "show w3");
}

#[test]
fn the_detective_beats_casual_players_from_the_last_seat() {
    let summary = simulate(
        Clueno::default(),
        PLAYERS,
        100,
        1,
        |seat, view, chance| match seat {
            Seat(3) => Detective.choose(view, &Budget::for_move(), chance),
            _ => casual(view, chance),
        },
    );
    let wins: Vec<u64> = summary
        .unwrap()
        .seats
        .iter()
        .map(|seat| seat.wins)
        .collect();
    assert_eq!(wins.iter().sum::<u64>(), 100);
    assert!(wins[3] > 50, "{wins:?}");
}

#[test]
fn a_wrong_entry_from_a_real_table_is_named_and_can_be_corrected() {
    let mut table = Table::new(Clueno::default(), Setup::assist([Role::Human]), 0).unwrap();
    for text in [
        "mano 2 p4 a3 a4",
        "risposta(1,3,5,5).",
        "2 4 6 6 w",
        "3 accuses 1 2",
        "1 0 4 1",
    ] {
        table.play_text(By::Answer, text).unwrap();
    }
    assert_eq!(table.conflict(), Some(vec![0, 4]));
    table.correct(4, Some("1011")).unwrap();
    assert_eq!(table.conflict(), None);

    let view = table.view(None);
    assert_eq!(view.notebook().owner(11), Some(4));
    for (_, mv) in table.moves() {
        assert_eq!(
            Clueno::default().parse(&view, By::Answer, &mv.to_string()),
            Ok(*mv)
        );
    }
    for (text, error) in [
        ("2 2 1 1", Error::OwnCall),
        ("2 0 1 1 s1", Error::NobodyShowed),
        ("2 3 1 1 s2", Error::NotCalled),
        ("hand 1 s1 s2", Error::SecondHand),
        ("5 1 1 1", Error::NotAnEntry),
    ] {
        assert!(
            matches!(table.play_text(By::Answer, text), Err(TableError::Game(found)) if found == error),
            "{text}"
        );
    }
}

#[test]
fn exams_meet_their_brief() {
    let mut seen = HashSet::<Vec<Call>>::new();
    for calls in [8, USUAL_CALLS, MOST_CALLS] {
        for (unique, needs_hand_sizes) in [Unique::Deal, Unique::Envelope]
            .into_iter()
            .flat_map(|u| [(u, false), (u, true)])
        {
            let exam = Brief {
                unique,
                calls,
                needs_hand_sizes,
            }
            .set_exam(&mut chance(seen.len() as u64));
            let solved = |setup| {
                let notebook = case_of(setup, exam.calls.iter().copied())
                    .notebook()
                    .unwrap();
                let known = if unique == Unique::Deal {
                    DECK
                } else {
                    exam.deal[0]
                };
                known.iter().all(|card| {
                    notebook
                        .owner(card)
                        .is_some_and(|owner| exam.deal[owner].contains(card))
                })
            };
            assert_eq!(exam.calls.len(), calls);
            assert!(solved(Clueno::default().setup()));
            assert!(!needs_hand_sizes || !solved(any_hand_sizes()));
            assert!(seen.insert(exam.calls));
        }
    }
}

#[test]
fn pairs_and_their_cards_convert_both_ways() {
    assert!(Pair::all().all(|pair| Pair::of(pair.cards()) == pair));
}
