use super::solver::solve_piles;
use super::*;
use crate::engine::{By, Game, Role, Seat, Setup, Turn, Verdict};

const GOALS: [Goal; 3] = [Goal::LastLoses, Goal::LastWins, Goal::EvenWins];

fn strategy(pile: u64, take: u64, goal: Goal) -> Strategy {
    Strategy::new(&Matches::new(pile, take, goal).unwrap())
}

/// Plays out every line by the rules themselves.
fn wins_by_search(game: &Matches, state: &View, seat: Seat) -> bool {
    if let Turn::Over(outcome) = game.turn(state) {
        return outcome.standings[seat.0].verdict == Verdict::Win;
    }
    let mut results = game.legal(state).unwrap().into_iter().map(|mv| {
        let mut next = state.clone();
        game.apply(&mut next, By::Seat(state.mover), &mv).unwrap();
        wins_by_search(game, &next, seat)
    });
    if state.mover == seat {
        results.any(|won| won)
    } else {
        results.all(|won| won)
    }
}

#[test]
fn the_handouts_have_their_known_answers() {
    assert_eq!(strategy(11, 3, Goal::LastLoses).winning_openings(), [2]);
    assert_eq!(strategy(15, 3, Goal::LastLoses).winning_openings(), [2]);
    assert_eq!(strategy(27, 4, Goal::EvenWins).winning_openings(), [2]);
    let even = strategy(25, 4, Goal::EvenWins);
    assert!(even.winning_openings().is_empty());
    assert_eq!(
        (even.period(), even.lost_piles(0), even.lost_piles(1)),
        (6, vec![1], vec![0, 5])
    );
}

#[test]
fn the_strategy_agrees_with_a_search_of_the_rules() {
    for (goal, take) in GOALS
        .into_iter()
        .flat_map(|goal| (1..=5).map(move |take| (goal, take)))
    {
        for game in (1..=17).filter_map(|pile| Matches::new(pile, take, goal).ok()) {
            let start = game.start(&Setup::play([Role::Best; 2]));
            let opener_wins = !Strategy::new(&game).winning_openings().is_empty();
            assert_eq!(
                opener_wins,
                wins_by_search(&game, &start, Seat(0)),
                "{game:?}"
            );
        }
    }
}

#[test]
fn one_period_repeats() {
    for (goal, take) in GOALS
        .into_iter()
        .flat_map(|goal| (1..=40).chain([999, 1000]).map(move |take| (goal, take)))
    {
        let solved = strategy(1, take, goal);
        // A pile depends on the `take` piles below it, so two repeats prove all the rest.
        assert_eq!(
            solve_piles(&solved.game, 3 * solved.wins.len()),
            solved.wins.repeat(3),
            "{goal:?} {take}"
        );
    }
}

#[test]
fn the_largest_pile_is_answered_at_once() {
    assert_eq!(
        strategy(1_000_000_000_000_000_000, 3, Goal::LastLoses).winning_openings(),
        [3]
    );
}
