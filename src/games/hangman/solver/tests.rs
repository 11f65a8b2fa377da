use std::collections::BTreeMap;

use super::*;
use crate::engine::{Key, Table, Turn, Verdict, simulate};
use crate::games::hangman::WordList;

fn rules(words: &[String], attempts: usize, cost: Cost) -> Hangman {
    let words = WordList::parse("test", &words.join("\n")).unwrap();
    Hangman {
        attempts,
        cost,
        ..Hangman::classic()
    }
    .with_words(words)
    .unwrap()
}

/// Short words over a few letters, some of which differ only by an accent.
fn small_list(seed: u64) -> Vec<String> {
    let mut chance = Chance::new(seed, Key::new("list", []));
    let letters = ['a', 'à', 'b', 'c', 'd', 'e'];
    let word = |_| {
        (0..3)
            .map(|_| letters[chance.index(letters.len())])
            .collect()
    };
    (0..9).map(word).collect()
}

/// Counts the words won after `guess`, by playing every guess against every word through the rules.
fn oracle(rules: &Hangman, states: &[crate::games::hangman::State], guess: &Move) -> usize {
    let mut won = 0;
    let mut alike: BTreeMap<Vec<u8>, Vec<_>> = BTreeMap::new();
    for mut state in states.iter().cloned() {
        if rules.apply(&mut state, By::Seat(GUESSER), guess).is_err() {
            return 0;
        }
        match state.phase(rules) {
            Phase::Guess => {
                let shown = state.pattern().to_string().replace('à', "a");
                alike.entry(shown.into_bytes()).or_default().push(state);
            }
            phase => won += usize::from(phase == Phase::Won),
        }
    }
    for class in alike.values() {
        let words = class
            .iter()
            .map(|state| state.secret.as_ref().unwrap().to_string());
        let guesses = "abcde".chars().map(String::from).chain(words);
        let wins = guesses.map(|text| oracle(rules, class, &Move::Guess(text.parse().unwrap())));
        won += wins.max().unwrap();
    }
    won
}

#[test]
fn every_value_agrees_with_plain_search_over_letters_and_words() {
    for seed in 0..36 {
        let cost = if seed % 2 == 0 {
            Cost::Misses
        } else {
            Cost::Letters
        };
        let rules = rules(&small_list(seed), 1 + seed as usize / 2 % 3, cost);
        let start = |entry: &crate::games::hangman::list::ListedWord| {
            let mut state = rules.start(&Setup::play([Role::Best]));
            rules
                .apply(
                    &mut state,
                    By::Chance,
                    &Move::Secret(entry.word.clone(), None),
                )
                .unwrap();
            state
        };
        let states: Vec<_> = rules.pool().map(start).collect();
        let view = rules.view(&states[0], Some(GUESSER));
        let solver = Guesser::new(&rules);
        let words = rules.pool().map(|entry| entry.word.as_str());
        let mut best = 0.0_f64;
        for text in ["a", "b", "c", "d", "e", "z", "zzz"]
            .into_iter()
            .chain(words)
        {
            let guess = Move::Guess(text.parse().unwrap());
            let advice = solver.appraise(&view, &guess, &Budget::for_move());
            let expected = oracle(&rules, &states, &guess) as f64 / states.len() as f64;
            assert!(advice.exact);
            assert_eq!(
                advice.value_of(&guess),
                Some(expected),
                "seed {seed}, {guess}"
            );
            best = best.max(expected);
        }
        assert_eq!(
            solver
                .advise(&view, &Budget::for_move())
                .best()
                .unwrap()
                .value,
            best
        );
    }
}

#[test]
fn best_wins_as_many_words_as_its_advice_says() {
    for (attempts, cost) in [(2, Cost::Misses), (3, Cost::Letters)] {
        let rules = Hangman {
            attempts,
            cost,
            max_letters: 3,
            ..Hangman::classic()
        };
        let solver = Guesser::new(&rules);
        let wins = |word: &&Word| {
            let setup = Setup::play([Role::Best]).supplying(word.as_str());
            let mut table = Table::new(rules.clone(), setup, 0).unwrap();
            table.advance().unwrap();
            while table.turn() == Turn::of(GUESSER) {
                let advice = solver.advise(&table.view(Some(GUESSER)), &Budget::for_move());
                table
                    .play(By::Seat(GUESSER), advice.moves[0].mv.clone())
                    .unwrap();
            }
            table.outcome().unwrap().standings[0].verdict == Verdict::Win
        };
        let view = rules.position("---".parse().unwrap(), "").unwrap();
        let words = solver.candidates(&view);
        let advice = solver.advise(&view, &Budget::for_move());
        assert!(advice.exact);
        assert_eq!(
            advice.moves[0].value,
            words.iter().copied().filter(wins).count() as f64 / words.len() as f64
        );
    }
}

#[test]
fn without_the_budget_for_a_proof_advice_is_an_estimate_that_can_be_had() {
    let rules = Hangman {
        attempts: 3,
        ..Hangman::classic()
    };
    let solver = Guesser::new(&rules);
    let view = rules.position("---".parse().unwrap(), "").unwrap();
    let (quick, full) = (
        solver.advise(&view, &Budget::new(0)),
        solver.advise(&view, &Budget::for_move()),
    );
    assert!(!quick.exact && full.exact);
    for valued in &quick.moves {
        assert!(valued.value > 0.0 && valued.value <= full.value_of(&valued.mv).unwrap());
    }
}

#[test]
fn advice_on_a_long_list_keeps_to_its_budget() {
    let mut chance = Chance::new(1, crate::engine::Key::new("words", []));
    let mut word = || String::from_iter((0..8).map(|_| char::from(b'a' + chance.index(26) as u8)));
    let rules = rules(
        &Vec::from_iter((0..30_000).map(|_| word())),
        7,
        Cost::Misses,
    );
    let view = rules.position("--------".parse().unwrap(), "").unwrap();
    let (solver, played) = (Guesser::new(&rules), Move::Guess("q".parse().unwrap()));
    for (work, unit) in [(1_000_000, HIT_CHANCE), (80_000_000, WIN_CHANCE)] {
        let budget = Budget::new(work);
        let advice = solver.appraise(&view, &played, &budget);
        assert!(budget.spent() <= work + GRACE, "{}", budget.spent());
        assert_eq!((advice.unit, advice.exact), (unit, false));
        assert!(advice.value_of(&played).is_some_and(|value| value > 0.0));
    }
}

#[test]
fn a_search_cut_short_keeps_what_it_has_proven() {
    let rules = Hangman::classic();
    let view = rules.position("----".parse().unwrap(), "").unwrap();
    let solver = Guesser::new(&rules);
    let candidates = Candidate::group(solver.candidates(&view));
    let all: Vec<u32> = (0..candidates.len() as u32).collect();
    let budget = Budget::unlimited();
    let [mut begun, mut fresh] =
        [(); 2].map(|()| Search::new(&candidates, Cost::Misses, &budget, u64::MAX));
    let least = begun.losses(&all, 3).unwrap();
    begun.turn_greedy();
    fresh.turn_greedy();
    assert_eq!(begun.losses(&all, 3).unwrap(), least);
    assert!(fresh.losses(&all, 3).unwrap() > least);
}

#[test]
fn a_word_off_the_list_is_guessed_by_its_spelling() {
    let rules = Hangman::classic().with_words(WordList::italian()).unwrap();
    let view = rules.position("q-estione".parse().unwrap(), "").unwrap();
    let advice = Guesser::new(&rules).advise(&view, &Budget::for_move());
    assert_eq!((advice.unit, advice.exact), (HIT_CHANCE, false));
    assert_eq!(advice.moves[0].mv.to_string(), "u");
    // One blank holds just one letter.
    assert!((advice.moves.iter().map(|valued| valued.value).sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn best_beats_casual_who_beats_random_and_a_best_setter_is_harder() {
    let rules = Hangman::classic();
    let solver = Guesser::new(&rules);
    let attempts = |guesser: Role, seats| {
        let choose = |seat, view: &View, chance: &mut Chance| match guesser {
            Role::Casual if seat == GUESSER => solver.casual(view, chance),
            Role::Random if seat == GUESSER => rules.random(view, chance),
            _ => solver.choose(view, &Budget::new(1_000_000), chance),
        };
        simulate(rules.clone(), seats, 60, 1, choose).unwrap().seats[0].mean_score
    };
    let best = attempts(Role::Best, 1);
    let casual = attempts(Role::Casual, 1);
    assert!(best + 1.0 < casual && casual + 1.0 < attempts(Role::Random, 1));
    assert!(best + 1.0 < attempts(Role::Best, 2));
}
